//! Reading a crate: from a path to a [`Model`], without building anything.

mod cfg;
mod fragment;
mod imports;
mod items;
mod job;
mod known_macros;
mod lexer;
mod macro_rules;
mod macro_table;
mod members;
mod nesting;
mod old_syntax;
pub(super) mod outline;
mod parse;
mod place;
mod print;
mod skim;
pub(super) mod tree;
mod type_expr;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::manifest::{Edition, Package};
use super::text::json;
use super::{Error, Fault, Model, Warning, parallel, resolve};
use cfg::{Cfg, Features};
use job::Context;
use tree::Tree;

/// Which code to read. Start from [`Source::new`], and set the fields that differ.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source {
    /// A crate's folder, a Cargo.toml, one `.rs` file, or a `.json` model that was saved before.
    pub path: PathBuf,
    /// The member to read, if `path` is a workspace.
    pub package: Option<String>,
    /// The binary to read, rather than the library.
    pub bin: Option<String>,
    /// Features to turn on.
    pub features: Vec<String>,
    /// Whether to turn on every feature.
    pub all_features: bool,
    /// Whether to leave the default features off.
    pub no_default_features: bool,
    /// Options to set, such as a build script would: `name` or `key=value`.
    pub cfg: Vec<String>,
    /// Whether to check functions' bodies for syntax errors, rather than skip them unread.
    pub check_bodies: bool,
    /// Spares that check for the files that have not changed since.
    pub(crate) last_checked: Option<SystemTime>,
    /// A module's file outside this folder counts as missing. For reading a stranger's code.
    pub confine_to: Option<PathBuf>,
}

/// A model, and what was passed over on the way to it.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Reading {
    /// All that could be read.
    pub model: Model,
    /// Why the model may be incomplete.
    pub warnings: Vec<Warning>,
    /// The source files that were read.
    pub files: Vec<PathBuf>,
}

impl Source {
    /// The library at `path`, or else its binary, with the default features.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            ..Self::default()
        }
    }

    /// Reads the code. A module that is missing or does not parse is a warning; the root, an error.
    pub fn read(&self) -> Result<Reading, Error> {
        let extension = self.path.extension().filter(|_| !self.path.is_dir());
        match extension.map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "json" => Ok(Reading {
                model: json::read(&self.path)?,
                ..Reading::default()
            }),
            Some(extension) if extension == "rs" => {
                let features = if self.all_features {
                    Features::Every
                } else {
                    Features::These(self.features.iter().cloned().collect())
                };
                self.read_root(&self.path, features, Edition::Later)
            }
            Some(extension) if extension != "toml" && self.path.exists() => Err(Error::input(
                &self.path,
                "this is not Rust; name a crate's folder, a Cargo.toml, a .rs file or a .json model",
            )),
            _ => {
                let package = Package::find(&self.path, self.package.as_deref())?;
                let root = package.root_file(self.bin.as_deref())?;
                self.read_root(&root, self.features_of(&package)?, package.edition())
            }
        }
    }

    fn features_of(&self, package: &Package) -> Result<Features, Error> {
        let mut wanted = self.features.clone();
        if self.all_features {
            wanted.extend(package.features().into_iter().map(str::to_owned));
        } else if !self.no_default_features {
            wanted.push("default".to_owned());
        }
        package.enabled_features(&wanted).map(Features::These)
    }

    fn read_root(
        &self,
        root: &Path,
        features: Features,
        edition: Edition,
    ) -> Result<Reading, Error> {
        let real_path = |path: &Path| {
            fs::canonicalize(path).map_err(|cause| Error::Read {
                path: path.to_owned(),
                cause,
            })
        };
        real_path(root)?;
        let context = Context {
            cfg: Cfg::new(features, &self.cfg),
            edition,
            check_bodies_since: self
                .check_bodies
                .then(|| self.last_checked.unwrap_or(UNIX_EPOCH)),
            confine_to: self.confine_to.as_deref().map(real_path).transpose()?,
        };
        parallel::with_deep_stack(|| {
            let mut tree = Tree::grow(root, &context)?;
            // If the root itself could not be read, there is no rest to draw.
            if let ([_], [fault]) = (tree.modules.as_slice(), tree.faults.as_slice())
                && tree.modules[0].items.is_empty()
            {
                return Err(Error::Input(fault.clone()));
            }
            let (model, gave_up) = resolve::model(&tree, edition == Edition::Of2015);
            tree.faults
                .extend(gave_up.map(|message| Fault::new(root, None, message)));

            let mut warnings: Vec<_> = tree.faults.into_iter().map(Warning::Skipped).collect();
            if !tree.unexpanded.is_empty() {
                warnings.push(Warning::UnexpandedMacros(Vec::from_iter(tree.unexpanded)));
            }
            Ok(Reading {
                model,
                warnings,
                files: tree.files,
            })
        })
    }
}
