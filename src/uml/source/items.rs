//! From syn's items to their outlines.

use syn::visit::{self, Visit};
use syn::{ImplItem, TraitItem, UseTree};

use super::cfg::Cfg;
use super::members::{self, Data};
use super::outline::{Alias, Impl, Import, Item, MacroCall, ModuleItem, Path, Reach, TypeItem};
use super::print::name;
use super::type_expr::{generics, is_self, path, predicates, traits, type_expr};
use crate::uml::{TypeKind, Visibility};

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
                self.push_type(
                    TypeKind::Struct,
                    &item.vis,
                    &item.ident,
                    &item.generics,
                    data,
                );
            }
            syn::Item::Union(item) if cfg.keeps(&item.attrs) => {
                let data = members::of_fields(cfg, &item.fields.named);
                self.push_type(
                    TypeKind::Union,
                    &item.vis,
                    &item.ident,
                    &item.generics,
                    data,
                );
            }
            syn::Item::Enum(item) if cfg.keeps(&item.attrs) => {
                let data = members::of_variants(cfg, &item.variants);
                self.push_type(TypeKind::Enum, &item.vis, &item.ident, &item.generics, data);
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
                let start = Path {
                    is_global: item.leading_colon.is_some(),
                    segments: Vec::new(),
                };
                self.push_imports(&item.tree, start, reach(&item.vis));
            }
            syn::Item::ExternCrate(item) if cfg.keeps(&item.attrs) && item.ident == "self" => {
                self.items.push(Item::Import(Import {
                    path: Path {
                        is_global: false,
                        segments: vec!["crate".to_owned()],
                    },
                    name: Some(name(item.rename.as_ref().map_or(&item.ident, |(_, to)| to))),
                    reach: Reach::Crate,
                }));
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
            _ => {}
        }
    }

    fn push_type(
        &mut self,
        kind: TypeKind,
        visibility: &syn::Visibility,
        ident: &syn::Ident,
        parameters: &syn::Generics,
        Data { members, fields }: Data,
    ) {
        self.items.push(Item::Type(TypeItem {
            name: name(ident),
            kind,
            reach: reach(visibility),
            generics: generics(parameters),
            supertraits: Vec::new(),
            fields,
            members,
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
            kind: TypeKind::Trait,
            reach: reach(&item.vis),
            generics: generics(&item.generics),
            supertraits: traits(bounds).map(path).collect(),
            fields: Vec::new(),
            members: members.collect(),
        }));
        for member in &item.items {
            match member {
                TraitItem::Macro(call) if self.cfg.keeps(&call.attrs) => {
                    self.member_macro(&call.mac)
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
                    self.member_macro(&call.mac)
                }
                ImplItem::Fn(method) if self.cfg.keeps(&method.attrs) => {
                    self.visit_block(&method.block);
                }
                _ => {}
            }
        }
    }

    fn push_imports(&mut self, tree: &UseTree, mut path: Path, reach: Reach) {
        let (last, rename) = match tree {
            UseTree::Path(step) => {
                path.segments.push(name(&step.ident));
                return self.push_imports(&step.tree, path, reach);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.push_imports(tree, path.clone(), reach);
                }
                return;
            }
            UseTree::Glob(_) => {
                return self.items.push(Item::Import(Import {
                    path,
                    name: None,
                    reach,
                }));
            }
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(name(&leaf.rename))),
        };
        if last != "self" || path.segments.is_empty() {
            path.segments.push(name(last));
        }
        let name = rename.or_else(|| path.segments.last().cloned());
        self.items.push(Item::Import(Import { path, name, reach }));
    }

    fn push_macro(&mut self, item: &syn::ItemMacro) {
        let tokens = item.mac.tokens.to_string();
        self.items.push(match &item.ident {
            Some(ident) => Item::MacroRules {
                name: name(ident),
                rules: tokens,
            },
            None => Item::MacroCall(MacroCall {
                name: macro_name(&item.mac),
                input: tokens,
                position: position(item.mac.bang_token.span),
            }),
        });
    }

    fn member_macro(&mut self, call: &syn::Macro) {
        self.items.push(Item::MemberMacro {
            name: macro_name(call),
        });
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

fn macro_name(call: &syn::Macro) -> String {
    path(&call.path).segments.pop().unwrap_or_default()
}

pub fn position(span: proc_macro2::Span) -> (usize, usize) {
    (span.start().line, span.start().column + 1)
}

pub fn reach(visibility: &syn::Visibility) -> Reach {
    match visibility {
        syn::Visibility::Public(_) => Reach::Everywhere,
        syn::Visibility::Restricted(to) if to.path.is_ident("self") => Reach::Module,
        syn::Visibility::Restricted(to) if to.path.is_ident("super") => Reach::Parent,
        syn::Visibility::Restricted(_) => Reach::Crate,
        syn::Visibility::Inherited => Reach::Module,
    }
}

impl From<Reach> for Visibility {
    fn from(reach: Reach) -> Self {
        match reach {
            Reach::Everywhere => Self::Public,
            Reach::Crate | Reach::Parent => Self::Restricted,
            Reach::Module => Self::Private,
        }
    }
}
