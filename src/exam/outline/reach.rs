//! Reachability in the call graph: which entries a piece of code may run.
//!
//! This is rapid type analysis, on names: a method is reached once reached code has mentioned both
//! the method and its type. It may find too much, but not too little.

use std::collections::{BTreeMap, BTreeSet};

use super::{Before, Entry, Kind, Mention, Outline};
use crate::exam::rubric::Test;

/// The names that can lead to a call of `Display::fmt` or `Debug::fmt`.
const FORMATTING: [&str; 10] = [
    "to_string",
    "fmt",
    "format",
    "format_args",
    "write",
    "writeln",
    "print",
    "println",
    "eprint",
    "eprintln",
];
/// The names that can lead to a call of `Default::default`.
const DEFAULTING: [&str; 4] = ["default", "or_default", "unwrap_or_default", "take"];

impl Outline {
    /// The indices of the entries that `test` may run.
    pub fn reached_by_test(&self, test: &Test) -> BTreeSet<usize> {
        let name = test.path.rsplit("::").next().unwrap_or_default();
        self.reached_from(|entry| entry.file == test.file && entry.name == name)
    }

    /// The indices of the entries for which `is_root` is true, and of all that those may run.
    pub fn reached_from(&self, is_root: impl Fn(&Entry) -> bool) -> BTreeSet<usize> {
        let mut by_name: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (at, entry) in self.entries.iter().enumerate() {
            by_name.entry(&entry.name).or_default().push(at);
        }
        let named = |name: &str| by_name.get(name).map_or(&[][..], Vec::as_slice);
        let is_declared = |name: &str| {
            named(name)
                .iter()
                .any(|&at| self.entries[at].is_type_or_trait())
        };

        let (mut reached, mut called, mut names) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        let all = 0..self.entries.len();
        let mut next: Vec<usize> = all
            .clone()
            .filter(|&at| is_root(&self.entries[at]))
            .collect();
        while !next.is_empty() {
            for at in next {
                let user = &self.entries[at];
                reached.insert(at);
                names.extend(user.owner.iter().map(|owner| owner.name.as_str()));
                for mention in &user.mentions {
                    names.insert(mention.name.as_str());
                    called.extend(self.meant_by(mention, user, named(&mention.name)));
                }
            }

            let is_reached = |at: &usize| {
                let Some(owner) = &self.entries[*at].owner else {
                    return called.contains(at);
                };
                let has_any = |words: &[&str]| words.iter().any(|word| names.contains(word));
                // Operators and the standard library call the methods of std's traits implicitly.
                let is_called = match owner.declared_in.as_deref() {
                    Some("Display" | "Debug") => has_any(&FORMATTING),
                    Some("Default") => has_any(&DEFAULTING),
                    Some(name) if !is_declared(name) => true,
                    _ => called.contains(at),
                };
                is_called && (has_any(&[&owner.name]) || !is_declared(&owner.name))
            };
            let unreached = all.clone().filter(|at| !reached.contains(at));
            next = unreached.filter(is_reached).collect();
        }
        reached
    }

    /// Those of the `namesakes` that a `mention` in the entry `user` may mean.
    fn meant_by(&self, mention: &Mention, user: &Entry, namesakes: &[usize]) -> Vec<usize> {
        let mut meant = namesakes.to_vec();
        meant.retain(|&at| self.may_mean(mention, user, &self.entries[at]));
        // A function of the same module shadows those of other modules.
        let is_beside = |at: &usize| {
            let entry = &self.entries[*at];
            let is_function = matches!(entry.kind, Kind::Function { .. });
            is_function && (&entry.file, &entry.modules) == (&user.file, &user.modules)
        };
        if mention.before == Before::Nothing && meant.iter().any(is_beside) {
            meant.retain(is_beside);
        }
        meant
    }

    /// Whether a `mention` in the entry `user` may mean the `entry` that has its name.
    pub fn may_mean(&self, mention: &Mention, user: &Entry, entry: &Entry) -> bool {
        let Some(owner) = &entry.owner else {
            return mention.before != Before::Dot;
        };
        match &mention.before {
            Before::Nothing => false,
            Before::Unknown => true,
            Before::Dot => {
                mention.is_applied && entry.kind == Kind::Function { has_receiver: true }
            }
            Before::Path(_) if owner.declared_in.is_some() => true,
            Before::Path(path) if path == "Self" => user
                .owner
                .as_ref()
                .is_some_and(|own| own.name == owner.name),
            Before::Path(path) => *path == owner.name || self.has_alias(path),
        }
    }

    fn has_alias(&self, name: &str) -> bool {
        let is_it = |entry: &Entry| entry.name == name && entry.kind == Kind::Alias;
        self.entries.iter().any(is_it)
    }
}
