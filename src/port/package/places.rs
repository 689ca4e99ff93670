//! Where the module of each top-level class is.

use std::collections::{BTreeMap, BTreeSet};

use crate::port::Project;
use crate::port::analysis::names::{Pool, other_module_name, snake};
use crate::port::ir::ClassId;
use crate::port::rust::printer::PrintedModule;
use crate::port::rust::{ModuleId, Root};

pub struct Place {
    /// Whether it is in the crate of tests, and not in the library.
    pub is_test: bool,
    /// The names of its package's modules.
    pub package: Vec<String>,
    /// A class that is named like its package has no module of its own. It is in the package's.
    pub module: Option<String>,
}

impl Place {
    pub fn path(&self) -> Vec<String> {
        self.package.iter().chain(&self.module).cloned().collect()
    }

    /// The name that follows `package` in its path, if it is inside that package.
    pub fn child_of(&self, package: &[String]) -> Option<&String> {
        let below = self.package.strip_prefix(package)?;
        below.first().or(self.module.as_ref())
    }
}

pub fn places(
    project: &Project,
    printed: &BTreeMap<ModuleId, PrintedModule>,
) -> BTreeMap<ClassId, Place> {
    let tests = test_classes(project, printed);
    let modules = &project.facts.names.modules;
    let package = |class: &ClassId| project.program.unit_of(*class).package.as_slice();
    let is_supplied = |class: &ClassId| project.program.unit_of(*class).is_supplied;
    let in_library = modules
        .keys()
        .filter(|class| !tests.contains(class) && !is_supplied(class));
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
            names.claim(&[&name, &other_module_name(&name, "package")])
        };
        let depths = if is_test { 0..0 } else { common..package.len() };
        let package: Vec<String> = match is_supplied(class) {
            true => vec!["java_classes".to_owned()],
            false => depths.map(module).collect(),
        };
        let module = (package.last() != Some(own)).then(|| own.clone());
        (
            *class,
            Place {
                is_test,
                package,
                module,
            },
        )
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
    &tests - &classes_reached(library, modules)
}

/// The classes whose modules are named by those that are `to_visit`, directly or through others.
pub fn classes_reached(
    mut to_visit: Vec<ModuleId>,
    modules: &BTreeMap<ModuleId, PrintedModule>,
) -> BTreeSet<ClassId> {
    let mut reached = BTreeSet::new();
    while let Some(module) = to_visit.pop() {
        for root in modules[&module].imports.roots() {
            if let Root::Module(class) | Root::TypeIn(class) = root
                && reached.insert(class)
            {
                to_visit.push(ModuleId::Class(class));
            }
        }
    }
    reached
}
