//! Finding what students handed in, and copying out the files that count.
//!
//! Nothing is ever unpacked whole. The rest of the grader sees only the copy, which has the same
//! layout for every student: the assignment's folder, such as `src`, and `uml`.
//!
//! The search has two steps. The `walk` finds every piece of work, and `naming` gives each an id
//! and the clues from which a roster can tell its owner. Every file that the walk passes over gets
//! a [`Warning`].

mod archive;
mod code_page;
mod fault;
mod files;
mod id;
mod kind;
mod naming;
mod node;
mod piece;
mod platform;
mod project;
mod shape;
#[cfg(test)]
mod tests;
mod unread;
mod upload;
mod walk;

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;

use super::account::Clues;
use super::grade::Problem;
pub use code_page::CodePage;

pub use files::Files;
use kind::Kind;
pub use kind::has_extension;
use node::Node;
use piece::{Piece, Step};
pub use platform::gradescope::autograders_account;
pub use project::copy_crate;
pub use shape::Shape;
use walk::Walk;

/// If a folder that is left out has more files than this, the warning names the folder instead of
/// each file.
const MOST_NAMED_FILES: usize = 10;

/// What to look for.
#[derive(Debug)]
pub struct Search {
    pub shape: Arc<Shape>,
    /// For names that are not UTF-8. Without it, an id that needs one is an error.
    pub code_page: Option<CodePage>,
    /// The number of each student in Canvas's export, with the ways in which Canvas may write that
    /// student's name.
    pub canvas_users: HashMap<String, Vec<String>>,
    /// If the only path is a crate, it may hold this many other answers that are not graded, such as
    /// the zip that was packed from it.
    pub spare_answers: usize,
}

/// All that a search found.
#[derive(Debug, Default)]
pub struct Found {
    /// Sorted by id.
    pub submissions: Vec<Submission>,
    pub warnings: BTreeSet<Warning>,
}

/// One piece of work.
#[derive(Debug)]
pub struct Submission {
    pub id: String,
    /// The path at which it was found, including any zips on the way.
    pub origin: String,
    pub clues: Clues,
    pub files: Result<Files, Problem>,
}

/// Something that the teacher should know of the search.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Warning {
    /// The origin of a file or folder that is in no submission.
    LeftOut(String),
}

impl Search {
    pub fn new(shape: &Arc<Shape>) -> Self {
        Self {
            shape: Arc::clone(shape),
            code_page: None,
            canvas_users: HashMap::new(),
            spare_answers: 0,
        }
    }

    /// The submissions in `paths`. Each path is one student's work, or a whole class.
    pub fn find(&self, paths: &[PathBuf]) -> anyhow::Result<Found> {
        let open = |path: &PathBuf| {
            let shown = path.display();
            Node::open(path, &self.shape, self.code_page)
                .with_context(|| format!("cannot open {shown}; name a folder or a zip"))
        };
        let named: Vec<Node> = paths.iter().map(open).collect::<Result<_, _>>()?;

        let (mut found, mut pieces) = (Found::default(), Vec::new());
        for node in platform::gather(named.clone(), self) {
            let mut walk = Walk {
                search: self,
                found: &mut found,
            };
            pieces.extend(walk.visit(&node, &Step::parents_of(&node))?);
        }
        if let [only] = &named[..]
            && self.is_just_a_crate(only, &pieces)
        {
            pieces
                .drain(1..)
                .for_each(|spare| found.leave_out_path(spare.origin));
            pieces[0].unread.take_if(|_| self.spare_answers > 0);
        }

        found.submissions = naming::name(pieces);
        let is_unread = |work: &&Submission| {
            work.id.contains(char::REPLACEMENT_CHARACTER) && self.code_page.is_none()
        };
        if let Some(work) = found.submissions.iter().find(is_unread) {
            anyhow::bail!(
                "the name of {} is not UTF-8; give its Windows code page with --code-page, such as 850 for \
         Western Europe or 874 for Thai",
                work.origin
            );
        }
        let order = |work: &Submission| (work.id.clone(), work.origin.clone());
        found.submissions.sort_by_cached_key(order);
        Ok(found)
    }

    /// Whether the first of `pieces` is the crate in `folder`, and the others are spare.
    fn is_just_a_crate(&self, folder: &Node, pieces: &[Piece]) -> bool {
        folder.child("Cargo.toml").is_some()
            && pieces[0].origin == folder.origin
            && pieces.len() - 1 <= self.spare_answers
    }
}

impl Submission {
    /// A submission of `files` that are already known to be one answer.
    pub fn of(id: &str, files: Files) -> Self {
        Self {
            id: id.to_owned(),
            origin: String::new(),
            clues: Clues::default(),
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
        for file in files {
            self.leave_out_path(file.origin);
        }
    }

    fn leave_out_path(&mut self, origin: String) {
        self.warnings.insert(Warning::LeftOut(origin));
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LeftOut(origin) => write!(f, "left out of the grading: {origin}"),
        }
    }
}
