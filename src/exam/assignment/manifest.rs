//! What the grader needs to know of the teacher's `Cargo.toml`.

use std::collections::BTreeMap;

use anyhow::{Context, anyhow, bail};
use serde::Deserialize;

use crate::exam::tree::Tree;

#[derive(Debug, Deserialize)]
pub struct Manifest {
    pub package: Package,
    #[serde(default)]
    lib: Target,
    #[serde(default)]
    bin: Vec<Target>,
    #[serde(default)]
    test: Vec<Target>,
    #[serde(default)]
    profile: Profiles,
    #[serde(flatten)]
    dependencies: Dependencies,
    /// The dependencies of each platform.
    #[serde(default)]
    target: BTreeMap<String, Dependencies>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Package {
    pub name: String,
    pub version: Option<String>,
    pub edition: Option<String>,
    pub rust_version: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Profiles {
    dev: Profile,
    test: Profile,
}

#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Profile {
    opt_level: Option<Level>,
    debug_assertions: Option<bool>,
    overflow_checks: Option<bool>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum Level {
    Number(u8),
    Letter(char),
}

#[derive(Debug, Default, Deserialize)]
struct Target {
    name: Option<String>,
    path: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Dependencies {
    dependencies: BTreeMap<String, Dependency>,
    dev_dependencies: BTreeMap<String, Dependency>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum Dependency {
    Local { path: String },
    Published(serde::de::IgnoredAny),
}

/// A library, a program or a crate of tests.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Crate {
    pub name: String,
    /// The path of its root file, such as `src/lib.rs`.
    pub root: String,
}

impl Manifest {
    pub fn read(files: &Tree) -> anyhow::Result<Self> {
        let text = files.text("Cargo.toml");
        let text = text.context("there is no Cargo.toml; name the folder of a crate")?;
        let manifest: Self = toml::from_str(text).map_err(|error| {
            let cause = error.message().trim_end();
            anyhow!("Cargo.toml: {cause}; an assignment is one package that needs no workspace")
        })?;
        for (name, dependency) in manifest.all_dependencies() {
            if let Dependency::Local { path } = dependency {
                bail!("students would not have `{name}`, which is in {path}; make it a module");
            }
        }
        Ok(manifest)
    }

    fn tables(&self) -> impl Iterator<Item = &Dependencies> {
        self.target.values().chain([&self.dependencies])
    }

    fn all_dependencies(&self) -> impl Iterator<Item = (&String, &Dependency)> {
        self.tables()
            .flat_map(|it| it.dependencies.iter().chain(&it.dev_dependencies))
    }

    pub fn has_dependencies(&self) -> bool {
        self.all_dependencies().next().is_some()
    }

    pub fn has_dev_dependencies(&self) -> bool {
        self.tables().any(|it| !it.dev_dependencies.is_empty())
    }

    /// The name and the root file of the library. They are given even if the package has no
    /// library.
    pub fn library(&self) -> Crate {
        let root = self.lib.path.as_deref().unwrap_or("src/lib.rs");
        let name = self.lib.name.as_ref().unwrap_or(&self.package.name);
        Crate::new(&name.replace('-', "_"), root)
    }

    /// The flags for rustc that match the profile of `cargo test`. Only the settings that can
    /// change a test's result are included.
    pub fn profile_flags(&self) -> Vec<String> {
        let (dev, test) = (&self.profile.dev, &self.profile.test);
        let level = match test.opt_level.as_ref().or(dev.opt_level.as_ref()) {
            Some(Level::Number(number)) => number.to_string(),
            Some(Level::Letter(letter)) => letter.to_string(),
            None => "0".to_owned(),
        };
        let asserts = test
            .debug_assertions
            .or(dev.debug_assertions)
            .unwrap_or(true);
        let checks = test.overflow_checks.or(dev.overflow_checks).unwrap_or(true);
        vec![
            format!("-Copt-level={level}"),
            format!("-Cdebug-assertions={asserts}"),
            format!("-Coverflow-checks={checks}"),
        ]
    }

    pub fn programs(&self, files: &Tree) -> Vec<Crate> {
        let mut found = crates_in("src/bin/", files);
        found.extend(
            files
                .has("src/main.rs")
                .then(|| Crate::new(&self.package.name, "src/main.rs")),
        );
        with_declared(found, &self.bin, files)
    }

    pub fn suites(&self, files: &Tree) -> Vec<Crate> {
        with_declared(crates_in("tests/", files), &self.test, files)
    }
}

impl Crate {
    fn new(name: &str, root: &str) -> Self {
        Self {
            name: name.to_owned(),
            root: root.to_owned(),
        }
    }
}

/// The crates that cargo finds by itself: each `NAME.rs` and `NAME/main.rs` in `folder`.
fn crates_in(folder: &str, files: &Tree) -> Vec<Crate> {
    let found = |path: &str| {
        let rest = path.strip_prefix(folder)?;
        let name = rest.strip_suffix("/main.rs").or(rest.strip_suffix(".rs"))?;
        (!name.contains('/')).then(|| Crate::new(name, path))
    };
    files.paths().filter_map(found).collect()
}

/// The text of `manifest`, without the tables of any test, example or benchmark whose source is not
/// among `files`.
pub fn without_missing_targets(manifest: &str, files: &Tree) -> String {
    let is_missing = |table: &[&str]| {
        let folder = match table[0].split('#').next().unwrap_or_default().trim() {
            "[[test]]" => "tests",
            "[[example]]" => "examples",
            "[[bench]]" => "benches",
            _ => return false,
        };
        let target: Target = toml::from_str(&table[1..].concat()).unwrap_or_default();
        let usual = crates_in(&format!("{folder}/"), files);
        match (target.path, target.name) {
            (Some(path), _) => !files.has(path.trim_start_matches("./")),
            (None, Some(name)) => !usual.iter().any(|it| it.name == name),
            (None, None) => false,
        }
    };
    let lines: Vec<_> = manifest.split_inclusive('\n').collect();
    let tables = lines.chunk_by(|_, next| !next.trim_start().starts_with('['));
    tables
        .filter(|it| !is_missing(it))
        .flatten()
        .copied()
        .collect()
}

fn with_declared(mut crates: Vec<Crate>, declared: &[Target], files: &Tree) -> Vec<Crate> {
    for target in declared {
        if let (Some(name), Some(path)) = (&target.name, &target.path) {
            crates.retain(|it| it.root != *path && it.name != *name);
            crates.extend(files.has(path).then(|| Crate::new(name, path)));
        }
    }
    crates
}
