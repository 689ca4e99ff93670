//! Import aliases (`use .. as ..`), for a module that uses two things of the same name.

use std::collections::{BTreeMap, BTreeSet};

use super::Layout;
use crate::port::analysis::names::{Pool, camel};
use crate::port::rust::printer::{Aliases, PrintedModule};
use crate::port::rust::{ModuleId, Root};

/// An alias for each import of a module whose name is not its alone. It starts with the package, as
/// in `use crate::enemy::Warrior as EnemyWarrior`.
pub fn aliases(id: ModuleId, module: &PrintedModule, layout: &Layout) -> Aliases {
    let mut own: BTreeSet<&str> = layout.names_of_package(id);
    own.extend(module.types.iter().map(String::as_str));
    let mut imported: BTreeMap<&str, Vec<Root>> = BTreeMap::new();
    for (root, name) in module.imports.names() {
        if layout.parent(id, root, name).is_some() {
            imported.entry(name).or_default().push(root);
        }
    }
    let taken: Vec<&str> = own.iter().chain(imported.keys()).copied().collect();
    let (mut pool, mut aliases) = (Pool::with(&taken.join(" ")), Aliases::new());
    for (name, mut roots) in imported {
        let is_alone = |roots: &[Root]| roots.len() == 1 && !own.contains(name);
        // A class of the program keeps its name, rather than a type of std.
        if !is_alone(&roots)
            && let Some(position) = roots
                .iter()
                .position(|root| matches!(root, Root::Std(_) | Root::Dependency(_)))
        {
            aliases.insert(
                (roots.remove(position), name.to_owned()),
                pool.claim(&[&format!("Std{name}")]),
            );
        }
        if is_alone(&roots) {
            continue;
        }
        for root in roots {
            let (Root::Module(class) | Root::TypeIn(class)) = root else {
                continue;
            };
            let package = layout
                .package_of(class)
                .last()
                .map_or("other", String::as_str);
            let alias = match root {
                Root::Module(_) => format!("{package}_{name}"),
                _ => format!("{}{name}", camel(package)),
            };
            aliases.insert((root, name.to_owned()), pool.claim(&[&alias]));
        }
    }
    aliases
}
