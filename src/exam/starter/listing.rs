//! Signatures with their docs, as Rust, for the task.

use super::design::Design;
use crate::exam::outline::{Entry, Kind, Outline};
use crate::exam::tokens::words;
use crate::scaffold::origins::Origins;

/// The declarations of one file.
#[derive(Debug)]
pub struct Listing {
    pub file: String,
    pub code: String,
}

/// A declaration to show.
pub struct Listed<'a> {
    pub entry: &'a Entry,
    /// More lines of comment, to follow its docs.
    pub remarks: Vec<String>,
}

/// Lists the functions `all`, each inside the heading of its trait or its `impl`.
pub fn of_functions(all: &[Listed<'_>], origins: &Origins) -> Vec<Listing> {
    by_file(all, |in_file| {
        let blocks = in_file.chunk_by(|one, next| one.entry.owner == next.entry.owner);
        let block = |members: &[Listed<'_>]| match &members[0].entry.owner {
            Some(owner) => with_members(&owner.heading, members, origins),
            None => joined(members.iter().map(|function| function.text(origins))),
        };
        joined(blocks.map(block))
    })
}

/// Lists what a bare starter lacks and the tests need. It does not say which type has which trait
/// of the crate.
pub fn of_design(design: &Design<'_>, origins: &Origins) -> Vec<Listing> {
    let outline = &design.outline;
    let required = design.required.intersection(&design.removed);
    let all: Vec<Listed<'_>> = required
        .map(|&at| &outline.entries[at])
        .map(|entry| {
            let hints = design.body_of(entry).map(|body| body.hints.clone());
            Listed {
                entry,
                remarks: hints.unwrap_or_else(|| library_traits(entry, outline)),
            }
        })
        .collect();
    by_file(&all, |in_file| {
        let blocks = in_file.chunk_by(|one, next| {
            next.entry.owner.is_some()
                && (one.entry.contains(next.entry) || one.entry.owner == next.entry.owner)
        });
        joined(blocks.map(|block| {
            let (first, members) = (&block[0], &block[1..]);
            match (&first.entry.kind, &first.entry.owner) {
                (_, Some(owner)) => with_members(&owner.heading, block, origins),
                (Kind::Trait { supertraits }, None) => {
                    let heading = trait_heading(first.entry, supertraits, outline);
                    first.comments(origins)
                        + &with_members(&heading, members, origins)
                        + &macro_calls(first.entry, outline)
                }
                _ => first.text(origins),
            }
        }))
    })
}

/// Lists the functions that a bare starter declares, and whose bodies it lacks.
pub fn of_kept_functions(design: &Design<'_>, origins: &Origins) -> Vec<Listing> {
    let listed = design
        .kept()
        .filter(|entry| entry.body.is_some())
        .filter_map(|entry| {
            let remarks = design.body_of(entry)?.hints.clone();
            Some(Listed { entry, remarks })
        });
    of_functions(&listed.collect::<Vec<_>>(), origins)
}

fn by_file(all: &[Listed<'_>], code: impl Fn(&[Listed<'_>]) -> String) -> Vec<Listing> {
    let files = all.chunk_by(|one, next| one.entry.file == next.entry.file);
    let listing = |in_file: &[Listed<'_>]| Listing {
        file: in_file[0].entry.file.clone(),
        code: code(in_file),
    };
    files.map(listing).collect()
}

fn joined(texts: impl Iterator<Item = String>) -> String {
    texts.collect::<Vec<_>>().join("\n\n")
}

fn with_members(heading: &str, members: &[Listed<'_>], origins: &Origins) -> String {
    let inside = joined(members.iter().map(|member| member.text(origins)));
    let indented = |line: &str| format!("    {line}").trim_end().to_owned() + "\n";
    format!(
        "{heading} {{\n{}}}",
        inside.lines().map(indented).collect::<String>()
    )
}

/// The heading of a trait, with only those supertraits that are not the crate's own.
fn trait_heading(entry: &Entry, supertraits: &[String], outline: &Outline) -> String {
    let is_shown = |bound: &&str| !words(bound).any(|word| outline.has_trait(word));
    let shown: Vec<&str> = supertraits
        .iter()
        .map(String::as_str)
        .filter(is_shown)
        .collect();
    match shown[..] {
        [] => entry.heading.clone(),
        _ => format!("{}: {}", entry.heading, shown.join(" + ")),
    }
}

/// The calls such as `clone_trait_object!(Shape);` that belong to a trait.
fn macro_calls(entry: &Entry, outline: &Outline) -> String {
    let is_for_it = |call: &&Entry| {
        call.kind == Kind::MacroCall
            && call.file == entry.file
            && call.heading.ends_with(&format!("!({});", entry.name))
    };
    let calls = outline.entries.iter().filter(is_for_it);
    calls.map(|call| format!("\n{}", call.heading)).collect()
}

/// A remark about the traits of libraries that the type `entry` has, such as `Display`.
fn library_traits(entry: &Entry, outline: &Outline) -> Vec<String> {
    let Kind::Type { derives, .. } = &entry.kind else {
        return Vec::new();
    };
    let is_its_impl = |block: &&Entry| {
        let is_of_a_library =
            matches!(&block.kind, Kind::Impl { of_trait: Some(name) } if !outline.has_trait(name));
        is_of_a_library && block.name == entry.name && block.file == entry.file
    };
    let describe = |block: &Entry| {
        let members = outline
            .entries
            .iter()
            .filter(|member| block.contains(member));
        let types = members.filter(|member| member.heading.starts_with("type "));
        let types: String = types
            .map(|member| format!(", with `{}`", member.heading))
            .collect();
        format!("It has `{}`{types}.", block.heading)
    };
    let derived =
        (!derives.is_empty()).then(|| format!("It has these traits: {}.", derives.join(", ")));
    derived
        .into_iter()
        .chain(outline.entries.iter().filter(is_its_impl).map(describe))
        .collect()
}

impl Listed<'_> {
    fn text(&self, origins: &Origins) -> String {
        let end = if matches!(self.entry.kind, Kind::Type { .. }) {
            ""
        } else {
            ";"
        };
        format!("{}{}{end}", self.comments(origins), self.entry.heading)
    }

    fn comments(&self, origins: &Origins) -> String {
        let docs = self.entry.docs.iter().map(|line| format!("///{line}\n"));
        let java = origins.java_name(&self.entry.file, &self.entry.path());
        let java = java
            .filter(|&name| name != self.entry.name)
            .map(|name| format!("Java: {name}"));
        let remarks = java
            .iter()
            .chain(&self.remarks)
            .map(|line| format!("// {line}\n"));
        docs.chain(remarks).collect()
    }
}
