//! From the syntax of one file to its entries.

use std::ops::Range;

use quote::ToTokens;
use syn::ext::IdentExt;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{
    Attribute, Block, Ident, ImplItem, Item, Signature, Token, TraitItem, Type, UseTree, Visibility,
};

use super::{Entry, Kind, Owner, mentions_in};
use crate::exam::syntax::{attributes_of, is_cfg_test, last_name, module_path, text_of, type_name};
use crate::exam::tree::is_below;

struct Reader<'a> {
    file: &'a str,
    source: &'a str,
    modules: Vec<String>,
    owner: Option<Owner>,
    entries: Vec<Entry>,
}

pub fn entries(file: &str, source: &str, syntax: &syn::File) -> Vec<Entry> {
    let mut reader = Reader {
        file,
        source,
        modules: module_path(file),
        owner: None,
        entries: Vec::new(),
    };
    syntax.items.iter().for_each(|item| reader.item(item));
    reader.entries
}

impl Reader<'_> {
    fn item(&mut self, item: &Item) {
        let attributes = attributes_of(item);
        if is_below(self.file, "src") && attributes.iter().any(is_cfg_test) {
            return;
        }
        match item {
            Item::Fn(function) => {
                self.function(item, attributes, &function.sig, Some(&function.block));
            }
            Item::Struct(structure) => self.structure(structure),
            Item::Enum(choice) => {
                let kind = Kind::Type {
                    derives: derives(attributes),
                    private_fields: Vec::new(),
                };
                let variants = choice.variants.iter().map(|variant| {
                    self.text(variant.ident.span().byte_range().start..bytes(variant).end)
                });
                let variants = variants.collect::<Vec<_>>().join(", ");
                let end = choice.brace_token.span.open().byte_range().start;
                let entry = self.add(item, attributes, &choice.ident, kind, end);
                entry.heading += &format!(" {{ {variants} }}");
                entry.parts.extend(parts_of(&choice.variants));
            }
            Item::Trait(definition) => self.definition_of_trait(definition),
            Item::Impl(block) => self.implementation(block),
            Item::Type(alias) => self.alias(item, attributes, &alias.ident, Kind::Alias),
            Item::Const(value) => self.constant(item, attributes, &value.ident, &value.ty),
            Item::Static(value) => self.constant(item, attributes, &value.ident, &value.ty),
            Item::Macro(call) => self.call_of_macro(call),
            Item::Use(import) => {
                let is_public = import.vis != Visibility::Inherited;
                self.import(item, &import.tree, "", is_public);
            }
            Item::Mod(module) if let Some((_, items)) = &module.content => {
                self.modules.push(module.ident.unraw().to_string());
                items.iter().for_each(|item| self.item(item));
                self.modules.pop();
            }
            _ => {}
        }
    }

    /// Adds an entry for `code`. Its heading runs from the end of its `attributes` to `heading_end`.
    fn add(
        &mut self,
        code: &impl ToTokens,
        attributes: &[Attribute],
        name: &(impl ToString + ?Sized),
        kind: Kind,
        heading_end: usize,
    ) -> &mut Entry {
        let outer = attributes
            .iter()
            .filter(|attribute| attribute.style == syn::AttrStyle::Outer);
        let start = outer
            .clone()
            .next_back()
            .map_or(bytes(code).start, |last| bytes(last).end);
        let heading = self.text(start..heading_end);
        let docs = outer.filter(|attribute| attribute.path().is_ident("doc"));
        let docs: Vec<String> = docs.filter_map(|doc| text_of(&doc.meta)).collect();
        self.entries.push_mut(Entry {
            file: self.file.to_owned(),
            modules: self.modules.clone(),
            name: name.to_string().trim_start_matches("r#").to_owned(),
            kind,
            owner: self.owner.clone(),
            is_public: heading.starts_with("pub"),
            docs: docs
                .iter()
                .flat_map(|doc| doc.split('\n'))
                .map(str::to_owned)
                .collect(),
            heading,
            bytes: bytes(code),
            body: None,
            parts: derived(attributes).iter().flat_map(parts_of).collect(),
            mentions: mentions_in(code),
        })
    }

    /// These `bytes` of the source, on one line and without comments.
    fn text(&self, bytes: Range<usize>) -> String {
        let lines = self.source[bytes].lines();
        let code = lines.map(|line| line.split("//").next().unwrap_or(line));
        let words: Vec<&str> = code.flat_map(str::split_whitespace).collect();
        let text = words.join(" ").replace("( ", "(").replace(", )", ")");
        // A `mut` before a parameter belongs to the body.
        text.replace("(mut ", "(").replace(", mut ", ", ")
    }

    fn function(
        &mut self,
        code: &impl ToTokens,
        attributes: &[Attribute],
        signature: &Signature,
        body: Option<&Block>,
    ) {
        let kind = Kind::Function {
            has_receiver: signature.receiver().is_some(),
        };
        let entry = self.add(
            code,
            attributes,
            &signature.ident,
            kind,
            bytes(signature).end,
        );
        entry.body = body.map(bytes);
    }

    fn constant(
        &mut self,
        code: &impl ToTokens,
        attributes: &[Attribute],
        name: &Ident,
        ty: &Type,
    ) {
        self.add(code, attributes, name, Kind::Value, bytes(ty).end);
    }

    /// Adds a `type` item, whose heading is all of it but the semicolon.
    fn alias(&mut self, code: &impl ToTokens, attributes: &[Attribute], name: &Ident, kind: Kind) {
        self.add(code, attributes, name, kind, bytes(code).end - 1);
    }

    fn structure(&mut self, structure: &syn::ItemStruct) {
        let (mut shown, mut private_fields) = (Vec::new(), Vec::new());
        for (number, field) in structure.fields.iter().enumerate() {
            match (&field.vis, &field.ident) {
                (Visibility::Inherited, Some(name)) => {
                    private_fields.push(name.unraw().to_string())
                }
                (Visibility::Inherited, None) => private_fields.push(number.to_string()),
                (public, _) => shown.push(self.text(bytes(public).start..bytes(field).end)),
            }
        }
        let fields = match &structure.fields {
            syn::Fields::Unit => ";".to_owned(),
            _ if shown.is_empty() => " { /* fields of your choice */ }".to_owned(),
            syn::Fields::Unnamed(_) => format!("({});", shown.join(", ")),
            syn::Fields::Named(_) => format!(" {{ {} }}", shown.join(", ")),
        };
        let kind = Kind::Type {
            derives: derives(&structure.attrs),
            private_fields,
        };
        let end = bytes(&structure.ident)
            .end
            .max(bytes(&structure.generics).end);
        let entry = self.add(structure, &structure.attrs, &structure.ident, kind, end);
        entry.heading += &fields;
        if let syn::Fields::Named(fields) = &structure.fields {
            entry.parts.extend(parts_of(&fields.named));
        }
    }

    fn definition_of_trait(&mut self, definition: &syn::ItemTrait) {
        let supertraits = definition.supertraits.iter();
        let kind = Kind::Trait {
            supertraits: supertraits.map(|bound| self.text(bytes(bound))).collect(),
        };
        let end = bytes(&definition.ident)
            .end
            .max(bytes(&definition.generics).end);
        let name = self
            .add(definition, &definition.attrs, &definition.ident, kind, end)
            .name
            .clone();
        self.enter(Some(name), definition.brace_token);
        for member in &definition.items {
            match member {
                TraitItem::Fn(method) => {
                    self.function(member, &method.attrs, &method.sig, method.default.as_ref())
                }
                TraitItem::Const(value) => {
                    self.constant(member, &value.attrs, &value.ident, &value.ty)
                }
                TraitItem::Type(alias) => {
                    self.alias(member, &alias.attrs, &alias.ident, Kind::Value)
                }
                _ => {}
            }
        }
        self.owner = None;
    }

    fn implementation(&mut self, block: &syn::ItemImpl) {
        let of_trait = block.trait_.as_ref().map(|(path, _)| last_name(path));
        let kind = Kind::Impl {
            of_trait: of_trait.clone(),
        };
        let end = block.brace_token.span.open().byte_range().start;
        self.add(block, &block.attrs, &type_name(&block.self_ty), kind, end);
        self.enter(of_trait, block.brace_token);
        for member in &block.items {
            match member {
                ImplItem::Fn(method) => {
                    self.function(member, &method.attrs, &method.sig, Some(&method.block))
                }
                ImplItem::Const(value) => {
                    self.constant(member, &value.attrs, &value.ident, &value.ty)
                }
                ImplItem::Type(alias) => {
                    self.alias(member, &alias.attrs, &alias.ident, Kind::Value)
                }
                _ => {}
            }
        }
        self.owner = None;
    }

    /// Makes the last entry the owner of the members between these `braces`.
    fn enter(&mut self, declared_in: Option<String>, braces: syn::token::Brace) {
        let entry = self.entries.last_mut().expect("the owner was just added");
        let start = braces.span.open().byte_range().start;
        entry.mentions.retain(|mention| mention.byte < start);
        self.owner = Some(Owner {
            name: entry.name.clone(),
            declared_in,
            heading: entry.heading.clone(),
            bytes: entry.bytes.clone(),
        });
    }

    fn call_of_macro(&mut self, call: &syn::ItemMacro) {
        if call.mac.path.is_ident("thread_local")
            && let Ok(syn::File { items, .. }) = call.mac.parse_body()
            && let [Item::Static(value)] = &items[..]
        {
            self.constant(call, &call.attrs, &value.ident, &value.ty);
        } else if let Some(name) = &call.ident {
            self.add(call, &call.attrs, name, Kind::Value, bytes(name).end);
        } else {
            self.add(call, &call.attrs, "", Kind::MacroCall, bytes(call).end);
        }
    }

    /// Adds `code`, which imports `tree` from the module `parent`, and then each part of it.
    fn import(&mut self, code: &impl ToTokens, mut tree: &UseTree, parent: &str, is_public: bool) {
        let mut parent = parent.to_owned();
        while let UseTree::Path(path) = tree {
            (parent, tree) = (path.ident.to_string(), &path.tree);
        }
        let (name, kind) = match tree {
            UseTree::Name(leaf) if leaf.ident == "self" => (parent.clone(), Kind::Import),
            UseTree::Name(leaf) => (leaf.ident.to_string(), Kind::Import),
            UseTree::Rename(leaf) => (leaf.rename.to_string(), Kind::Alias),
            UseTree::Glob(_) => ("*".to_owned(), Kind::Import),
            UseTree::Path(_) | UseTree::Group(_) => (String::new(), Kind::Import),
        };
        let entry = self.add(code, &[], &name, kind, bytes(code).end);
        entry.is_public = is_public;
        if let UseTree::Group(group) = tree {
            entry.mentions.clear();
            for part in group.items.pairs() {
                self.import(&part, part.value(), &parent, is_public);
            }
        }
    }
}

fn bytes(code: &impl ToTokens) -> Range<usize> {
    code.span().byte_range()
}

fn parts_of<T: ToTokens>(list: &Punctuated<T, Token![,]>) -> Vec<Range<usize>> {
    list.pairs().map(|part| bytes(&part)).collect()
}

/// The list of each `#[derive]` among `attributes`.
fn derived(attributes: &[Attribute]) -> Vec<Punctuated<syn::Path, Token![,]>> {
    let derives = attributes
        .iter()
        .filter(|attribute| attribute.path().is_ident("derive"));
    derives
        .flat_map(|derive| derive.parse_args_with(Punctuated::parse_terminated))
        .collect()
}

fn derives(attributes: &[Attribute]) -> Vec<String> {
    derived(attributes)
        .iter()
        .flatten()
        .map(last_name)
        .collect()
}
