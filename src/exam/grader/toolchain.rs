//! The user's rustc, and the exam's two dependencies, compiled once for it.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use anyhow::Context;
use serde::Deserialize;
use tempfile::TempDir;

use super::process::{Job, Limits};
use crate::exam::cargo::{cargo, offline_first, output_of};
use crate::exam::handout::{self, MANIFEST};

const CRATES: [&str; 2] = ["downcast_rs", "dyn_clone"];

/// What `cargo test` would pass, less the warnings and debug information that nobody reads here.
const FLAGS: [&str; 6] = [
    "--edition=2024",
    "--forbid=unsafe_code",
    "--allow=warnings",
    "--color=never",
    "-Ccodegen-units=1",
    "-Cstrip=debuginfo",
];

#[derive(Debug)]
pub struct Toolchain {
    rustc: PathBuf,
    /// The sysroot's `lib`: the compiler's own libraries, and std.
    lib: PathBuf,
    /// The folder of the compiled [`CRATES`].
    dependencies: PathBuf,
    /// Holds the dependencies when they cannot be cached.
    _workshop: TempDir,
}

/// A line of cargo's `--message-format=json` that reports a compiled crate.
#[derive(Debug, Deserialize)]
struct Artifact {
    target: Target,
    filenames: Vec<PathBuf>,
}

#[derive(Debug, Deserialize)]
struct Target {
    name: String,
}

impl Toolchain {
    /// Finds rustc, and builds the dependencies unless an earlier run has.
    pub fn prepare(vendor: Option<&Path>) -> anyhow::Result<Self> {
        let workshop = tempfile::tempdir().context("cannot make a temporary folder")?;
        let ask = |rustc: &Path, question| {
            output_of(Command::new(rustc).arg(question).current_dir(&workshop))
        };
        // The `rustc` on the PATH may be rustup's proxy, which needs the home folder.
        let sysroot = PathBuf::from(ask(Path::new("rustc"), "--print=sysroot")?.trim_end());
        let rustc = sysroot.join(format!("bin/rustc{}", env::consts::EXE_SUFFIX));

        // What came from a vendor folder is never cached, so that it reaches no later run.
        let cache = cache_folder(&ask(&rustc, "-vV")?).filter(|_| vendor.is_none());
        let dependencies = match cache {
            Some(cache) if is_complete(&cache) => cache,
            _ => {
                let built = build(workshop.path(), &rustc, vendor).context(
                    "cannot build dyn-clone and downcast-rs; run this once with a network, or \
                     pass --vendor with the `vendor` folder of your own `exam new --offline`",
                )?;
                // A read-only home only means building them again next time.
                let _ = cache.map(|cache| store(&built, &cache));
                built
            }
        };
        Ok(Self {
            rustc,
            lib: sysroot.join("lib"),
            dependencies,
            _workshop: workshop,
        })
    }

    /// A run of rustc in `folder` that writes to `build`, and may use what is already there.
    pub fn rustc<'a>(&'a self, folder: &'a Path, build: &'a Path, args: &[&str]) -> Job<'a> {
        let mut args: Vec<OsString> = FLAGS.iter().chain(args).map(Into::into).collect();
        args.extend(CRATES.map(|name| format!("--extern={name}").into()));
        for (flag, path) in [
            ("-L", &*self.dependencies),
            ("-L", build),
            ("--out-dir", build),
        ] {
            args.extend([flag.into(), path.into()]);
        }
        Job {
            program: &self.rustc,
            args,
            folder,
            readable: vec![folder, &self.rustc, &self.lib, &self.dependencies],
            scratch: build,
            input: "",
            limits: Limits::TOOL,
        }
    }
}

/// Where the dependencies are kept for the rustc that describes itself as `version`.
fn cache_folder(version: &str) -> Option<PathBuf> {
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"]
        .into_iter()
        .filter_map(env::var_os);
    let home = env::home_dir().map(|home| home.join(".cache"));
    let caches = named
        .map(PathBuf::from)
        .chain(home)
        .find(|path| path.is_absolute())?;

    let mut hasher = DefaultHasher::new();
    (version, MANIFEST).hash(&mut hasher);
    Some(caches.join(format!("penguin-impact/{:016x}", hasher.finish())))
}

fn library(name: &str) -> String {
    format!("lib{name}.rlib")
}

fn is_complete(folder: &Path) -> bool {
    CRATES
        .iter()
        .all(|name| folder.join(library(name)).is_file())
}

/// Has cargo build the starter's dependencies in `workshop`, and returns their folder.
fn build(workshop: &Path, rustc: &Path, vendor: Option<&Path>) -> anyhow::Result<PathBuf> {
    handout::write(workshop, "Cargo.toml", MANIFEST)?;
    handout::write(workshop, "src/lib.rs", "")?;
    handout::write(workshop, "src/main.rs", "")?;
    let mut source = Vec::new();
    if let Some(vendor) = vendor {
        // A JSON string is also a TOML string.
        let folder = serde_json::to_string(&std::path::absolute(vendor)?)?;
        source.push("--config=source.crates-io.replace-with='vendored'".to_owned());
        source.push(format!("--config=source.vendored.directory={folder}"));
    }

    let messages = offline_first(|| {
        let args = [
            "build",
            "--lib",
            "--target-dir=target",
            "--message-format=json",
        ];
        let mut command = cargo(workshop, &args);
        // The user's own flags, such as those for coverage, would not suit our rustc calls.
        command
            .args(&source)
            .env("RUSTC", rustc)
            .env("CARGO_ENCODED_RUSTFLAGS", "");
        command
    })?;

    let built = workshop.join("dependencies");
    fs::create_dir(&built)?;
    for Artifact { target, filenames } in messages.lines().flat_map(serde_json::from_str) {
        let is_library = |file: &&PathBuf| file.extension().is_some_and(|kind| kind == "rlib");
        if CRATES.contains(&target.name.as_str())
            && let Some(file) = filenames.iter().find(is_library)
        {
            fs::copy(file, built.join(library(&target.name)))?;
        }
    }
    anyhow::ensure!(is_complete(&built), "cargo did not name their files");
    Ok(built)
}

/// Copies the libraries into `cache`. Each appears whole or not at all, since graders may race.
fn store(built: &Path, cache: &Path) -> io::Result<()> {
    fs::create_dir_all(cache)?;
    for file in CRATES.map(library) {
        let draft = tempfile::NamedTempFile::new_in(cache)?;
        fs::copy(built.join(&file), &draft)?;
        draft.persist(cache.join(file))?;
    }
    Ok(())
}
