//! The docs and the derives of a type.

use syn::punctuated::Punctuated;
use syn::{Attribute, LitStr, Meta, Token};

use super::cfg::{Cfg, text_of};
use super::type_expr::named;
use crate::uml::rust::outline::Attributes;

pub fn of_type(cfg: &Cfg, attributes: &[Attribute]) -> Attributes {
    let (docs, derives) = (
        cfg.in_force(attributes, "doc"),
        cfg.in_force(attributes, "derive"),
    );
    let derives = derives.iter().flat_map(inside);
    Attributes {
        docs: markdown(docs.iter().filter_map(text_of)),
        aliases: docs.iter().flat_map(inside).flat_map(aliases).collect(),
        derives: derives.map(|it| named(it.path()).path).collect(),
    }
}

/// Joins doc comments, without the space or the `*` that each of their lines starts with.
fn markdown(comments: impl Iterator<Item = String>) -> String {
    let mut text = String::new();
    for comment in comments {
        let is_block = comment.contains('\n');
        for line in comment.split('\n') {
            let starred = line.trim_start().strip_prefix('*').filter(|_| is_block);
            let line = starred.unwrap_or(line);
            text.extend([line.strip_prefix(' ').unwrap_or(line), "\n"]);
        }
    }
    text
}

/// The `a` and the `b` of `name(a, b)`.
fn inside(meta: &Meta) -> Punctuated<Meta, Token![,]> {
    match meta {
        Meta::List(list) => list
            .parse_args_with(Punctuated::parse_terminated)
            .unwrap_or_default(),
        _ => Punctuated::new(),
    }
}

/// The words of `alias = "a"` or of `alias("a", "b")`.
fn aliases(meta: Meta) -> Vec<String> {
    match &meta {
        _ if !meta.path().is_ident("alias") => Vec::new(),
        Meta::List(list) => {
            let words = list.parse_args_with(Punctuated::<LitStr, Token![,]>::parse_terminated);
            words.iter().flatten().map(LitStr::value).collect()
        }
        _ => text_of(&meta).into_iter().collect::<Vec<_>>(),
    }
}
