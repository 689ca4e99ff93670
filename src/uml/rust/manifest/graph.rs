//! Some packages with all that they depend on by path, and the features that cargo would give each.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use la_arena::{Arena, Idx};

use super::Package;
use super::schema::{Entry, Use};
use super::workspace::Workspace;
use crate::support::files::real_folder;
use crate::uml::Error;
use crate::uml::rust::target::Target;

pub type NodeId = Idx<Node>;

#[derive(Debug)]
pub struct Node {
    pub package: Package,
    /// Whether the user asked for it.
    pub is_chosen: bool,
    /// The features that the user and the other packages ask of it.
    requests: BTreeSet<String>,
    pub features: BTreeSet<String>,
    /// The packages of the graph that it uses, by the names that its code has for them.
    pub links: Vec<(String, NodeId)>,
    /// The names that its code has for published packages.
    pub foreign_names: BTreeSet<String>,
}

pub struct Graph<'a> {
    pub nodes: Arena<Node>,
    workspace: &'a Workspace,
    target: Target,
    has_tests: bool,
    by_folder: HashMap<PathBuf, NodeId>,
    /// The worklist: the packages that are new, or have been asked for new features.
    to_visit: Vec<NodeId>,
}

impl<'a> Graph<'a> {
    pub fn new(workspace: &'a Workspace, target: Target, has_tests: bool) -> Self {
        Self {
            nodes: Arena::new(),
            workspace,
            target,
            has_tests,
            by_folder: HashMap::new(),
            to_visit: Vec::new(),
        }
    }

    pub fn choose(&mut self, package: Package, features: Vec<String>) {
        let id = self.add(package);
        self.nodes[id].is_chosen = true;
        self.request(id, features);
    }

    /// Follows the dependencies, with cargo's feature unification: a package gets every feature
    /// that any other asks for.
    pub fn complete(&mut self) -> Result<(), Error> {
        while let Some(id) = self.to_visit.pop() {
            let (package, requests) = (
                self.nodes[id].package.clone(),
                self.nodes[id].requests.clone(),
            );
            let requests: Vec<_> = requests.iter().map(String::as_str).collect();
            let enabled = package.enabled_features(&requests, self.target)?;
            let implied = enabled
                .iter()
                .filter_map(|it| package.manifest.features.get(*it));
            let mut switches: Vec<_> = implied.flatten().map(String::as_str).collect();
            switches.extend(requests.iter().chain(&enabled));

            self.nodes[id].features = enabled.iter().map(|&it| it.to_owned()).collect();
            self.nodes[id].links.clear();
            for entry in package.manifest.all_dependencies() {
                self.follow(id, &entry, &switches)?;
            }
        }
        Ok(())
    }

    /// Follows one dependency of the package `id`. `switches` lists what is turned on in that
    /// package, in the form of the entries of `[features]`.
    fn follow(&mut self, id: NodeId, entry: &Entry<'_>, switches: &[&str]) -> Result<(), Error> {
        let details = self.workspace.inherit(&self.nodes[id].package, entry);
        let turns_it_on =
            |switch: &&str| switch.trim_start_matches("dep:").split('/').next() == Some(entry.name);
        let is_used = match entry.used_for {
            Use::Code => !details.optional || switches.iter().any(turns_it_on),
            Use::Tests => self.has_tests && self.nodes[id].is_chosen,
            Use::BuildScript => false,
        };
        if !is_used
            || entry
                .platform
                .is_some_and(|key| !self.target.is_meant_by(key))
        {
            return Ok(());
        }

        let real_name = details.package.as_deref().unwrap_or(entry.name);
        let folder = details
            .path
            .clone()
            .or_else(|| self.workspace.patch_for(real_name));
        let own_name = entry.name.replace('-', "_");
        let Some(other) = folder.map(|it| self.at(it)).transpose()?.flatten() else {
            self.nodes[id].foreign_names.insert(own_name);
            return Ok(());
        };
        let name = match details.package {
            Some(_) => own_name,
            None => self.nodes[other].package.library_name(),
        };
        self.nodes[id].links.push((name, other));

        let passed_on = switches.iter().filter_map(|switch| {
            let (owner, feature) = switch.split_once('/')?;
            (owner.trim_end_matches('?') == entry.name).then(|| feature.to_owned())
        });
        let default = (details.default_features != Some(false)).then(|| "default".to_owned());
        self.request(
            other,
            details
                .features
                .into_iter()
                .chain(passed_on)
                .chain(default)
                .collect(),
        );
        Ok(())
    }

    /// The package in `folder`. A missing package is not an error: it gives `None`, and is left
    /// unread as a published package is.
    fn at(&mut self, folder: PathBuf) -> Result<Option<NodeId>, Error> {
        if let Some(&known) = self.by_folder.get(&real_folder(&folder)) {
            return Ok(Some(known));
        }
        if !folder.join("Cargo.toml").is_file() {
            return Ok(None);
        }
        Ok(Package::at(&folder)?.map(|package| self.add(package)))
    }

    fn add(&mut self, package: Package) -> NodeId {
        let folder = real_folder(package.folder());
        *self.by_folder.entry(folder).or_insert_with(|| {
            let id = self.nodes.alloc(Node {
                package,
                is_chosen: false,
                requests: BTreeSet::new(),
                features: BTreeSet::new(),
                links: Vec::new(),
                foreign_names: BTreeSet::new(),
            });
            self.to_visit.push(id);
            id
        })
    }

    fn request(&mut self, id: NodeId, features: Vec<String>) {
        let node = &mut self.nodes[id];
        for feature in features {
            if node.package.takes(&feature)
                && node.requests.insert(feature)
                && !self.to_visit.contains(&id)
            {
                self.to_visit.push(id);
            }
        }
    }
}
