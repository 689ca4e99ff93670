//! What a module has to import. The printer notes it while it prints each path.

use std::collections::{BTreeMap, BTreeSet};

use crate::port::rust::{Path, Root};

#[derive(Default)]
pub struct Imports {
    /// The first name of each path.
    names: BTreeSet<(Root, String)>,
    /// The items of the module `java` that are named.
    pub helpers: BTreeSet<String>,
}

/// The `use` lines of a module.
#[derive(Default)]
pub struct UseLines {
    pub text: String,
    /// Each name that is imported, by the byte at which it ends.
    pub names: BTreeMap<usize, String>,
}

impl Imports {
    pub(super) fn note(&mut self, path: &Path) {
        if path.root != Root::InScope {
            let first = path.segments[0].name.clone();
            self.names.insert((path.root, first));
        }
        if path.root == Root::Helpers {
            self.helpers.insert(path.segments[1].name.clone());
        }
    }

    /// The root of each path that the module has.
    pub fn roots(&self) -> impl Iterator<Item = Root> {
        self.names.iter().map(|(root, _)| *root)
    }

    pub fn has(&self, wanted: Root) -> bool {
        self.roots().any(|root| root == wanted)
    }

    /// The `use` lines: first those from the standard library, and then the others. `parent_of`
    /// gives the module in which a name is, if it is to be imported.
    pub fn lines(&self, parent_of: impl Fn(Root, &str) -> Option<String>) -> UseLines {
        let (mut of_std, mut others) = (Group::new(), Group::new());
        for (root, name) in &self.names {
            let group = if matches!(root, Root::Std(_)) {
                &mut of_std
            } else {
                &mut others
            };
            if let Some(parent) = parent_of(*root, name) {
                group.entry(parent).or_default().insert(name);
            }
        }
        let mut lines = UseLines::default();
        for group in [of_std, others].iter().filter(|group| !group.is_empty()) {
            for (parent, names) in group {
                lines.add(parent, names);
            }
            lines.text.push('\n');
        }
        lines
    }
}

/// The names that are imported from each module.
type Group<'a> = BTreeMap<String, BTreeSet<&'a str>>;

impl UseLines {
    fn add(&mut self, parent: &str, names: &BTreeSet<&str>) {
        let (open, close) = if names.len() > 1 {
            ("{", "}")
        } else {
            ("", "")
        };
        self.text += &format!("use {parent}::{open}");
        for (position, &name) in names.iter().enumerate() {
            self.text += if position > 0 { ", " } else { "" };
            self.text += name;
            self.names.insert(self.text.len(), name.to_owned());
        }
        self.text += &format!("{close};\n");
    }
}
