//! Having cargo build the dependencies, in a crate that has the teacher's manifest and no code.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde::{Deserialize, Serialize};

use super::rustc::Rustc;
use crate::exam::assignment::Assignment;
use crate::exam::temporary;
use crate::exam::tree::Tree;
use crate::scaffold::cargo::{cargo, offline_first, output_of, quoted};

/// The arguments for cargo. A `--config` overrides the user's own variables and configuration
/// files, whose settings might not match how the grader calls rustc.
const BUILD: [&str; 5] = [
    "build",
    "--target-dir=target",
    "--message-format=json",
    "--config=profile.dev.panic='unwind'",
    "--config=profile.dev.lto=false",
];
/// These replace the user's own flags, such as those for coverage.
const VARIABLES: [(&str, &str); 3] = [
    ("CARGO_ENCODED_RUSTFLAGS", "--cap-lints=allow"),
    ("RUSTC_WRAPPER", ""),
    ("RUSTC_WORKSPACE_WRAPPER", ""),
];

#[derive(Debug)]
pub struct DependencyBuild {
    files: Tree,
    rustc: Rustc,
    vendor: Option<PathBuf>,
    /// The flag that selects enough targets to make cargo build every dependency.
    targets: &'static str,
    /// Whether cargo may download. It may not for a student's copy, because an untrusted manifest
    /// could then fetch code for cargo to run.
    may_download: bool,
}

/// A line of cargo's `--message-format=json` that reports a compiled crate.
#[derive(Debug, Deserialize)]
struct Artifact {
    package_id: String,
    target: Target,
    filenames: Vec<PathBuf>,
}

#[derive(Debug, Deserialize)]
struct Target {
    kind: Vec<String>,
}

/// A part of what `cargo metadata` prints.
#[derive(Debug, Deserialize)]
struct Metadata {
    resolve: Resolve,
}

#[derive(Debug, Deserialize)]
struct Resolve {
    root: String,
    nodes: Vec<Package>,
}

#[derive(Debug, Deserialize)]
struct Package {
    id: String,
    deps: Vec<Dependency>,
    features: Vec<String>,
}

#[derive(Debug, Deserialize)]
struct Dependency {
    name: String,
    pkg: String,
    dep_kinds: Vec<Use>,
}

#[derive(Debug, Deserialize)]
struct Use {
    /// `None` for an ordinary dependency.
    kind: Option<Kind>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Dev,
    Build,
}

/// What cargo has built, and what it would tell rustc.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Index {
    pub files: Vec<String>,
    pub direct: Vec<Direct>,
    /// The default features of the assignment's own crate.
    pub features: Vec<String>,
}

/// A crate that the source may name.
#[derive(Debug, Serialize, Deserialize)]
pub struct Direct {
    pub name: String,
    pub file: String,
    pub is_for_tests_only: bool,
}

impl DependencyBuild {
    pub fn new(assignment: &Assignment, rustc: &Rustc, vendor: Option<&Path>) -> Self {
        let mut files = assignment
            .files
            .only(|path| matches!(path, "Cargo.toml" | "Cargo.lock"));
        for (path, _) in assignment
            .files
            .sources()
            .filter(|(path, _)| *path != "build.rs")
        {
            files.insert(path, "fn main() {}");
        }
        let manifest = &assignment.manifest;
        let needs_tests = manifest.has_dev_dependencies() || !files.has(&manifest.library().root);
        Self {
            files,
            rustc: rustc.clone(),
            vendor: vendor.map(Path::to_owned),
            targets: if needs_tests { "--tests" } else { "--lib" },
            may_download: !assignment.is_student_copy(),
        }
    }

    /// Builds the dependencies, and copies each compiled library into `output`.
    pub fn build(&self, output: &Path) -> anyhow::Result<Index> {
        let (folder, host) = (temporary::folder()?, self.rustc.fact("host")?);
        self.files.write(folder.path())?;
        let target = format!("--target={host}");
        let messages = self.cargo(
            folder.path(),
            &[&BUILD[..], &[self.targets, &target]].concat(),
        )?;
        let metadata = self.cargo(
            folder.path(),
            &["metadata", "--format-version=1", "--filter-platform", host],
        )?;
        let Resolve { root, nodes } = serde_json::from_str::<Metadata>(&metadata)?.resolve;

        let (mut index, mut files) = (Index::default(), BTreeMap::new());
        let artifacts = messages.lines().flat_map(serde_json::from_str::<Artifact>);
        for artifact in artifacts.filter(|it| it.package_id != root) {
            if let Some(path) = artifact.library(host) {
                let name = path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned();
                fs::copy(path, output.join(&name)).map_err(temporary::trouble)?;
                files.insert(artifact.package_id.clone(), name);
            }
        }

        let own = nodes
            .into_iter()
            .find(|it| it.id == root)
            .context("cargo did not list the crate")?;
        for Dependency {
            name,
            pkg,
            dep_kinds,
        } in own.deps
        {
            let has = |kind| dep_kinds.iter().any(|it| it.kind == kind);
            if let Some(file) = files
                .get(&pkg)
                .filter(|_| has(None) || has(Some(Kind::Dev)))
            {
                index.direct.push(Direct {
                    name,
                    file: file.clone(),
                    is_for_tests_only: !has(None),
                });
            }
        }
        (index.files, index.features) = (files.into_values().collect(), own.features);
        Ok(index)
    }

    fn cargo(&self, folder: &Path, args: &[&str]) -> anyhow::Result<String> {
        let mut more: Vec<_> = self
            .files
            .has("Cargo.lock")
            .then(|| "--locked".to_owned())
            .into_iter()
            .collect();
        if let Some(vendor) = &self.vendor {
            let vendor = quoted(&std::path::absolute(vendor)?.to_string_lossy());
            more.push("--config=source.crates-io.replace-with='vendored'".to_owned());
            more.push(format!("--config=source.vendored.directory={vendor}"));
        }
        let command = || {
            let mut command = cargo(folder, args);
            command
                .args(&more)
                .env("RUSTC", &self.rustc.program)
                .envs(VARIABLES);
            command
        };
        if self.may_download {
            offline_first(command)
        } else {
            output_of(command().arg("--offline"))
        }
    }
}

impl Artifact {
    /// The library file that rustc needs. An `.rlib` outside the folder `host` is skipped, because
    /// it was built only for a procedural macro or a build script to use.
    fn library(&self, host: &str) -> Option<&PathBuf> {
        let is_macro = self.target.kind.iter().any(|kind| kind == "proc-macro");
        self.filenames.iter().find(|file| match file.extension() {
            Some(kind) if is_macro => kind == std::env::consts::DLL_EXTENSION,
            Some(kind) => kind == "rlib" && file.iter().any(|part| part == host),
            None => false,
        })
    }
}
