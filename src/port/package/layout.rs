//! Which file each module goes into, and by which path the others reach it.

use std::collections::{BTreeMap, BTreeSet};

use super::Files;
use crate::port::Project;
use crate::port::analysis::names::{Pool, snake};
use crate::port::ir::{ClassId, MethodId};
use crate::port::rust::printer::PrintedModule;
use crate::port::rust::{ModuleId, Root};

pub struct Layout {
    crate_name: String,
    /// The place of each top-level class.
    places: BTreeMap<ClassId, Place>,
    /// The file of each `main`.
    programs: BTreeMap<MethodId, String>,
    has_errors: bool,
}

struct Place {
    /// Whether it is in the crate of tests, and not in the library.
    is_test: bool,
    /// The names of its package's modules, and then its own.
    path: Vec<String>,
}

impl Layout {
    pub fn new(project: &Project, modules: &BTreeMap<ModuleId, PrintedModule>) -> Self {
        let places = places(project, &test_classes(project, modules));
        Self {
            crate_name: project.name.clone(),
            programs: programs(project, modules, &places),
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
        let Place { is_test, path } = &self.places[&class];
        let folder = if *is_test { "tests/junit" } else { "src" };
        format!("{folder}/{}.rs", path.join("/"))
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

    /// The module from which `from` imports a name with this `root`, if it has to import it.
    pub fn parent(&self, from: ModuleId, root: Root) -> Option<String> {
        let library = if self.is_in_library(from) {
            "crate"
        } else {
            &self.crate_name
        };
        match root {
            Root::Std(parent) => Some(parent.to_owned()),
            Root::Helpers => Some(library.to_owned()),
            Root::Error if from != ModuleId::Errors => Some(format!("{library}::error")),
            Root::Module(class) | Root::TypeIn(class) if from != ModuleId::Class(class) => {
                let place = &self.places[&class];
                let start = if place.is_test { "crate" } else { library };
                let depth = place.path.len() - usize::from(root == Root::Module(class));
                let names = place.path[..depth].iter().map(String::as_str);
                Some(
                    [start]
                        .into_iter()
                        .chain(names)
                        .collect::<Vec<_>>()
                        .join("::"),
                )
            }
            _ => None,
        }
    }

    /// The files that only declare modules: `lib.rs`, each `mod.rs`, and the `main.rs` of the tests.
    pub fn module_lists(&self, has_helpers: bool) -> Files {
        let mut lists: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        let mut declare = |file: String, line| lists.entry(file).or_default().insert(line);
        for Place { is_test, path } in self.places.values() {
            for (depth, name) in path.iter().enumerate() {
                let public = format!("pub mod {name};\n");
                match depth {
                    _ if *is_test => {
                        declare("tests/junit/main.rs".to_owned(), format!("mod {name};\n"))
                    }
                    0 => declare("src/lib.rs".to_owned(), public),
                    _ => declare(format!("src/{}/mod.rs", path[..depth].join("/")), public),
                };
            }
        }
        let root = lists.entry("src/lib.rs".to_owned()).or_default();
        root.extend(self.has_errors.then(|| "pub mod error;\n".to_owned()));
        root.extend(has_helpers.then(|| "pub mod java;\n".to_owned()));

        let text = |(file, lines): (String, BTreeSet<String>)| {
            let doc = (file == "src/lib.rs").then(|| LIBRARY_DOC.to_owned());
            (file, doc.into_iter().chain(lines).collect())
        };
        lists.into_iter().map(text).collect()
    }
}

const LIBRARY_DOC: &str =
    "//! Ported from Java. README.md says what each class became, and what is left to do.\n\n";

fn places(project: &Project, tests: &BTreeSet<ClassId>) -> BTreeMap<ClassId, Place> {
    let modules = &project.facts.names.modules;
    let package = |class: &ClassId| project.program.unit_of(*class).package.as_slice();
    let in_library = modules.keys().filter(|class| !tests.contains(class));
    // A prefix that all packages share, such as `com.example`, is dropped. It adds no information
    // inside the crate.
    let common = in_library.map(package).reduce(common_prefix);
    let common = common.map_or(0, <[String]>::len);

    let siblings: BTreeSet<(&[String], &String)> = (modules.iter())
        .map(|(class, name)| (package(class), name))
        .collect();
    let place = |(class, own): (&ClassId, &String)| {
        let (is_test, package) = (tests.contains(class), package(class));
        let module = |depth: usize| {
            let name = snake(&package[depth]);
            let mut names = Pool::with("java error lib main mod bin std core");
            if siblings.contains(&(&package[..depth], &name)) {
                names.claim(&[&name]);
            }
            names.claim(&[&name, &format!("{name}_package")])
        };
        let depths = if is_test { 0..0 } else { common..package.len() };
        let path = depths.map(module).chain([own.clone()]).collect();
        (*class, Place { is_test, path })
    };
    modules.iter().map(place).collect()
}

fn common_prefix<'a>(left: &'a [String], right: &'a [String]) -> &'a [String] {
    let pairs = left.iter().zip(right);
    &left[..pairs.take_while(|(left, right)| left == right).count()]
}

/// The classes that go into the crate of tests. A test class that the library's code names stays in
/// the library.
fn test_classes(
    project: &Project,
    modules: &BTreeMap<ModuleId, PrintedModule>,
) -> BTreeSet<ClassId> {
    let (mut tests, mut library) = (BTreeSet::new(), Vec::new());
    for &module in modules.keys() {
        match module {
            ModuleId::Class(class) if project.facts.world.classes[class].is_test => {
                tests.insert(class);
            }
            ModuleId::Class(_) | ModuleId::Errors => library.push(module),
            ModuleId::Program(_) => {}
        }
    }
    while let Some(module) = library.pop() {
        for root in modules[&module].imports.roots() {
            if let Root::Module(class) | Root::TypeIn(class) = root
                && tests.remove(&class)
            {
                library.push(ModuleId::Class(class));
            }
        }
    }
    tests
}

/// A file for each `main`. `cargo run` starts the `main` of a class called `Main`, or else the
/// first one.
fn programs(
    project: &Project,
    modules: &BTreeMap<ModuleId, PrintedModule>,
    places: &BTreeMap<ClassId, Place>,
) -> BTreeMap<MethodId, String> {
    let (world, names) = (&project.facts.world, &project.facts.names);
    let class = |main: MethodId| &world.classes[world.methods[main].class];
    let in_library = |module: &ModuleId| match *module {
        ModuleId::Program(main) if !places[&class(main).outermost].is_test => Some(main),
        _ => None,
    };
    let mut mains: Vec<MethodId> = modules.keys().filter_map(in_library).collect();
    mains.sort_by_key(|&main| class(main).name != "Main");
    let file = |(position, main): (usize, MethodId)| {
        let name = snake(&names.types[&world.methods[main].class]);
        match position {
            0 => (main, "src/main.rs".to_owned()),
            _ => (main, format!("src/bin/run_{name}.rs")),
        }
    };
    mains.into_iter().enumerate().map(file).collect()
}
