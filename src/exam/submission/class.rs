//! Deciding whether a folder or a zip holds a class or one student, however many folders and zips
//! are wrapped around it.

use super::contents::{Contents, is_handed_in, is_work};
use super::id::{Id, Source};
use super::kind::Kind;
use super::node::{DEEPEST_FOLDER, Node};
use super::project::Project;
use super::section::{self, Verdict};
use super::{Found, platform};

impl Found {
    /// Adds the submissions in the paths that the user named.
    pub(super) fn search(&mut self, named: Vec<Node>) -> anyhow::Result<()> {
        let is_one_of_several = named.len() > 1;
        let named = if is_one_of_several {
            platform::gather(named)
        } else {
            platform::gather_alone(named)
        };
        for node in named {
            if node.student.is_some() {
                self.add_student(&node.id(), &node)?;
            } else if is_one_of_several && section::judge(&node) == Verdict::Section {
                self.add_class(&node, DEEPEST_FOLDER)?;
            } else {
                self.add_either(node, is_one_of_several)?;
            }
        }
        Ok(())
    }

    /// Adds the student or the class that `node` turns out to be.
    ///
    /// When the user names several paths, as with `class/*`, each path is more likely to be one
    /// student than a class with one student. So it gets the id that it would have inside a class.
    fn add_either(&mut self, mut node: Node, is_one_of_several: bool) -> anyhow::Result<()> {
        let mut id = node.id();
        let mut is_students_zip = false;

        // Each round takes off one wrapper: a folder or a zip with one thing of interest in it.
        for _ in 0..DEEPEST_FOLDER {
            is_students_zip |= node.kind == Kind::File && id.source != Source::Name;
            let Ok(folder) = node.enter() else { break };
            node = folder;
            if node.student.is_some() || Project::fills(&node) {
                break;
            }

            let Contents { entries, strays } = Contents::of(&node);
            let (work, rest): (Vec<Node>, Vec<Node>) = entries.into_iter().partition(is_work);
            let is_a_copy = |entry: &Node| is_a_version(&id, &entry.id());
            match &work[..] {
                [] => break,
                [only] => {
                    for other in rest.iter().chain(&strays) {
                        self.leave_out(other);
                    }
                    id = id_of_wrapped(&id, only, is_one_of_several);
                    node = only.clone();
                }
                _ if is_students_zip && !work.iter().all(is_part_of_a_class) => break,
                _ if (is_one_of_several || id.is_likely()) && work.iter().all(is_a_copy) => {
                    break;
                }
                _ => return self.add_class(&node, DEEPEST_FOLDER),
            }
        }
        self.add_student(&id, &node)
    }

    /// Adds every student of the class or section `node`, and those of its own sections.
    fn add_class(&mut self, node: &Node, depth: usize) -> anyhow::Result<()> {
        let Contents { entries, strays } = Contents::of(&node.enter()?);
        for stray in &strays {
            self.leave_out(stray);
        }

        let verdicts: Vec<Verdict> = entries.iter().map(section::judge).collect();
        let has_sections = verdicts.contains(&Verdict::Section);
        for (entry, verdict) in entries.iter().zip(verdicts) {
            let is_section = match verdict {
                Verdict::Section => true,
                Verdict::Either => has_sections,
                Verdict::Student => false,
            };
            if is_section && depth > 0 {
                self.add_class(entry, depth - 1)?;
            } else {
                self.add_student(&entry.id(), entry)?;
            }
        }
        Ok(())
    }
}

/// Chooses the id for `only`, which is the one piece of work inside a folder or a zip with the id
/// `outer`.
fn id_of_wrapped(outer: &Id, only: &Node, is_one_of_several: bool) -> Id {
    let inner = only.id();
    let names_student = if only.student.is_some() {
        true
    } else if only.is_archive() {
        let is_better =
            inner.source == Source::Stated || !outer.is_likely() && !is_a_version(outer, &inner);
        is_better && !is_one_of_several
    } else {
        inner.is_likely() && !outer.is_likely()
    };
    if names_student {
        inner
    } else {
        only.id_inside(outer)
    }
}

/// Whether `inner` names a version of the work in `outer`. Inside a path that the user named, even
/// a short number is more likely to be a student's id than a version.
fn is_a_version(outer: &Id, inner: &Id) -> bool {
    outer.has_version(inner) && !inner.is_likely()
}

/// Whether `entry` shows that the zip around it holds a class, even if that zip has a name like one
/// student's, such as `Exam_Q3`.
fn is_part_of_a_class(entry: &Node) -> bool {
    is_handed_in(entry) || entry.id().is_long_number() || section::judge(entry) == Verdict::Section
}
