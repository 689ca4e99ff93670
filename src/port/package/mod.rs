//! From the Rust tree to the files of a crate.

mod helper_module;
#[cfg(test)]
#[expect(
    dead_code,
    reason = "they are text for other crates, and are compiled here to be linted"
)]
#[allow(
    clippy::missing_const_for_thread_local,
    reason = "clippy says this wrongly for Windows"
)]
mod helpers;
mod layout;
mod manifest;

use std::collections::{BTreeMap, BTreeSet};

use super::Project;
use super::rust::printer::{Mark, PrintedModule, print};
use super::rust::{Crate, Item, ModuleId, Root};
use helper_module::helper_module;
pub use layout::Layout;

/// Texts by their paths inside the crate.
pub type Files = BTreeMap<String, String>;

pub struct Package {
    pub files: Files,
    pub layout: Layout,
    /// For each file, its module and what each part of its text came from.
    marks: BTreeMap<String, (ModuleId, Vec<Mark>)>,
}

impl Package {
    /// Prints the `modules`. The items and the members in `left_out` become comments.
    pub fn new(project: &Project, modules: &Crate, left_out: &[Item]) -> Self {
        let mut printed: BTreeMap<ModuleId, PrintedModule> = modules
            .iter()
            .map(|(&id, items)| (id, print(id, items, left_out)))
            .collect();
        let names_error = |(id, module): (&ModuleId, &PrintedModule)| {
            *id != ModuleId::Errors && module.imports.has(Root::Error)
        };
        if !printed.iter().any(names_error) {
            printed.remove(&ModuleId::Errors);
        }
        let layout = Layout::new(project, &printed);
        printed.retain(|&id, _| layout.file(id).is_some());

        let helpers: BTreeSet<&str> = (printed.values())
            .flat_map(|module| &module.imports.helpers)
            .map(String::as_str)
            .collect();
        let mut files = layout.module_lists(!helpers.is_empty());
        if !helpers.is_empty() {
            files.insert("src/java.rs".to_owned(), helper_module(helpers));
        }
        let uses_dyn_clone = (printed.values()).any(|module| module.imports.has(Root::DynClone));
        let manifest = manifest::manifest(&project.name, layout.programs(), uses_dyn_clone);
        files.insert("Cargo.toml".to_owned(), manifest);

        let mut package = Self {
            files,
            layout,
            marks: BTreeMap::new(),
        };
        for (id, module) in printed {
            package.add(id, module, left_out);
        }
        package
    }

    /// Adds the file of a module, with its imports.
    fn add(&mut self, id: ModuleId, mut module: PrintedModule, left_out: &[Item]) {
        let imports = module.imports.lines(|root, name| {
            let is_missing = left_out.iter().any(|item| item.declares_type(name));
            self.layout.import(id, root).filter(|_| !is_missing)
        });
        for mark in &mut module.marks {
            mark.start += imports.len();
        }
        let file = self.layout.file(id).expect("the module has a place");
        self.files.insert(file.clone(), imports + &module.text);
        self.marks.insert(file, (id, module.marks));
    }

    /// What the text at this `byte` of a `file` came from.
    pub fn source_of(&self, file: &str, byte: usize) -> Option<(ModuleId, Mark)> {
        let (module, marks) = self.marks.get(file)?;
        let mark = marks.iter().rfind(|mark| mark.start <= byte)?;
        Some((*module, *mark))
    }
}
