//! Telling a section of a class, which holds students, from a student who handed in several things.
//!
//! Only names can tell them apart: `sec1/{al,bo}.zip` has the shape of `al/{draft,final}.zip`.

use std::collections::HashSet;

use super::contents::{Contents, is_work};
use super::id::{Id, Label, Source};
use super::kind::Kind;
use super::node::Node;
use super::project::Project;

/// How many wrappers may lie between a section and its students, as in `sec1/download.zip`.
const MOST_WRAPPERS: usize = 2;
/// A folder with at least this many different names is taken to hold several students, and not
/// several versions of one answer.
const MANY_NAMES: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Section,
    Student,
    /// It could be either, as a folder `extra` that holds only `6501.zip` could. It counts as a
    /// section if there is a section beside it.
    Either,
}

/// Decides whether `entry` of a class is a section or one student.
pub fn judge(entry: &Node) -> Verdict {
    judge_within(entry, MOST_WRAPPERS)
}

fn judge_within(entry: &Node, wrappers: usize) -> Verdict {
    let id = entry.id();
    // If the name says whose work this is, it is one student's, whatever names the student used
    // inside it.
    if id.source == Source::Platform || id.source == Source::Stated && !id.mentions_a_section() {
        return Verdict::Student;
    }
    let work: Vec<Node> = match entry.enter() {
        Ok(folder) if !Project::fills(&folder) => {
            let entries = Contents::of(&folder).entries;
            entries.into_iter().filter(is_work).collect()
        }
        _ => return Verdict::Student,
    };

    let count = |wanted: &dyn Fn(&Id) -> bool| {
        let ids = work.iter().map(Node::id).filter(wanted);
        ids.map(|inner| inner.text).collect::<HashSet<_>>().len()
    };
    let ids = count(&|inner| inner.is_sure() || inner.is_long_number());
    let names = count(&|inner| !id.has_version(inner));
    let is_section = match id.label() {
        _ if ids > 1 => true,
        _ if id.is_long_number() => return Verdict::Student,
        // `2110215_sec1_Q3` is a section, because it holds other people's ids. `6501_sec1_Q3` holds
        // no other id, so it is one student.
        _ if id.is_sure() => {
            names >= MANY_NAMES || count(&|inner| inner.is_sure() && !id.includes(inner)) > 0
        }
        Some(Label::Section) => names > 0 || work.len() > 1 || count(&Id::is_likely) > 0,
        // If there is one id, and beside it a name for work such as `notes.rar`, then the whole
        // folder is that one student's.
        _ if ids == 1 && count(&|inner| id.has_version(inner)) > 0 => return Verdict::Student,
        Some(Label::Group) => ids > 0 || names > 1,
        None => names >= MANY_NAMES,
    };

    // Zips are opened only if there are few of them. Opening many would be slow, and a folder that
    // only wraps a section holds only a few.
    let is_worth_a_look = |inner: &&Node| inner.kind == Kind::Folder || work.len() <= MANY_NAMES;
    let holds_a_section = || {
        let mut inside = work.iter().filter(is_worth_a_look);
        inside.any(|inner| judge_within(inner, wrappers - 1) == Verdict::Section)
    };
    if is_section || wrappers > 0 && holds_a_section() {
        Verdict::Section
    } else if !id.is_sure() && (ids > 0 || names > 1) {
        Verdict::Either
    } else {
        Verdict::Student
    }
}
