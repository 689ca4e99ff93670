//! The exam's two dependencies, compiled once for each rustc and then kept in a cache.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::Context;
use serde::Deserialize;
use tempfile::TempDir;

use super::toolchain::Rustc;
use crate::exam::handout::{self, MANIFEST};
use crate::exam::temporary;
use crate::scaffold::cargo::{cargo, offline_first};
use crate::uml::files::replace;

pub const CRATES: [&str; 2] = ["downcast_rs", "dyn_clone"];

/// A `--config` outranks the user's variables and files, whose settings would not suit our rustc.
const BUILD: [&str; 6] = [
    "build",
    "--lib",
    "--target-dir=target",
    "--message-format=json",
    "--config=profile.dev.panic='unwind'",
    "--config=profile.dev.lto=false",
];
/// These would add the user's own flags, such as those for coverage.
const CLEARED_VARIABLES: [&str; 3] = [
    "CARGO_ENCODED_RUSTFLAGS",
    "RUSTC_WRAPPER",
    "RUSTC_WORKSPACE_WRAPPER",
];

/// This run's own copy of the compiled [`CRATES`], which nothing done to the cache can spoil.
#[derive(Debug)]
pub struct Dependencies {
    folder: TempDir,
    rustc: Rustc,
    vendor: Option<PathBuf>,
    cache: Option<PathBuf>,
    is_from_cache: bool,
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

impl Dependencies {
    /// Takes them from the cache, or else builds them.
    pub fn prepare(rustc: &Rustc, vendor: Option<&Path>) -> anyhow::Result<Self> {
        let folder = temporary::folder()?;
        // What came from a vendor folder is never cached, so that it reaches no later run.
        let cache = cache_folder(rustc).filter(|_| vendor.is_none());
        let is_loaded = |cache: &PathBuf| copy_libraries(cache, folder.path()).is_ok();
        let mut dependencies = Self {
            is_from_cache: cache.as_ref().is_some_and(is_loaded),
            folder,
            rustc: rustc.clone(),
            vendor: vendor.map(Path::to_owned),
            cache,
        };
        if !dependencies.is_from_cache
            && let Err(error) = dependencies.build()
        {
            temporary::check_room()?;
            return Err(error.context(
                "cannot build dyn-clone and downcast-rs; run this once with a network, or pass \
                 --vendor with the `vendor` folder of your own `exam new --offline`",
            ));
        }
        Ok(dependencies)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn is_from_cache(&self) -> bool {
        self.is_from_cache
    }

    /// Keeps them for later runs. Call this only once they are known to work.
    pub fn fill_cache(&self) {
        if let Some(cache) = self.cache.as_ref().filter(|_| !self.is_from_cache) {
            // A read-only home only means building them again next time.
            let _ = copy_libraries(self.folder(), cache);
        }
    }

    /// Has cargo build them, in place of any that were here.
    pub fn build(&mut self) -> anyhow::Result<()> {
        let workshop = temporary::folder()?;
        let workshop = workshop.path();
        handout::write(workshop, "Cargo.toml", MANIFEST)?;
        handout::write(workshop, "src/lib.rs", "")?;
        handout::write(workshop, "src/main.rs", "")?;

        let mut args = vec![format!("--target={}", self.rustc.fact("host")?)];
        if let Some(vendor) = &self.vendor {
            // A JSON string is also a TOML string.
            let folder = serde_json::to_string(&std::path::absolute(vendor)?)?;
            args.push("--config=source.crates-io.replace-with='vendored'".to_owned());
            args.push(format!("--config=source.vendored.directory={folder}"));
        }
        let messages = offline_first(|| {
            let mut command = cargo(workshop, &BUILD);
            command.args(&args).env("RUSTC", &self.rustc.program);
            command.envs(CLEARED_VARIABLES.map(|name| (name, "")));
            command
        })?;

        let artifacts: Vec<Artifact> = messages.lines().flat_map(serde_json::from_str).collect();
        for name in CRATES {
            let built = artifacts.iter().filter(|built| built.target.name == name);
            let mut files = built.flat_map(|built| &built.filenames);
            let file = files.find(|file| file.extension().is_some_and(|kind| kind == "rlib"));
            let file = file.with_context(|| format!("cargo did not name the file of {name}"))?;
            fs::copy(file, self.folder().join(library(name))).map_err(temporary::trouble)?;
        }
        self.is_from_cache = false;
        Ok(())
    }
}

/// Where the dependencies are kept for this `rustc`.
fn cache_folder(rustc: &Rustc) -> Option<PathBuf> {
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"]
        .into_iter()
        .filter_map(env::var_os);
    let home = env::home_dir().map(|home| home.join(".cache"));
    let caches = named
        .map(PathBuf::from)
        .chain(home)
        .find(|path| path.is_absolute())?;

    let mut hasher = DefaultHasher::new();
    (&rustc.description, MANIFEST).hash(&mut hasher);
    Some(caches.join(format!("penguin-impact/{:016x}", hasher.finish())))
}

fn library(name: &str) -> String {
    format!("lib{name}.rlib")
}

/// Each library appears whole or not at all, since graders may race.
fn copy_libraries(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for file in CRATES.map(library) {
        replace(&to.join(&file), fs::File::open(from.join(&file))?)?;
    }
    Ok(())
}
