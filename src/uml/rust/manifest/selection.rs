//! Which crates a [`Source`] means, and how they can name each other.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use la_arena::Arena;

use super::graph::{Graph, Node, NodeId};
use super::workspace::Workspace;
use super::{Package, read_manifest, spec};
use crate::support::files::folder_of;
use crate::uml::rust::target::Target;
use crate::uml::rust::tree::{Crate, CrateId, Role};
use crate::uml::{Error, Fault, Source};

pub struct Selection {
    pub crates: Arena<Crate>,
    /// Whether ids begin with the names of their crates.
    pub names_crates: bool,
    /// The folder that the paths of the types' files are relative to.
    pub folder: PathBuf,
    /// The packages that the user asked for.
    pub packages: Vec<Package>,
    /// The manifests that this selection depends on. It is empty for a package that is drawn alone.
    pub manifests: Vec<PathBuf>,
    /// The members that were asked for and are not there.
    pub faults: Vec<Fault>,
}

impl Selection {
    pub fn of(source: &Source) -> Result<Self, Error> {
        let (manifest_path, manifest) = read_manifest(&source.path)?;
        let workspace = || Workspace::around(&manifest_path, &manifest);
        let specs: Vec<_> = source.package.iter().chain(&source.packages).collect();
        let mut packages = Vec::new();
        if source.workspace {
            packages = workspace()?.members()?;
        } else if specs.is_empty() {
            packages.push(Package::find(&source.path, None, source.bin.as_deref())?);
        }
        for spec in &specs {
            packages.extend(spec::select(spec, workspace()?.reachable_packages()?)?);
        }

        let is_with_library = source.lib && source.bin.is_some();
        if !source.workspace && !source.names_crates && !is_with_library && specs.len() < 2 {
            if let Some(bin) = &source.bin
                && packages.iter().any(|it| it.has_binary(bin))
            {
                packages.retain(|it| it.has_binary(bin));
            }
            if let [package] = &packages[..] {
                let folder = folder_of(&manifest_path).to_owned();
                return Ok(Self {
                    folder,
                    ..Self::alone(source, package)?
                });
            }
        }
        Self::together(source, packages, &workspace()?)
    }

    /// One crate of `package`. Nothing that it depends on is read.
    pub fn alone(source: &Source, package: &Package) -> Result<Self, Error> {
        if source.lib && package.library().is_none() {
            let message = "this package has no library; leave out --lib";
            return Err(Error::input(&package.manifest_path, message));
        }
        let mut chosen = package.chosen_crate(source.bin.as_deref())?;
        let mut wanted = wanted_features(source, package);
        wanted.extend(chosen.features.iter().map(String::as_str));
        let enabled = package.enabled_features(&wanted, Target::new(source.target.as_deref())?)?;
        chosen.features = enabled.into_iter().map(str::to_owned).collect();
        Ok(Self {
            crates: [chosen].into_iter().collect(),
            names_crates: false,
            folder: package.folder().to_owned(),
            packages: vec![package.clone()],
            manifests: Vec::new(),
            faults: Vec::new(),
        })
    }

    fn together(
        source: &Source,
        packages: Vec<Package>,
        workspace: &Workspace,
    ) -> Result<Self, Error> {
        check_names(source, &packages)?;
        let target = Target::new(source.target.as_deref())?;
        let mut graph = Graph::new(workspace, target, source.tests);
        for package in &packages {
            let mut wanted: Vec<_> = wanted_features(source, package)
                .into_iter()
                .map(str::to_owned)
                .collect();
            let named = source
                .bin
                .as_ref()
                .and_then(|it| package.binaries().remove(it));
            wanted.extend(named.into_iter().flat_map(|it| it.features));
            graph.choose(package.clone(), wanted);
        }
        graph.complete()?;

        let manifests = graph
            .nodes
            .values()
            .map(|it| it.package.manifest_path.clone());
        Ok(Self {
            crates: crates_of(source, &graph.nodes),
            names_crates: true,
            folder: workspace.folder.clone(),
            packages,
            manifests: manifests.collect(),
            faults: if source.workspace {
                workspace.missing_members()
            } else {
                Vec::new()
            },
        })
    }
}

fn wanted_features<'a>(source: &'a Source, package: &'a Package) -> Vec<&'a str> {
    let mut wanted: Vec<_> = source.named_features().collect();
    if source.all_features {
        wanted.extend(package.features());
    } else if !source.no_default_features {
        wanted.push("default");
    }
    wanted
}

/// Checks the names of the features and the binary. As in cargo, each only has to exist in one of
/// the `packages`.
fn check_names(source: &Source, packages: &[Package]) -> Result<(), Error> {
    if packages.is_empty() {
        return Err(Error::input(
            &source.path,
            "this workspace has no member; list one in `members`",
        ));
    }
    for feature in source.named_features() {
        if !packages.iter().any(|it| it.takes(feature)) {
            let known = packages.iter().flat_map(Package::features);
            return Err(Error::unknown("feature", feature, known));
        }
    }
    let binaries: Vec<_> = packages
        .iter()
        .flat_map(|it| it.binaries().into_keys())
        .collect();
    match source.bin.as_ref().filter(|it| !binaries.contains(it)) {
        Some(bin) => Err(Error::unknown(
            "binary",
            bin,
            binaries.iter().map(String::as_str),
        )),
        None => Ok(()),
    }
}

fn crates_of(source: &Source, nodes: &Arena<Node>) -> Arena<Crate> {
    let (mut crates, mut taken) = (Arena::new(), HashSet::new());
    let mut owners = Vec::new();
    let mut add = |id: NodeId, role, mut new: Crate| {
        // Crate names must differ, but a binary often has the same name as its library.
        while !taken.insert(new.name.clone()) {
            new.name += if role == Role::Binary { "_bin" } else { "_" };
        }
        let features = nodes[id].features.clone();
        let added = crates.alloc(Crate {
            role,
            features,
            ..new
        });
        owners.push((added, id));
        added
    };

    let mut libraries = HashMap::new();
    for (
        id,
        Node {
            package, is_chosen, ..
        },
    ) in nodes.iter()
    {
        let is_drawn = *is_chosen && (source.lib || source.bin.is_none());
        if let Some(library) = package
            .library()
            .filter(|_| is_drawn || !package.is_of_macros())
        {
            let role = if is_drawn {
                Role::Library
            } else {
                Role::Support
            };
            libraries.insert(id, add(id, role, library));
        }
    }
    for (id, node) in nodes.iter().filter(|(_, it)| it.is_chosen) {
        for (name, binary) in node.package.binaries() {
            let can_be_built = binary
                .features
                .iter()
                .all(|it| it.contains('/') || node.features.contains(it));
            if source
                .bin
                .as_ref()
                .map_or(!source.lib && can_be_built, |it| *it == name)
            {
                add(id, Role::Binary, binary);
            }
        }
    }
    for (added, id) in owners {
        link(&mut crates, added, id, nodes, &libraries);
    }
    crates
}

/// Records the names by which the crate `user`, of the package `id`, can refer to other crates.
fn link(
    crates: &mut Arena<Crate>,
    user: CrateId,
    id: NodeId,
    nodes: &Arena<Node>,
    libraries: &HashMap<NodeId, CrateId>,
) {
    let mut links = nodes[id].links.clone();
    links.extend(
        (crates[user].role == Role::Binary).then(|| (nodes[id].package.library_name(), id)),
    );
    // Indirect dependencies are added too, under their own names. A macro's `$crate` is replaced by
    // such a name, even if `user` does not depend on that crate directly.
    let (mut seen, mut at) = (HashSet::new(), 0);
    while let Some(&(_, next)) = links.get(at) {
        if seen.insert(next) && !nodes[next].package.is_of_macros() {
            links.extend(
                libraries
                    .get(&next)
                    .map(|&it| (crates[it].name.clone(), next)),
            );
            let further = nodes[next].links.iter().map(|&(_, it)| it);
            links.extend(further.map(|it| (nodes[it].package.library_name(), it)));
        }
        at += 1;
    }

    let user = &mut crates[user];
    for (name, other) in links {
        if nodes[other].package.is_of_macros() {
            user.macro_crates.insert(name);
        } else if let Some(&library) = libraries.get(&other)
            && !nodes[id].foreign_names.contains(&name)
        {
            user.dependencies.entry(name).or_insert(library);
        }
    }
}
