//! Cargo.toml, read without cargo: which file is the crate's root, and which features are on.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::uml::files::{self, folder_of};
use crate::uml::problem::position_of;
use crate::uml::{Error, Fault};

/// The parts of a package's Cargo.toml that decide what its source means.
#[derive(Debug)]
pub struct Package {
    pub name: String,
    pub manifest_path: PathBuf,
    manifest: Manifest,
}

/// The editions of Rust, as far as they differ in what a diagram shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edition {
    /// Its `use` paths start at the crate's root.
    Of2015,
    /// The last in which a trait object needs no `dyn`.
    Of2018,
    Later,
}

#[derive(Debug, Deserialize)]
struct Manifest {
    package: Option<PackageTable>,
    workspace: Option<Workspace>,
    lib: Option<Target>,
    #[serde(default)]
    bin: Vec<Target>,
    #[serde(default)]
    features: BTreeMap<String, Vec<String>>,
    #[serde(flatten)]
    dependencies: Dependencies,
    #[serde(default)]
    target: BTreeMap<String, Dependencies>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct PackageTable {
    name: String,
    edition: Option<EditionKey>,
    default_run: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum EditionKey {
    Year(String),
    /// Workspaces could not pass on an edition until 2021's was the newest.
    FromWorkspace(IgnoredAny),
}

#[derive(Debug, Deserialize)]
struct Workspace {
    #[serde(default)]
    members: Vec<String>,
}

#[derive(Debug, Deserialize)]
struct Target {
    name: Option<String>,
    path: Option<PathBuf>,
}

#[derive(Debug, Deserialize)]
struct Dependencies {
    #[serde(default)]
    dependencies: BTreeMap<String, Dependency>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum Dependency {
    Flagged { optional: bool },
    Other(IgnoredAny),
}

impl Package {
    /// Finds the package at `path`, a folder or a Cargo.toml, or the workspace's member `name`.
    pub fn find(path: &Path, name: Option<&str>) -> Result<Self, Error> {
        let manifest_path = if path.is_dir() {
            path.join("Cargo.toml")
        } else {
            path.to_owned()
        };
        if path.is_dir() && !manifest_path.exists() {
            let message = "there is no Cargo.toml here; name a crate's folder or a .rs file";
            return Err(Error::input(path, message));
        }
        let mut manifest: Manifest = read_toml(&manifest_path)?;
        let workspace = manifest.workspace.take();
        let mut packages = Vec::from_iter(Self::new(manifest_path.clone(), manifest));
        if let Some(workspace) = workspace
            && (name.is_some() || packages.is_empty())
        {
            packages.extend(workspace.packages(folder_of(&manifest_path))?);
        }

        let names: Vec<&str> = packages
            .iter()
            .map(|package| package.name.as_str())
            .collect();
        let index = match (name, names.as_slice()) {
            (Some(name), _) => (names.iter().position(|&known| known == name))
                .ok_or_else(|| Error::unknown("package", name, names.iter().copied()))?,
            (None, [_]) => 0,
            (None, []) => {
                let message = "there is no package here; add a [package], or name a .rs file";
                return Err(Error::input(manifest_path, message));
            }
            (None, _) => {
                let message = format!("this is a workspace; pick with -p: {}", names.join(", "));
                return Err(Error::input(manifest_path, message));
            }
        };
        Ok(packages.swap_remove(index))
    }

    fn new(manifest_path: PathBuf, manifest: Manifest) -> Option<Self> {
        Some(Self {
            name: manifest.package.as_ref()?.name.clone(),
            manifest_path,
            manifest,
        })
    }

    pub fn folder(&self) -> &Path {
        folder_of(&self.manifest_path)
    }

    pub fn edition(&self) -> Edition {
        let table = self.manifest.package.as_ref();
        match table.and_then(|table| table.edition.as_ref()) {
            None => Edition::Of2015,
            Some(EditionKey::Year(year)) if year == "2015" => Edition::Of2015,
            Some(EditionKey::Year(year)) if year == "2018" => Edition::Of2018,
            Some(_) => Edition::Later,
        }
    }

    /// The root file of the binary `bin`; or else of the library, or else of the main binary.
    pub fn root_file(&self, bin: Option<&str>) -> Result<PathBuf, Error> {
        let Manifest { lib, package, .. } = &self.manifest;
        let declared = lib.as_ref().and_then(|lib| lib.path.as_deref());
        let library = self
            .folder()
            .join(declared.unwrap_or("src/lib.rs".as_ref()));
        if bin.is_none() && (declared.is_some() || library.exists()) {
            return Ok(library);
        }

        let binaries = self.binaries();
        let names: Vec<&str> = binaries.keys().map(String::as_str).collect();
        let default_run = package.as_ref().and_then(|it| it.default_run.as_deref());
        let name = match (bin.or(default_run), names.as_slice()) {
            (Some(name), _) | (None, &[name]) => name,
            (None, _) if binaries.contains_key(&self.name) => &self.name,
            (None, []) => {
                let message = "there is no src/lib.rs or src/main.rs; name the root .rs file";
                return Err(Error::input(&self.manifest_path, message));
            }
            (None, _) => {
                let message = format!("pick a binary with --bin: {}", names.join(", "));
                return Err(Error::input(&self.manifest_path, message));
            }
        };
        (binaries.get(name).cloned()).ok_or_else(|| Error::unknown("binary", name, names))
    }

    /// The binaries that cargo finds by itself, and those that `[[bin]]` declares.
    fn binaries(&self) -> BTreeMap<String, PathBuf> {
        let main = self.folder().join("src/main.rs");
        let mut binaries = BTreeMap::from([(self.name.clone(), main.clone())]);
        for entry in matching(self.folder(), "src/bin/*") {
            let name = entry.file_stem().unwrap_or_default().display().to_string();
            let file = if entry.is_dir() {
                entry.join("main.rs")
            } else {
                entry
            };
            binaries.insert(name, file);
        }
        binaries.retain(|_, file| file.is_file() && file.extension() == Some("rs".as_ref()));

        for target in &self.manifest.bin {
            let name = target.name.as_ref().unwrap_or(&self.name);
            let file = match &target.path {
                Some(path) => self.folder().join(path),
                None => binaries.get(name).unwrap_or(&main).clone(),
            };
            binaries.retain(|_, found| *found != file);
            binaries.insert(name.clone(), file);
        }
        binaries
    }

    /// The features in `wanted`, and all that they turn on.
    pub fn enabled_features(&self, wanted: &[String]) -> Result<BTreeSet<String>, Error> {
        let known = self.features();
        if let Some(name) = wanted.iter().find(|name| {
            *name != "default" && !name.contains('/') && !known.contains(name.as_str())
        }) {
            return Err(Error::unknown("feature", name, known));
        }

        let mut enabled = BTreeSet::new();
        let mut pending: Vec<&String> = wanted.iter().collect();
        while let Some(entry) = pending.pop() {
            // `serde/std` turns on the feature `serde`. `serde?/std` and `dep:serde` name none.
            let name = entry.split('/').next().unwrap_or(entry);
            if known.contains(name) && enabled.insert(name.to_owned()) {
                pending.extend(self.manifest.features.get(name).into_iter().flatten());
            }
        }
        Ok(enabled)
    }

    /// The declared features, and one for each optional dependency that no `dep:` claims.
    pub fn features(&self) -> BTreeSet<&str> {
        let Manifest {
            features,
            dependencies,
            target,
            ..
        } = &self.manifest;
        let claimed: BTreeSet<&str> = features
            .values()
            .flatten()
            .filter_map(|entry| entry.strip_prefix("dep:"))
            .collect();
        let optional = (target.values().chain([dependencies]))
            .flat_map(|table| &table.dependencies)
            .filter(|(_, dependency)| matches!(dependency, Dependency::Flagged { optional: true }))
            .map(|(name, _)| name.as_str())
            .filter(|name| !claimed.contains(name));
        features
            .keys()
            .map(String::as_str)
            .chain(optional)
            .collect()
    }
}

impl Workspace {
    fn packages(&self, root: &Path) -> Result<Vec<Package>, Error> {
        let mut packages = Vec::new();
        for pattern in &self.members {
            for path in matching(root, &format!("{pattern}/Cargo.toml")) {
                let manifest = read_toml(&path)?;
                packages.extend(Package::new(path, manifest));
            }
        }
        Ok(packages)
    }
}

/// Reads whichever part of a TOML file `T` describes.
pub fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    let text = files::read_text(path)?;
    toml::from_str(&text).map_err(|error| {
        let position = error.span().map(|span| position_of(&text, span.start));
        let message = format!("{}; mend the manifest", error.message().trim_end());
        Error::Input(Fault::new(path, position, message))
    })
}

/// The paths below `root` that match a pattern such as `crates/*`.
fn matching(root: &Path, pattern: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let pattern = Path::new(&glob::Pattern::escape(&root.to_string_lossy())).join(pattern);
    glob::glob(&pattern.to_string_lossy())
        .into_iter()
        .flatten()
        .flatten()
}
