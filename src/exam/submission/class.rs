//! Telling a class from one student, and finding each student's answer however it is wrapped.

use super::Submission;
use super::id::Id;
use super::node::{Kind, Node};
use super::project::{Files, Project};
use crate::exam::grade::{Problem, Status};

/// How many folders deep an answer is looked for.
const DEEPEST_FOLDER: usize = 8;
/// How many zips one student may nest.
const DEEPEST_ZIP: usize = 3;
/// How many answers and zips one student's zip may hold.
const MOST_COPIES: usize = 4;

/// Cargo's folders, which can be huge and never hold the answer.
const SKIPPED_FOLDERS: [&str; 2] = ["target", "vendor"];

/// The submissions in what the user named.
///
/// One of several paths, as in `class/*`, is likelier a student than a class of one, so it gets
/// the id that it would have in a class.
pub fn submissions(mut node: Node, is_one_of_several: bool) -> Vec<Submission> {
    let mut id = Id::of(&node);
    let mut is_students_zip = false;

    // Each round takes off one wrapper: a folder or a zip with only one thing of interest in it.
    for _ in 0..DEEPEST_FOLDER {
        is_students_zip |= node.kind == Kind::File && id.is_stated;
        node = match node.enter() {
            Ok(folder) => folder,
            Err(problem) => return vec![submission(&id, &node, Err(problem))],
        };
        if Project::at(&node).is_some() || node.child("src").is_some() {
            break;
        }

        let entries = entries(&node);
        let work: Vec<&Node> = entries.iter().filter(|entry| is_work(entry)).collect();
        let is_handed_in = |entry: &&Node| entry.is_archive() || Id::of(entry).is_stated;
        match work[..] {
            [] => break,
            [only] => {
                let inner = Id::of(only);
                let names_student = match only.is_archive() {
                    _ if is_one_of_several => false,
                    true => inner.is_stated || !id.is_likely(),
                    false => inner.is_likely() && !id.is_likely(),
                };
                id = if names_student {
                    inner
                } else {
                    id.inside(only)
                };
                node = only.clone();
            }
            _ if is_students_zip && !work.iter().all(is_handed_in) => break,
            _ => {
                let student = |entry| answers(&Id::of(entry), entry, 0);
                return entries.iter().flat_map(student).collect();
            }
        }
    }
    answers(&id, &node, 0)
}

/// The answers in one student's folder or zip, or a submission that says why there is none.
fn answers(id: &Id, node: &Node, zips: usize) -> Vec<Submission> {
    search(id, node, zips).unwrap_or_else(|problem| vec![submission(id, node, Err(problem))])
}

fn search(id: &Id, node: &Node, zips: usize) -> Result<Vec<Submission>, Problem> {
    let is_zip = node.kind == Kind::File;
    let zips = zips + usize::from(is_zip);
    if zips > DEEPEST_ZIP {
        let message = format!("zips are nested over the limit of {DEEPEST_ZIP} deep");
        return Err(Status::Refused.because(message));
    }
    let folder = node.enter()?;
    let candidates = candidates(id, &folder, DEEPEST_FOLDER);
    if candidates.is_empty() {
        return Err(why_empty(&folder));
    }
    if is_zip && candidates.len() > MOST_COPIES {
        return Err(Status::Refused.because(format!(
            "the zip holds over {MOST_COPIES} answers; if it is a class, grade it by its own name"
        )));
    }

    let mut found = Vec::new();
    for (id, node) in candidates {
        match Project::at(&node) {
            Some(project) => found.push(submission(&id, &node, project.copy(&node))),
            None => found.extend(answers(&id, &node, zips)),
        }
    }
    // Beside an answer, a stray `notes.rar` is no second submission.
    if found.iter().any(|submission| submission.files.is_ok()) {
        found.retain(|submission| submission.files.is_ok() || submission.id != id.text);
    }
    Ok(found)
}

/// The projects and the unopened files at or under `node`, each with its id.
fn candidates(id: &Id, node: &Node, depth: usize) -> Vec<(Id, Node)> {
    if node.kind == Kind::File || Project::at(node).is_some() {
        return vec![(id.clone(), node.clone())];
    }
    let below = |entry: &Node| candidates(&id.inside(entry), entry, depth - 1);
    match depth {
        0 => Vec::new(),
        _ => entries(node).iter().flat_map(below).collect(),
    }
}

/// What in `folder` could be a student's. A platform's `index.html` could not.
fn entries(folder: &Node) -> Vec<Node> {
    let mut entries = folder.children().unwrap_or_default();
    entries.retain(|entry| match entry.kind {
        Kind::File => entry.is_archive() || Id::of(entry).is_stated,
        Kind::Folder | Kind::Link => !SKIPPED_FOLDERS.contains(&entry.name.as_str()),
    });
    entries
}

/// Whether `entry` is named as a student's work is, or holds code.
fn is_work(entry: &Node) -> bool {
    let is_code = |node: &Node| node.is_archive() || node.has_extension(&["rs", "java"]);
    Id::of(entry).is_likely()
        || entry.name.starts_with(|first: char| first.is_ascii_digit())
        || find_below(entry, &is_code, DEEPEST_FOLDER).is_some()
}

fn why_empty(folder: &Node) -> Problem {
    let find = |wanted: &dyn Fn(&Node) -> bool| find_below(folder, wanted, DEEPEST_FOLDER);
    if let Err(problem) = folder.children() {
        problem
    } else if let Some(java) = find(&|node| node.has_extension(&["java", "class"])) {
        let name = java.name;
        Status::JavaSource.because(format!("{name} is Java; this exam is answered in Rust"))
    } else if let Some(link) = find(&|node| node.kind == Kind::Link) {
        link.refuse_link()
    } else {
        Status::NoSource.because("there is no Rust source in a folder src/penguin")
    }
}

fn find_below(node: &Node, wanted: &dyn Fn(&Node) -> bool, depth: usize) -> Option<Node> {
    if wanted(node) {
        return Some(node.clone());
    }
    let depth = depth.checked_sub(1)?;
    let children = node.children().ok()?;
    children
        .iter()
        .filter(|child| !SKIPPED_FOLDERS.contains(&child.name.as_str()))
        .find_map(|child| find_below(child, wanted, depth))
}

fn submission(id: &Id, node: &Node, files: Result<Files, Problem>) -> Submission {
    Submission {
        id: id.text.clone(),
        origin: node.origin.clone(),
        twin: None,
        files,
    }
}
