//! What grading finds out about one submission.

use std::time::Duration;

use super::rubric::{self, Line};
use crate::uml::printable::is_unprintable;

/// A message is cut after this many characters.
const LONGEST_MESSAGE: usize = 2000;

/// One submission's result. All of its text is [`printable`].
#[derive(Debug)]
pub struct Grade {
    pub id: String,
    /// Where the submission was found, through any zips.
    pub origin: String,
    /// Why the tests could not run.
    pub problem: Option<Problem>,
    pub is_duplicate: bool,
    /// What the teacher should look at. No note changes the points.
    pub notes: Vec<String>,
    /// One for each line of the rubric, in its order.
    pub outcomes: Vec<Outcome>,
}

#[derive(Debug)]
pub struct Outcome {
    pub line: &'static Line,
    pub verdict: Verdict,
    pub time: Duration,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed(String),
    /// The grade's [`Problem`] says why.
    NotRun,
}

/// A fault of the submission that stops its tests. It never stops the grading of others.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Problem {
    pub status: Status,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// The tests ran, whatever they found.
    Ok,
    /// The tests ran, but another submission has the same id.
    DuplicateId,
    CompileError,
    JavaSource,
    NoSource,
    /// A corrupt or locked zip, or a file that cannot be opened.
    Unreadable,
    /// A `.rar`, or another file that is no zip.
    NotAZip,
    /// A path that escapes, a link, or a size past a limit.
    Refused,
}

impl Grade {
    /// The grade with the most points among one student's copies, with a note for each other one.
    pub fn best_of(mut grades: Vec<Self>) -> Option<Self> {
        grades.sort_by_key(|grade| (grade.points(), grade.problem.is_none()));
        let mut best = grades.pop()?;
        best.notes.extend(grades.iter().map(|other| {
            let (origin, points) = (&other.origin, other.points());
            format!(
                "{} counts, and not {origin}, which earns {points}",
                best.origin
            )
        }));
        Some(best)
    }

    pub fn points(&self) -> u32 {
        self.outcomes.iter().map(Outcome::points).sum()
    }

    pub fn mark(&self) -> f64 {
        rubric::mark(self.points())
    }

    pub fn status(&self) -> Status {
        match &self.problem {
            Some(problem) => problem.status,
            None if self.is_duplicate => Status::DuplicateId,
            None => Status::Ok,
        }
    }

    /// The problem and the notes.
    pub fn remarks(&self) -> impl Iterator<Item = &str> {
        let problem = self.problem.iter().map(|problem| &problem.message);
        problem.chain(&self.notes).map(String::as_str)
    }
}

impl Outcome {
    pub fn points(&self) -> u32 {
        match self.verdict {
            Verdict::Passed => self.line.points,
            Verdict::Failed(_) | Verdict::NotRun => 0,
        }
    }

    /// Why the test failed, if it ran and did.
    pub fn failure(&self) -> Option<&str> {
        match &self.verdict {
            Verdict::Failed(message) => Some(message),
            Verdict::Passed | Verdict::NotRun => None,
        }
    }
}

impl Status {
    /// The word for this status in every report.
    pub fn label(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::DuplicateId => "duplicate-id",
            Self::CompileError => "compile-error",
            Self::JavaSource => "java-source",
            Self::NoSource => "no-source",
            Self::Unreadable => "unreadable",
            Self::NotAZip => "not-a-zip",
            Self::Refused => "refused",
        }
    }

    /// A problem with this status.
    pub fn because(self, message: impl AsRef<str>) -> Problem {
        Problem {
            status: self,
            message: printable(message.as_ref()),
        }
    }
}

/// A stranger's text, cut to a readable length, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    let mut characters = text.trim_end().chars();
    for character in characters.by_ref().take(LONGEST_MESSAGE) {
        if character != '\n' && is_unprintable(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    if characters.next().is_some() {
        shown.push_str("...");
    }
    shown
}

/// The same as [`printable`], on one line.
pub fn printable_name(name: &str) -> String {
    printable(&name.replace('\n', "\\n"))
}
