//! The crate that a learner starts from, derived from the syntax of the solution and its tests.

mod bare;
mod blank;
mod bodies;
mod comments;
mod constants;
mod create;
mod data;
mod design;
mod examples;
mod handout;
mod hidden;
mod leaks;
mod listing;
mod module;
mod named;
mod scope;
mod stand_in;
mod steps;
#[cfg(test)]
mod tests;
mod unfinished;
mod unreached;
mod uses;

use std::collections::BTreeSet;

use super::assignment::manifest::{Manifest, without_missing_targets};
use super::assignment::mistakes::Mistakes;
use super::assignment::settings::Settings;
use super::rubric::Rubric;
use super::tree::{Tree, file_name, is_below};
use crate::scaffold::origins::Origins;
pub use bare::open_root;
pub use create::{Dependencies, VENDOR, create};
pub use design::expected;
pub use handout::{Style, both_styles, handout};
pub use leaks::leaks;
pub use stand_in::unwritten_value;
pub use unfinished::unfinished;

#[derive(Debug)]
pub struct Starter {
    /// The starter's files. Each function that the student writes has its signature, its docs, its
    /// hints and a `todo!()`. [`handout()`] completes them with the list of what to write.
    pub files: Tree,
    /// The source files that have nothing to write, although the settings do not call them `whole`.
    pub provided: Vec<String>,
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
    /// The same, with its modules.
    pub full_name: String,
    /// The lines of its TODO comments, which are handed out.
    pub hints: Vec<String>,
    pub file: String,
    pub bytes: std::ops::Range<usize>,
}

impl Starter {
    pub fn as_it_is(files: Tree) -> Self {
        Self {
            files,
            provided: Vec::new(),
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
    origins: &Origins,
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

    blank::take_out_answers(&mut starter, settings, origins, mistakes)?;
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

    handout::add_teachers_task(&mut starter.files, solution, settings)?;
    let ignored = format!("/target\n/*{}.zip\n", settings.zip_name.suffix);
    starter.files.insert(".gitignore", ignored);
    Ok(starter)
}

/// Whether `path` is a backup that an editor or a merge has left behind. Such a file could hold an
/// old solution.
fn is_a_backup(path: &str) -> bool {
    let name = file_name(path);
    let endings = ["~", "#", ".bak", ".old", ".orig", ".rej", ".swp", ".tmp"];
    endings.iter().any(|it| name.ends_with(it)) || name.contains(".rs.") && !name.ends_with(".rs")
}
