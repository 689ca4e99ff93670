//! Which code to cut for an error, and what must go with it. Every line keeps its number.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::exam::outline::{Before, Entry, Kind, Mention, Outline};
use crate::exam::syntax::Edits;
use crate::exam::tokens::words;
use crate::exam::tree::Tree;

/// When a body that was cut is called, it creates a marker file in the temporary folder. The file's
/// name is this prefix and the index of the cause. The marker appears even if the body is in
/// another program, or if the test catches its panic.
pub const MARK: &str = "penguin-cut-";

pub struct Cuts<'a> {
    outline: &'a Outline,
    files: &'a Tree,
    may_cut: &'a dyn Fn(&Entry) -> bool,
    /// The indices of the entries that lose their bodies, each with the index of its cause.
    blanked: BTreeMap<usize, usize>,
    /// The same for the entries that go entirely.
    removed: BTreeMap<usize, usize>,
    /// The parts that go from types, each with the index of its entry and that of its cause.
    trimmed: Vec<(usize, Range<usize>, usize)>,
}

impl<'a> Cuts<'a> {
    pub fn new(outline: &'a Outline, files: &'a Tree, may_cut: &'a dyn Fn(&Entry) -> bool) -> Self {
        Self {
            outline,
            files,
            may_cut,
            blanked: BTreeMap::new(),
            removed: BTreeMap::new(),
            trimmed: Vec::new(),
        }
    }

    /// Cuts the entry `at` for a fault at this `byte` of its file. Returns whether it could.
    pub fn add(&mut self, at: usize, byte: usize, cause: usize) -> bool {
        let entry = &self.outline.entries[at];
        let source = self.files.text(&entry.file).unwrap_or_default();
        let has_it =
            |body: &Range<usize>| body.contains(&byte) && !source[body.clone()].contains(MARK);
        if entry.body.as_ref().is_some_and(has_it) {
            self.blanked.entry(at).or_insert(cause);
        } else if let Some(part) = entry.parts.iter().find(|part| part.contains(&byte)) {
            self.trimmed.push((at, part.clone(), cause));
        } else {
            return self.remove(self.whole_of(at), cause);
        }
        (self.may_cut)(entry)
    }

    /// The entry that must go if the entry `at` does. An `impl` of another crate's trait goes whole,
    /// because a default method could silently take the place of a missing one.
    fn whole_of(&self, at: usize) -> usize {
        let entry = &self.outline.entries[at];
        let whole = entry.owner.as_ref().and_then(|owner| {
            let is_foreign = !self.outline.has_trait(owner.declared_in.as_ref()?);
            self.outline
                .position_at(&entry.file, owner.bytes.start)
                .filter(|_| is_foreign)
        });
        whole.unwrap_or(at)
    }

    /// Removes the entry `at`, and cuts the code that names it. rustc would not always find that
    /// code: without `use lab::Vec`, a test would quietly use the `Vec` of the standard library.
    fn remove(&mut self, at: usize, cause: usize) -> bool {
        if self.removed.contains_key(&at) {
            return true;
        }
        self.removed.insert(at, cause);
        let outline = self.outline;

        for named in self.items_in(at) {
            for (place, user) in outline.entries.iter().enumerate() {
                let mut mentions = user
                    .mentions
                    .iter()
                    .filter(|mention| means(mention, &named.name))
                    .peekable();
                let is_a_user = mentions.peek().is_some()
                    && user.kind != Kind::Import
                    && self.can_see(user, named);
                if is_a_user && !mentions.all(|mention| self.add(place, mention.byte, cause)) {
                    return false;
                }
            }
        }
        (self.may_cut)(&outline.entries[at])
    }

    /// The items and the imports that the entry `at` puts in scope.
    fn items_in(&self, at: usize) -> impl Iterator<Item = &'a Entry> + use<'a> {
        let entries = &self.outline.entries;
        entries.iter().filter(move |entry| {
            let has_a_name = !matches!(entry.kind, Kind::Impl { .. } | Kind::MacroCall);
            entries[at].contains(entry) && entry.owner.is_none() && has_a_name
        })
    }

    /// Whether `named` is in the module of `user`, or a `use ..::*` there imports it.
    fn can_see(&self, user: &Entry, named: &Entry) -> bool {
        let is_beside =
            |one: &Entry, other: &Entry| (&one.file, &one.modules) == (&other.file, &other.modules);
        let around = || {
            self.outline
                .entries
                .iter()
                .filter(|entry| is_beside(entry, user))
        };
        let leads_there = |mention: &Mention| match mention.name.as_str() {
            "super" => user
                .modules
                .split_last()
                .is_some_and(|(_, parent)| named.modules == parent),
            module => named.modules.last().is_some_and(|last| last == module),
        };
        let imports_it =
            |entry: &Entry| entry.name == "*" && entry.mentions.iter().any(leads_there);
        let hides_it = |entry: &Entry| {
            entry.name == named.name
                && entry.owner.is_none()
                && !matches!(entry.kind, Kind::Impl { .. })
        };
        is_beside(user, named) || around().any(imports_it) && !around().any(hides_it)
    }

    pub fn blanked_entries(&self) -> impl Iterator<Item = &Entry> {
        self.blanked.keys().map(|&at| &self.outline.entries[at])
    }

    /// The name of each item that is removed, with the index of its cause.
    pub fn removed_names(&self) -> Vec<(String, usize)> {
        let mut names = Vec::new();
        for (&at, &cause) in &self.removed {
            let entry = &self.outline.entries[at];
            let member = Some(entry).filter(|entry| entry.owner.is_some());
            let items = self
                .items_in(at)
                .filter(|item| item.kind != Kind::Import || item.is_public);
            names.extend(items.chain(member).map(|item| (item.name.clone(), cause)));
        }
        for (at, part, cause) in &self.trimmed {
            let source = self
                .files
                .text(&self.outline.entries[*at].file)
                .unwrap_or_default();
            let name = words(&source[part.clone()]).find(|&word| word != "pub");
            names.extend(name.map(|name| (name.to_owned(), *cause)));
        }
        names
    }

    /// The path and the new text of each file that has a cut.
    pub fn apply(&self) -> Vec<(String, String)> {
        let mut edits: BTreeMap<&str, Edits> = BTreeMap::new();
        let bodies = self.blanked.iter().filter_map(|(&at, cause)| {
            let file = format!("::std::env::temp_dir().join(\"{MARK}{cause}\")");
            let body = format!("{{ let _ = ::std::fs::write({file}, \"\"); ::std::todo!() }}");
            Some((at, self.outline.entries[at].body.clone()?, body))
        });
        let items = self
            .removed
            .keys()
            .map(|&at| (at, self.outline.entries[at].bytes.clone(), String::new()));
        let parts = self
            .trimmed
            .iter()
            .map(|(at, part, _)| (*at, part.clone(), String::new()));
        for (at, bytes, text) in bodies.chain(items).chain(parts) {
            let file = &self.outline.entries[at].file;
            let old = &self.files.text(file).unwrap_or_default()[bytes.clone()];
            let lines = "\n".repeat(old.matches('\n').count());
            edits.entry(file).or_default().replace(bytes, text + &lines);
        }
        let apply = |(file, edits): (&str, Edits)| {
            (
                file.to_owned(),
                edits.apply(self.files.text(file).unwrap_or_default()),
            )
        };
        edits.into_iter().map(apply).collect()
    }
}

/// Whether `mention` means the item of this `name`, and not a variable or a method.
fn means(mention: &Mention, name: &str) -> bool {
    let is_an_item = mention.is_applied || name.starts_with(char::is_uppercase);
    mention.name == name && mention.before == Before::Nothing && is_an_item
}
