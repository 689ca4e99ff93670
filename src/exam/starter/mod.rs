//! The crate that a learner starts from, derived from the syntax of the solution and its tests.

mod bare;
mod blank;
mod bodies;
mod comments;
mod create;
mod data;
mod examples;
mod hidden;
mod leaks;
mod named;
mod stand_in;
#[cfg(test)]
mod tests;
mod unreached;
mod uses;

use std::collections::BTreeSet;

use askama::Template;

use super::assignment::SETTINGS_FILE;
use super::assignment::manifest::{Manifest, without_missing_targets};
use super::assignment::mistakes::Mistakes;
use super::assignment::settings::{Settings, VERSION};
use super::points::Points;
use super::rubric::{Check, Line, Rubric};
use super::tree::{Tree, digest_of_words, file_name, is_below};
use crate::scaffold::cargo::quoted;
pub use bare::{bare, open_root};
pub use create::{Dependencies, VENDOR, create};
pub use leaks::leaks;
pub use stand_in::unwritten_value;

#[derive(Debug)]
pub struct Starter {
    /// The starter's files. Each function that the student writes has its signature, its docs, its
    /// hint and a `todo!()`.
    pub files: Tree,
    /// The bodies of the solution that the student has to write.
    pub blanked: Vec<Secret>,
    pub hidden: Vec<Secret>,
    /// The data files that a visible or a hidden test may read. They are not among `files`.
    pub unlisted_data: BTreeSet<String>,
    /// What may give answers away. The teacher must settle each before the starter is handed out.
    pub doubts: Vec<String>,
    pub warnings: Vec<String>,
}

/// The body of a function or of a closure that is kept from the students.
#[derive(Debug, Clone)]
pub struct Secret {
    /// The function as a learner would name it, such as `FighterPenguin::fmt`.
    pub name: String,
    pub file: String,
    pub bytes: std::ops::Range<usize>,
}

#[derive(Template)]
#[template(path = "task.md.in", escape = "none")]
struct Task<'a> {
    settings: &'a Settings,
    lines: &'a [&'a Line],
    other_points: Points,
}

#[derive(Template)]
#[template(path = "student_copy.toml.in", escape = "none")]
struct StudentCopy<'a> {
    fixed_files: Vec<(String, String)>,
    settings: &'a Settings,
    lines: &'a [&'a Line],
    other_points: Points,
}

impl Starter {
    pub fn as_it_is(files: Tree) -> Self {
        Self {
            files,
            blanked: Vec::new(),
            hidden: Vec::new(),
            unlisted_data: BTreeSet::new(),
            doubts: Vec::new(),
            warnings: Vec::new(),
        }
    }

    fn warn_of_unnamed(&mut self, path: &str) {
        self.warnings.push(format!(
            "{path} is not handed out, because no source names it; if students need it, list it \
             under `whole`"
        ));
    }

    /// Removes the files that no source names, and returns their paths.
    fn take_out_unnamed(&mut self, manifest: &Manifest, settings: &Settings) -> Vec<String> {
        let unnamed = named::unnamed_files(&self.files, manifest, settings);
        self.files
            .retain(|path| !unnamed.iter().any(|name| name == path));
        unnamed
    }
}

/// The starter for the crate `solution`.
///
/// The starter gets only the files that are known to be needed, since any other file could hold
/// answers.
pub fn derive(
    solution: &Tree,
    manifest: &Manifest,
    settings: &Settings,
    rubric: &Rubric,
    mistakes: &Mistakes<'_>,
) -> anyhow::Result<Starter> {
    let is_needed = |path: &str| {
        ["Cargo.toml", "Cargo.lock", "build.rs"].contains(&path)
            || is_below(path, "src")
            || is_below(path, "tests")
            || settings.is_whole(path)
    };
    let is_given =
        |path: &str| is_needed(path) && !is_a_backup(path) && !settings.is_withheld(path);
    let mut starter = Starter::as_it_is(solution.only(is_given));
    for path in starter.take_out_unnamed(manifest, settings) {
        starter.warn_of_unnamed(&path);
    }

    blank::take_out_answers(&mut starter, settings, mistakes)?;
    for path in starter.take_out_unnamed(manifest, settings) {
        starter.doubts.push(format!(
            "only the solution's own code names {path}; list it under `whole` to hand it out, or \
             under `withheld` to keep it"
        ));
    }

    if rubric.tests().any(|test| test.is_hidden) {
        hidden::take_out_hidden_tests(&mut starter, rubric, settings)?;
        starter.take_out_unnamed(manifest, settings);
    }
    data::take_out_data(&mut starter, solution, settings, rubric);
    let manifest = solution.text("Cargo.toml").unwrap_or_default();
    let manifest = without_missing_targets(manifest, &starter.files);
    starter.files.insert("Cargo.toml", manifest);

    let is_shown = |line: &&Line| !line.is_hidden() && !matches!(line.check, Check::ByHand);
    let (lines, others): (Vec<_>, Vec<_>) = rubric.lines.iter().map(|it| &**it).partition(is_shown);
    let (lines, other_points) = (&lines[..], others.iter().map(|line| line.points).sum());
    let task = settings
        .task
        .as_ref()
        .and_then(|task| solution.bytes(task.get_ref()));
    let task = match task {
        Some(task) => task.to_vec(),
        None => (Task {
            settings,
            lines,
            other_points,
        }
        .render()?
            + "\n")
            .into_bytes(),
    };

    let files = &mut starter.files;
    let fixed = files.iter().filter(|(path, _)| settings.is_fixed(path));
    let fixed_files =
        Vec::from_iter(fixed.map(|(path, text)| (path.to_owned(), digest_of_words(text))));
    files.insert("README.md", task);
    files.insert(
        ".gitignore",
        format!("/target\n/*{}.zip\n", settings.zip_name.suffix),
    );
    files.insert(
        SETTINGS_FILE,
        StudentCopy {
            fixed_files,
            settings,
            lines,
            other_points,
        }
        .render()?
            + "\n",
    );
    Ok(starter)
}

/// Whether `path` is a backup that an editor or a merge has left behind. Such a file could hold an
/// old solution.
fn is_a_backup(path: &str) -> bool {
    let name = file_name(path);
    let endings = ["~", "#", ".bak", ".old", ".orig", ".rej", ".swp", ".tmp"];
    endings.iter().any(|it| name.ends_with(it)) || name.contains(".rs.") && !name.ends_with(".rs")
}
