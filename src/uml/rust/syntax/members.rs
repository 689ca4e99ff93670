//! From syn's fields, variants and associated items to the lines of a box.

use syn::{Fields, FnArg, ImplItem, ReturnType, TraitItem};

use super::cfg::Cfg;
use super::print::{name, print};
use super::type_expr::{generics, signature_types, type_expr};
use crate::uml::rust::outline::{Field, MemberItem, Reach};
use crate::uml::{Member, MemberKind, Visibility};

/// The members of a struct, enum or union, and the fields that become arrows.
#[derive(Default)]
pub struct Data {
    pub members: Vec<MemberItem>,
    pub forms: Vec<Vec<Field>>,
}

pub fn of_struct<'a>(cfg: &Cfg, fields: impl IntoIterator<Item = &'a syn::Field>) -> Data {
    let (mut members, mut form) = (Vec::new(), Vec::new());
    for (name, syntax) in named_fields(cfg, fields) {
        let signature = format!("{name}: {}", print(&syntax.ty));
        form.push(field(name.clone(), syntax));
        members.push(member(name, MemberKind::Field, signature).visible(&syntax.vis));
    }
    Data {
        members,
        forms: vec![form],
    }
}

pub fn of_union(cfg: &Cfg, fields: &syn::FieldsNamed) -> Data {
    let Data { members, forms } = of_struct(cfg, &fields.named);
    let forms = forms
        .into_iter()
        .flatten()
        .map(|field| vec![field])
        .collect();
    Data { members, forms }
}

pub fn of_variants<'a>(cfg: &Cfg, variants: impl IntoIterator<Item = &'a syn::Variant>) -> Data {
    let mut data = Data::default();
    for variant in variants
        .into_iter()
        .filter(|variant| cfg.keeps(&variant.attrs))
    {
        let variant_name = name(&variant.ident);
        let (mut parts, mut form) = (Vec::new(), Vec::new());
        for (field_name, syntax) in named_fields(cfg, &variant.fields) {
            let (label, prefix) = match syntax.ident {
                Some(_) => (format!("{variant_name}.{field_name}"), field_name + ": "),
                None => (variant_name.clone(), String::new()),
            };
            form.push(field(label, syntax));
            parts.push(prefix + &print(&syntax.ty));
        }
        data.forms.push(form);
        let signature = match variant.fields {
            Fields::Named(_) => format!("{variant_name} {{ {} }}", parts.join(", ")),
            Fields::Unnamed(_) => format!("{variant_name}({})", parts.join(", ")),
            Fields::Unit => variant_name.clone(),
        };
        data.members
            .push(member(variant_name, MemberKind::Variant, signature));
    }
    data
}

fn field(label: String, syntax: &syn::Field) -> Field {
    let of_type = type_expr(&syntax.ty);
    Field { label, of_type }
}

/// The fields that are compiled. Those of a tuple are named by their positions.
fn named_fields<'a>(
    cfg: &Cfg,
    fields: impl IntoIterator<Item = &'a syn::Field>,
) -> impl Iterator<Item = (String, &'a syn::Field)> {
    let kept = fields.into_iter().filter(|field| cfg.keeps(&field.attrs));
    kept.enumerate().map(|(position, field)| {
        let name = field.ident.as_ref().map(name);
        (name.unwrap_or_else(|| position.to_string()), field)
    })
}

pub fn of_trait_item(cfg: &Cfg, item: &TraitItem) -> Option<MemberItem> {
    let (mut item, has_default) = match item {
        TraitItem::Fn(item) if cfg.keeps(&item.attrs) => {
            (method(&item.sig), item.default.is_some())
        }
        TraitItem::Const(item) if cfg.keeps(&item.attrs) => {
            (constant(&item.ident, &item.ty), item.default.is_some())
        }
        TraitItem::Type(item) if cfg.keeps(&item.attrs) => {
            let name = name(&item.ident);
            let colon = if item.bounds.is_empty() { "" } else { ": " };
            let (generics, bounds) = (print(&item.generics), print(&item.bounds));
            let signature = format!("type {name}{generics}{colon}{bounds}");
            (
                member(name, MemberKind::Type, signature),
                item.default.is_some(),
            )
        }
        _ => return None,
    };
    item.member.is_abstract = !has_default;
    Some(item)
}

pub fn of_impl_item(cfg: &Cfg, item: &ImplItem) -> Option<MemberItem> {
    match item {
        ImplItem::Fn(item) if cfg.keeps(&item.attrs) => Some(method(&item.sig).visible(&item.vis)),
        ImplItem::Const(item) if cfg.keeps(&item.attrs) => {
            Some(constant(&item.ident, &item.ty).visible(&item.vis))
        }
        _ => None,
    }
}

fn method(syntax: &syn::Signature) -> MemberItem {
    let name = name(&syntax.ident);
    let generics = generics(&syntax.generics);
    let asyncness = if syntax.asyncness.is_some() {
        "async "
    } else {
        ""
    };
    let safety = if matches!(syntax.safety, syn::Safety::Unsafe(_)) {
        "unsafe "
    } else {
        ""
    };
    let inputs = syntax
        .inputs
        .iter()
        .map(input)
        .collect::<Vec<_>>()
        .join(", ");
    let mut signature = format!("{asyncness}{safety}{name}{}({inputs})", generics.text);
    if let ReturnType::Type(_, output) = &syntax.output {
        signature = format!("{signature} -> {}", print(output));
    }

    let input_types = syntax.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(input) => Some(input.ty.as_ref()),
        FnArg::Receiver(_) => None,
    });
    let mut item = member(name, MemberKind::Method, signature);
    item.member.is_static = syntax.receiver().is_none();
    item.parameters = generics.parameters;
    item.uses = generics.bounds;
    item.uses
        .extend(signature_types(input_types, &syntax.output));
    item
}

/// A parameter as a caller sees it: `mut` and patterns are the body's business.
fn input(syntax: &FnArg) -> String {
    match syntax {
        FnArg::Receiver(receiver) => print(receiver).trim_start_matches("mut ").to_owned(),
        FnArg::Typed(input) => match input.pat.as_ref() {
            syn::Pat::Ident(binding) => format!("{}: {}", name(&binding.ident), print(&input.ty)),
            _ => format!("_: {}", print(&input.ty)),
        },
    }
}

fn constant(ident: &syn::Ident, syntax: &syn::Type) -> MemberItem {
    let signature = format!("{}: {}", name(ident), print(syntax));
    let mut item = member(name(ident), MemberKind::Const, signature);
    item.member.is_static = true;
    item.uses.push(type_expr(syntax));
    item
}

fn member(name: String, kind: MemberKind, signature: String) -> MemberItem {
    MemberItem {
        member: Member {
            name,
            kind,
            visibility: Visibility::Public,
            signature,
            is_static: false,
            is_abstract: false,
        },
        parameters: Vec::new(),
        uses: Vec::new(),
    }
}

impl MemberItem {
    fn visible(mut self, syntax: &syn::Visibility) -> Self {
        self.member.visibility = reach(syntax).into();
        self
    }
}

pub fn reach(visibility: &syn::Visibility) -> Reach {
    match visibility {
        syn::Visibility::Public(_) => Reach::Everywhere,
        syn::Visibility::Restricted(to) => reach_within(&to.path),
        syn::Visibility::Inherited => Reach::PRIVATE,
    }
}

/// The path of a `pub(in path)` must name a module around the item, so its length is all we need.
fn reach_within(path: &syn::Path) -> Reach {
    let count = |word: &str| path.segments.iter().filter(|it| it.ident == word).count();
    let (up, keywords) = (count("super"), count("self") + count("crate"));
    let down = path.segments.len() - up - keywords;
    if up > 0 || count("self") > 0 {
        Reach::LevelsUp(up.saturating_sub(down))
    } else {
        Reach::BelowRoot(down)
    }
}

impl From<Reach> for Visibility {
    fn from(reach: Reach) -> Self {
        match reach {
            Reach::Everywhere => Self::Public,
            Reach::PRIVATE => Self::Private,
            Reach::LevelsUp(_) | Reach::BelowRoot(_) => Self::Restricted,
        }
    }
}
