//! Finding every piece of work below a folder or a zip, however the class is arranged.
//!
//! The walk never decides whether a folder is a section or a student. It only finds the pieces.

use super::fault::Fault;
use super::files::Files;
use super::kind::Kind;
use super::node::Node;
use super::piece::{Piece, Role, Step};
use super::project::Project;
use super::{Found, Search, platform, unread, upload};
use crate::exam::account::Contents;
use crate::exam::grade::{Problem, Status};

/// How many folders and zips may lie on the path of an answer, and how many of them may be zips.
const LONGEST_PATH: usize = 16;
const DEEPEST_ZIP: usize = 5;
/// The most pieces of work in one upload to a platform, and in a zip that lies inside the class.
const MOST_IN_AN_UPLOAD: usize = 4;
const MOST_IN_A_ZIP: usize = 500;

pub struct Walk<'a> {
    pub search: &'a Search,
    pub found: &'a mut Found,
}

impl Walk<'_> {
    /// The pieces of work in `node`, which the steps `above` lead to.
    pub fn visit(&mut self, node: &Node, above: &[Step]) -> anyhow::Result<Vec<Piece>> {
        let path = [above, &[Step::of(node)]].concat();
        match self.pieces_in(node, &path) {
            Ok(pieces) => Ok(pieces),
            Err(Fault::Student(problem)) => Ok(vec![piece(node, &path, Err(problem))?]),
            Err(Fault::Machine(error)) => Err(error),
        }
    }

    fn pieces_in(&mut self, node: &Node, path: &[Step]) -> Result<Vec<Piece>, Fault> {
        let count = |wanted: fn(Role) -> bool| path.iter().filter(|step| wanted(step.role)).count();
        let depth = count(|role| role != Role::Parent);
        if count(|role| role == Role::File) > DEEPEST_ZIP {
            let message = format!("zips are nested over the limit of {DEEPEST_ZIP} deep");
            return Err(Status::Refused.because(message).into());
        }

        let folder = node.enter()?;
        let mut children = folder.children()?;
        // The names inside an upload are the student's own, even if they look like a platform's.
        if count(|role| role == Role::Upload) == 0 {
            children = platform::gather(children, self.search);
        }
        let (uploads, own): (Vec<Node>, Vec<Node>) =
            children.into_iter().partition(|child| child.is_upload);

        let is_uploaded = upload::is_top_of_one(path);
        let (mut pieces, mut others) = answers_in(&folder, own, is_uploaded, path)?;
        let answers_here = pieces.len();
        others.extend(uploads);

        let mut strays = Vec::new();
        for other in others {
            if depth < LONGEST_PATH && may_be_work(&other, &folder) {
                pieces.extend(self.visit(&other, path)?);
                check_count(node, depth, &pieces)?;
            } else {
                strays.push(other);
            }
        }

        let is_the_class = depth == 1 && node.kind == Kind::Folder && answers_here == 0;
        match pieces.iter().filter(|piece| !piece.is_faint).count() {
            0 => return Ok(vec![piece(node, path, Err(why_empty(&folder)))?]),
            // A crate is often handed in with the zip that was packed from it.
            2 if answers_here == 1 && depth > 1 => drop_unpacked_copy(&mut pieces),
            _ => {}
        }
        // What lies beside a single answer belongs with it.
        let is_single = pieces.iter().filter(|piece| !piece.is_faint).count() == 1;
        if answers_here > 0 || is_single && !is_the_class {
            let mut unread = strays.iter().find_map(unread::rust_in);
            for faint in pieces.extract_if(.., |piece| piece.is_faint) {
                unread = unread.or(faint.unread);
                self.found.leave_out_path(faint.origin);
            }
            for answer in pieces.iter_mut().take(answers_here.max(1)) {
                answer.unread = answer.unread.take().or(unread.clone());
            }
        }
        if is_uploaded && answers_here == 0 {
            upload::share_pictures(&mut strays, &mut pieces)?;
        }
        strays.iter().for_each(|stray| self.found.leave_out(stray));
        Ok(pieces)
    }
}

/// The answers that the `children` of `folder` make up, and the files that are in none of them.
/// There are several answers if a file was uploaded twice.
fn answers_in(
    folder: &Node,
    children: Vec<Node>,
    is_uploaded: bool,
    path: &[Step],
) -> anyhow::Result<(Vec<Piece>, Vec<Node>)> {
    let versions = if is_uploaded {
        upload::versions(folder, &children)
    } else {
        vec![folder.as_folder_of(children.clone())]
    };
    let (mut answers, mut others) = (Vec::new(), children);
    for version in versions {
        let Some(project) = Project::at(&version) else {
            continue;
        };
        let files = match project.copy() {
            Ok(files) => Ok(files),
            Err(Fault::Student(problem)) => Err(problem),
            Err(Fault::Machine(error)) => return Err(error),
        };
        others = project.strays(files.as_ref().ok());
        answers.push(piece(&version, path, files)?);
    }
    Ok((answers, others))
}

/// Whether `node` lies directly in `folder`, and could be or hold a piece of work.
fn may_be_work(node: &Node, folder: &Node) -> bool {
    let is_handed_in = node.is_archive() || node.id().is_a_students();
    let is_of_interest = node.kind != Kind::File || is_handed_in || node.has_extension(&["rs"]);
    node.depth == folder.depth + 1 && is_of_interest && !node.is_skipped()
}

fn piece(node: &Node, path: &[Step], files: Result<Files, Problem>) -> anyhow::Result<Piece> {
    let contents = match &files {
        Ok(files) => Contents::Answer(files.digests()?),
        Err(problem) => match problem.status {
            Status::NotAZip if node.is_archive() => Contents::Sealed,
            Status::Unreadable | Status::Refused if node.kind != Kind::Link => Contents::Sealed,
            _ => Contents::NoAnswer,
        },
    };
    let is_handed_in = node.is_upload || node.is_archive() || node.id().is_a_students();
    Ok(Piece {
        path: path.to_vec(),
        origin: node.origin.clone(),
        account: node.account.clone(),

        is_faint: !is_handed_in && !contents.may_be_an_answer(),
        unread: (contents == Contents::NoAnswer)
            .then(|| unread::instead_of_an_answer(node))
            .flatten(),
        files,
        contents,
    })
}

fn check_count(node: &Node, depth: usize, pieces: &[Piece]) -> Result<(), Problem> {
    let (most, advice) = if node.is_upload {
        (MOST_IN_AN_UPLOAD, "hand in one")
    } else if node.kind == Kind::File && depth > 1 {
        (MOST_IN_A_ZIP, "if it is a class, grade that zip by itself")
    } else {
        return Ok(());
    };
    if pieces.iter().filter(|piece| !piece.is_faint).count() > most {
        return Err(Status::Refused.because(format!("it holds over {most} answers; {advice}")));
    }
    Ok(())
}

/// Drops the first of `pieces` if another has all of its files.
fn drop_unpacked_copy(pieces: &mut Vec<Piece>) {
    let has_it = |other: &Piece| pieces[0].contents.is_part_of(&other.contents);
    if pieces[1..].iter().any(has_it) {
        pieces.remove(0);
    }
}

fn why_empty(folder: &Node) -> Problem {
    let is_java = |node: &Node| node.has_extension(&["java", "class"]);
    if let Some(problem) = folder.descendants().find_map(|node| node.children().err()) {
        problem
    } else if let Some(java) = folder.descendants().find(is_java) {
        let name = java.name;
        Status::JavaSource.because(format!("{name} is Java; this exam is answered in Rust"))
    } else if let Some(link) = folder.descendants().find(|node| node.kind == Kind::Link) {
        link.refuse_link()
    } else {
        let wanted = &folder.shape.folder;
        Status::NoSource.because(format!("there is no Rust source in a folder {wanted}"))
    }
}
