//! Which packages belong together.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::{fs, slice};

use super::schema::{Dependency, Details, Entry, Manifest, WorkspaceTable};
use super::{Package, matching};
use crate::support::files::{folder_of, real_folder, relative};
use crate::uml::input::read_toml;
use crate::uml::{Error, Fault};

/// A `[workspace]`. A package outside any is a workspace of its own.
pub struct Workspace {
    /// The folder of its root manifest, as the user would write it.
    pub folder: PathBuf,
    pub table: WorkspaceTable,
    patches: Vec<(String, Dependency)>,
}

impl Workspace {
    fn new(folder: &Path, root: &Manifest) -> Self {
        Self {
            folder: folder.to_owned(),
            table: root.workspace.clone().unwrap_or_default(),
            patches: root.patch.values().flat_map(Clone::clone).collect(),
        }
    }

    /// The workspace that the manifest at `path` is the root of, or belongs to.
    pub fn around(path: &Path, manifest: &Manifest) -> Result<Self, Error> {
        let here = folder_of(path);
        if manifest.workspace.is_some() {
            return Ok(Self::new(here, manifest));
        }
        let named_root = manifest
            .package
            .as_ref()
            .and_then(|it| it.workspace.as_ref());
        let candidates: Vec<PathBuf> = match named_root {
            Some(root) => vec![here.join(root)],
            None => real_folder(here)
                .ancestors()
                .skip(1)
                .map(Path::to_owned)
                .collect(),
        };
        for folder in candidates {
            let file = folder.join("Cargo.toml");
            if file.is_file()
                && let root @ Manifest {
                    workspace: Some(_), ..
                } = read_toml(&file)?
            {
                let workspace = Self::new(&folder, &root);
                if !workspace.excludes(here) {
                    return Ok(workspace);
                }
            }
        }
        Ok(Self::new(here, manifest))
    }

    /// The root package, the listed members, and their path dependencies that belong here.
    pub fn members(&self) -> Result<Vec<Package>, Error> {
        self.packages(|folder| {
            (self.contains(folder) || self.is_named_by(folder)) && !self.excludes(folder)
        })
    }

    /// A fault for each entry of `members` that names no package. A pattern with `*` may match none.
    pub fn missing_members(&self) -> Vec<Fault> {
        let is_missing = |entry: &&String| {
            !entry.contains('*') && self.folders(slice::from_ref(entry)).next().is_none()
        };
        let fault = |entry| {
            let message = format!(
                "the member `{entry}` has no Cargo.toml; restore it, or take it out of `members`"
            );
            Fault::new(self.folder.join("Cargo.toml"), None, message)
        };
        self.table
            .members
            .iter()
            .filter(is_missing)
            .map(fault)
            .collect()
    }

    /// What `-p` can name: the members, and all that they depend on by path.
    pub fn reachable_packages(&self) -> Result<Vec<Package>, Error> {
        self.packages(|_| true)
    }

    /// What cargo builds in the root folder when no package is named.
    pub fn default_members(&self) -> Result<Vec<Package>, Error> {
        let mut members = self.members()?;
        if let Some(patterns) = &self.table.default_members {
            let chosen: HashSet<_> = self.folders(patterns).map(|it| real_folder(&it)).collect();
            members.retain(|member| chosen.contains(&real_folder(member.folder())));
        }
        Ok(members)
    }

    /// The listed packages, and the path dependencies whose folders `follows` accepts.
    fn packages(&self, follows: impl Fn(&Path) -> bool) -> Result<Vec<Package>, Error> {
        let listed = self
            .folders(&self.table.members)
            .filter(|it| !self.excludes(it));
        let mut to_visit: VecDeque<PathBuf> =
            [self.folder.clone()].into_iter().chain(listed).collect();
        let (mut packages, mut seen) = (Vec::new(), HashSet::new());
        while let Some(folder) = to_visit.pop_front() {
            let file = folder.join("Cargo.toml");
            if fs::canonicalize(&file).is_ok_and(|real| seen.insert(real))
                && let Some(package) = Package::at(&file)?
            {
                to_visit.extend(self.path_dependencies(&package).filter(|it| follows(it)));
                packages.push(package);
            }
        }
        Ok(packages)
    }

    fn path_dependencies(&self, package: &Package) -> impl Iterator<Item = PathBuf> {
        let entries = package.manifest.all_dependencies();
        entries.filter_map(|it| self.inherit(package, &it).path)
    }

    /// The details of a dependency of `package`, including those that it inherits from the
    /// workspace. Its `path` is joined to the folder of the manifest that gives it.
    pub fn inherit(&self, package: &Package, entry: &Entry<'_>) -> Details {
        let own = entry.details.clone();
        let (base, details) = match self.table.dependencies.get(entry.name) {
            Some(shared) if own.workspace => {
                let shared = shared.details();
                let details = Details {
                    optional: own.optional,
                    features: [shared.features.clone(), own.features].concat(),
                    default_features: own
                        .default_features
                        .filter(|&on| on)
                        .or(shared.default_features),
                    ..shared
                };
                (self.folder.as_path(), details)
            }
            _ => (package.folder(), own),
        };
        Details {
            path: details.path.map(|it| base.join(it)),
            ..details
        }
    }

    /// The folder that `[patch]` puts in the place of the published package `name`.
    pub fn patch_for(&self, name: &str) -> Option<PathBuf> {
        let mut patches = self.patches.iter().map(|(key, it)| (key, it.details()));
        let (_, patch) = patches.find(|(key, it)| it.package.as_ref().unwrap_or(key) == name)?;
        Some(self.folder.join(patch.path?))
    }

    /// The packages' folders that `patterns` match. As in cargo, a pattern that matches nothing is
    /// tried as a plain path, so `lab[1]` finds the folder of that name.
    fn folders(&self, patterns: &[String]) -> impl Iterator<Item = PathBuf> {
        let folders_of = |pattern: &String| {
            let found: Vec<_> = matching(&self.folder, pattern).collect();
            if found.is_empty() {
                vec![self.folder.join(pattern)]
            } else {
                found
            }
        };
        let folders = patterns.iter().flat_map(folders_of);
        folders.filter(|it| it.join("Cargo.toml").is_file())
    }

    /// Whether the path `folder` is below the root. As in cargo, links are not followed.
    fn contains(&self, folder: &Path) -> bool {
        let way = PathBuf::from(relative(&self.folder, folder));
        way.is_relative() && !way.starts_with("..")
    }

    /// Whether the package in `folder` takes this as its workspace.
    fn is_named_by(&self, folder: &Path) -> bool {
        let file = folder.join("Cargo.toml");
        let own = read_toml(&file).and_then(|manifest| Self::around(&file, &manifest));
        own.is_ok_and(|it| real_folder(&it.folder) == real_folder(&self.folder))
    }

    /// As in cargo, nothing at or below a member that is listed by its own path is excluded.
    fn excludes(&self, folder: &Path) -> bool {
        let folder = real_folder(folder);
        let contains = |entry: &String| folder.starts_with(real_folder(&self.folder.join(entry)));
        self.table.exclude.iter().any(contains) && !self.table.members.iter().any(contains)
    }
}
