//! The crate that a learner starts from, derived from this project's own solution and tests.

mod blank;
mod hints;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use anyhow::{Context, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};

use super::handout::{self, ANSWERS, GAME, GIVEN, LIBRARY, MANIFEST, MODULE, Source, TASK, TESTS};
use super::temporary;
use crate::scaffold::cargo::{cargo, offline_first, output_of};
use crate::scaffold::place;

/// How much of the learner's part is already there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Every signature, with its docs, a hint and a `todo!()`.
    Guided,
    /// Only the required names, as the exam was set.
    Bare,
}

/// Where the starter's builds get the two dependencies.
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

/// The files that only a starter has, and where each goes.
const TEMPLATES: [(&str, &str); 8] = [
    ("Cargo.toml", MANIFEST),
    (".gitignore", "/target\n/*_Q3.zip\n"),
    ("README.md", TASK),
    ("build.rs", include_str!("templates/build.rs.in")),
    (
        "examples/scratch.rs",
        include_str!("templates/scratch.rs.in"),
    ),
    ("src/lib.rs", LIBRARY),
    ("src/main.rs", include_str!("templates/main.rs.in")),
    ("src/impact/mod.rs", include_str!("templates/impact.rs.in")),
];

/// Writes a starter into `folder`, which must be new or empty.
///
/// If that fails, or `stop` is set meanwhile, it leaves nothing behind.
pub fn create(
    folder: &Path,
    style: Style,
    dependencies: Dependencies,
    stop: &AtomicBool,
) -> anyhow::Result<()> {
    let shown = folder.display();
    match fs::read_dir(folder).map(|mut entries| entries.next().is_some()) {
        Ok(true) => bail!("{shown} already has files; name a new or empty folder"),
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            bail!("cannot use {shown}: {error}; name a new or empty folder")
        }
        _ => {}
    }

    // A draft first, so that a failed download leaves no half of a starter in the way.
    let draft = temporary::folder()?;
    for (path, text) in files(style)? {
        handout::write(draft.path(), &path, text)?;
    }
    let prepared = match dependencies {
        Dependencies::Vendored => vendor(draft.path()),
        Dependencies::Registry => lock(draft.path()),
    };
    ensure!(!stop.load(Ordering::Relaxed), "interrupted");
    prepared?;

    place::copy_or_nothing(draft.path(), folder)
        .map_err(|error| anyhow!("cannot write {shown}: {error}; put that right and try again"))
}

/// The guided starter's version of a file of `penguin` other than its root.
pub fn guided_module(source: Source) -> anyhow::Result<String> {
    if ANSWERS.iter().any(|answer| answer.path == source.path) {
        blank::with_todos(source.text)
    } else {
        Ok(source.text.to_owned())
    }
}

/// A root of `penguin` that suits an answer from either style of starter.
pub fn open_module() -> String {
    let mut text = blank::without_state(&blank::without_examples(MODULE.text));
    for source in ANSWERS {
        let module = source.file_name().trim_end_matches(".rs");
        text += &format!("pub use {module}::*;\n");
    }
    text
}

/// Every file of the starter, as its path and its text.
fn files(style: Style) -> anyhow::Result<Vec<(String, String)>> {
    let mut files = Vec::from(TEMPLATES.map(|(path, text)| (path.to_owned(), text.to_owned())));
    for source in GIVEN.iter().chain(&TESTS).chain(&GAME) {
        let path = source.path.replace("games/", "");
        files.push((path, source.text.to_owned()));
    }
    for source in ANSWERS {
        let text = match style {
            Style::Guided => blank::with_todos(source.text)?,
            Style::Bare => blank::names_only(source.text)?,
        };
        files.push((source.path.to_owned(), text));
    }
    let module = match style {
        Style::Guided => blank::without_examples(MODULE.text),
        Style::Bare => blank::without_state(&blank::without_examples(MODULE.text)),
    };
    files.push((MODULE.path.to_owned(), module));
    Ok(files)
}

/// Locks the dependencies to versions in cargo's cache, so that the first build needs no network.
///
/// If they are not there, that build fetches them as usual.
fn lock(starter: &Path) -> anyhow::Result<()> {
    let lock_file = starter.join("Cargo.lock");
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
    vendored.context("cannot fetch dyn-clone and downcast-rs; run this once with a network")?;

    for package in fs::read_dir(starter.join(VENDOR))? {
        drop_file_checksums(&package?.path().join(".cargo-checksum.json"))?;
    }
    let config = include_str!("templates/offline.toml");
    handout::write(starter, ".cargo/config.toml", config)
}

/// Cargo refuses a vendored file that has changed, as each does when git checks it out with CRLF.
fn drop_file_checksums(path: &Path) -> anyhow::Result<()> {
    let mut checksums: Checksums = serde_json::from_slice(&fs::read(path)?)?;
    checksums.files.clear();
    Ok(fs::write(path, serde_json::to_vec(&checksums)?)?)
}
