//! The cache of results. Its key is a hash of everything that decides them.
//!
//! Each result is stored as soon as it is final, so a run that is interrupted loses no finished
//! work.

use std::path::PathBuf;
use std::{fs, io};

use crate::exam::assignment::SETTINGS_FILE;
use crate::exam::grader::cache;
use crate::exam::grader::findings::Attempt;
use crate::exam::grader::state::Grader;
use crate::exam::tree::{Tree, digest};
use crate::support::files::{folder_of, replace};

/// The file of one result.
#[derive(Debug)]
pub struct CacheEntry(PathBuf);

impl Grader {
    /// A hash of everything that decides a result, except the submission. Points and deadlines are
    /// left out, because they are applied later. So changing them needs no new run.
    pub fn conditions(&self) -> io::Result<String> {
        let (assignment, program) = (&self.assignment, self.runner.helper.program.metadata()?);
        let is_code = |path: &str| path != SETTINGS_FILE && path != "README.md";
        let checks: Vec<_> = assignment
            .rubric
            .lines
            .iter()
            .map(|line| &line.check)
            .collect();
        let starter = &assignment.settings.starter;
        let whole: Vec<_> = starter.whole.iter().map(|name| name.get_ref()).collect();
        Ok(digest([
            format!("{} {:?}", program.len(), program.modified()?),
            self.toolchain.identity(),
            assignment.files.only(is_code).digest(),
            assignment.starter.files.only(is_code).digest(),
            format!("{checks:?} {:?}", assignment.settings.limits),
            format!(
                "{} {:?} {:?}",
                starter.folder, starter.unlisted, starter.optional_methods
            ),
            format!("{whole:?} {}", starter.may_edit_whole),
            format!(
                "{:?} {:?} {}",
                self.settings.timeout, self.runner.sandbox, self.settings.suggests
            ),
        ]))
    }

    /// The file for the result of `answer`, or `None` if this machine has no cache folder.
    pub fn cache_entry(&self, answer: &Tree) -> Option<CacheEntry> {
        let name = digest([&self.conditions, &answer.digest()]) + ".json";
        Some(CacheEntry(cache::folder()?.join("results").join(name)))
    }
}

impl CacheEntry {
    pub fn load(&self) -> Option<Attempt> {
        serde_json::from_slice(&fs::read(&self.0).ok()?).ok()
    }

    pub fn store(&self, attempt: &Attempt) {
        let write = || {
            fs::create_dir_all(folder_of(&self.0))?;
            replace(&self.0, serde_json::to_vec(attempt)?.as_slice())
        };
        // An error, such as a read-only home folder, only means that the next run grades this
        // answer again.
        let _: io::Result<()> = write();
    }
}
