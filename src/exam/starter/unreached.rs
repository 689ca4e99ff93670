//! Finding the functions and constants of the tests that nothing can reach.
//!
//! A name alone does not show that, because a hidden test's `CASES` or `Fixture::new` may share its
//! name with something that a visible test uses. So this looks at where a name stands, and at what
//! stands before it. Where that leaves a doubt, the helper counts as reached.

use std::collections::BTreeSet;
use std::ops::Range;

use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Item, Visibility};

use super::uses::{is_from_outside, name_of, own_members};
use crate::exam::outline::{Before, Mention, mentions_in};
use crate::exam::syntax::{attributes_of, folder_of_modules, type_name};
use crate::exam::tree::file_name;

/// A helper with any other attribute may be called by a macro, or by the linker.
const PLAIN_ATTRIBUTES: [&str; 6] = ["doc", "allow", "expect", "cfg", "rustfmt", "track_caller"];

/// An item of the tests, with its file and the modules around it in that file.
pub struct Placed<'a> {
    pub file: &'a str,
    pub modules: Vec<String>,
    pub item: &'a Item,
}

struct Helper<'a> {
    name: String,
    home: &'a Placed<'a>,
    bytes: Range<usize>,
    /// The type, if the helper is a method or a constant of one.
    owner: Option<String>,
}

/// The file and the bytes of each helper among `items` that nothing else mentions. `own` has the
/// names with which a path to something of the tests can begin.
pub fn unreached<'a>(
    items: &'a [Placed<'a>],
    own: &BTreeSet<String>,
) -> Vec<(&'a str, Range<usize>)> {
    let mut mentions = Vec::new();
    for home in items {
        match home.item {
            Item::Mod(_) => {}
            Item::Use(import) if is_from_outside(import, own) => {}
            item => mentions.extend(mentions_in(item).into_iter().map(|mention| (mention, home))),
        }
    }
    let scopes = Scopes { items, own };
    let is_reached = |helper: &Helper<'_>| {
        let mut all = mentions.iter();
        all.any(|(mention, user)| scopes.may_mean(mention, user, helper))
    };
    let helpers = items.iter().flat_map(helpers_in);
    helpers
        .filter(|helper| !is_reached(helper))
        .map(|helper| (helper.home.file, helper.bytes))
        .collect()
}

fn helpers_in<'a>(home: &'a Placed<'a>) -> Vec<Helper<'a>> {
    let is_plain = |attribute: &syn::Attribute| {
        let first = &attribute.path().segments[0].ident;
        PLAIN_ATTRIBUTES.iter().any(|name| first == name)
    };
    let (named, owner) = match home.item {
        item if !attributes_of(item).iter().all(is_plain) => return Vec::new(),
        item @ Item::Impl(block) => {
            let members = own_members(item).into_iter();
            let members = members.map(|(name, member)| (name, member.span()));
            (members.collect(), Some(type_name(&block.self_ty)))
        }
        item @ (Item::Fn(_) | Item::Const(_) | Item::Static(_)) => {
            let name = name_of(item).filter(|name| name != "main" && name != "_");
            (
                name.map(|name| (name, item.span()))
                    .into_iter()
                    .collect::<Vec<_>>(),
                None,
            )
        }
        _ => return Vec::new(),
    };
    let helper = |(name, span): (String, proc_macro2::Span)| Helper {
        name,
        home,
        bytes: span.byte_range(),
        owner: owner.clone(),
    };
    named.into_iter().map(helper).collect()
}

struct Scopes<'a> {
    items: &'a [Placed<'a>],
    own: &'a BTreeSet<String>,
}

impl Scopes<'_> {
    fn may_mean(&self, mention: &Mention, user: &Placed<'_>, helper: &Helper<'_>) -> bool {
        let is_inside = user.file == helper.home.file && helper.bytes.contains(&mention.byte);
        if mention.name != helper.name || is_inside {
            return false;
        }
        // The names in a macro are resolved at its call site.
        if matches!(user.item, Item::Macro(_)) {
            return true;
        }
        match (&mention.before, &helper.owner) {
            (Before::Unknown, _) | (Before::Dot, Some(_)) => true,
            (Before::Dot, None) | (Before::Nothing, Some(_)) => false,
            (Before::Path(path), _) if self.is_an_alias(path) => true,
            (Before::Path(path), Some(owner)) => path == owner || path == "Self",
            (Before::Path(path), None) if helper.home.module() == path => true,
            (Before::Path(path), None) => {
                let is_there = |it: &Placed<'_>| it.module() == path && it.defines(&helper.name);
                self.own.contains(path) && !self.items.iter().any(is_there)
            }
            (Before::Nothing, None) if user.is_beside(helper.home) => true,
            (Before::Nothing, None) => {
                !self.has_its_own(user, &mention.name) && self.may_see(user, helper.home)
            }
        }
    }

    /// Whether the module of `user` defines that `name`, which shadows any other.
    fn has_its_own(&self, user: &Placed<'_>, name: &str) -> bool {
        let mut beside = self.items.iter().filter(|other| other.is_beside(user));
        beside.any(|other| other.defines(name))
    }

    /// A private helper is seen only from its own module, and from the modules inside that.
    fn may_see(&self, user: &Placed<'_>, helper: &Placed<'_>) -> bool {
        let is_private = match helper.item {
            Item::Fn(it) => it.vis == Visibility::Inherited,
            Item::Const(it) => it.vis == Visibility::Inherited,
            Item::Static(it) => it.vis == Visibility::Inherited,
            _ => false,
        };
        let is_within =
            |it: &Placed<'_>| it.file == helper.file && it.modules.starts_with(&helper.modules);
        let is_a_file = |it: &Placed<'_>| matches!(it.item, Item::Mod(it) if it.content.is_none());
        let has_other_files = || self.items.iter().any(|it| is_within(it) && is_a_file(it));
        !is_private || is_within(user) || user.file != helper.file && has_other_files()
    }

    fn is_an_alias(&self, name: &str) -> bool {
        self.items.iter().any(|placed| match placed.item {
            Item::Type(alias) => alias.ident == name,
            Item::Use(it) => it
                .to_token_stream()
                .to_string()
                .contains(&format!("as {name}")),
            _ => false,
        })
    }
}

impl Placed<'_> {
    fn module(&self) -> &str {
        let of_file = file_name(folder_of_modules(self.file, false));
        self.modules.last().map_or(of_file, String::as_str)
    }

    fn defines(&self, name: &str) -> bool {
        name_of(self.item).is_some_and(|own| own == name)
    }

    fn is_beside(&self, other: &Placed<'_>) -> bool {
        self.file == other.file && self.modules == other.modules
    }
}
