//! What a module has to import. The printer notes it while it prints each path.

use std::collections::BTreeSet;

use crate::port::rust::{Path, Root};

#[derive(Default)]
pub struct Imports {
    /// The first name of each path.
    names: BTreeSet<(Root, String)>,
    /// The items of the module `java` that are named.
    pub helpers: BTreeSet<String>,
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

    /// The `use` lines: first those from the standard library, and then those from the crate.
    /// `module_of` gives the module in which a name of the crate is, if it is to be imported.
    pub fn lines(&self, module_of: impl Fn(Root, &str) -> Option<String>) -> String {
        let (mut of_std, mut own) = (BTreeSet::new(), BTreeSet::new());
        for (root, name) in &self.names {
            match (root, module_of(*root, name)) {
                (Root::Std(module), _) => of_std.insert(format!("use {module}::{name};\n")),
                (Root::TypeIn(_) | Root::Error, Some(module)) => {
                    own.insert(format!("use {module}::{name};\n"))
                }
                (_, Some(module)) => own.insert(format!("use {module};\n")),
                (_, None) => continue,
            };
        }
        let groups = [of_std, own].into_iter().filter(|lines| !lines.is_empty());
        groups
            .map(|lines| lines.into_iter().collect::<String>() + "\n")
            .collect()
    }
}
