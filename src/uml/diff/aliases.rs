//! Which type aliases belong to a view.
//!
//! No arrow leads to an alias. But if a type of the view has a field `id: Id`, then a new target of
//! `Id` changes that type, wherever the alias is and even if it is private.

use std::collections::HashSet;

use crate::uml::view::{Ids, Named};
use crate::uml::{Model, Type, TypeKind};

/// `focus`, and the types that its names stand for if they are aliases. In any other view, the name
/// of an alias means just those types.
pub fn with_targets(focus: &[String], merged: &Model) -> Vec<String> {
    let mut plain = merged.clone();
    plain.types.retain(|item| item.kind != TypeKind::Alias);
    let mut names = focus.to_vec();
    for name in focus {
        if Named::Type.find(merged, name) != Named::Type.find(&plain, name) {
            let targets = Named::Type.find(&plain, name);
            names.extend(targets.into_iter().map(str::to_owned));
        }
    }
    names
}

/// The aliases among `all` that the `chosen` types name, directly or through other aliases. An
/// alias is known only by its last name, so its namesakes are included.
pub fn named_by<'a>(chosen: &Ids<'_>, all: &[&'a Type]) -> Ids<'a> {
    let is_alias = |item: &&Type| item.kind == TypeKind::Alias;
    let mut unnamed: Vec<&Type> = all.iter().copied().filter(is_alias).collect();
    let mut found = all.to_vec();
    found.retain(|item| chosen.contains(item.id.as_str()));

    let mut named = Ids::new();
    while !found.is_empty() {
        let words: HashSet<&str> = found.into_iter().flat_map(words_in).collect();
        let is_named = |alias: &&Type| {
            let mut other_names = alias.aliases.iter();
            words.contains(alias.name()) || other_names.any(|name| words.contains(name.as_str()))
        };
        (found, unnamed) = unnamed.into_iter().partition(is_named);
        named.extend(found.iter().map(|alias| alias.id.as_str()));
    }
    named
}

/// Every word of a type's declaration and of its members' signatures.
fn words_in(item: &Type) -> impl Iterator<Item = &str> {
    let members = item.members.iter();
    let of_members = members.flat_map(|member| [&member.signature, &member.extras.clause]);
    let lists = [&item.parents, &item.dyn_impls, &item.foreign_implementors];
    [&item.generics, &item.extras.clause]
        .into_iter()
        .chain(lists.into_iter().flatten())
        .chain(of_members)
        .flat_map(|text| text.split(|letter: char| !letter.is_alphanumeric() && letter != '_'))
}
