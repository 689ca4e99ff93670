//! An assignment: a finished crate, its tests, and `assignment.toml`.

mod folder;
pub mod init;
mod lines;
pub mod manifest;
pub mod mistakes;
mod proposal;
pub mod settings;
pub mod suites;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};

use super::rubric::Rubric;
use super::starter::{self, Starter};
use super::submission::Shape;
use super::tree::{Tree, is_below};
use crate::scaffold::origins::Origins;
use crate::support::parallel::with_deep_stack;
use manifest::Manifest;
use mistakes::Mistakes;
use settings::{Name, Settings};
use suites::Suites;

pub const SETTINGS_FILE: &str = "assignment.toml";

#[derive(Debug)]
pub struct Assignment {
    /// Where it was read from. The built-in one has no folder.
    pub folder: Option<PathBuf>,
    pub settings: Settings,
    pub manifest: Manifest,
    pub rubric: Rubric,
    /// The crate with its solution or, in a student's copy, with the student's work.
    pub files: Tree,
    /// What the students are given.
    pub starter: Starter,
    /// What a submission looks like.
    pub shape: Arc<Shape>,
    /// Every test that was found, whether or not the rubric has it.
    pub suites: Suites,
    /// Where its items came from, if it was ported.
    pub origins: Origins,
    /// Whether it is the Penguin Impact exam that is built in.
    pub is_built_in: bool,
}

impl Assignment {
    pub fn is_in(folder: &Path) -> bool {
        folder.join(SETTINGS_FILE).is_file()
    }

    pub fn read(folder: &Path) -> anyhow::Result<Self> {
        // The user may have named the settings file instead of its folder.
        let folder = match folder.parent() {
            _ if folder == Path::new(SETTINGS_FILE) => Path::new("."),
            Some(parent) if folder.ends_with(SETTINGS_FILE) => parent,
            _ => folder,
        };
        ensure!(
            Self::is_in(folder),
            "{} has no {SETTINGS_FILE}; name the folder of the solution, and run `penguin exam \
             init` there",
            folder.display()
        );
        let assignment = Self::new(folder::read_assignment(folder)?, Some(folder))?;
        ensure!(
            assignment.files.has("Cargo.lock") || !assignment.manifest.has_dependencies(),
            "{} has dependencies and no Cargo.lock to fix their versions; run `cargo build` there",
            folder.display()
        );
        Ok(assignment)
    }

    /// Describes what is handed in for the assignment in `folder`. No Rust is parsed, so this works
    /// even if the source has a syntax error.
    pub fn shape_in(folder: &Path) -> anyhow::Result<Arc<Shape>> {
        let files = folder::read_assignment(folder)?;
        let text = files.text(SETTINGS_FILE).unwrap_or_default();
        let settings = Settings::parse(&Mistakes::in_file(Some(folder), text))?;
        Ok(Arc::new(Shape::new(&settings, &files)))
    }

    pub fn new(files: Tree, folder: Option<&Path>) -> anyhow::Result<Self> {
        with_deep_stack(|| Self::analyse(files.clone(), folder))
    }

    fn analyse(files: Tree, folder: Option<&Path>) -> anyhow::Result<Self> {
        let text = files.text(SETTINGS_FILE).context("there are no settings")?;
        let mistakes = Mistakes::in_file(folder, text);
        let mut settings = Settings::parse(&mistakes)?;
        let origins = folder::origins(&files)?;
        let manifest = Manifest::read(&files)?;
        let suites = Suites::find(&files, &manifest)?;
        let rubric = lines::rubric(&settings, &suites, &mistakes)?;

        let starter = match settings.student_copy {
            Some(_) => Starter::as_it_is(files.clone()),
            None => {
                folder::check_paths(&settings, &files, &mistakes)?;
                starter::derive(&files, &manifest, &settings, &origins, &rubric, &mistakes)?
            }
        };
        let provided = starter.provided.iter().cloned();
        settings
            .starter
            .whole
            .extend(provided.map(|path| Name::new(0..0, path)));
        Ok(Self {
            folder: folder.map(Path::to_owned),
            shape: Arc::new(Shape::new(&settings, &starter.files)),
            suites,
            origins,
            is_built_in: false,
            settings,
            manifest,
            rubric,
            files,
            starter,
        })
    }

    /// Whether this is a starter, which has no solution and no hidden test.
    pub fn is_student_copy(&self) -> bool {
        self.settings.student_copy.is_some()
    }

    /// The part of the crate that a student would hand in.
    pub fn answer(&self) -> Tree {
        self.files.only(|path| self.settings.is_handed_in(path))
    }

    /// The files that a hidden or a visible test may read, other than Rust source.
    pub fn data(&self, is_for_hidden_test: bool) -> Tree {
        let has_secrets = !is_for_hidden_test && self.rubric.tests().any(|test| test.is_hidden);
        let is_secret = |path: &str| {
            has_secrets
                && !self.starter.files.has(path)
                && !self.starter.unlisted_data.contains(path)
        };
        let is_data = |path: &str| is_below(path, "tests") || self.settings.is_whole(path);
        self.files
            .only(|path| is_data(path) && !path.ends_with(".rs") && !is_secret(path))
    }
}
