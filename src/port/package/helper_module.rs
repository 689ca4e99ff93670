//! Chooses the items of `helpers` that a crate needs: the ones that it calls, and the ones that
//! those call in turn.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::spanned::Spanned;

const SOURCES: [&str; 13] = [
    include_str!("helpers/control.rs"),
    include_str!("helpers/text.rs"),
    include_str!("helpers/patterns.rs"),
    include_str!("helpers/numbers.rs"),
    include_str!("helpers/formats.rs"),
    include_str!("helpers/collections.rs"),
    include_str!("helpers/hashes.rs"),
    include_str!("helpers/maps.rs"),
    include_str!("helpers/sets.rs"),
    include_str!("helpers/iterators.rs"),
    include_str!("helpers/random.rs"),
    include_str!("helpers/input.rs"),
    include_str!("helpers/output.rs"),
];

static HELPERS: LazyLock<Vec<Helper>> =
    LazyLock::new(|| SOURCES.into_iter().flat_map(helpers_in).collect());

struct Helper {
    /// An `impl` has the name of the helper that it belongs to.
    name: String,
    code: &'static str,
    /// The types that it names, and the functions that it calls.
    uses: BTreeSet<String>,
}

/// The module with the helpers of these names.
pub fn helper_module(mut wanted: BTreeSet<&str>) -> String {
    loop {
        let is_wanted = |helper: &&Helper| wanted.contains(helper.name.as_str());
        let chosen: Vec<&Helper> = HELPERS.iter().filter(is_wanted).collect();
        let before = wanted.len();
        let used = chosen.iter().flat_map(|helper| &helper.uses);
        wanted.extend(used.map(String::as_str));
        if wanted.len() == before {
            let items: Vec<&str> = chosen.iter().map(|helper| helper.code).collect();
            let code = items.join("\n\n").replace("pub(super) ", "");
            return format!("//! What Java's library does differently from Rust's.\n\n{code}\n");
        }
    }
}

fn helpers_in(source: &'static str) -> Vec<Helper> {
    let file = syn::parse_file(source).expect("the helpers are compiled by the tests");
    let mut helpers: Vec<Helper> = Vec::new();
    for item in &file.items {
        let name = match item {
            syn::Item::Fn(function) => function.sig.ident.to_string(),
            syn::Item::Struct(structure) => structure.ident.to_string(),
            syn::Item::Enum(enumeration) => enumeration.ident.to_string(),
            syn::Item::Trait(declared) => declared.ident.to_string(),
            syn::Item::Type(alias) => alias.ident.to_string(),
            syn::Item::Use(_) => continue,
            // An `impl` follows the type or the trait that it belongs to.
            _ => helpers[helpers.len() - 1].name.clone(),
        };
        let tokens = item.to_token_stream();
        let code = &source[tokens.span().byte_range()];
        let mut uses = BTreeSet::new();
        note_uses(tokens, &mut uses);
        helpers.push(Helper { name, code, uses });
    }
    helpers
}

fn note_uses(tokens: TokenStream, uses: &mut BTreeSet<String>) {
    let mut tokens = tokens.into_iter().peekable();
    // Whether a name here would be a method, the rest of a path, or the name of a new function.
    let mut is_member = false;
    while let Some(token) = tokens.next() {
        is_member = match token {
            TokenTree::Ident(name) => {
                let name = name.to_string();
                let is_called = matches!(
                    tokens.peek(),
                    Some(TokenTree::Group(next)) if next.delimiter() == Delimiter::Parenthesis
                );
                let is_keyword = name == "fn";
                if name.starts_with(char::is_uppercase) || is_called && !is_member {
                    uses.insert(name);
                }
                is_keyword
            }
            TokenTree::Group(group) => {
                note_uses(group.stream(), uses);
                false
            }
            TokenTree::Punct(mark) if mark.as_char() == ':' => {
                let is_colon = |next: &TokenTree| matches!(next, TokenTree::Punct(next) if next.as_char() == ':');
                tokens.next_if(is_colon).is_some()
            }
            TokenTree::Punct(mark) => mark.as_char() == '.',
            TokenTree::Literal(_) => false,
        };
    }
}
