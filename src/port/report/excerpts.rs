//! The finished text of each item and each member.

use crate::port::package::Formatted;
use crate::port::rust::{Item, ItemKind, ModuleId, printer};

pub struct Excerpt<'a> {
    pub item: &'a Item,
    /// The trait or the impl that it is a member of.
    pub owner: Option<&'a Item>,
    text: &'a str,
}

/// Each item of a module and each member. An impl is there only through its members, if it has any.
pub fn excerpts<'a>(
    module: ModuleId,
    items: &'a [Item],
    formatted: &'a Formatted,
) -> Vec<Excerpt<'a>> {
    let mut found = Vec::new();
    for (position, outer) in items.iter().enumerate() {
        let excerpt = |item, owner, member| {
            let text = formatted
                .excerpts
                .get(&(module, (position, member)))?
                .trim_end();
            Some(Excerpt { item, owner, text })
        };
        if outer.members().is_empty() || matches!(outer.kind, ItemKind::Trait(..)) {
            found.extend(excerpt(outer, None, None));
        }
        let members = outer.members().iter().enumerate();
        found.extend(members.filter_map(|(at, member)| excerpt(member, Some(outer), Some(at))));
    }
    found
}

impl<'a> Excerpt<'a> {
    /// The item that it is, or that it is a member of.
    pub fn outer(&self) -> &'a Item {
        self.owner.unwrap_or(self.item)
    }

    /// The `excerpts` as one text, in which the members stand inside their traits and impls.
    pub fn joined(excerpts: &[Self]) -> String {
        let are_siblings = |one: &Self, next: &Self| {
            one.owner
                .zip(next.owner)
                .is_some_and(|(ours, theirs)| ours.is_same(theirs))
        };
        let group = |siblings: &[Self]| {
            let texts: Vec<&str> = siblings.iter().map(|excerpt| excerpt.text).collect();
            let (text, first) = (texts.join("\n\n"), &siblings[0]);
            match first.owner {
                Some(owner) => format!("{} {{\n{text}\n}}", printer::headline(owner)),
                None if first.item.members().is_empty() => text,
                None => format!("{text}\n    …\n}}"),
            }
        };
        let groups: Vec<String> = excerpts.chunk_by(are_siblings).map(group).collect();
        groups.join("\n\n")
    }
}
