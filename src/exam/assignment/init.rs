//! Writing a first `assignment.toml` for a finished crate.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};
use askama::Template;

use super::manifest::Manifest;
use super::proposal::{Proposal, propose};
use super::settings::VERSION;
use super::suites::Suites;
use super::{Assignment, SETTINGS_FILE, folder};
use crate::scaffold::cargo::{cargo, offline_first, quoted};
use crate::scaffold::origins::ORIGINS_FILE;
use crate::support::parallel::with_deep_stack;

#[derive(Template)]
#[template(path = "assignment.toml.in", escape = "none")]
struct FirstSettings<'a> {
    name: &'a str,
    suites: &'a Suites,
    /// Only a ported crate has one.
    proposal: Option<Proposal>,
    has_tests: bool,
}

/// Writes a first settings file into `folder`, and returns the assignment that the file describes.
pub fn init(folder: &Path) -> anyhow::Result<Assignment> {
    let (path, shown) = (folder.join(SETTINGS_FILE), folder.display());
    ensure!(
        !path.exists(),
        "{} is already there; edit it, or delete it to start again",
        path.display()
    );

    let mut files = folder::read_crate(folder)?;
    let manifest = Manifest::read(&files).with_context(|| format!("cannot use {shown}"))?;
    let suites = with_deep_stack(|| Suites::find(&files, &manifest))?;
    if manifest.has_dependencies() && !files.has("Cargo.lock") {
        offline_first(|| cargo(folder, &["generate-lockfile"]))?;
    }

    let mut settings = FirstSettings {
        name: &manifest.package.name,
        suites: &suites,
        proposal: None,
        has_tests: suites.tests.iter().any(|test| !test.is_optional),
    };
    if files.has(ORIGINS_FILE) {
        files.insert(SETTINGS_FILE, settings.render()?);
        let draft = Assignment::new(files.clone(), Some(folder))?;
        settings.proposal = Some(with_deep_stack(|| propose(&draft))?);
    }
    let text = settings.render()? + "\n";
    // The assignment is checked before the file is written, so that a crate that cannot be an
    // assignment gets no settings file.
    files.insert(SETTINGS_FILE, text.as_str());
    let assignment = Assignment::new(files, Some(folder))?;
    File::create_new(&path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(assignment)
}
