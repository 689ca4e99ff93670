//! Writing a starter to the disk, with its dependencies.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, anyhow, ensure};
use serde::{Deserialize, Serialize};

use crate::exam::temporary;
use crate::exam::tree::{self, Tree};
use crate::scaffold::cargo::{cargo, offline_first, output_of};
use crate::scaffold::place;

/// Where the starter's builds get the dependencies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dependencies {
    Registry,
    Vendored,
}

/// A vendored package's `.cargo-checksum.json`.
#[derive(Debug, Serialize, Deserialize)]
struct Checksums {
    files: BTreeMap<String, String>,
    package: Option<String>,
}

/// The folder of a starter that holds its vendored dependencies.
pub const VENDOR: &str = "vendor";

/// Writes the starter `files` into `folder`, which must be new or empty.
///
/// If that fails, or `stop` is set meanwhile, it leaves nothing behind.
pub fn create(
    files: &Tree,
    folder: &Path,
    dependencies: Dependencies,
    stop: &AtomicBool,
) -> anyhow::Result<()> {
    let shown = folder.display();
    place::check_is_free(folder)?;

    // The starter is prepared in a temporary folder, so that a failed download leaves no
    // half-written starter in `folder`.
    let draft = temporary::folder()?;
    files.write(draft.path())?;
    let prepared = match dependencies {
        Dependencies::Vendored => vendor(draft.path()),
        Dependencies::Registry => lock(draft.path()),
    };
    ensure!(!stop.load(Ordering::Relaxed), "interrupted");
    prepared?;

    place::copy_or_nothing(draft.path(), folder)
        .map_err(|error| anyhow!("cannot write {shown}: {error}; put that right and try again"))
}

/// Locks the dependencies to versions in cargo's cache, so that the first build needs no network.
///
/// If the cache does not have them, the first build fetches them as usual.
fn lock(starter: &Path) -> anyhow::Result<()> {
    let lock_file = starter.join("Cargo.lock");
    if lock_file.exists() {
        return Ok(());
    }
    let locked = output_of(&mut cargo(starter, &["generate-lockfile", "--offline"]));
    if locked.is_err() && lock_file.exists() {
        fs::remove_file(lock_file)?;
    }
    Ok(())
}

fn vendor(starter: &Path) -> anyhow::Result<()> {
    let vendored = offline_first(|| cargo(starter, &["vendor", "--respect-source-config", VENDOR]));
    if vendored.is_err() {
        temporary::check_room()?;
    }
    vendored.context("cannot fetch the dependencies; run this once with a network")?;

    // With no dependencies, there is no such folder.
    for package in fs::read_dir(starter.join(VENDOR)).into_iter().flatten() {
        drop_file_checksums(&package?.path().join(".cargo-checksum.json"))?;
    }
    let config = include_str!("offline.toml");
    tree::write(starter, ".cargo/config.toml", config)
}

/// Removes the checksum of each vendored file. Cargo refuses a file whose checksum has changed, and
/// git changes every file when it checks them out with CRLF line endings.
fn drop_file_checksums(path: &Path) -> anyhow::Result<()> {
    let mut checksums: Checksums = serde_json::from_slice(&fs::read(path)?)?;
    checksums.files.clear();
    Ok(fs::write(path, serde_json::to_vec(&checksums)?)?)
}
