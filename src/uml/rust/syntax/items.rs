//! From syn's items to their outlines.

use quote::quote;
use syn::visit::{self, Visit};
use syn::{ImplItem, TraitItem};

use super::cfg::Cfg;
use super::imports;
use super::members::{self, Data, reach};
use super::print::name;
use super::type_expr::{generics, is_self, macro_name, path, predicates, traits, type_expr};
use crate::uml::Position;
use crate::uml::TypeKind::{self, Enum, Struct, Trait, Union};
use crate::uml::rust::outline::{Alias, Impl, Item, MacroCall, ModuleItem, TypeItem};

/// The outlines of the `items` that are compiled.
pub fn outline<'a>(cfg: &Cfg, items: impl IntoIterator<Item = &'a syn::Item>) -> Vec<Item> {
    let mut outliner = Outliner {
        cfg,
        items: Vec::new(),
    };
    for item in items {
        outliner.item(item);
    }
    outliner.items
}

struct Outliner<'a> {
    cfg: &'a Cfg,
    items: Vec<Item>,
}

impl Outliner<'_> {
    fn item(&mut self, item: &syn::Item) {
        let cfg = self.cfg;
        match item {
            syn::Item::Struct(item) if cfg.keeps(&item.attrs) => {
                let data = members::of_fields(cfg, &item.fields);
                self.push_type(Struct, &item.vis, &item.ident, &item.generics, data);
            }
            syn::Item::Union(item) if cfg.keeps(&item.attrs) => {
                let data = members::of_fields(cfg, &item.fields.named);
                self.push_type(Union, &item.vis, &item.ident, &item.generics, data);
            }
            syn::Item::Enum(item) if cfg.keeps(&item.attrs) => {
                let data = members::of_variants(cfg, &item.variants);
                self.push_type(Enum, &item.vis, &item.ident, &item.generics, data);
            }
            syn::Item::Trait(item) if cfg.keeps(&item.attrs) => self.push_trait(item),
            syn::Item::Impl(item) if cfg.keeps(&item.attrs) => self.push_impl(item),
            syn::Item::Type(item) if cfg.keeps(&item.attrs) => {
                self.items.push(Item::Alias(Alias {
                    name: name(&item.ident),
                    reach: reach(&item.vis),
                    generics: generics(&item.generics),
                    target: type_expr(&item.ty),
                }))
            }
            syn::Item::Use(item) if cfg.keeps(&item.attrs) => {
                self.items
                    .extend(imports::of_use(item).into_iter().map(Item::Import));
            }
            syn::Item::ExternCrate(item) if cfg.keeps(&item.attrs) => {
                self.items
                    .extend(imports::of_extern_crate(item).map(Item::Import));
            }
            syn::Item::Mod(item) if cfg.keeps(&item.attrs) => {
                self.items.push(Item::Module(ModuleItem {
                    name: name(&item.ident),
                    reach: reach(&item.vis),
                    path_attribute: cfg.path(&item.attrs),
                    items: item.content.as_ref().map(|(_, items)| outline(cfg, items)),
                    position: position(item.ident.span()),
                }));
            }
            syn::Item::Macro(item) if cfg.keeps(&item.attrs) => self.push_macro(item),
            syn::Item::Fn(item) if cfg.keeps(&item.attrs) && !is_test(item) => {
                self.visit_block(&item.block);
            }
            syn::Item::Const(item) if cfg.keeps(&item.attrs) => self.visit_expr(&item.expr),
            syn::Item::Static(item) if cfg.keeps(&item.attrs) => self.visit_expr(&item.expr),
            _ => {}
        }
    }

    fn push_type(
        &mut self,
        kind: TypeKind,
        visibility: &syn::Visibility,
        ident: &syn::Ident,
        parameters: &syn::Generics,
        data: Data,
    ) {
        self.items
            .extend(data.type_macros.into_iter().map(Item::TypeMacro));
        self.items.push(Item::Type(TypeItem {
            name: name(ident),
            kind,
            reach: reach(visibility),
            generics: generics(parameters),
            supertraits: Vec::new(),
            fields: data.fields,
            members: data.members,
        }));
    }

    fn push_trait(&mut self, item: &syn::ItemTrait) {
        let on_self = predicates(&item.generics).filter(|on| is_self(&on.bounded_ty));
        let bounds = item
            .supertraits
            .iter()
            .chain(on_self.flat_map(|on| &on.bounds));
        let members = item
            .items
            .iter()
            .filter_map(|item| members::of_trait_item(self.cfg, item));
        self.items.push(Item::Type(TypeItem {
            name: name(&item.ident),
            kind: Trait,
            reach: reach(&item.vis),
            generics: generics(&item.generics),
            supertraits: traits(bounds).map(path).collect(),
            fields: Vec::new(),
            members: members.collect(),
        }));
        for member in &item.items {
            match member {
                TraitItem::Macro(call) if self.cfg.keeps(&call.attrs) => {
                    let (ident, generics) = (&item.ident, &item.generics);
                    self.push_call(&call.mac, Some(quote!(trait #ident #generics).to_string()));
                }
                TraitItem::Fn(method) if self.cfg.keeps(&method.attrs) => {
                    self.visit_trait_item_fn(method);
                }
                _ => {}
            }
        }
    }

    fn push_impl(&mut self, item: &syn::ItemImpl) {
        let is_negative = item.modifiers.polarity.is_some();
        if is_negative {
            return;
        }
        let members = item
            .items
            .iter()
            .filter_map(|item| members::of_impl_item(self.cfg, item));
        self.items.push(Item::Impl(Impl {
            generics: generics(&item.generics),
            of_trait: item.trait_.as_ref().map(|(name, _)| path(name)),
            for_type: type_expr(&item.self_ty),
            members: members.collect(),
        }));
        for member in &item.items {
            match member {
                ImplItem::Macro(call) if self.cfg.keeps(&call.attrs) => {
                    self.push_call(&call.mac, Some(impl_header(item)));
                }
                ImplItem::Fn(method) if self.cfg.keeps(&method.attrs) => {
                    self.visit_block(&method.block);
                }
                _ => {}
            }
        }
    }

    fn push_macro(&mut self, item: &syn::ItemMacro) {
        match &item.ident {
            Some(ident) => self.items.push(Item::MacroRules {
                name: name(ident),
                rules: item.mac.tokens.to_string(),
            }),
            None => self.push_call(&item.mac, None),
        }
    }

    fn push_call(&mut self, call: &syn::Macro, header: Option<String>) {
        self.items.push(Item::MacroCall(MacroCall {
            name: macro_name(call),
            input: call.tokens.to_string(),
            header,
            position: position(call.bang_token.span),
        }));
    }
}

/// Finds the blocks, inside functions and constants, that hold items.
impl Visit<'_> for Outliner<'_> {
    fn visit_block(&mut self, block: &syn::Block) {
        let mut inner = Outliner {
            cfg: self.cfg,
            items: Vec::new(),
        };
        visit::visit_block(&mut inner, block);
        if !inner.items.is_empty() {
            self.items.push(Item::Block(inner.items));
        }
    }

    fn visit_item(&mut self, item: &syn::Item) {
        self.item(item);
    }
}

fn is_test(function: &syn::ItemFn) -> bool {
    function
        .attrs
        .iter()
        .any(|attribute| attribute.path().is_ident("test"))
}

fn impl_header(item: &syn::ItemImpl) -> String {
    let (generics, subject) = (&item.generics, &item.self_ty);
    let of_trait = item.trait_.as_ref().map(|(path, _)| quote!(#path for));
    quote!(impl #generics #of_trait #subject).to_string()
}

pub fn position(span: proc_macro2::Span) -> Position {
    let start = span.start();
    Position {
        line: start.line,
        column: start.column + 1,
    }
}
