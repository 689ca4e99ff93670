//! The names that an item of the tests defines, and those that it uses.

use std::collections::BTreeSet;

use quote::ToTokens;
use syn::ext::IdentExt;
use syn::visit::Visit;
use syn::{ImplItem, Item};

use crate::exam::syntax::{attribute, attributes_of, names_in, type_name};

/// The name by which other code uses `item`. A test has no such name, and an `impl` has the name of
/// its type.
pub fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        _ if attribute(attributes_of(item), "test").is_some() => return None,
        Item::Impl(it) => return Some(type_name(&it.self_ty)),
        Item::Const(it) => &it.ident,
        Item::Enum(it) => &it.ident,
        Item::Fn(it) => &it.sig.ident,
        Item::Macro(it) if it.mac.path.is_ident("thread_local") => {
            let text = it.mac.tokens.to_string();
            let (_, rest) = text
                .split_once("static ")
                .filter(|(_, it)| !it.contains("; static "))?;
            return rest.split([' ', ':']).next().map(str::to_owned);
        }
        Item::Macro(it) => it.ident.as_ref()?,
        Item::Static(it) => &it.ident,
        Item::Struct(it) => &it.ident,
        Item::Type(it) => &it.ident,
        _ => return None,
    };
    Some(name.unraw().to_string())
}

/// The methods and constants of an inherent `impl`, which is one without a trait, with their names.
pub fn own_members(item: &Item) -> Vec<(String, &ImplItem)> {
    let members = match item {
        Item::Impl(it) if it.trait_.is_none() => it.items.as_slice(),
        _ => &[],
    };
    let named = members.iter().filter_map(|member| match member {
        ImplItem::Fn(it) => Some((it.sig.ident.unraw().to_string(), member)),
        ImplItem::Const(it) => Some((it.ident.unraw().to_string(), member)),
        _ => None,
    });
    named.collect()
}

/// Whether `import` is from another crate, because its path begins with none of the names in `own`.
pub fn is_from_outside(import: &syn::ItemUse, own: &BTreeSet<String>) -> bool {
    matches!(&import.tree, syn::UseTree::Path(path) if !own.contains(&path.ident.to_string()))
}

/// The names in `item`, other than those that it imports or defines.
pub fn names_used_by(item: &Item) -> BTreeSet<String> {
    let mut names = match item {
        Item::Mod(_) | Item::Use(_) => return BTreeSet::new(),
        _ => names_in(item),
    };
    let mut defined = Variables::default();
    defined.visit_item(item);
    defined
        .0
        .extend(own_members(item).into_iter().map(|(name, _)| name));

    // An item may define a variable `expected` and also call a function `expected`. The call still
    // counts as a use of that name.
    let text = item.to_token_stream().to_string();
    let is_used = |name: &String| {
        let count =
            |before: &str, after: &str| text.matches(&format!("{before}{name}{after}")).count();
        count("", " (") > count("fn ", " (")
            || count(":: ", "") + count("", " ::") + count("", " !") > 0
    };
    names.retain(|name| !defined.0.contains(name) || is_used(name));
    name_of(item).inspect(|own| _ = names.remove(own));
    names
}

#[derive(Default)]
struct Variables(BTreeSet<String>);

impl Visit<'_> for Variables {
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        // A pattern that starts with a capital letter is a constant or a variant, and not a new
        // variable.
        let name = pattern.ident.unraw().to_string();
        self.0
            .extend(Some(name).filter(|it| !it.starts_with(char::is_uppercase)));
    }
}
