//! The other paths by which a type can be named.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use super::names::{Meaning, Names};
use super::types::{Head, Site, Types};
use crate::uml::rust::outline::Reach;
use crate::uml::rust::tree::{AliasId, Declared, ModuleId, Role, TypeId};

/// Modules that re-export each other have endlessly many paths, so only this many of the shortest
/// paths to a module are followed.
const MOST_PATHS_TO_A_MODULE: usize = 4;

#[derive(Debug, Default)]
pub struct Paths {
    /// The paths that another crate can use, shortest first.
    pub public: Vec<String>,
    /// The paths of type aliases, and of re-exports inside the crate.
    pub other: BTreeSet<String>,
}

pub fn paths<'a>(
    types: &mut Types<'_, 'a>,
    public: &[(String, Meaning<'a>)],
) -> HashMap<TypeId, Paths> {
    let (names, tree) = (types.names, types.names.tree);
    let mut paths: HashMap<TypeId, Paths> = HashMap::new();
    for (path, meaning) in public {
        if let Meaning::Type(id) = meaning {
            paths.entry(*id).or_default().public.push(path.clone());
        }
    }
    for (path, meaning) in public {
        if let Meaning::Alias(alias) = *meaning
            && let Some(id) = target_of(types, alias)
            && tree.types[id].item.reach == Reach::Everywhere
        {
            // `pub type Map = hidden::Map<u8>` may be the only way to name a type.
            let known = paths.entry(id).or_default();
            if known.public.is_empty() {
                known.public.push(path.clone());
            }
            known.other.insert(path.clone());
        }
    }

    for (module, _) in tree.modules.iter() {
        let Some(start) = tree.path_to(module) else {
            continue;
        };
        for (name, meaning, reach) in names.own_names(module) {
            let named = match meaning {
                Meaning::Type(id) if reach != Reach::PRIVATE && name != "_" => Some(id),
                Meaning::Alias(id) if tree.aliases[id].module == module => target_of(types, id),
                _ => None,
            };
            if let Some(id) = named {
                let path = [&start[..], &[name]].concat().join("::");
                paths.entry(id).or_default().other.insert(path);
            }
        }
    }
    paths
}

fn target_of(types: &mut Types<'_, '_>, alias: AliasId) -> Option<TypeId> {
    let Declared { item, module, .. } = &types.names.tree.aliases[alias];
    let site = types.inside(Site::new(*module), &item.generics.parameters);
    let target = types.resolve(&site, &item.target);
    match types.all[target].head {
        Head::Own(id) => Some(id),
        _ => None,
    }
}

/// Every path that is public at each step, from the root of a library.
pub fn public_paths<'a>(names: &Names<'a>) -> Vec<(String, Meaning<'a>)> {
    let tree = names.tree;
    let libraries = tree
        .roots
        .values()
        .filter(|&&it| tree.crate_of(it).role == Role::Library);
    let mut to_visit: VecDeque<(Vec<ModuleId>, Vec<&str>)> = libraries
        .map(|&root| (vec![root], tree.path_to(root).unwrap_or_default()))
        .collect();
    let (mut found, mut visits) = (Vec::new(), HashMap::<ModuleId, usize>::new());
    while let Some((trail, start)) = to_visit.pop_front() {
        for (name, meaning) in exported_by(names, trail[trail.len() - 1], &mut BTreeSet::new()) {
            let path = [&start[..], &[name]].concat();
            if let Meaning::Module(inner) = meaning {
                let count = visits.entry(inner).or_default();
                if *count < MOST_PATHS_TO_A_MODULE && !trail.contains(&inner) {
                    *count += 1;
                    to_visit.push_back(([&trail[..], &[inner]].concat(), path));
                }
            } else {
                found.push((path.join("::"), meaning));
            }
        }
    }
    found
}

/// The public names of `module`. A name that it declares or imports itself, even a private one,
/// hides the same name from a glob.
fn exported_by<'a>(
    names: &Names<'a>,
    module: ModuleId,
    visited: &mut BTreeSet<ModuleId>,
) -> BTreeMap<&'a str, Meaning<'a>> {
    let mut exported = BTreeMap::new();
    visited.insert(module);
    for (glob, target) in names.globs_of(module) {
        if names.tree.imports[glob].item.reach == Reach::Everywhere && !visited.contains(&target) {
            exported.extend(exported_by(names, target, visited));
        }
    }
    for (name, meaning, reach) in names.own_names(module) {
        if reach == Reach::Everywhere && name != "_" {
            exported.insert(name, meaning);
        } else {
            exported.remove(name);
        }
    }
    exported
}
