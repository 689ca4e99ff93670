//! What a module has to import. The printer notes it while it prints each path.

use std::collections::{BTreeMap, BTreeSet};

use crate::port::rust::{Method, Path, Provider, Root};

/// The first name of a path, with where it comes from.
pub type Name = (Root, String);

/// What a module calls some of the names that it imports.
pub type Aliases = BTreeMap<Name, String>;

#[derive(Default)]
pub struct Imports {
    names: BTreeSet<Name>,
    pub(super) aliases: Aliases,
    /// The items of the module `java` that are named.
    pub helpers: BTreeSet<String>,
    /// The names of the methods that may be those of a helper.
    pub methods: BTreeSet<String>,
}

impl Imports {
    /// Notes a path, and returns the alias for its first name, if that has one.
    pub(super) fn note(&mut self, path: &Path) -> Option<String> {
        if path.root == Root::InScope {
            return None;
        }
        if path.root == Root::Helpers {
            self.helpers.insert(path.segments[1].name.clone());
            self.methods.insert(path.last_name().to_owned());
        }
        let name = (path.root, path.segments[0].name.clone());
        let alias = self.aliases.get(&name).cloned();
        self.names.insert(name);
        alias
    }

    pub(super) fn note_method(&mut self, method: &Method) {
        match &method.provider {
            Provider::Library => _ = self.methods.insert(method.segment.name.clone()),
            Provider::Trait(path) => _ = self.note(path),
            Provider::Program => {}
        }
    }

    pub fn names(&self) -> impl Iterator<Item = (Root, &str)> {
        self.names.iter().map(|(root, name)| (*root, name.as_str()))
    }

    /// The root of each path that the module has.
    pub fn roots(&self) -> impl Iterator<Item = Root> {
        self.names().map(|(root, _)| root)
    }

    pub fn has(&self, wanted: Root) -> bool {
        self.roots().any(|root| root == wanted)
    }

    /// Adds the `use` lines to `text`: first those from the standard library, and then the others.
    /// `parent_of` gives the module in which a name is, if it is to be imported.
    ///
    /// Returns each name that is imported, by the byte at which it ends.
    pub fn write(
        &self,
        text: &mut String,
        parent_of: impl Fn(Root, &str) -> Option<String>,
    ) -> BTreeMap<usize, Name> {
        let (mut ends, mut groups) = (BTreeMap::new(), [BTreeMap::new(), BTreeMap::new()]);
        for name @ (root, spelling) in &self.names {
            let group = &mut groups[usize::from(!matches!(root, Root::Std(_)))];
            if let Some(parent) = parent_of(*root, spelling) {
                group.entry(parent).or_insert_with(Vec::new).push(name);
            }
        }
        for group in groups.iter().filter(|group| !group.is_empty()) {
            for (parent, names) in group {
                ends.extend(self.write_line(text, parent, names));
            }
            text.push('\n');
        }
        ends
    }

    fn write_line(&self, text: &mut String, parent: &str, names: &[&Name]) -> Vec<(usize, Name)> {
        let (open, close) = if names.len() > 1 {
            ("{", "}")
        } else {
            ("", "")
        };
        let mut ends = Vec::new();
        *text += &format!("use {parent}::{open}");
        for (position, &name) in names.iter().enumerate() {
            *text += if position > 0 { ", " } else { "" };
            *text += &name.1;
            text.extend(self.aliases.get(name).map(|alias| format!(" as {alias}")));
            ends.push((text.len(), name.clone()));
        }
        *text += &format!("{close};\n");
        ends
    }
}
