//! Chooses the items of `helpers` that a crate needs: the ones that it calls, and the ones that
//! those call in turn.

use std::collections::BTreeSet;

use quote::ToTokens;
use syn::spanned::Spanned;

use crate::port::lower::words;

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

struct Helper {
    /// An `impl` has the name of the helper that it belongs to.
    name: String,
    code: &'static str,
}

/// The code of the helpers with these names. It is empty if there are none.
pub fn helper_module(mut wanted: BTreeSet<String>) -> String {
    let helpers = Vec::from_iter(SOURCES.into_iter().flat_map(helpers_in));
    loop {
        let chosen = Vec::from_iter(
            helpers
                .iter()
                .filter(|it| wanted.contains(&it.name))
                .map(|it| it.code),
        );
        let before = wanted.len();
        let is_used = |name: &String, code: &&str| {
            name.starts_with(char::is_uppercase) && words(code).contains(name) || calls(code, name)
        };
        wanted.extend(
            helpers
                .iter()
                .map(|it| it.name.clone())
                .filter(|name| chosen.iter().any(|code| is_used(name, code))),
        );
        if wanted.len() == before {
            return chosen.join("\n\n").replace("pub(super) ", "");
        }
    }
}

/// Whether `code` calls the function `name`, and not a method of that name.
fn calls(code: &str, name: &str) -> bool {
    let is_bare = |(at, _)| {
        !code[..at].ends_with(|it: char| it.is_alphanumeric() || "._:".contains(it))
            && !code[..at].ends_with("fn ")
    };
    code.match_indices(&format!("{name}(")).any(is_bare)
}

fn helpers_in(source: &'static str) -> Vec<Helper> {
    let file = syn::parse_file(source).expect("the helpers are compiled by the tests");
    let mut helpers: Vec<Helper> = Vec::new();
    for item in &file.items {
        let name = match item {
            syn::Item::Fn(it) => it.sig.ident.to_string(),
            syn::Item::Struct(it) => it.ident.to_string(),
            syn::Item::Enum(it) => it.ident.to_string(),
            syn::Item::Trait(it) => it.ident.to_string(),
            syn::Item::Type(it) => it.ident.to_string(),
            syn::Item::Use(_) => continue,
            // An `impl` follows the type or the trait that it belongs to.
            _ => helpers.last().map(|it| it.name.clone()).unwrap_or_default(),
        };
        helpers.push(Helper {
            name,
            code: &source[item.to_token_stream().span().byte_range()],
        });
    }
    helpers
}
