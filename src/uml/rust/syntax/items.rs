//! From syn's items to their outlines.

use std::slice;

use quote::quote;
use syn::visit::Visit;
use syn::{ImplItem, TraitItem};

use super::blocks::BlockFinder;
use super::cfg::Cfg;
use super::members::{self, Data, reach};
use super::print::{name, print};
use super::type_expr::{
    generics, is_self, macro_call, named, position, predicates, traits, type_expr,
};
use super::{attributes, extras, imports};
use crate::uml::TypeKind::{self, Enum, Struct, Trait, Union};
use crate::uml::rust::outline::{
    Alias, Export, Impl, Item, MacroRules, ModuleItem, Syntax, TypeItem,
};

/// The outlines of the items of `file` that are compiled.
pub fn of_file(cfg: &Cfg, file: &syn::File) -> Vec<Item> {
    if !cfg.keeps(&file.attrs) {
        return Vec::new();
    }
    let macro_use = cfg
        .attribute(&file.attrs, "macro_use")
        .map(|_| Item::MacroUse);
    macro_use
        .into_iter()
        .chain(outline(cfg, &file.items))
        .collect()
}

fn outline(cfg: &Cfg, items: &[syn::Item]) -> Vec<Item> {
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
                let data = members::of_struct(cfg, &item.fields);
                self.push_type(
                    Struct,
                    &item.attrs,
                    &item.vis,
                    &item.ident,
                    &item.generics,
                    data,
                );
            }
            syn::Item::Union(item) if cfg.keeps(&item.attrs) => {
                let data = members::of_union(cfg, &item.fields);
                self.push_type(
                    Union,
                    &item.attrs,
                    &item.vis,
                    &item.ident,
                    &item.generics,
                    data,
                );
            }
            syn::Item::Enum(item) if cfg.keeps(&item.attrs) => {
                let data = members::of_variants(cfg, &item.variants);
                self.push_type(
                    Enum,
                    &item.attrs,
                    &item.vis,
                    &item.ident,
                    &item.generics,
                    data,
                );
            }
            syn::Item::Trait(item) if cfg.keeps(&item.attrs) => self.push_trait(item),
            syn::Item::Impl(item) if cfg.keeps(&item.attrs) => self.push_impl(item),
            syn::Item::Type(item) if cfg.keeps(&item.attrs) => {
                let alias = alias(&item.vis, &item.ident, &item.generics, &item.ty);
                self.items.push(Item::Alias(alias));
            }
            syn::Item::Use(item) if cfg.keeps(&item.attrs) => {
                self.items
                    .extend(imports::of_use(item).into_iter().map(Item::Import));
            }
            syn::Item::ExternCrate(item) if cfg.keeps(&item.attrs) => {
                self.items
                    .push(Item::Import(imports::of_extern_crate(item)));
            }
            syn::Item::Mod(item) if cfg.keeps(&item.attrs) => {
                self.items.push(Item::Module(ModuleItem {
                    name: name(&item.ident),
                    reach: reach(&item.vis),
                    path_attribute: cfg.path(&item.attrs),
                    is_macro_use: cfg.attribute(&item.attrs, "macro_use").is_some(),
                    items: item.content.as_ref().map(|(_, items)| outline(cfg, items)),
                    position: position(item.ident.span()),
                }));
            }
            syn::Item::Macro(item) if cfg.keeps(&item.attrs) => self.push_macro(item),
            syn::Item::Fn(item) if cfg.keeps(&item.attrs) && !is_test(item) => {
                self.push_blocks(|finder| finder.visit_block(&item.block));
            }
            syn::Item::Const(item) if cfg.keeps(&item.attrs) => {
                self.push_blocks(|finder| finder.visit_expr(&item.expr));
            }
            syn::Item::Static(item) if cfg.keeps(&item.attrs) => {
                self.push_blocks(|finder| finder.visit_expr(&item.expr));
            }
            _ => {}
        }
    }

    fn push_type(
        &mut self,
        kind: TypeKind,
        attributes: &[syn::Attribute],
        visibility: &syn::Visibility,
        ident: &syn::Ident,
        parameters: &syn::Generics,
        data: Data,
    ) {
        self.items.push(Item::Type(TypeItem {
            name: name(ident),
            kind,
            reach: reach(visibility),
            generics: generics(parameters),
            supertraits: Vec::new(),
            forms: data.forms,
            members: data.members,
            attributes: attributes::of_type(self.cfg, attributes),
            extras: extras::of_type(self.cfg, attributes, parameters),
            parents: Vec::new(),
            line: position(ident.span()).line,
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
            supertraits: traits(bounds).map(|it| it.path).collect(),
            forms: Vec::new(),
            members: members.collect(),
            attributes: attributes::of_type(self.cfg, &item.attrs),
            extras: extras::of_trait(item),
            parents: item
                .supertraits
                .iter()
                .filter_map(extras::supertrait)
                .collect(),
            line: position(item.ident.span()).line,
        }));
        for member in &item.items {
            match member {
                TraitItem::Macro(call) if self.cfg.keeps(&call.attrs) => {
                    let (ident, generics) = (&item.ident, &item.generics);
                    let header = quote!(trait #ident #generics).to_string();
                    self.push_call(&call.mac, Syntax::Members(header));
                }
                TraitItem::Fn(method) if self.cfg.keeps(&method.attrs) => {
                    self.push_blocks(|finder| finder.visit_trait_item_fn(method));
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
        let associated_types = item.items.iter().filter_map(|item| match item {
            ImplItem::Type(it) if self.cfg.keeps(&it.attrs) => {
                Some(alias(&it.vis, &it.ident, &it.generics, &it.ty))
            }
            _ => None,
        });
        self.items.push(Item::Impl(Impl {
            generics: generics(&item.generics),
            of_trait: item.trait_.as_ref().map(|(name, _)| named(name)),
            associated_types: associated_types.collect(),
            for_type: type_expr(&item.self_ty),
            for_text: print(&item.self_ty),
            parent: extras::implemented_trait(self.cfg, item),
            members: members.collect(),
        }));
        for member in &item.items {
            match member {
                ImplItem::Macro(call) if self.cfg.keeps(&call.attrs) => {
                    self.push_call(&call.mac, Syntax::Members(impl_header(item)));
                }
                ImplItem::Fn(method) if self.cfg.keeps(&method.attrs) => {
                    self.push_blocks(|finder| finder.visit_block(&method.block));
                }
                _ => {}
            }
        }
    }

    fn push_macro(&mut self, item: &syn::ItemMacro) {
        let Some(ident) = &item.ident else {
            return self.push_call(&item.mac, Syntax::Items);
        };
        let export = match self.cfg.attribute(&item.attrs, "macro_export") {
            Some(syn::Meta::List(_)) => Export::WithInnerMacros,
            Some(_) => Export::ToRoot,
            None => Export::No,
        };
        self.items.push(Item::MacroRules(MacroRules {
            name: name(ident),
            rules: item.mac.tokens.to_string().into(),
            export,
        }));
    }

    fn push_call(&mut self, call: &syn::Macro, stands_for: Syntax) {
        self.items
            .push(Item::MacroCall(macro_call(call, stands_for)));
    }

    fn push_blocks(&mut self, search: impl FnOnce(&mut BlockFinder<'_>)) {
        let outline_one = |item: &syn::Item| outline(self.cfg, slice::from_ref(item));
        let mut finder = BlockFinder::new(self.cfg, &outline_one);
        search(&mut finder);
        self.items.extend(finder.found);
    }
}

fn alias(
    visibility: &syn::Visibility,
    ident: &syn::Ident,
    parameters: &syn::Generics,
    target: &syn::Type,
) -> Alias {
    Alias {
        name: name(ident),
        reach: reach(visibility),
        generics: generics(parameters),
        target: type_expr(target),
        target_text: print(target),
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
