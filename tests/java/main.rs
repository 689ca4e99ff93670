//! `penguin uml` on Java.

#![cfg(feature = "cli")]

#[allow(dead_code, reason = "the helpers for crates are not needed here")]
#[path = "../uml/fixture.rs"]
mod fixture;
#[path = "../support/mod.rs"]
mod support;

mod bad_input;
mod declarations;
mod layouts;
mod names;
mod outputs;
mod questions;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use penguin_impact::java;
use penguin_impact::uml::{RelationKind, Source};

use fixture::Folder;

/// A project below this suite's folder.
fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/java")
        .join(name)
}

/// The types at `path`, a line for each arrow that a picture draws, and the warnings.
fn summary(path: &Path) -> String {
    let mut reading = java::read(&Source::new(path)).unwrap();
    reading
        .model
        .relations
        .retain(|it| it.kind != RelationKind::Dependency);
    let mut text = fixture::summary(&reading.model);
    for warning in reading.warnings {
        let warning = warning.to_string().replace(path.to_str().unwrap(), "");
        writeln!(text, "warning: {}", warning.replace('\\', "/")).unwrap();
    }
    text
}

/// The summary of a project with a file for each of `sources`.
fn summary_of(sources: &[&str]) -> String {
    let folder = Folder::with(&[]);
    for (number, source) in sources.iter().enumerate() {
        folder.write(&format!("F{number}.java"), source);
    }
    summary(folder.root())
}
