//! The body of a function that is not written yet.
//!
//! That is usually just `todo!()`. But rustc learns the type behind an `impl Trait` from the body,
//! so such a function must also name some type that has the trait.

use std::collections::BTreeSet;

use quote::ToTokens;
use syn::visit_mut::{self, VisitMut};
use syn::{
    GenericArgument, PathArguments, PathSegment, ReturnType, Signature, Type, TypeParamBound,
    parse_quote,
};

use super::bodies::Impl;

/// The code for an unwritten body with this `signature`. Its `todo!()` has the function's `name` as
/// its message, where that is possible.
///
/// `impls` are the crate's trait implementations. When a type must stand in for an `impl Trait`, a
/// type among the `preferred` names is tried first.
pub fn unwritten_value(
    signature: &Signature,
    name: Option<&str>,
    impls: &[Impl],
    preferred: &BTreeSet<String>,
) -> String {
    // A `const fn` cannot format a message.
    let todo = match name.filter(|_| signature.constness.is_none()) {
        Some(name) => format!("todo!({name:?})"),
        None => "todo!()".to_owned(),
    };
    let ReturnType::Type(_, result) = &signature.output else {
        return todo;
    };
    let mut concrete = Type::clone(result);
    StandIns { impls, preferred }.visit_type_mut(&mut concrete);
    if concrete == **result {
        return todo;
    }
    format!(
        "// The type is here only so that this compiles. Your answer may have another.\n\
         (|| -> {} {{ {todo} }})()",
        tidied(&concrete.to_token_stream().to_string())
    )
}

/// Replaces each `impl Trait` in a type with a concrete type that has the trait.
struct StandIns<'a> {
    impls: &'a [Impl],
    preferred: &'a BTreeSet<String>,
}

impl VisitMut for StandIns<'_> {
    fn visit_type_mut(&mut self, ty: &mut Type) {
        visit_mut::visit_type_mut(self, ty);
        if let Type::ImplTrait(opaque) = ty {
            let traits: Vec<_> = opaque
                .bounds
                .iter()
                .filter_map(|bound| match bound {
                    TypeParamBound::Trait(bound) => bound.path.segments.last(),
                    _ => None,
                })
                .collect();
            let known = traits.iter().find_map(|it| of_std(it));
            // The last choice is `String`, because it has many common traits, such as `Display`,
            // `Debug`, `Clone`, `Ord` and `AsRef<str>`.
            *ty = known
                .or_else(|| self.of_the_crate(&traits))
                .unwrap_or(parse_quote!(String));
        }
    }
}

impl StandIns<'_> {
    fn of_the_crate(&self, traits: &[&PathSegment]) -> Option<Type> {
        const COMMON: [&str; 9] = [
            "Display",
            "Debug",
            "Clone",
            "Default",
            "PartialEq",
            "Eq",
            "PartialOrd",
            "Ord",
            "AsRef",
        ];
        let wanted = traits
            .iter()
            .find(|it| COMMON.iter().all(|name| it.ident != name))?;
        let candidates = self.impls.iter().filter(|it| wanted.ident == it.trait_name);
        let chosen = candidates.min_by_key(|it| !self.preferred.contains(&it.type_name))?;
        let modules: String = chosen.modules.iter().map(|it| format!("{it}::")).collect();
        let name = &chosen.type_name;
        let is_in_scope = self.preferred.contains(name);
        syn::parse_str(&if is_in_scope {
            name.clone()
        } else {
            format!("crate::{modules}{name}")
        })
        .ok()
    }
}

fn of_std(bound: &PathSegment) -> Option<Type> {
    let argument = match &bound.arguments {
        PathArguments::Parenthesized(function) => {
            let (inputs, output) = (&function.inputs, &function.output);
            return Some(parse_quote!(fn(#inputs) #output));
        }
        PathArguments::AngleBracketed(arguments) => arguments.args.iter().find_map(|it| match it {
            GenericArgument::Type(ty) => Some(ty.clone()),
            GenericArgument::AssocType(binding) => Some(binding.ty.clone()),
            _ => None,
        }),
        PathArguments::None => None,
    };
    let argument = argument.unwrap_or(parse_quote!(()));
    Some(match bound.ident.to_string().as_str() {
        name if name.ends_with("Iterator") => parse_quote!(std::iter::Empty<#argument>),
        "Future" => parse_quote!(std::future::Pending<#argument>),
        "Into" => argument,
        "AsRef" | "Deref" | "Borrow" => parse_quote!(Box<#argument>),
        "Error" => parse_quote!(std::fmt::Error),
        "Read" | "BufRead" => parse_quote!(std::io::Empty),
        "Copy" => parse_quote!(i32),
        _ => return None,
    })
}

/// Removes the extra spaces from a type that was printed with a space between every two tokens.
fn tidied(ty: &str) -> String {
    let pairs = [
        (" :: ", "::"),
        (" < ", "<"),
        (" >", ">"),
        (" ,", ","),
        ("& ", "&"),
        ("fn (", "fn("),
    ];
    pairs.iter().fold(ty.to_owned(), |text, (spaced, tight)| {
        text.replace(spaced, tight)
    })
}
