//! Cargo.toml, read without cargo: which package is meant, which file is the root of its crate,
//! and which features are on.
//!
//! `cargo metadata` could give the same answers, but it runs whichever rustc and wrappers the
//! project's own files name. The tests check that this module agrees with it.

mod features;
mod graph;
mod products;
mod schema;
mod selection;
mod spec;
#[cfg(all(library, feature = "cli"))]
pub mod versions;
mod workspace;

use std::path::{Path, PathBuf};

use crate::support::files::{folder_of, ordinary};
use crate::uml::Error;
use crate::uml::input::read_toml;
pub use schema::Edition;
use schema::{Inheritable, Manifest, PackageTable, SharedKeys};
pub use selection::Selection;
use workspace::Workspace;

#[derive(Debug, Clone)]
pub struct Package {
    pub manifest_path: PathBuf,
    table: PackageTable,
    manifest: Manifest,
}

impl Package {
    /// The package that `cargo build -p SPEC --bin BIN` would build at `path`, a folder or a Cargo.toml.
    pub fn find(path: &Path, spec: Option<&str>, bin: Option<&str>) -> Result<Self, Error> {
        let (manifest_path, manifest) = read_manifest(path)?;
        let here = Self::new(&manifest_path, &manifest);
        let has_defaults = manifest
            .workspace
            .as_ref()
            .is_some_and(|it| it.default_members.is_some());
        if let Some(package) = &here
            && spec.is_none()
            && !has_defaults
        {
            return Ok(package.clone());
        }

        let workspace = Workspace::around(&manifest_path, &manifest)?;
        let mut found = match spec {
            Some(spec) => spec::select(spec, workspace.reachable_packages()?)?,
            None => workspace.default_members()?,
        };
        if let Some(bin) = bin
            && found.iter().any(|it| it.has_binary(bin))
        {
            found.retain(|it| it.has_binary(bin));
        }
        // If several packages are found, the one at `path` itself is preferred.
        if let Some(here) = here
            && spec.is_none()
            && found.iter().any(|it| it.name() == here.name())
        {
            return Ok(here);
        }
        let names = found.iter().map(Self::name).collect::<Vec<_>>().join(", ");
        let message = match found.len() {
            1 => return Ok(found.remove(0)),
            0 => "there is no package here; add a [package], or name a .rs file".to_owned(),
            _ => format!(
                "this is a workspace; draw all of it with --workspace, or pick with -p: {names}"
            ),
        };
        Err(Error::input(manifest_path, message))
    }

    /// The package whose manifest is at `path`, whatever a workspace's defaults are.
    pub fn at(path: &Path) -> Result<Option<Self>, Error> {
        let (manifest_path, manifest) = read_manifest(path)?;
        Ok(Self::new(&manifest_path, &manifest))
    }

    /// The members of the workspace whose root is at `path`, or else the one package there.
    pub fn all_at(path: &Path) -> Result<Vec<Self>, Error> {
        let (manifest_path, manifest) = read_manifest(path)?;
        match manifest.workspace {
            Some(_) => Workspace::around(&manifest_path, &manifest)?.members(),
            None => Ok(Self::new(&manifest_path, &manifest)
                .into_iter()
                .collect::<Vec<_>>()),
        }
    }

    fn new(manifest_path: &Path, manifest: &Manifest) -> Option<Self> {
        Some(Self {
            manifest_path: manifest_path.to_owned(),
            table: manifest.package.clone()?,
            manifest: manifest.clone(),
        })
    }

    pub fn name(&self) -> &str {
        &self.table.name
    }

    pub fn folder(&self) -> &Path {
        folder_of(&self.manifest_path)
    }

    fn edition(&self) -> Edition {
        match &self.table.edition {
            None => Edition::Of2015,
            Some(Inheritable::Given(edition)) => *edition,
            // If the workspace gives no edition, as when a member was copied out of it, the latest
            // edition is the most likely.
            Some(_) => self.shared_keys().edition.unwrap_or(Edition::Later),
        }
    }

    fn version(&self) -> String {
        let version = match &self.table.version {
            None => None,
            Some(Inheritable::Given(version)) => Some(version.clone()),
            Some(_) => self.shared_keys().version,
        };
        version.unwrap_or_else(|| "0.0.0".to_owned())
    }

    fn shared_keys(&self) -> SharedKeys {
        let workspace = Workspace::around(&self.manifest_path, &self.manifest);
        workspace.map(|it| it.table.package).unwrap_or_default()
    }
}

fn read_manifest(path: &Path) -> Result<(PathBuf, Manifest), Error> {
    let file = if path.is_dir() {
        path.join("Cargo.toml")
    } else {
        path.to_owned()
    };
    if path.is_dir() && !file.exists() {
        let message =
            "there is no Cargo.toml here, and no Java; name a project's folder or a source file";
        return Err(Error::input(path, message));
    }
    let manifest = read_toml(&file)?;
    Ok((file, manifest))
}

/// The paths below `root` that match a pattern such as `crates/*`.
fn matching(root: &Path, pattern: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let root = glob::Pattern::escape(&ordinary(root).to_string_lossy());
    let pattern = Path::new(&root).join(pattern);
    glob::glob(&pattern.to_string_lossy())
        .into_iter()
        .flatten()
        .flatten()
}
