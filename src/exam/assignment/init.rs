//! Writing a first `assignment.toml` for a finished crate.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};
use askama::Template;

use super::manifest::Manifest;
use super::settings::VERSION;
use super::suites::Suites;
use super::{Assignment, SETTINGS_FILE, folder};
use crate::scaffold::cargo::{cargo, offline_first, quoted};
use crate::uml::parallel::with_deep_stack;

#[derive(Template)]
#[template(path = "assignment.toml.in", escape = "none")]
struct FirstSettings<'a> {
    name: &'a str,
    suites: &'a Suites,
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
    ensure!(
        suites.tests.iter().any(|it| !it.is_optional),
        "{shown} has no `#[test]` under tests/. Move the tests that are to earn points there: a \
         student can change those in src/"
    );
    if manifest.has_dependencies() && !files.has("Cargo.lock") {
        offline_first(|| cargo(folder, &["generate-lockfile"]))?;
    }

    let settings = FirstSettings {
        name: &manifest.package.name,
        suites: &suites,
    };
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
