//! Which file each class goes into.

use std::collections::{BTreeMap, BTreeSet};

use crate::java::program::Program;
use crate::port::analysis::Facts;
use crate::port::analysis::names::{Pool, snake};
use crate::port::ir::ClassId;
use crate::port::lower::{Lowering, words};

#[derive(Debug, Clone)]
pub struct Place {
    /// Whether it is in the crate of tests, and not in the library.
    pub is_test: bool,
    /// The names of its package's modules, and then its own.
    pub path: Vec<String>,
}

impl Place {
    pub fn file(&self) -> String {
        format!("{}/{}.rs", root_folder(self.is_test), self.path.join("/"))
    }
}

pub fn root_folder(is_test: bool) -> &'static str {
    if is_test { "tests/junit" } else { "src" }
}

/// The place of each top-level class.
pub fn places(program: &Program, facts: &Facts, lowering: &Lowering) -> BTreeMap<ClassId, Place> {
    let tests = test_classes(facts, lowering);
    let package = |class: &ClassId| program.unit_of(*class).package.as_slice();
    let in_library = Vec::from_iter(
        lowering
            .modules
            .keys()
            .filter(|it| !tests.contains(it))
            .map(package),
    );
    // A prefix that all packages share, such as `com.example`, is dropped. It adds no information
    // inside the crate.
    let is_common = |length: &usize| {
        in_library
            .iter()
            .all(|it| it.len() >= *length && it[..*length] == in_library[0][..*length])
    };
    let common = (1..=in_library.first().map_or(0, |it| it.len()))
        .take_while(is_common)
        .count();

    let siblings: BTreeSet<_> = lowering
        .modules
        .keys()
        .map(|it| (package(it), facts.names.modules[it].clone()))
        .collect();
    let place = |class: &ClassId| {
        let (is_test, package) = (tests.contains(class), package(class));
        let module = |at: usize| {
            let name = snake(&package[at]);
            let is_taken = siblings.contains(&(&package[..at], name.clone()));
            let taken = format!(
                "java error lib main mod bin std core {}",
                if is_taken { &name } else { "" }
            );
            Pool::with(&taken).claim(&[&name, &format!("{name}_package")])
        };
        let outer = if is_test { 0..0 } else { common..package.len() };
        (
            *class,
            Place {
                is_test,
                path: outer
                    .map(module)
                    .chain([facts.names.modules[class].clone()])
                    .collect(),
            },
        )
    };
    lowering.modules.keys().map(place).collect()
}

/// The classes that go into the crate of tests. A test class that the library's code names stays in
/// the library.
fn test_classes(facts: &Facts, lowering: &Lowering) -> BTreeSet<ClassId> {
    let mut tests = BTreeSet::from_iter(
        lowering
            .modules
            .keys()
            .copied()
            .filter(|&it| facts.world.classes[it].is_test),
    );
    loop {
        let library = lowering
            .modules
            .iter()
            .filter(|(class, _)| !tests.contains(class))
            .flat_map(|(_, items)| items);
        let pieces = library
            .chain(&lowering.error_items)
            .flat_map(|it| &it.pieces);
        let named = BTreeSet::from_iter(pieces.flat_map(|(_, code)| words(code)));
        let before = tests.len();
        for (_, class) in facts
            .world
            .classes
            .iter()
            .filter(|(id, _)| named.contains(&facts.names.types[id]))
        {
            tests.remove(&class.outermost);
        }
        if tests.len() == before {
            return tests;
        }
    }
}
