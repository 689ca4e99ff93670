//! Finding what students handed in, and copying out the files that count.
//!
//! Nothing is ever unpacked whole. The rest of the grader sees only the copy, which has the same
//! layout for every student: the assignment's folder, such as `src`, and `uml`.
//!
//! The search goes from the outside in: a `class`, perhaps its `section`s, each `student`, and the
//! `project` that a student wrote. Every file that it passes over gets a [`Warning`].

mod archive;
mod class;
mod code_page;
mod contents;
mod fault;
mod files;
mod gradescope;
mod id;
mod kind;
mod node;
mod platform;
mod project;
mod section;
mod shape;
mod student;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;

use super::account::Account;
use super::grade::Problem;
pub use code_page::CodePage;
pub use files::Files;
pub use id::is_placeholder;
use kind::Kind;
pub use kind::has_extension;
use node::Node;
pub use project::copy_crate;
pub use shape::Shape;

/// If a folder that is left out has more files than this, the warning names the folder instead of
/// each file.
const MOST_NAMED_FILES: usize = 10;

/// All that a search found.
#[derive(Debug, Default)]
pub struct Found {
    /// Sorted by id.
    pub submissions: Vec<Submission>,
    pub warnings: BTreeSet<Warning>,
}

/// What one student handed in.
#[derive(Debug)]
pub struct Submission {
    pub id: String,
    /// Whether the id could be a student's. It is false for a folder with a name such as `backup`.
    pub is_identified: bool,
    /// The path at which it was found, including any zips on the way.
    pub origin: String,
    pub account: Option<Arc<Account>>,
    pub files: Result<Files, Problem>,
}

/// Something that the teacher should know of the search.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Warning {
    /// The origin of a file or folder that is in no submission.
    LeftOut(String),
    /// The number of the code page that was guessed in order to read an id.
    GuessedCodePage(u16),
}

/// The submissions in `paths`. Each path is one student's work, or a whole class.
///
/// Names that are not UTF-8 are read in `code_page`, or else in the one that suits them best.
pub fn find(
    paths: &[PathBuf],
    shape: &Arc<Shape>,
    code_page: Option<CodePage>,
) -> anyhow::Result<Found> {
    let open = |path: &PathBuf| {
        let shown = path.display();
        Node::open(path, shape, code_page)
            .with_context(|| format!("cannot open {shown}; name a folder or a zip"))
    };
    let nodes: Vec<Node> = paths.iter().map(open).collect::<Result<_, _>>()?;

    let mut found = Found::default();
    found.search(nodes)?;
    let submissions = &mut found.submissions;
    submissions.sort_by(|a, b| (&a.id, &a.origin).cmp(&(&b.id, &b.origin)));
    Ok(found)
}

impl Submission {
    /// A submission of `files` that are already known to be one answer.
    pub fn of(id: &str, files: Files) -> Self {
        Self {
            id: id.to_owned(),
            is_identified: true,
            origin: String::new(),
            account: None,
            files: Ok(files),
        }
    }
}

impl Found {
    /// Adds a warning that `node` is left out, or one warning for each file in it.
    fn leave_out(&mut self, node: &Node) {
        let files = node.descendants().filter(|node| node.kind != Kind::Folder);
        let mut files: Vec<Node> = files.take(MOST_NAMED_FILES + 1).collect();
        if files.is_empty() || files.len() > MOST_NAMED_FILES {
            files = vec![node.clone()];
        }
        let warnings = files.into_iter().map(|file| Warning::LeftOut(file.origin));
        self.warnings.extend(warnings);
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LeftOut(origin) => write!(f, "left out of the grading: {origin}"),
            Self::GuessedCodePage(number) => write!(
                f,
                "some names are not UTF-8, and were read in code page {number}; if they look \
                 wrong, name the right one with --code-page"
            ),
        }
    }
}
