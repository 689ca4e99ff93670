//! Finding the answers in what one student handed in.

use super::code_page::Decoder;
use super::contents::is_handed_in;
use super::fault::Fault;
use super::files::Files;
use super::id::{Id, is_work_name};
use super::kind::Kind;
use super::node::{DEEPEST_FOLDER, Node};
use super::project::{Project, last_of_each_name};
use super::{Found, Submission, Warning};
use crate::exam::grade::{Problem, Status};
use crate::exam::picture_format::PICTURE_EXTENSIONS;

/// How many levels of zips inside zips one student may use.
const DEEPEST_ZIP: usize = 3;
/// The most answers and inner zips that one student's zip may hold.
const MOST_COPIES: usize = 4;

/// What was found in one student's folder. The search does not go inside a project or an archive.
#[derive(Default)]
struct Survey {
    candidates: Vec<(Id, Node)>,
    strays: Vec<Node>,
}

impl Found {
    /// Adds the answers in one student's folder or zip, or a row that says why there is none.
    pub(super) fn add_student(&mut self, id: &Id, node: &Node) -> anyhow::Result<()> {
        let answers = self.answers(id, node, 0)?;
        self.submissions.extend(answers);
        Ok(())
    }

    fn answers(&mut self, id: &Id, node: &Node, zips: usize) -> anyhow::Result<Vec<Submission>> {
        match self.search_student(id, node, zips) {
            Ok(answers) => Ok(answers),
            Err(Fault::Student(problem)) => Ok(vec![self.submission(id, node, Err(problem))]),
            Err(Fault::Machine(error)) => Err(error),
        }
    }

    fn search_student(
        &mut self,
        id: &Id,
        node: &Node,
        zips: usize,
    ) -> Result<Vec<Submission>, Fault> {
        let is_zip = node.kind == Kind::File;
        let zips = zips + usize::from(is_zip);
        if zips > DEEPEST_ZIP {
            let message = format!("zips are nested over the limit of {DEEPEST_ZIP} deep");
            return Err(Status::Refused.because(message).into());
        }

        let folder = node.enter()?;
        if let Some(project) = Project::at(&folder) {
            let files = project.copy()?;
            for stray in &project.strays(&files) {
                self.leave_out(stray);
            }
            return Ok(vec![self.submission(id, node, Ok(files))]);
        }

        let mut survey = Survey::default();
        survey.look_in(id, &folder, DEEPEST_FOLDER);
        if survey.candidates.is_empty() {
            return Err(why_empty(&folder).into());
        }
        if is_zip && survey.candidates.len() > MOST_COPIES {
            let message = format!(
                "the zip holds over {MOST_COPIES} answers; if it is a whole class, grade that zip by itself"
            );
            return Err(Status::Refused.because(message).into());
        }

        let mut answers = Vec::new();
        for (id, node) in &survey.candidates {
            answers.extend(self.answers(id, node, zips)?);
        }
        if node.student.is_some() {
            survey.hand_pictures_to(&mut answers)?;
        }
        for stray in &survey.strays {
            self.leave_out(stray);
        }
        Ok(self.without_extras(id, answers))
    }

    /// Drops the unreadable rows of a student who also has a readable answer. A `notes.rar` or a
    /// `6501_Q3.pdf` beside an answer is not a second submission.
    fn without_extras(&mut self, id: &Id, mut answers: Vec<Submission>) -> Vec<Submission> {
        let readable = answers.iter().filter(|answer| answer.files.is_ok());
        let answered: Vec<String> = readable.map(|answer| answer.id.clone()).collect();
        let is_extra = |answer: &mut Submission| {
            let has_a_row = answer.id == id.text || answered.contains(&answer.id);
            answer.files.is_err() && !answered.is_empty() && has_a_row
        };
        let extras = answers.extract_if(.., is_extra);
        self.warnings
            .extend(extras.map(|extra| Warning::LeftOut(extra.origin)));
        answers
    }

    fn submission(&mut self, id: &Id, node: &Node, files: Result<Files, Problem>) -> Submission {
        if let Decoder::Guessed(code_page) = node.decoder
            && !id.text.is_ascii()
        {
            let warning = Warning::GuessedCodePage(code_page.number());
            self.warnings.insert(warning);
        }
        Submission {
            id: id.text.clone(),
            is_identified: id.is_likely() || !is_work_name(&id.text),
            origin: node.origin.clone(),
            account: node.account.clone(),
            files,
        }
    }
}

impl Survey {
    /// Adds the pictures that were uploaded beside the `answers` to each answer that has no
    /// picture.
    fn hand_pictures_to(&mut self, answers: &mut [Submission]) -> Result<(), Fault> {
        let copies = answers.iter_mut().filter_map(|it| it.files.as_mut().ok());
        let mut lacking: Vec<&mut Files> = copies.filter(|files| !files.has_picture()).collect();
        if lacking.is_empty() {
            return Ok(());
        }
        let is_picture = |node: &Node| {
            node.kind == Kind::File && node.has_extension(&PICTURE_EXTENSIONS) && !node.is_hidden()
        };
        let pictures = self.strays.iter().filter(|node| is_picture(node));
        for picture in last_of_each_name(pictures.cloned().collect()) {
            for files in &mut lacking {
                files.add(&picture, &format!("uml/{}", picture.name))?;
            }
            self.strays.retain(|stray| !stray.is(&picture));
        }
        Ok(())
    }

    fn look_in(&mut self, id: &Id, folder: &Node, depth: usize) {
        for child in folder.children().unwrap_or_default() {
            let is_candidate = match child.kind {
                _ if child.is_skipped() => false,
                Kind::File => is_handed_in(&child),
                Kind::Folder => Project::at(&child).is_some(),
                Kind::Link => false,
            };
            if is_candidate {
                self.candidates.push((child.id_inside(id), child));
            } else if depth > 1 && !child.is_skipped() && may_hold_work(&child) {
                self.look_in(&child.id_inside(id), &child, depth - 1);
            } else {
                self.strays.push(child);
            }
        }
    }
}

fn may_hold_work(node: &Node) -> bool {
    let is_work = |node: Node| is_handed_in(&node) || node.has_extension(&["rs"]);
    node.kind == Kind::Folder && node.descendants().any(is_work)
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
