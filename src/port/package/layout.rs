//! Which file each module goes into, and by which path the others reach it.

use std::collections::{BTreeMap, BTreeSet};

use super::Files;
use super::places::{Place, places};
use super::programs::programs;
use crate::port::Project;
use crate::port::ir::{ClassId, MethodId};
use crate::port::rust::printer::PrintedModule;
use crate::port::rust::{ModuleId, Root};

pub struct Layout {
    crate_name: String,
    /// The place of each top-level class.
    places: BTreeMap<ClassId, Place>,
    /// The file of each `main`.
    programs: BTreeMap<MethodId, String>,
    /// For each package, the types that it offers under its own path, and the class of each.
    exports: BTreeMap<Vec<String>, BTreeMap<String, ClassId>>,
    has_errors: bool,
}

const LIBRARY_DOC: &str =
    "//! Ported from Java. README.md says what each class became, and what is left to do.\n\n";

impl Layout {
    pub fn new(project: &Project, modules: &BTreeMap<ModuleId, PrintedModule>) -> Self {
        let places = places(project, modules);
        Self {
            crate_name: project.name.clone(),
            programs: programs(project, modules, &places),
            exports: exports(modules, &places),
            places,
            has_errors: modules.contains_key(&ModuleId::Errors),
        }
    }

    /// The file of a module. A `main` among the tests has none.
    pub fn file(&self, module: ModuleId) -> Option<String> {
        match module {
            ModuleId::Class(class) => Some(self.file_of_class(class)),
            ModuleId::Errors => Some("src/error.rs".to_owned()),
            ModuleId::Program(main) => self.programs.get(&main).cloned(),
        }
    }

    pub fn file_of_class(&self, class: ClassId) -> String {
        let place = &self.places[&class];
        match &place.module {
            Some(name) if place.is_test => format!("tests/junit/{name}.rs"),
            Some(_) => format!("src/{}.rs", place.path().join("/")),
            None => file_of_package(&place.package),
        }
    }

    pub fn programs(&self) -> usize {
        self.programs.len()
    }

    pub fn is_in_library(&self, module: ModuleId) -> bool {
        match module {
            ModuleId::Class(class) => !self.places[&class].is_test,
            ModuleId::Errors => true,
            ModuleId::Program(_) => false,
        }
    }

    /// The module from which `from` imports a `name` with this `root`, if it has to import it.
    pub fn parent(&self, from: ModuleId, root: Root, name: &str) -> Option<String> {
        let library = if self.is_in_library(from) {
            "crate"
        } else {
            &self.crate_name
        };
        let (class, path) = match root {
            Root::Std(parent) | Root::Dependency(parent) => return Some(parent.to_owned()),
            Root::Helpers => return Some(library.to_owned()),
            Root::Error if from != ModuleId::Errors => return Some(format!("{library}::error")),
            Root::Module(class) | Root::TypeIn(class) if from == ModuleId::Class(class) => {
                return None;
            }
            Root::Module(class) | Root::TypeIn(class) => (class, self.path_to(class, root, name)),
            _ => return None,
        };
        let is_test = self.places[&class].is_test;
        let is_in_scope =
            matches!(from, ModuleId::Class(own) if !is_test && self.places[&own].path() == path);
        let start = if is_test { "crate" } else { library };
        (!is_in_scope).then(|| [&[start.to_owned()], &path[..]].concat().join("::"))
    }

    /// The shortest path to the module that has `name`, which is the module of `class` or a type in it.
    fn path_to(&self, class: ClassId, root: Root, name: &str) -> Vec<String> {
        let (place, mut path) = (&self.places[&class], self.places[&class].path());
        let exporter = self
            .exports
            .get(&place.package)
            .and_then(|types| types.get(name));
        if root == Root::Module(class) || exporter == Some(&class) {
            path.pop();
        }
        path
    }

    /// The package of a top-level class, by the names of its modules.
    pub fn package_of(&self, class: ClassId) -> &[String] {
        &self.places[&class].package
    }

    /// The names that `module` has because its file is also that of a package.
    pub fn names_of_package(&self, module: ModuleId) -> BTreeSet<&str> {
        let ModuleId::Class(class) = module else {
            return BTreeSet::new();
        };
        let Place {
            package,
            module: None,
            ..
        } = &self.places[&class]
        else {
            return BTreeSet::new();
        };
        let types = self
            .exports
            .get(package)
            .into_iter()
            .flat_map(BTreeMap::keys);
        let inside = self
            .places
            .values()
            .filter_map(|place| place.child_of(package));
        types.chain(inside).map(String::as_str).collect()
    }

    /// What declares the modules: `lib.rs`, each `mod.rs`, and the `main.rs` of the tests.
    pub fn module_lists(&self, has_helpers: bool) -> Files {
        let mut lists: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for place in self.places.values() {
            let path = place.path();
            for (depth, name) in path.iter().enumerate() {
                let (file, line) = if place.is_test {
                    ("tests/junit/main.rs".to_owned(), format!("mod {name};\n"))
                } else {
                    (
                        file_of_package(&path[..depth]),
                        format!("pub mod {name};\n"),
                    )
                };
                lists.entry(file).or_default().insert(line);
            }
        }
        let root = lists.entry(file_of_package(&[])).or_default();
        root.extend(self.has_errors.then(|| "pub mod error;\n".to_owned()));
        root.extend(has_helpers.then(|| "pub mod java;\n".to_owned()));

        let mut files = Files::from([(file_of_package(&[]), LIBRARY_DOC.to_owned())]);
        for (file, lines) in lists {
            files.entry(file).or_default().extend(lines);
        }
        for (package, types) in &self.exports {
            *files.entry(file_of_package(package)).or_default() += &self.export_lines(types);
        }
        files
    }

    fn export_lines(&self, types: &BTreeMap<String, ClassId>) -> String {
        let mut by_module: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for (name, class) in types {
            let module = self.places[class].module.as_deref().unwrap_or_default();
            by_module.entry(module).or_default().push(name);
        }
        let line = |(module, names): (&str, Vec<&str>)| match names[..] {
            [only] => format!("pub use {module}::{only};\n"),
            _ => format!("pub use {module}::{{{}}};\n", names.join(", ")),
        };
        let lines: String = by_module.into_iter().map(line).collect();
        format!("\n{lines}")
    }
}

fn file_of_package(package: &[String]) -> String {
    match package {
        [] => "src/lib.rs".to_owned(),
        _ => format!("src/{}/mod.rs", package.join("/")),
    }
}

/// Each package offers the public types of its modules, unless two of them have the same name.
fn exports(
    modules: &BTreeMap<ModuleId, PrintedModule>,
    places: &BTreeMap<ClassId, Place>,
) -> BTreeMap<Vec<String>, BTreeMap<String, ClassId>> {
    let mut owners: BTreeMap<(&[String], &str), Vec<ClassId>> = BTreeMap::new();
    for (&class, place) in places.iter().filter(|(_, place)| !place.is_test) {
        for name in &modules[&ModuleId::Class(class)].types {
            owners
                .entry((&place.package, name))
                .or_default()
                .push(class);
        }
    }
    let mut exports: BTreeMap<Vec<String>, BTreeMap<String, ClassId>> = BTreeMap::new();
    for ((package, name), classes) in owners {
        if let [class] = classes[..]
            && places[&class].module.is_some()
        {
            exports
                .entry(package.to_vec())
                .or_default()
                .insert(name.to_owned(), class);
        }
    }
    exports
}
