//! The keys of Cargo.toml that decide what a package's source means. All others are ignored, so a
//! manifest for a newer cargo still opens.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;
use serde::de::IgnoredAny;

#[derive(Debug, Clone, Deserialize)]
pub struct Manifest {
    #[serde(alias = "project")]
    pub package: Option<PackageTable>,
    pub workspace: Option<WorkspaceTable>,
    pub lib: Option<Product>,
    #[serde(default)]
    pub bin: Vec<Product>,
    #[serde(default)]
    pub features: BTreeMap<String, Vec<String>>,
    #[serde(flatten)]
    pub dependencies: Dependencies,
    #[serde(default)]
    pub target: BTreeMap<String, Dependencies>,
    /// For each registry, the packages that are taken from elsewhere.
    #[serde(default)]
    pub patch: BTreeMap<String, BTreeMap<String, Dependency>>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct PackageTable {
    pub name: String,
    pub version: Option<Inheritable<String>>,
    pub edition: Option<Inheritable<Edition>>,
    pub workspace: Option<PathBuf>,
    pub default_run: Option<String>,
    pub autolib: Option<bool>,
    pub autobins: Option<bool>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(untagged)]
pub enum Inheritable<T> {
    Given(T),
    FromWorkspace(IgnoredAny),
}

/// The editions of Rust, as far as they differ in what a diagram shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "String")]
pub enum Edition {
    /// In this edition, `use` paths start at the crate's root.
    Of2015,
    /// The last edition in which a trait object needs no `dyn`.
    Of2018,
    /// The last edition in which a macro's `expr` does not match `_`.
    Of2021,
    Later,
}

impl From<String> for Edition {
    fn from(year: String) -> Self {
        match year.as_str() {
            "2015" => Self::Of2015,
            "2018" => Self::Of2018,
            "2021" => Self::Of2021,
            _ => Self::Later,
        }
    }
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct WorkspaceTable {
    pub members: Vec<String>,
    pub default_members: Option<Vec<String>>,
    pub exclude: Vec<String>,
    pub package: SharedKeys,
    pub dependencies: BTreeMap<String, Dependency>,
}

/// `[workspace.package]`
#[derive(Debug, Clone, Default, Deserialize)]
pub struct SharedKeys {
    pub version: Option<String>,
    pub edition: Option<Edition>,
}

/// `[lib]`, or one `[[bin]]`.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Product {
    pub name: Option<String>,
    pub path: Option<PathBuf>,
    pub edition: Option<Edition>,
    pub required_features: Vec<String>,
    #[serde(alias = "proc_macro")]
    pub proc_macro: bool,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Dependencies {
    dependencies: BTreeMap<String, Dependency>,
    #[serde(alias = "build_dependencies")]
    build_dependencies: BTreeMap<String, Dependency>,
    #[serde(alias = "dev_dependencies")]
    dev_dependencies: BTreeMap<String, Dependency>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(untagged)]
pub enum Dependency {
    Detailed(Details),
    Version(IgnoredAny),
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Details {
    pub path: Option<PathBuf>,
    /// Its real name, if it is renamed.
    pub package: Option<String>,
    pub optional: bool,
    pub workspace: bool,
    pub features: Vec<String>,
    #[serde(alias = "default_features")]
    pub default_features: Option<bool>,
}

/// What a dependency is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Code,
    BuildScript,
    Tests,
}

/// One line of a table of dependencies.
#[derive(Debug)]
pub struct Entry<'a> {
    pub name: &'a str,
    pub details: Details,
    pub used_for: Use,
    /// The platform that it is limited to, if any.
    pub platform: Option<&'a str>,
}

impl Dependency {
    pub fn details(&self) -> Details {
        match self {
            Self::Detailed(details) => details.clone(),
            Self::Version(_) => Details::default(),
        }
    }
}

impl Manifest {
    pub fn all_dependencies(&self) -> impl Iterator<Item = Entry<'_>> {
        let by_platform = self.target.iter().map(|(key, it)| (it, Some(key.as_str())));
        let mut entries = Vec::new();
        for (tables, platform) in by_platform.chain([(&self.dependencies, None)]) {
            for (table, used_for) in [
                (&tables.dependencies, Use::Code),
                (&tables.build_dependencies, Use::BuildScript),
                (&tables.dev_dependencies, Use::Tests),
            ] {
                entries.extend(table.iter().map(|(name, it)| Entry {
                    name,
                    details: it.details(),
                    used_for,
                    platform,
                }));
            }
        }
        entries.into_iter()
    }
}
