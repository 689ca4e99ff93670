//! The crate that a learner starts from, derived from the syntax of the solution and its tests.

mod bare;
mod blank;
mod bodies;
mod create;
mod data;
mod examples;
mod hidden;
mod stand_in;
#[cfg(test)]
mod tests;
mod uses;

use askama::Template;

use super::assignment::SETTINGS_FILE;
use super::assignment::manifest::without_missing_targets;
use super::assignment::mistakes::Mistakes;
use super::assignment::settings::{Settings, VERSION};
use super::points::Points;
use super::rubric::{Check, Line, Rubric};
use super::tree::{Tree, digest_of_words, file_name, is_below};
use crate::scaffold::cargo::quoted;
pub use bare::{bare, open_root};
pub use create::{Dependencies, VENDOR, create};
pub use stand_in::unwritten_value;

#[derive(Debug)]
pub struct Starter {
    /// The starter's files. Each function that the student writes has its signature, its docs, its
    /// hint and a `todo!()`.
    pub files: Tree,
    /// The bodies of the solution that the student has to write.
    pub blanked: Vec<Secret>,
    pub hidden: Vec<Secret>,
    pub warnings: Vec<String>,
}

/// The body of a function that is kept from the students.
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
            warnings: Vec::new(),
        }
    }
}

/// The starter for the crate `solution`.
///
/// The starter gets only the files that are known to be needed, since any other file could hold
/// answers.
pub fn derive(
    solution: &Tree,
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
    blank::take_out_answers(&mut starter, settings, mistakes)?;
    if rubric.tests().any(|test| test.is_hidden) {
        hidden::take_out_hidden_tests(&mut starter, rubric)?;
        data::take_out_hidden_data(&mut starter, solution, settings);
    }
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
