//! Reading a student's id from the name of a file or folder.

use super::node::{Kind, Node, is_archive_name};
use crate::exam::grade::printable_name;

/// What the exam asks for after the id, in the name of the zip.
pub const SUFFIX: &str = "_Q3";

/// What Moodle puts in the name of each student's folder.
const MOODLE_MARK: &str = "_assignsubmission_";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Id {
    pub text: String,
    /// Whether the name had the [`SUFFIX`], so that it is surely an id.
    pub is_stated: bool,
}

impl Id {
    /// The name of `node`, less its extension and its suffix.
    pub fn of(node: &Node) -> Self {
        let mut stem = node.name.as_str();
        // The dot in a folder called `j.doe` starts no extension, and `.tar.gz` is two.
        let mut has_extension = node.kind == Kind::File;
        while let Some((before, _)) = stem.rsplit_once('.')
            && !before.is_empty()
            && (has_extension || is_archive_name(stem))
        {
            (stem, has_extension) = (before, false);
        }

        let suffix = stem.to_ascii_uppercase().rfind(SUFFIX);
        let suffix = suffix.filter(|&at| at > 0 && is_copy_mark(&stem[at + SUFFIX.len()..]));
        Self {
            text: printable_name(stem[..suffix.unwrap_or(stem.len())].trim()),
            is_stated: suffix.is_some(),
        }
    }

    /// Whether this looks like a student's name, and not a class's or a project's.
    pub fn is_likely(&self) -> bool {
        let is_number = self.text.chars().all(|c| c.is_ascii_digit());
        self.is_stated || is_number || self.text.contains(MOODLE_MARK)
    }

    /// The id for what lies in `node`: the outermost one stated, or else the outermost name.
    pub fn inside(&self, node: &Node) -> Self {
        match Self::of(node) {
            inner if inner.is_stated && !self.is_stated => inner,
            _ => self.clone(),
        }
    }
}

/// Whether `text` is nothing, or what a browser or platform adds to a second copy: ` (1)`, `-2`.
fn is_copy_mark(text: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    !text.starts_with(is_digit) && text.chars().all(|c| is_digit(c) || " ()-".contains(c))
}
