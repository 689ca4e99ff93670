//! What one file of a solution has: its functions, its docs, and its own tests.

use std::collections::BTreeSet;
use std::ops::Range;

use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Item, ItemEnum, ItemStruct, ItemTrait, Signature, Type};

use crate::exam::syntax::{attribute, attributes_of, is_cfg_test, last_name, names_in, type_name};

#[derive(Default)]
pub struct Survey<'a> {
    pub bodies: Vec<Body<'a>>,
    pub docs: Vec<&'a Attribute>,
    /// The items that only `cargo test` compiles, each with the modules around it in this file.
    pub tests: Vec<(Vec<String>, &'a Item)>,
    /// The names in code that rustc evaluates at compile time.
    pub in_constants: BTreeSet<String>,
    /// Each `impl` of a trait for a type without parameters.
    pub impls: Vec<Impl>,
    /// The closures in constants and statics.
    pub closures: Vec<Closure>,
    /// The macros that contain functions or closures.
    pub macros: Vec<Macro>,
    /// The name of each struct, enum and trait, with the modules that it is in.
    pub types: Vec<(Vec<String>, String)>,
    /// The name of the constant or the static that the visitor is now inside.
    constant: String,
    modules: Vec<String>,
    /// Each name for the `impl` or the trait that the visitor is now inside.
    owners: Vec<String>,
}

pub struct Body<'a> {
    /// Each way to name the function, such as `FighterPenguin::fmt` and `impl Display::fmt`.
    pub names: Vec<String>,
    /// Each way to name the type or the trait that it belongs to, such as `FighterPenguin` and
    /// `impl Display`.
    pub owners: Vec<String>,
    pub modules: Vec<String>,
    pub signature: &'a Signature,
    pub block: &'a Block,
}

pub struct Closure {
    /// The name of its constant or static.
    pub name: String,
    pub modules: Vec<String>,
    pub body: Range<usize>,
}

pub struct Macro {
    pub name: String,
    pub modules: Vec<String>,
    pub line: usize,
}

#[derive(Debug, Clone)]
pub struct Impl {
    pub trait_name: String,
    pub type_name: String,
    /// The modules that it is in.
    pub modules: Vec<String>,
}

impl<'a> Survey<'a> {
    /// Surveys `file`. `modules` is the module path of that file.
    pub fn of(file: &'a syn::File, modules: Vec<String>) -> Self {
        let mut survey = Self {
            modules,
            ..Self::default()
        };
        survey.visit_file(file);
        survey
    }

    fn add(&mut self, attributes: &'a [Attribute], signature: &'a Signature, block: &'a Block) {
        self.docs
            .extend(attributes.iter().filter(|it| it.path().is_ident("doc")));
        self.visit_signature(signature);

        let name = signature.ident.unraw().to_string();
        let mut names: Vec<_> = self
            .owners
            .iter()
            .map(|owner| format!("{owner}::{name}"))
            .collect();
        names.extend(self.owners.is_empty().then_some(name));
        if let Some(module) = self.modules.last() {
            names.push(format!("{module}::{}", names[0]));
            names.push(format!("{}::{}", self.modules.join("::"), names[0]));
        }
        self.bodies.push(Body {
            names,
            owners: self.owners.clone(),
            modules: self.modules.clone(),
            signature,
            block,
        });
    }

    fn add_macro(&mut self, name: String, call: &syn::Macro) {
        let names = names_in(&call.tokens);
        if name == "thread_local"
            && let Ok(statics) = call.parse_body()
        {
            self.closures
                .extend(Survey::of(&statics, self.modules.clone()).closures);
        } else if names.contains("fn")
            || names.contains("static") && call.tokens.to_string().contains('|')
        {
            self.macros.push(Macro {
                name,
                modules: self.modules.clone(),
                line: call.span().start().line,
            });
        }
        if names.contains("const") {
            self.in_constants.extend(names);
        }
    }
}

impl Body<'_> {
    pub fn bytes(&self) -> Range<usize> {
        self.block.brace_token.span.join().byte_range()
    }
}

impl<'a> Visit<'a> for Survey<'a> {
    fn visit_item(&mut self, item: &'a Item) {
        let attributes = attributes_of(item);
        if attributes.iter().any(is_cfg_test) || attribute(attributes, "test").is_some() {
            self.tests.push((self.modules.clone(), item));
            return;
        }

        if let Item::Struct(ItemStruct { ident, .. })
        | Item::Enum(ItemEnum { ident, .. })
        | Item::Trait(ItemTrait { ident, .. }) = item
        {
            self.types.push((self.modules.clone(), ident.to_string()));
        }

        // An item may lie in the value of a constant, inside an `impl` that goes on after it.
        let outer = std::mem::take(&mut self.owners);
        match item {
            Item::Fn(it) => self.add(&it.attrs, &it.sig, &it.block),
            Item::Const(constant) => self.constant = constant.ident.to_string(),
            Item::Static(constant) => self.constant = constant.ident.to_string(),
            Item::Trait(it) => self.owners.push(it.ident.to_string()),
            Item::Impl(it) => {
                let trait_name = it.trait_.as_ref().map(|(path, _)| last_name(path));
                self.owners.push(type_name(&it.self_ty));
                self.owners
                    .extend(trait_name.iter().map(|name| format!("impl {name}")));
                let is_plain =
                    it.generics.params.is_empty() && matches!(*it.self_ty, Type::Path(_));
                self.impls
                    .extend(trait_name.filter(|_| is_plain).map(|trait_name| Impl {
                        trait_name,
                        type_name: type_name(&it.self_ty),
                        modules: self.modules.clone(),
                    }));
            }
            _ => {}
        }
        if !matches!(item, Item::Fn(_)) {
            visit::visit_item(self, item);
        }
        self.owners = outer;
    }

    fn visit_impl_item_const(&mut self, constant: &'a syn::ImplItemConst) {
        self.constant = constant.ident.to_string();
        visit::visit_impl_item_const(self, constant);
    }

    fn visit_trait_item_const(&mut self, constant: &'a syn::TraitItemConst) {
        self.constant = constant.ident.to_string();
        visit::visit_trait_item_const(self, constant);
    }

    fn visit_macro(&mut self, call: &'a syn::Macro) {
        self.add_macro(last_name(&call.path), call);
    }

    fn visit_item_macro(&mut self, item: &'a syn::ItemMacro) {
        item.attrs
            .iter()
            .for_each(|attribute| self.visit_attribute(attribute));
        let defined = item.ident.as_ref().map(ToString::to_string);
        self.add_macro(defined.unwrap_or(last_name(&item.mac.path)), &item.mac);
    }

    fn visit_item_mod(&mut self, module: &'a syn::ItemMod) {
        self.modules.push(module.ident.unraw().to_string());
        visit::visit_item_mod(self, module);
        self.modules.pop();
    }

    fn visit_impl_item_fn(&mut self, method: &'a syn::ImplItemFn) {
        self.add(&method.attrs, &method.sig, &method.block);
    }

    fn visit_trait_item_fn(&mut self, method: &'a syn::TraitItemFn) {
        match &method.default {
            Some(block) => self.add(&method.attrs, &method.sig, block),
            None => visit::visit_trait_item_fn(self, method),
        }
    }

    fn visit_attribute(&mut self, attribute: &'a Attribute) {
        self.docs
            .extend(Some(attribute).filter(|it| it.path().is_ident("doc")));
    }

    /// The visitor never enters a function's body. So any expression that it meets is the value of
    /// a constant, a static or a discriminant, or the length of an array.
    fn visit_expr(&mut self, value: &'a syn::Expr) {
        if let syn::Expr::Closure(closure) = value {
            self.closures.push(Closure {
                name: self.constant.clone(),
                modules: self.modules.clone(),
                body: closure.body.span().byte_range(),
            });
        } else {
            self.in_constants.extend(names_in(value));
            visit::visit_expr(self, value);
        }
    }
}
