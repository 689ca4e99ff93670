//! The crate that a learner starts from, derived from this project's own solution and tests.

mod blank;
mod hints;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, bail};

use super::cargo::{cargo, offline_first, output_of};
use super::handout::{self, ANSWERS, GAME, GIVEN, LIBRARY, MANIFEST, MODULE, TESTS};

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

/// The folder of a starter that holds its vendored dependencies.
pub const VENDOR: &str = "vendor";

/// The files that only a starter has, and where each goes.
const TEMPLATES: [(&str, &str); 8] = [
    ("Cargo.toml", MANIFEST),
    (".gitignore", "/target\n/*_Q3.zip\n"),
    ("README.md", include_str!("templates/task.md")),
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
pub fn create(folder: &Path, style: Style, dependencies: Dependencies) -> anyhow::Result<()> {
    let shown = folder.display();
    match fs::read_dir(folder).map(|mut entries| entries.next().is_some()) {
        Ok(true) => bail!("{shown} already has files; name a new or empty folder"),
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            bail!("cannot use {shown}: {error}; name a new or empty folder")
        }
        _ => {}
    }

    // A draft first, so that a failed download leaves no half of a starter in the way.
    let draft = tempfile::tempdir().context("cannot make a temporary folder")?;
    for (path, text) in files(style)? {
        handout::write(draft.path(), &path, &text)?;
    }
    match dependencies {
        Dependencies::Vendored => vendor(draft.path())?,
        // Locked to versions in cargo's cache, the first build needs no network. If they are
        // not there, that build fetches them as usual.
        Dependencies::Registry => {
            let _ = output_of(&mut cargo(
                draft.path(),
                &["generate-lockfile", "--offline"],
            ));
        }
    }
    copy_folder(draft.path(), folder).with_context(|| format!("cannot write {shown}"))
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

fn vendor(starter: &Path) -> anyhow::Result<()> {
    offline_first(|| cargo(starter, &["vendor", "--respect-source-config", VENDOR]))
        .context("cannot fetch dyn-clone and downcast-rs; run this once with a network")?;
    let config = include_str!("templates/offline.toml");
    handout::write(starter, ".cargo/config.toml", config)
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}
