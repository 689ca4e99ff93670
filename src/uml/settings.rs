//! The diagrams that a project lists, in `uml/diagrams.toml` or in `[package.metadata.uml]`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::files::read_toml;
use super::generated::record::is_safe_name;
use super::rust::manifest::Package;
use super::{Error, Format, Members, Source, Stubs, View};

/// Each diagram's settings, by its name.
pub type Listing = BTreeMap<String, Settings>;

/// The file that lists the diagrams of the project in `root`, whatever its language.
pub fn file_in(root: &Path) -> PathBuf {
    root.join("uml").join("diagrams.toml")
}

/// The diagrams that a package lists, in either place.
pub fn of_package(package: &Package) -> Result<Listing, Error> {
    let path = &package.manifest_path;
    let mut listing = checked(read_toml::<Manifest>(path)?.package.metadata.uml, path)?;
    for (name, settings) in of_folder(package.folder())? {
        if listing.contains_key(&name) {
            let message =
                format!("the diagram {name:?} is listed in Cargo.toml too; keep one of them");
            return Err(Error::input(file_in(package.folder()), message));
        }
        listing.insert(name, settings);
    }
    Ok(listing)
}

pub fn of_folder(root: &Path) -> Result<Listing, Error> {
    let path = file_in(root);
    if !path.exists() {
        return Ok(Listing::new());
    }
    checked(read_toml(&path)?, &path)
}

fn checked(listing: Listing, path: &Path) -> Result<Listing, Error> {
    if let Some(name) = listing.keys().find(|name| !is_safe_name(name)) {
        let message = format!(
            "{name:?} cannot name a diagram; use letters, digits, - and _, with / for a folder"
        );
        return Err(Error::input(path, message));
    }
    Ok(listing)
}

#[derive(Deserialize)]
struct Manifest {
    #[serde(alias = "project")]
    package: PackageTable,
}

#[derive(Deserialize)]
struct PackageTable {
    #[serde(default)]
    metadata: Metadata,
}

#[derive(Default, Deserialize)]
struct Metadata {
    #[serde(default)]
    uml: Listing,
}

/// One diagram's table. Its keys are the flags of `penguin uml`.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[serde(expecting = "a table such as [NAME], or [package.metadata.uml.NAME] in Cargo.toml")]
pub struct Settings {
    pub formats: Vec<Format>,
    module: Names,
    focus: Names,
    depth: usize,
    exclude: Names,
    members: Members,
    stubs: Stubs,
    dependencies: bool,
    bin: Option<String>,
    features: Names,
    all_features: bool,
    no_default_features: bool,
    cfg: Names,
    target: Option<String>,
    tests: bool,
    encoding: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a name in quotes, or a list of them")]
enum Names {
    One(String),
    Many(Vec<String>),
}

impl Default for Settings {
    fn default() -> Self {
        let view = View::default();
        Self {
            formats: Format::DEFAULTS.into(),
            module: Names::Many(view.modules),
            focus: Names::Many(view.focus),
            depth: view.depth,
            exclude: Names::Many(view.exclude),
            members: view.members,
            stubs: view.stubs,
            dependencies: view.dependencies,
            bin: None,
            features: Names::Many(Vec::new()),
            all_features: false,
            no_default_features: false,
            cfg: Names::Many(Vec::new()),
            target: None,
            tests: false,
            encoding: None,
        }
    }
}

impl Settings {
    pub fn source(&self, base: &Source) -> Source {
        Source {
            bin: self.bin.clone(),
            features: self.features.to_vec(),
            all_features: self.all_features,
            no_default_features: self.no_default_features,
            cfg: self.cfg.to_vec(),
            target: self.target.clone(),
            tests: self.tests,
            encoding: self.encoding.clone(),
            ..base.clone()
        }
    }

    pub fn view(&self) -> View {
        View {
            modules: self.module.to_vec(),
            focus: self.focus.to_vec(),
            depth: self.depth,
            exclude: self.exclude.to_vec(),
            members: self.members,
            stubs: self.stubs,
            dependencies: self.dependencies,
        }
    }
}

impl Names {
    fn to_vec(&self) -> Vec<String> {
        match self {
            Self::One(name) => vec![name.clone()],
            Self::Many(names) => names.clone(),
        }
    }
}
