//! What grading finds out about one submission.

mod doubt;
mod record;
mod status;
mod text;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::account::{Account, Clues, Contents, Platform};
use super::points::Points;
use super::rubric::{Check, Line, Rubric, Scale};
pub use doubt::Doubt;
pub use record::{Extension, Record, Standing};
pub use status::{Problem, Status};
pub use text::{printable, printable_name};

/// How the message of a `todo!()` begins.
pub const UNWRITTEN: &str = "not yet implemented";

/// One submission's result. All of its text is [`printable`].
#[derive(Debug, Clone)]
pub struct Grade {
    pub id: String,
    /// The path at which the submission was found, including any zips on the way.
    pub origin: String,
    pub clues: Clues,
    /// Why tests could not run.
    pub problem: Option<Problem>,
    /// What the teacher should look at. No note changes the points, or is shown to the student.
    pub notes: Vec<String>,
    /// Which files the grader supplied or replaced. The student is told too, because this can be
    /// the cause of a failure.
    pub file_notes: Vec<String>,
    /// One for each line of the rubric, in its order.
    pub outcomes: Vec<Outcome>,
    pub suggestion: Option<Suggestion>,
    /// A hash of the lines that the student wrote, if there are any.
    pub own_code: Option<String>,
    /// What the class's page shows of the answer, if that page is wanted.
    pub exhibit: Exhibit,
    pub scale: Scale,
    pub record: Record,
}

#[derive(Debug, Clone, Default)]
pub struct Exhibit {
    /// The student's diagram.
    pub picture: Option<PathBuf>,
    /// The student's source, as a unified diff from the starter.
    pub changes: String,
}

#[derive(Debug, Clone)]
pub struct Outcome {
    pub line: Arc<Line>,
    pub verdict: Verdict,
    pub time: Duration,
    /// The teacher's points for this line, whatever the verdict is.
    pub awarded: Option<Points>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Passed,
    Failed(String),
    /// The test does not compile with the answer. The first line of the text says which item it needs,
    /// and quotes no test.
    Unfit(String),
    /// The grade's [`Problem`] says why.
    NotRun,
    ByHand,
}

/// What code that does not compile would earn if its broken functions were replaced by `todo!()`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Suggestion {
    /// Each function that was replaced by `todo!()`, with its place.
    pub blanked: Vec<String>,
    /// One for each line of the rubric.
    pub verdicts: Vec<Verdict>,
    #[serde(skip)]
    pub is_counted: bool,
}

impl Grade {
    /// A grade in which nothing has been earned yet.
    pub fn blank(id: String, origin: String, rubric: &Rubric) -> Self {
        let not_run = |line: &Arc<Line>| Outcome {
            line: Arc::clone(line),
            verdict: match line.check {
                Check::ByHand => Verdict::ByHand,
                _ => Verdict::NotRun,
            },
            time: Duration::ZERO,
            awarded: None,
        };
        Self {
            id,
            origin,
            clues: Clues::default(),
            problem: None,
            notes: Vec::new(),
            file_notes: Vec::new(),
            outcomes: rubric.lines.iter().map(not_run).collect(),
            suggestion: None,
            own_code: None,
            exhibit: Exhibit::default(),
            scale: rubric.scale,
            record: Record::default(),
        }
    }

    pub fn points(&self) -> Points {
        let earned = self.outcomes.iter().map(Outcome::points).sum();
        self.record.total.unwrap_or(self.less_penalty(earned))
    }

    /// The points that this grade would have if its suggestion counted.
    pub fn suggested_points(&self) -> Option<Points> {
        let lines = self
            .outcomes
            .iter()
            .zip(&self.suggestion.as_ref()?.verdicts);
        let earned = lines.map(|(outcome, verdict)| outcome.points_for(verdict));
        Some(self.less_penalty(earned.sum()))
    }

    fn less_penalty(&self, earned: Points) -> Points {
        let all = Points::whole(100);
        all.saturating_sub(self.record.penalty).scaled(all, earned)
    }

    /// The mark, unless the row is undecided, another attempt counts, or the scale is not known.
    pub fn mark(&self) -> Option<Points> {
        let has_mark = !self.is_undecided() && self.record.standing != Standing::Superseded;
        (has_mark && self.scale.gives_marks).then(|| self.scale.mark(self.points()))
    }

    /// The mark with two decimal places, or an empty text.
    pub fn mark_text(&self) -> String {
        self.mark()
            .map(|mark| format!("{mark:.2}"))
            .unwrap_or_default()
    }

    pub fn is_undecided(&self) -> bool {
        !self.record.doubts.is_empty()
    }

    /// A sentence for each reason why the row is undecided.
    pub fn doubts(&self) -> Vec<String> {
        let doubts = self.record.doubts.iter();
        doubts.map(|doubt| format!("undecided: {doubt}")).collect()
    }

    pub fn account(&self) -> Option<&Account> {
        self.clues.account.as_deref()
    }

    pub fn is_from_canvas(&self) -> bool {
        self.account()
            .is_some_and(|account| matches!(account.platform, Platform::Canvas { .. }))
    }

    pub fn holds_no_rust(&self) -> bool {
        self.clues.contents == Contents::NoAnswer && self.clues.unread.is_none()
    }

    /// The id, and where the work was found.
    pub fn label(&self) -> String {
        let place = if self.origin.is_empty() {
            "absent"
        } else {
            &self.origin
        };
        format!("{} ({place})", self.id)
    }

    /// Whether this is work that was handed in, and that no other attempt replaces.
    pub fn counts(&self) -> bool {
        matches!(self.record.standing, Standing::Counts | Standing::Duplicate)
    }

    /// Whether it is source in which the student has written nothing.
    pub fn is_untouched(&self) -> bool {
        let has_source = self
            .problem
            .as_ref()
            .is_none_or(|problem| problem.status == Status::CompileError);
        self.counts() && has_source && self.own_code.is_none()
    }

    /// Whether the teacher has given any of its points.
    pub fn is_awarded(&self) -> bool {
        self.record.total.is_some() || self.outcomes.iter().any(|it| it.awarded.is_some())
    }

    pub fn status(&self) -> Status {
        match (self.record.standing, &self.problem) {
            (Standing::Absent, _) => Status::Absent,
            (Standing::Superseded, _) => Status::Superseded,
            (_, Some(problem)) => problem.status,
            (Standing::Duplicate, None) => Status::DuplicateId,
            (Standing::Counts, None) => Status::Ok,
        }
    }

    /// The sentence that reports the suggested mark, if there is one.
    pub fn suggestion_text(&self) -> Option<String> {
        let (suggestion, points) = (self.suggestion.as_ref()?, self.suggested_points()?);
        let (blanked, full) = (suggestion.blanked.join(", "), self.scale.full);
        Some(if suggestion.is_counted {
            format!("it was graded with `todo!()` in place of {blanked}")
        } else {
            format!("suggested: {points}/{full} points, with `todo!()` in place of {blanked}")
        })
    }

    pub fn all_notes(&self) -> impl Iterator<Item = &String> {
        self.file_notes.iter().chain(&self.notes)
    }

    /// All that the teacher is told: the problem, the suggestion, the adjustments and the notes.
    pub fn remarks(&self) -> Vec<String> {
        let problem = self.problem.iter().map(|problem| problem.message.clone());
        let others = self
            .record
            .adjustments
            .iter()
            .chain(self.all_notes())
            .cloned();
        problem
            .chain(self.suggestion_text())
            .chain(others)
            .collect()
    }
}

impl Outcome {
    /// Whether this line has points to give by hand, and the teacher has not given them yet.
    pub fn awaits_the_teacher(&self) -> bool {
        self.verdict == Verdict::ByHand && self.line.points > Points::ZERO && self.awarded.is_none()
    }

    pub fn points(&self) -> Points {
        self.points_for(&self.verdict)
    }

    fn points_for(&self, verdict: &Verdict) -> Points {
        self.awarded.unwrap_or(match verdict {
            Verdict::Passed => self.line.points,
            Verdict::Failed(_) | Verdict::Unfit(_) | Verdict::NotRun | Verdict::ByHand => {
                Points::ZERO
            }
        })
    }

    /// Why the test failed, if it was tried and failed.
    pub fn failure(&self) -> Option<&str> {
        match &self.verdict {
            Verdict::Failed(message) | Verdict::Unfit(message) => Some(message),
            Verdict::Passed | Verdict::NotRun | Verdict::ByHand => None,
        }
    }
}
