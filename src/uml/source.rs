//! Which code to read, and what reading it gives.

use std::path::PathBuf;
use std::time::SystemTime;

use super::rust::manifest::Selection;
use super::text::json;
use super::{Error, Model, Warning, rust, view};

/// Which code to read. Start from [`Source::new`], and set the fields that differ.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source {
    /// A crate's folder, a Cargo.toml, one `.rs` file, or a `.json` model that was saved before.
    /// The module `java` reads Java projects.
    pub path: PathBuf,
    /// The member to read, if `path` is a workspace.
    pub package: Option<String>,
    /// More members to read together with that one.
    pub packages: Vec<String>,
    /// Whether to read every member of the workspace.
    pub workspace: bool,
    /// Whether to read even one package as if it were one of several.
    pub(crate) names_crates: bool,
    /// The binary to read, rather than the library.
    pub bin: Option<String>,
    /// If `bin` is set, whether to read the library too. Otherwise, whether to read no binary.
    pub lib: bool,
    /// Features to turn on.
    pub features: Vec<String>,
    /// Whether to turn on every feature.
    pub all_features: bool,
    /// Whether to leave the default features off.
    pub no_default_features: bool,
    /// Options to set, such as a build script would: `name` or `key=value`.
    pub cfg: Vec<String>,
    /// The target triple for which `cfg` is evaluated, rather than for this machine.
    pub target: Option<String>,
    /// Whether to read tests too. In Rust, that sets `cfg(test)`.
    pub tests: bool,
    /// The encoding of Java source that is not Unicode, such as `windows-1251`.
    pub encoding: Option<String>,
    /// Whether to check functions' bodies for syntax errors, rather than skip them unread.
    pub check_bodies: bool,
    /// With `check_bodies`, files that have not changed since this time are not checked again.
    pub(crate) last_checked: Option<SystemTime>,
    /// If this is set, a module's file outside this folder counts as missing. Use it for code that
    /// you do not trust.
    pub confine_to: Option<PathBuf>,
}

/// A model, and warnings about what could not be read.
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

    /// Reads the code. A module that is missing or does not parse gives a warning. If that module
    /// is the crate's root, it gives an error.
    pub fn read(&self) -> Result<Reading, Error> {
        let extension = self.path.extension().filter(|_| !self.path.is_dir());
        match extension.map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "json" => Ok(Reading {
                model: json::read(&self.path)?,
                ..Reading::default()
            }),
            Some(extension) if extension == "rs" => rust::read_file(self),
            Some(extension) if extension != "toml" && self.path.exists() => Err(Error::input(
                &self.path,
                "this is not Rust or Java; name a project's folder, a Cargo.toml, a .rs or .java file, \
                 a zip of Java or a .json model",
            )),
            _ => rust::read(self, &Selection::of(self)?),
        }
    }

    /// As in cargo, one entry may name several features, with commas or spaces between them.
    pub(super) fn named_features(&self) -> impl Iterator<Item = &str> {
        let words = self.features.iter().flat_map(|it| it.split([',', ' ']));
        words.filter(|name| !name.is_empty())
    }

    /// If `error` is about a type or a module that needs a feature, returns an error that names the
    /// feature. Any other error is returned as it is.
    pub fn explain(&self, error: Error) -> Error {
        // A public type is looked for first, because another feature may add a private placeholder
        // with the same name.
        let features_for = |what, name: &str| {
            let with = |must_be_public| {
                rust::gates::features_for(self, |it| view::has(it, what, name, must_be_public))
            };
            with(true).or_else(|| with(false))
        };
        match error {
            Error::Unknown { what, name, .. }
                if view::is_about_a_name(what)
                    && let Some(features) = features_for(what, &name) =>
            {
                let noun = if features.len() == 1 {
                    "feature"
                } else {
                    "features"
                };
                let advice = format!(
                    "It is behind the {noun} `{}`; add --features {}",
                    features.join("` and `"),
                    features.join(",")
                );
                Error::Unknown { what, name, advice }
            }
            other => other,
        }
    }
}
