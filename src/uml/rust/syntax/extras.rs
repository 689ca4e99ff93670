//! The parts of syn's declarations that only a comparison reads.

use syn::{ImplItem, PathArguments, TypeParamBound};

use super::cfg::Cfg;
use super::print::{name, print};
use crate::uml::Extras;

pub fn of_type(cfg: &Cfg, attributes: &[syn::Attribute], generics: &syn::Generics) -> Extras {
    let is_open = cfg.attribute(attributes, "non_exhaustive").is_some();
    Extras::new(&[("#[non_exhaustive]", is_open)], where_clause(generics))
}

pub fn of_trait(item: &syn::ItemTrait) -> Extras {
    Extras::new(
        &[("unsafe", item.unsafety.is_some())],
        where_clause(&item.generics),
    )
}

pub fn of_method(signature: &syn::Signature) -> Extras {
    let is_const = signature.constness.is_some();
    Extras::new(&[("const", is_const)], where_clause(&signature.generics))
}

pub fn supertrait(bound: &TypeParamBound) -> Option<String> {
    match bound {
        TypeParamBound::Trait(bound) => trait_with(&bound.path, Vec::new()),
        _ => None,
    }
}

/// The trait of an `impl` as text, such as `Iterator<Item = T> for Bag<T> where T: Clone`. The
/// `for` part is left out if the type is a plain name.
pub fn implemented_trait(cfg: &Cfg, item: &syn::ItemImpl) -> Option<String> {
    let binding = |member: &ImplItem| match member {
        ImplItem::Type(it) if cfg.keeps(&it.attrs) => {
            Some(format!("{} = {}", name(&it.ident), print(&it.ty)))
        }
        _ => None,
    };
    let mut bindings: Vec<_> = item.items.iter().filter_map(binding).collect();
    bindings.sort();
    let mut text = trait_with(&item.trait_.as_ref()?.0, bindings)?;

    let subject = print(&item.self_ty);
    if subject.contains(['<', '&']) || subject.contains("dyn ") {
        text += &format!(" for {subject}");
    }
    let bounded = item
        .generics
        .type_params()
        .filter(|it| !it.bounds.is_empty());
    let bounds = bounded.map(|it| format!("{}: {}", name(&it.ident), print(&it.bounds)));
    let clause = clause_of(bounds.chain(predicates(&item.generics)));
    Some(format!("{text} {clause}").trim_end().to_owned())
}

/// The trait's name without its module, with its arguments and these associated types.
fn trait_with(path: &syn::Path, bindings: Vec<String>) -> Option<String> {
    let last = path.segments.last()?;
    let mut arguments = match &last.arguments {
        PathArguments::AngleBracketed(list) => list.args.iter().map(print).collect::<Vec<_>>(),
        PathArguments::Parenthesized(_) => return Some(print(last)),
        PathArguments::None => Vec::new(),
    };
    arguments.extend(bindings);
    if arguments.is_empty() {
        return Some(name(&last.ident));
    }
    Some(format!("{}<{}>", name(&last.ident), arguments.join(", ")))
}

fn where_clause(generics: &syn::Generics) -> String {
    clause_of(predicates(generics))
}

fn predicates(generics: &syn::Generics) -> impl Iterator<Item = String> {
    let clauses = generics.where_clause.iter();
    clauses.flat_map(|it| &it.predicates).map(print)
}

/// The order of the predicates means nothing, so they are sorted.
fn clause_of(predicates: impl Iterator<Item = String>) -> String {
    let mut predicates: Vec<_> = predicates.into_iter().collect();
    if predicates.is_empty() {
        return String::new();
    }
    predicates.sort();
    format!("where {}", predicates.join(", "))
}
