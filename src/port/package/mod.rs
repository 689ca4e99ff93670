//! From the Rust tree to the files of a crate.

mod aliases;
mod formatting;
mod helper_index;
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
mod places;
mod programs;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use super::Project;
use super::rust::printer::{Mark, Name, PrintedModule, Section, print, print_with};
use super::rust::{Crate, Item, ModuleId, Root};
use aliases::aliases;
pub use formatting::Formatted;
use helper_module::helper_module;
pub use helper_module::parse_helpers;
pub use layout::Layout;
pub use manifest::Dependency;
use manifest::{Features, ONE_TEST_AT_A_TIME, manifest};

/// Texts by their paths inside the crate.
pub type Files = BTreeMap<String, String>;

pub struct Package {
    pub files: Files,
    pub layout: Layout,
    /// The map of each file that was printed from the tree.
    maps: BTreeMap<String, SourceMap>,
    has_tests_in_library: bool,
}

/// What each part of a file came from.
struct SourceMap {
    module: ModuleId,
    marks: Vec<Mark>,
    sections: Vec<Section>,
    /// Each name that is imported, by the byte at which it ends.
    imports: BTreeMap<usize, Name>,
}

/// A module, and a name that it imports.
pub type Import = (ModuleId, Name);

impl Package {
    /// Prints the `modules`. The items and the members in `left_out` become comments.
    pub fn new(project: &Project, modules: &Crate, left_out: &[Item]) -> Self {
        Self::without_imports(project, modules, left_out, &[])
    }

    /// Only rustc knows whether a call needs its trait to be in scope, so it may find some imports
    /// `unused`.
    pub fn without_imports(
        project: &Project,
        modules: &Crate,
        left_out: &[Item],
        unused: &[Import],
    ) -> Self {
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
        for (&id, module) in &mut printed {
            let aliases = aliases(id, module, &layout);
            if !aliases.is_empty() {
                *module = print_with(aliases, id, &modules[&id], left_out);
            }
        }

        let imports = || printed.values().map(|module| &module.imports);
        let helpers: BTreeSet<String> = imports()
            .flat_map(|imports| imports.helpers.clone())
            .collect();
        let mut files = layout.module_lists(!helpers.is_empty());
        if !helpers.is_empty() {
            let methods = imports()
                .flat_map(|imports| imports.methods.clone())
                .collect();
            let crates = imports()
                .flat_map(|imports| imports.roots())
                .filter_map(Root::crate_name)
                .collect();
            files.insert(
                "src/java.rs".to_owned(),
                helper_module(helpers, methods, &crates),
            );
        }
        let is_used = |dependency: &Dependency| {
            let mut roots = imports().flat_map(|imports| imports.roots());
            let helpers = files.get("src/java.rs");
            roots.any(|root| root.crate_name() == Some(dependency.name()))
                || helpers.is_some_and(|code| code.contains(dependency.name()))
        };
        let features = Features {
            programs: layout.programs(),
            dependencies: Dependency::ALL.into_iter().filter(is_used).collect(),
            has_braced_values: printed.values().any(|module| module.has_braced_value),
        };
        files.insert("Cargo.toml".to_owned(), manifest(&project.name, &features));

        if files
            .get("src/java.rs")
            .is_some_and(|code| code.contains("fn create_stream"))
        {
            files.insert(
                ".cargo/config.toml".to_owned(),
                ONE_TEST_AT_A_TIME.to_owned(),
            );
        }

        let has_tests_in_library = (modules.iter())
            .any(|(&id, items)| layout.is_in_library(id) && items.iter().any(Item::is_test));
        let mut package = Self {
            files,
            layout,
            maps: BTreeMap::new(),
            has_tests_in_library,
        };
        for (id, module) in printed {
            package.add(id, module, |root, name| {
                let is_missing = left_out.iter().any(|item| item.declares_type(name));
                !is_missing && !unused.contains(&(id, (root, name.to_owned())))
            });
        }
        package
    }

    /// Adds the file of a module, with each import that `is_wanted`.
    fn add(
        &mut self,
        id: ModuleId,
        mut module: PrintedModule,
        is_wanted: impl Fn(Root, &str) -> bool,
    ) {
        let file = self.layout.file(id).expect("the module has a place");
        // A class that is named like its package follows the list of that package's modules.
        let text = self.files.entry(file.clone()).or_default();
        if !text.is_empty() {
            text.push('\n');
        }
        let parent = |root, name: &str| {
            self.layout
                .parent(id, root, name)
                .filter(|_| is_wanted(root, name))
        };
        let imports = module.imports.write(text, parent);
        for mark in &mut module.marks {
            mark.start += text.len();
        }
        for section in &mut module.sections {
            section.start += text.len();
        }
        *text += &module.text;
        let map = SourceMap {
            module: id,
            marks: module.marks,
            sections: module.sections,
            imports,
        };
        self.maps.insert(file, map);
    }

    /// The flags that make cargo check all of the code, and none of it twice if that can be helped.
    pub fn targets(&self) -> &'static [&'static str] {
        if self.has_tests_in_library {
            &["--all-targets"]
        } else if self.files.contains_key("tests/junit/main.rs") {
            &["--lib", "--bins", "--test", "junit"]
        } else {
            &[]
        }
    }

    /// What the text at this `byte` of a `file` came from.
    pub fn source_of(&self, file: &str, byte: usize) -> Option<(ModuleId, Mark)> {
        let map = self.maps.get(file)?;
        let mark = map.marks.iter().rfind(|mark| mark.start <= byte)?;
        Some((map.module, *mark))
    }

    pub fn import_ending_at(&self, file: &str, byte: usize) -> Option<Import> {
        let map = self.maps.get(file)?;
        Some((map.module, map.imports.get(&byte)?.clone()))
    }
}

/// Writes each text to its path inside `folder`.
pub fn write_files(
    folder: &Path,
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> io::Result<()> {
    for (path, contents) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, contents)?;
    }
    Ok(())
}
