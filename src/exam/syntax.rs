//! Editing Rust source at the places that syn finds, so that all the rest stays as it was written.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::anyhow;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{Attribute, Expr, ExprLit, Item, ItemMod, Lit, Meta, Type};

use super::tree::{Tree, file_name};

/// Parses the file `path`. An error gives its place.
pub fn parse(path: &str, source: &str) -> anyhow::Result<syn::File> {
    syn::parse_file(source).map_err(|error| {
        let start = error.span().start();
        let (line, column) = (start.line, start.column + 1);
        anyhow!("{path}:{line}:{column}: {error}; `cargo test` says more")
    })
}

/// A list of changes to one text. Two changes must not overlap, unless one lies wholly inside the
/// other.
#[derive(Debug, Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, bytes: Range<usize>, text: impl Into<String>) {
        self.0.push((bytes, text.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// Whether one of these changes replaces all of `bytes`.
    pub fn cover(&self, bytes: &Range<usize>) -> bool {
        let mut replaced = self.0.iter().map(|(range, _)| range);
        replaced.any(|range| range.start <= bytes.start && bytes.end <= range.end)
    }

    /// Removes an item of `source`, with its lines and the comments above it.
    pub fn remove_item(&mut self, source: &str, bytes: Range<usize>) {
        let mut lines = whole_lines(source, bytes);
        let before = &source[..lines.start];
        let above = || before.split_inclusive('\n').rev();
        let is_comment = |line: &&str| {
            let line = line.trim_start();
            line.starts_with("//") && !line.starts_with("//!")
        };
        let touching: usize = above().take_while(is_comment).map(str::len).sum();
        let is_no_code = |line: &&str| is_comment(line) || line.trim().is_empty();
        let all: usize = above().take_while(is_no_code).map(str::len).sum();
        if before.ends_with('\n') {
            // A comment at the top of the file is about the whole file, so it stays unless it
            // touches the item.
            lines.start -= if all == before.len() { touching } else { all };
        }
        // A comment that touches the item from below is about it, unless it touches another item.
        let below = source[lines.end..].split_inclusive('\n');
        let length: usize = below.take_while(is_comment).map(str::len).sum();
        let next = source[lines.end + length..].lines().next();
        if next.is_none_or(|line| matches!(line.trim(), "" | "}")) {
            lines.end += length;
        }
        lines.start -= usize::from(source[..lines.start].ends_with("\n\n"));
        self.replace(lines, "");
    }

    pub fn apply(mut self, source: &str) -> String {
        self.0
            .sort_by_key(|(bytes, _)| (bytes.start, !bytes.is_empty(), usize::MAX - bytes.end));
        let (mut text, mut done) = (String::new(), 0);
        for (bytes, new) in &self.0 {
            if bytes.start >= done {
                text.extend([&source[done..bytes.start], new]);
            }
            done = done.max(bytes.end);
        }
        text + &source[done..]
    }
}

/// Widens `bytes` to whole lines, if the rest of those lines has only spaces or a comment.
pub fn whole_lines(source: &str, bytes: Range<usize>) -> Range<usize> {
    let start = source[..bytes.start].trim_end_matches([' ', '\t']).len();
    let rest = source[bytes.end..]
        .split_inclusive('\n')
        .next()
        .unwrap_or_default();
    let starts_line = start == 0 || source[..start].ends_with('\n');
    if starts_line && (rest.trim().is_empty() || rest.trim_start().starts_with("//")) {
        start..bytes.end + rest.len()
    } else {
        bytes
    }
}

pub fn attribute<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
    attributes.iter().find(|it| it.path().is_ident(name))
}

/// The text of `#[name = "text"]`.
pub fn text_of(meta: &Meta) -> Option<String> {
    match &meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit {
            lit: Lit::Str(text),
            ..
        }) => Some(text.value()),
        _ => None,
    }
}

pub fn is_cfg_test(attribute: &Attribute) -> bool {
    let condition = attribute
        .meta
        .require_list()
        .map(|it| it.tokens.to_string());
    let is_test = |it: String| it == "test" || it.starts_with("all (test ,");
    attribute.path().is_ident("cfg") && condition.is_ok_and(is_test)
}

/// Every name in `code`, even inside a macro's arguments or between the braces of a format.
pub fn names_in(code: impl ToTokens) -> BTreeSet<String> {
    let (mut names, mut waiting) = (BTreeSet::new(), vec![code.into_token_stream()]);
    while let Some(tokens) = waiting.pop().map(TokenStream::into_iter) {
        for token in tokens {
            match token {
                TokenTree::Ident(name) => _ = names.insert(name.unraw().to_string()),
                TokenTree::Group(group) => waiting.push(group.stream()),
                TokenTree::Literal(literal) => {
                    let text = literal.to_string();
                    let captured = text
                        .split('{')
                        .skip(1)
                        .filter_map(|it| it.split([':', '}']).next());
                    names.extend(captured.map(str::to_owned));
                }
                TokenTree::Punct(_) => {}
            }
        }
    }
    names
}

/// The folder in which the modules that the file `path` declares have their files.
pub fn folder_of_modules(path: &str, is_crate_root: bool) -> &str {
    if is_crate_root || ["mod.rs", "lib.rs", "main.rs"].contains(&file_name(path)) {
        path.rsplit_once('/').map_or("", |(folder, _)| folder)
    } else {
        path.trim_end_matches(".rs")
    }
}

/// The file of the module that `mod name;` declares. The declaration is in the file `parent`, whose
/// modules have their files in `folder`.
pub fn file_of(module: &ItemMod, parent: &str, folder: &str, files: &Tree) -> Option<String> {
    let Some(given) = attribute(&module.attrs, "path").and_then(|it| text_of(&it.meta)) else {
        let stem = format!("{folder}/{}", module.ident.unraw());
        let choices = [format!("{stem}.rs"), format!("{stem}/mod.rs")];
        return choices.into_iter().find(|path| files.has(path));
    };
    let mut parts: Vec<_> = folder_of_modules(parent, true).split('/').collect();
    for part in given.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/")).filter(|path| files.has(path))
}

pub fn attributes_of(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(it) => &it.attrs,
        Item::Enum(it) => &it.attrs,
        Item::Fn(it) => &it.attrs,
        Item::Impl(it) => &it.attrs,
        Item::Macro(it) => &it.attrs,
        Item::Mod(it) => &it.attrs,
        Item::Static(it) => &it.attrs,
        Item::Struct(it) => &it.attrs,
        Item::Trait(it) => &it.attrs,
        Item::Type(it) => &it.attrs,
        Item::Use(it) => &it.attrs,
        _ => &[],
    }
}

pub fn last_name(path: &syn::Path) -> String {
    let last = path.segments.last();
    last.map(|it| it.ident.unraw().to_string())
        .unwrap_or_default()
}

/// The short name of `ty`, without its path, its arguments or any `&`.
pub fn type_name(ty: &Type) -> String {
    match ty {
        Type::Path(it) => last_name(&it.path),
        Type::Reference(it) => type_name(&it.elem),
        Type::Paren(it) => type_name(&it.elem),
        Type::Slice(it) => type_name(&it.elem),
        Type::TraitObject(it)
            if let Some(syn::TypeParamBound::Trait(bound)) = it.bounds.first() =>
        {
            last_name(&bound.path)
        }
        _ => "Self".to_owned(),
    }
}

/// The modules that the items of the `file` are in.
pub fn module_path(file: &str) -> Vec<String> {
    let folders = folder_of_modules(file, false).split('/').skip(1);
    folders.map(str::to_owned).collect()
}
