//! Laying a class out as JPlag and Dolos want it: a folder of source for each student.

use std::path::Path;

use anyhow::Context;

use super::assignment::Assignment;
use super::file_names::FileNames;
use super::submission::Submission;
use super::temporary;
use crate::scaffold::place;

/// The folder for the code that every student was given, which those tools can be told to ignore.
const STARTER: &str = "_starter";

pub fn unpack(
    submissions: &[Submission],
    assignment: &Assignment,
    folder: &Path,
) -> anyhow::Result<()> {
    let draft = temporary::folder()?;
    let is_source = |path: &str| assignment.settings.is_handed_in(path) && path.ends_with(".rs");
    let mut names = FileNames::default();
    assignment
        .starter
        .files
        .only(is_source)
        .write(&draft.path().join(names.claim(STARTER)))?;
    for submission in submissions {
        if let Ok(files) = &submission.files {
            let own = draft.path().join(names.claim(&submission.id));
            files.to_tree()?.only(is_source).write(&own)?;
        }
    }
    place::copy_or_nothing(draft.path(), folder)
        .with_context(|| format!("cannot write {}", folder.display()))
}
