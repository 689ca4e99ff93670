//! How to call rustc as cargo would.

pub mod dependencies;
pub mod dependency_build;
pub mod rustc;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::ensure;
use tempfile::TempDir;

use super::process::job::{Job, Limits};
use crate::exam::assignment::Assignment;
use crate::exam::assignment::manifest::{Crate, Package};
use crate::exam::{temporary, tree};
use crate::scaffold::cargo::output_of;
use dependencies::Dependencies;
use rustc::{Rustc, joined};

const HARNESS: &str = "penguin_harness.rs";
/// The oldest release of Rust that can compile the harness.
const OLDEST_RUST: &str = "1.86";

/// The folder of a build that has rustc's incremental cache.
pub const INCREMENTAL: &str = "incremental";

/// The flags that `cargo test` would pass, but without debug information, which the grader does not
/// need.
const FLAGS: [&str; 3] = [
    "--error-format=json",
    "-Cstrip=debuginfo",
    "-Cembed-bitcode=no",
];
const STUDENTS_FLAGS: [&str; 3] = [
    "--forbid=unsafe_code",
    "--allow=warnings",
    "-Ccodegen-units=1",
];
/// The flags for the tests. By default, an incremental build has 256 codegen units, which makes it
/// about 50% slower here.
const TEACHERS_FLAGS: [&str; 4] = [
    "--cfg=test",
    "--cap-lints=allow",
    "--force-warn=overflowing_literals",
    "-Ccodegen-units=4",
];

/// Cargo sets these variables to an empty string if the manifest has no value for them. The grader
/// always leaves them empty.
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
    pub dependencies: Dependencies,
    /// The folder of the compiled harness.
    harness: TempDir,
}

/// One run of rustc.
#[derive(Debug)]
pub struct Task<'a> {
    pub unit: Unit<'a>,
    pub target: &'a Crate,
    /// Where the source is.
    pub folder: &'a Path,
    /// The folder that rustc writes to. rustc may also use the files that are already there.
    pub output: &'a Path,
}

#[derive(Debug, Clone, Copy)]
pub enum Unit<'a> {
    Library,
    Program,
    Tests {
        /// The programs that the tests start.
        programs: &'a [Crate],
        /// The folder of the files that the tests read, which is inside the output.
        data: &'a Path,
    },
}

impl Task<'_> {
    /// Where rustc lists the files that it read for one of the student's crates.
    pub fn list_of_sources(&self) -> PathBuf {
        self.output.join(self.target.root.replace('/', "-") + ".d")
    }
}

impl Toolchain {
    /// Finds rustc, and builds the dependencies unless an earlier run has cached them.
    pub fn prepare(assignment: &Assignment, vendor: Option<&Path>) -> anyhow::Result<Self> {
        let rustc = Rustc::find()?;
        let release = rustc.fact("release")?;
        let wanted = assignment.manifest.package.rust_version.as_deref();
        let oldest = wanted
            .filter(|it| numbers(it) > numbers(OLDEST_RUST))
            .unwrap_or(OLDEST_RUST);
        ensure!(
            numbers(release) >= numbers(oldest),
            "the assignment needs Rust {oldest} or later, and this is {release}; run `rustup update`"
        );
        Ok(Self {
            dependencies: Dependencies::prepare(assignment, &rustc, vendor)?,
            harness: compile_harness(&rustc)?,
            rustc,
        })
    }

    /// The version of rustc, such as `rustc 1.95.0 (59807616e 2026-04-14)`.
    pub fn version(&self) -> &str {
        self.rustc.description.lines().next().unwrap_or_default()
    }

    /// A text that changes whenever the compiler or a dependency does.
    pub fn identity(&self) -> String {
        format!("{}{:?}", self.rustc.description, self.dependencies.index())
    }

    pub fn rustc<'a>(&'a self, assignment: &Assignment, task: &Task<'a>) -> Job<'a> {
        let (package, dependencies) = (&assignment.manifest.package, self.dependencies.folder());
        let name = task.target.name.replace('-', "_");
        let edition = package.edition.as_deref().unwrap_or("2015");
        let mut args = Vec::from(FLAGS.map(OsString::from));
        args.extend(
            [
                task.target.root.clone(),
                format!("--crate-name={name}"),
                format!("--edition={edition}"),
            ]
            .map(OsString::from),
        );
        args.extend([
            joined("--out-dir=", task.output),
            joined("-Ldependency=", dependencies),
        ]);
        args.extend(
            self.dependencies
                .flags(matches!(task.unit, Unit::Tests { .. })),
        );

        let mut readable = vec![
            task.folder,
            &self.rustc.program,
            &self.rustc.lib,
            dependencies,
        ];
        let mut variables = cargo_variables(package, &name, task.folder);
        match task.unit {
            Unit::Library | Unit::Program => {
                args.extend(STUDENTS_FLAGS.map(OsString::from));
                args.push(joined("--emit=link,dep-info=", &task.list_of_sources()));
                // The temporary folder is taken out of paths, so that a message has the same path
                // for every student.
                args.push(joined("--remap-path-prefix=", &task.folder.join("=")));
                variables.push(("OUT_DIR".to_owned(), task.output.into()));
            }
            Unit::Tests { programs, data } => {
                args.extend(TEACHERS_FLAGS.map(OsString::from));
                args.push(joined("-Lcrate=", self.harness.path()));
                readable.push(self.harness.path());
                args.push(joined(
                    "-Cincremental=",
                    &task.output.join(INCREMENTAL).join(&task.target.name),
                ));
                variables.push(("CARGO_MANIFEST_DIR".to_owned(), data.into()));
                variables.push(("CARGO_TARGET_TMPDIR".to_owned(), ".".into()));
                for program in programs {
                    let path = program_path(task.output, program);
                    variables.push((format!("CARGO_BIN_EXE_{}", program.name), path.into()));
                }
            }
        }
        let library = assignment.manifest.library().name;
        let built = task.output.join(format!("lib{library}.rlib"));
        if matches!(task.unit, Unit::Library) {
            args.push("--crate-type=lib".into());
        } else {
            args.push("--crate-type=bin".into());
            let flag = joined(&format!("--extern={library}="), &built);
            args.extend(built.exists().then_some(flag));
        }
        args.extend(assignment.manifest.profile_flags().iter().map(Into::into));
        Job {
            program: &self.rustc.program,
            args,
            variables,
            folder: task.folder,
            readable,
            scratch: task.output,
            input: "",
            limits: Limits::TOOL,
        }
    }
}

fn compile_harness(rustc: &Rustc) -> anyhow::Result<TempDir> {
    let folder = temporary::folder()?;
    tree::write(
        folder.path(),
        HARNESS,
        include_str!("../harness/library.rs.in"),
    )?;
    let mut command = Command::new(&rustc.program);
    command.args([
        HARNESS,
        "--crate-type=lib",
        "--edition=2021",
        "-Ccodegen-units=1",
        "-Cembed-bitcode=no",
    ]);
    output_of(command.current_dir(&folder))
        .or_else(|error| temporary::check_room().and(Err(error)))?;
    Ok(folder)
}

pub fn program_path(output: &Path, target: &Crate) -> PathBuf {
    output.join(target.name.replace('-', "_") + EXE_SUFFIX)
}

/// What `env!` can read when cargo builds the crate `name` of a starter in `folder`.
fn cargo_variables(package: &Package, name: &str, folder: &Path) -> Vec<(String, OsString)> {
    let version = package.version.as_deref().unwrap_or("0.0.0");
    let mut variables = vec![
        ("CARGO", "cargo".into()),
        ("CARGO_CRATE_NAME", name.into()),
        ("CARGO_MANIFEST_DIR", folder.into()),
        ("CARGO_MANIFEST_PATH", folder.join("Cargo.toml").into()),
        ("CARGO_PKG_NAME", package.name.clone().into()),
        ("CARGO_PKG_README", "README.md".into()),
        (
            "CARGO_PKG_RUST_VERSION",
            package.rust_version.clone().unwrap_or_default().into(),
        ),
        ("CARGO_PKG_VERSION", version.into()),
        ("CARGO_PRIMARY_PACKAGE", "1".into()),
    ];
    let parts = [
        "CARGO_PKG_VERSION_MAJOR",
        "CARGO_PKG_VERSION_MINOR",
        "CARGO_PKG_VERSION_PATCH",
    ];
    variables.extend(parts.into_iter().zip(version.split('.').map(Into::into)));
    variables.extend(EMPTY_VARIABLES.map(|name| (name, OsString::new())));
    let own = |(name, value): (&str, OsString)| (name.to_owned(), value);
    variables.into_iter().map(own).collect()
}

/// The numbers of a version such as `1.86.0`. Comparing two such lists compares the versions.
fn numbers(version: &str) -> Vec<u32> {
    version
        .split(['.', '-'])
        .map_while(|part| part.parse().ok())
        .collect()
}
