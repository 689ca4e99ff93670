//! The diagrams that `[package.metadata.uml]` lists in a Cargo.toml.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use super::files::read_toml;
use super::generated::record::is_safe_name;
use super::{Error, Format, Members, Source, Stubs, View};

/// Each diagram's settings, by its name.
pub type Listing = BTreeMap<String, Settings>;

pub fn in_manifest(path: &Path) -> Result<Listing, Error> {
    let listing = read_toml::<Manifest>(path)?.package.metadata.uml;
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

/// One `[package.metadata.uml.NAME]`. Its keys are the flags of `penguin uml`.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[serde(expecting = "a table such as [package.metadata.uml.NAME]")]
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
