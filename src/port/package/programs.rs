//! The file of each `main`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::places::{Place, classes_reached};
use crate::port::Project;
use crate::port::analysis::names::{Pool, snake};
use crate::port::ir::{ClassId, MethodId};
use crate::port::rust::ModuleId;
use crate::port::rust::printer::PrintedModule;

/// `cargo run` starts the `main` that reaches the most classes. A class called `Main` wins unless it
/// reaches fewer than half as many, because then it is only a demonstration.
pub fn programs(
    project: &Project,
    modules: &BTreeMap<ModuleId, PrintedModule>,
    places: &BTreeMap<ClassId, Place>,
) -> BTreeMap<MethodId, String> {
    let world = &project.facts.world;
    let class = |main: MethodId| &world.classes[world.methods[main].class];
    let in_library = |module: &ModuleId| match *module {
        ModuleId::Program(main) if !places[&class(main).outermost].is_test => Some(main),
        _ => None,
    };
    let mut mains: Vec<MethodId> = modules.keys().filter_map(in_library).collect();
    mains.sort_by_cached_key(|&main| {
        let reached: BTreeSet<ClassId> = classes_reached(vec![ModuleId::Program(main)], modules);
        let is_main = class(main).name == "Main";
        Reverse((reached.len() * if is_main { 2 } else { 1 }, is_main))
    });

    let mut names = Pool::with(&project.name);
    let file = |(position, main): (usize, MethodId)| match position {
        0 => (main, "src/main.rs".to_owned()),
        _ => {
            let name = names.claim(&[&format!("run_{}", snake(&class(main).name))]);
            (main, format!("src/bin/{name}.rs"))
        }
    };
    mains.into_iter().enumerate().map(file).collect()
}
