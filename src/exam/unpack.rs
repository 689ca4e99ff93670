//! Laying a class out as JPlag and Dolos want it: a folder of source for each student.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Context;

use super::assignment::Assignment;
use super::submission::Submission;
use super::temporary;
use crate::scaffold::place;

/// The folder for the code that every student was given, which those tools can be told to ignore.
const STARTER: &str = "_starter";
/// The most characters of an id that are used in a file's name. This leaves room for a number and
/// an extension.
const LONGEST_NAME: usize = 60;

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

/// Gives out file names that are valid on every system. It never gives the same name twice.
#[derive(Debug, Default)]
pub struct FileNames(HashSet<String>);

impl FileNames {
    pub fn claim(&mut self, id: &str) -> String {
        let is_reserved = |it: char| it.is_control() || r#"/\:*?"<>|"#.contains(it);
        let name = id.replace(is_reserved, "_");
        let name = String::from_iter(name.trim_matches(['.', ' ']).chars().take(LONGEST_NAME));
        let is_device = ["con", "prn", "aux", "nul", ""].contains(&name.to_lowercase().as_str());
        let name = if is_device { name + "_" } else { name };

        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut choices = [name.clone()].into_iter().chain(numbered);
        choices
            .find(|it| self.0.insert(it.to_lowercase()))
            .expect("the numbers never run out")
    }
}
