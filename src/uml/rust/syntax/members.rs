//! From syn's fields, variants and associated items to the lines of a box.

use syn::{Fields, FnArg, ImplItem, ReturnType, TraitItem};

use super::cfg::Cfg;
use super::extras;
use super::print::{name, print};
use super::type_expr::{generics, signature_types, type_expr};
use crate::uml::rust::outline::{Field, MemberItem, Reach};
use crate::uml::{Call, Language, Member, MemberKind, Parameter, Visibility};

/// The members of a struct, enum or union, and the fields that become arrows.
#[derive(Default)]
pub struct Data {
    pub members: Vec<MemberItem>,
    pub forms: Vec<Vec<Field>>,
}

pub fn of_struct<'a>(cfg: &Cfg, fields: impl IntoIterator<Item = &'a syn::Field>) -> Data {
    let (mut members, mut form) = (Vec::new(), Vec::new());
    for (name, syntax) in named_fields(cfg, fields) {
        form.push(field(name.clone(), syntax));
        let member = Member::typed(MemberKind::Field, name, print(&syntax.ty));
        members.push(MemberItem::from(member).visible(&syntax.vis));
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
            .push(Member::new(MemberKind::Variant, variant_name, signature).into());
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
                Member::new(MemberKind::Type, name, signature).into(),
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
    let is_unsafe = matches!(syntax.safety, syn::Safety::Unsafe(_));
    let qualifiers = [
        syntax.asyncness.map(|_| "async"),
        is_unsafe.then_some("unsafe"),
    ];
    let call = Call {
        qualifiers: qualifiers
            .into_iter()
            .flatten()
            .map(str::to_owned)
            .collect(),
        generics: generics.text,
        parameters: syntax.inputs.iter().map(parameter).collect(),
        result: match &syntax.output {
            ReturnType::Type(_, output) => Some(print(output)),
            ReturnType::Default => None,
        },
    };

    let input_types = syntax.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(input) => Some(input.ty.as_ref()),
        FnArg::Receiver(_) => None,
    });
    let mut item = MemberItem::from(Member::callable(
        MemberKind::Method,
        name,
        call,
        Language::Rust,
    ));
    item.member.is_static = syntax.receiver().is_none();
    item.member.extras = extras::of_method(syntax);
    item.parameters = generics.parameters;
    item.uses = generics.bounds;
    item.uses
        .extend(signature_types(input_types, &syntax.output));
    item
}

/// A parameter as a caller sees it. `mut` and patterns matter only to the body, so they are left
/// out.
fn parameter(syntax: &FnArg) -> Parameter {
    match syntax {
        FnArg::Receiver(receiver) => {
            Parameter::from_text(print(receiver).trim_start_matches("mut "))
        }
        FnArg::Typed(input) => Parameter {
            name: match input.pat.as_ref() {
                syn::Pat::Ident(binding) => name(&binding.ident),
                _ => "_".to_owned(),
            },
            of_type: Some(print(&input.ty)),
        },
    }
}

fn constant(ident: &syn::Ident, syntax: &syn::Type) -> MemberItem {
    let mut item = MemberItem::from(Member::typed(MemberKind::Const, name(ident), print(syntax)));
    item.member.is_static = true;
    item.uses.push(type_expr(syntax));
    item
}

impl From<Member> for MemberItem {
    fn from(member: Member) -> Self {
        Self {
            member,
            parameters: Vec::new(),
            uses: Vec::new(),
        }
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
