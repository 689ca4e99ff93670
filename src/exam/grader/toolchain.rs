//! The user's rustc, and how to call it as cargo would.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use serde::Deserialize;

use super::dependencies::{CRATES, Dependencies};
use super::process::{Job, Limits};
use crate::exam::handout::MANIFEST;
use crate::exam::temporary;
use crate::scaffold::cargo::{output_of, rust_tool};

/// What `cargo test` would pass, less the warnings and debug information that nobody reads here.
const FLAGS: [&str; 6] = [
    "--edition=2024",
    "--forbid=unsafe_code",
    "--allow=warnings",
    "--error-format=json",
    "-Ccodegen-units=1",
    "-Cstrip=debuginfo",
];

/// Cargo sets these to nothing, since the starter's manifest does not have them.
const EMPTY_VARIABLES: [&str; 7] = [
    "CARGO_PKG_AUTHORS",
    "CARGO_PKG_DESCRIPTION",
    "CARGO_PKG_HOMEPAGE",
    "CARGO_PKG_LICENSE",
    "CARGO_PKG_LICENSE_FILE",
    "CARGO_PKG_REPOSITORY",
    "CARGO_PKG_VERSION_PRE",
];

#[derive(Debug)]
pub struct Toolchain {
    rustc: Rustc,
    package: Package,
    pub dependencies: Dependencies,
}

/// The real compiler. The `rustc` on the PATH may be rustup's proxy, which needs the home folder.
#[derive(Debug, Clone)]
pub struct Rustc {
    pub program: PathBuf,
    /// The sysroot's `lib`: the compiler's own libraries, and std.
    lib: PathBuf,
    /// What `rustc -vV` says.
    pub description: String,
}

#[derive(Debug, Deserialize)]
struct Manifest {
    package: Package,
}

/// The starter's `[package]`.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Package {
    name: String,
    version: String,
    rust_version: String,
}

impl Toolchain {
    /// Finds rustc, and builds the dependencies unless an earlier run has.
    pub fn prepare(vendor: Option<&Path>) -> anyhow::Result<Self> {
        let Manifest { package } = toml::from_str(MANIFEST)?;
        let rustc = Rustc::find()?;
        let (release, oldest) = (rustc.fact("release")?, &package.rust_version);
        ensure!(
            numbers(release) >= numbers(oldest),
            "the exam needs Rust {oldest} or later, and this is {release}; run `rustup update`"
        );
        Ok(Self {
            dependencies: Dependencies::prepare(&rustc, vendor)?,
            rustc,
            package,
        })
    }

    /// Such as `rustc 1.95.0 (59807616e 2026-04-14)`.
    pub fn version(&self) -> &str {
        self.rustc.description.lines().next().unwrap_or_default()
    }

    /// A run of rustc in `folder` that writes to `build`, and may use what is already there.
    pub fn rustc<'a>(&'a self, folder: &'a Path, build: &'a Path, args: &[&str]) -> Job<'a> {
        let dependencies = self.dependencies.folder();
        let mut args: Vec<OsString> = FLAGS.iter().chain(args).map(Into::into).collect();
        args.extend(CRATES.map(|name| format!("--extern={name}").into()));
        for (flag, path) in [("-L", dependencies), ("-L", build), ("--out-dir", build)] {
            args.extend([flag.into(), path.into()]);
        }
        Job {
            program: &self.rustc.program,
            args,
            variables: self.cargo_variables(folder, build),
            folder,
            readable: vec![folder, &self.rustc.program, &self.rustc.lib, dependencies],
            scratch: build,
            input: "",
            limits: Limits::TOOL,
        }
    }

    /// What `env!` can read when cargo builds a starter in `folder`.
    fn cargo_variables(&self, folder: &Path, build: &Path) -> Vec<(&'static str, OsString)> {
        let package = &self.package;
        let mut variables = vec![
            ("CARGO", "cargo".into()),
            ("CARGO_CRATE_NAME", "penguin_impact".into()),
            ("CARGO_MANIFEST_DIR", folder.into()),
            ("CARGO_MANIFEST_PATH", folder.join("Cargo.toml").into()),
            ("CARGO_PKG_NAME", package.name.clone().into()),
            ("CARGO_PKG_README", "README.md".into()),
            (
                "CARGO_PKG_RUST_VERSION",
                package.rust_version.clone().into(),
            ),
            ("CARGO_PKG_VERSION", package.version.clone().into()),
            ("CARGO_PRIMARY_PACKAGE", "1".into()),
            ("OUT_DIR", build.into()),
        ];
        let parts = [
            "CARGO_PKG_VERSION_MAJOR",
            "CARGO_PKG_VERSION_MINOR",
            "CARGO_PKG_VERSION_PATCH",
        ];
        variables.extend(
            parts
                .into_iter()
                .zip(package.version.split('.').map(Into::into)),
        );
        variables.extend(EMPTY_VARIABLES.map(|name| (name, OsString::new())));
        variables
    }
}

impl Rustc {
    fn find() -> anyhow::Result<Self> {
        let elsewhere = temporary::folder()?;
        let sysroot = output_of(rust_tool("rustc", elsewhere.path()).arg("--print=sysroot"))?;
        let sysroot = Path::new(sysroot.trim_end());
        let program = sysroot.join(format!("bin/rustc{}", env::consts::EXE_SUFFIX));
        Ok(Self {
            description: output_of(Command::new(&program).arg("-vV"))?,
            lib: sysroot.join("lib"),
            program,
        })
    }

    /// The value in the line `name: value` of the description.
    pub fn fact(&self, name: &str) -> anyhow::Result<&str> {
        let mut facts = self
            .description
            .lines()
            .filter_map(|line| line.split_once(": "));
        let fact = facts.find(|&(key, _)| key == name).map(|(_, value)| value);
        fact.with_context(|| format!("`rustc -vV` does not give its {name}; reinstall Rust"))
    }
}

/// The numbers of a version such as `1.86.0`, which compare as versions do.
fn numbers(version: &str) -> Vec<u32> {
    version
        .split(['.', '-'])
        .map_while(|part| part.parse().ok())
        .collect()
}
