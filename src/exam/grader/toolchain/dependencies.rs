//! An assignment's dependencies, compiled once for each rustc and then kept in a cache.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::dependency_build::{DependencyBuild, Index};
use super::rustc::{Rustc, joined};
use crate::exam::assignment::Assignment;
use crate::exam::grader::cache;
use crate::exam::temporary;
use crate::exam::tree::digest;
use crate::support::files::replace;

const INDEX: &str = "index.json";

/// The compiled dependencies. Each run has its own copy, so a change to the cache cannot affect it.
#[derive(Debug)]
pub struct Dependencies {
    folder: TempDir,
    index: Index,
    build: DependencyBuild,
    cache: Option<PathBuf>,
    is_from_cache: bool,
}

impl Dependencies {
    /// Takes the dependencies from the cache, or else builds them.
    pub fn prepare(
        assignment: &Assignment,
        rustc: &Rustc,
        vendor: Option<&Path>,
    ) -> anyhow::Result<Self> {
        let folder = temporary::folder()?;
        let settings =
            ["Cargo.toml", "Cargo.lock"].map(|it| assignment.files.text(it).unwrap_or_default());
        let key = digest(settings.into_iter().chain([rustc.description.as_str()]));
        // Dependencies from a vendor folder are never cached, so that they cannot affect a later
        // run.
        let cache = cache::folder()
            .filter(|_| vendor.is_none())
            .map(|it| it.join(&key[..32]));
        let loaded = cache
            .as_ref()
            .and_then(|cache| load(cache, folder.path()).ok());
        let mut dependencies = Self {
            is_from_cache: loaded.is_some(),
            index: loaded.unwrap_or_default(),
            build: DependencyBuild::new(assignment, rustc, vendor),
            folder,
            cache,
        };
        if !dependencies.is_from_cache
            && let Err(error) = dependencies.build()
        {
            temporary::check_room()?;
            return Err(error.context(if assignment.is_student_copy() {
                "cannot build the dependencies; run `cargo build` in your crate first, or pass \
                 --vendor with its `vendor` folder"
            } else {
                "cannot build the dependencies; run this once with a network, or pass --vendor \
                 with the `vendor` folder of your own `exam new --offline`"
            }));
        }
        Ok(dependencies)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn index(&self) -> &Index {
        &self.index
    }

    pub fn is_from_cache(&self) -> bool {
        self.is_from_cache
    }

    /// The flags that give rustc the crates and the features.
    pub fn flags(&self, is_for_tests: bool) -> Vec<OsString> {
        let direct = self
            .index
            .direct
            .iter()
            .filter(|it| is_for_tests || !it.is_for_tests_only);
        let externs = direct.map(|it| {
            joined(
                &format!("--extern={}=", it.name),
                &self.folder().join(&it.file),
            )
        });
        let features = self
            .index
            .features
            .iter()
            .map(|it| format!("--cfg=feature={it:?}").into());
        externs.chain(features).collect()
    }

    /// Stores the dependencies for later runs. Call this only once they are known to work.
    pub fn fill_cache(&self) {
        if let Some(cache) = self.cache.as_ref().filter(|_| !self.is_from_cache) {
            // An error, such as a read-only home folder, only means that the next run builds them
            // again.
            let _ = self.store(cache);
        }
    }

    fn store(&self, cache: &Path) -> io::Result<()> {
        copy_libraries(&self.index, self.folder(), cache)?;
        replace(
            &cache.join(INDEX),
            serde_json::to_vec(&self.index)?.as_slice(),
        )
    }

    /// Builds the dependencies with cargo, replacing any that came from the cache.
    pub fn build(&mut self) -> anyhow::Result<()> {
        self.index = self.build.build(self.folder.path())?;
        self.is_from_cache = false;
        Ok(())
    }
}

fn load(cache: &Path, folder: &Path) -> io::Result<Index> {
    let index = serde_json::from_slice(&fs::read(cache.join(INDEX))?)?;
    copy_libraries(&index, cache, folder)?;
    Ok(index)
}

/// Copies the libraries so that each appears whole or not at all, because another grader may be
/// using the cache at the same time.
fn copy_libraries(index: &Index, from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for file in &index.files {
        replace(&to.join(file), fs::File::open(from.join(file))?)?;
    }
    Ok(())
}
