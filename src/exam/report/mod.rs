//! Grades, written for people and for other programs. `docs/grading.md` describes each format.

mod comment;
mod csv;
pub mod feedback;
mod gradescope;
mod html;
mod json;
mod junit;
mod learner;
mod pages;
#[cfg(test)]
mod tests;
mod text;

use std::io::{self, Write};

use super::grade::{Grade, Outcome, Problem, Verdict};
use super::gradebook::canvas::Export;
use super::gradebook::moodle::Worksheet;
use super::gradebook::{Roster, Warnings};
use super::points::Points;
use super::rubric::Rubric;
pub use gradescope::write_ungraded;

/// The most tests that are named in a short list, such as that of the hardest tests.
const SHORT_LIST: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Every test for one submission, or a table for a class
    Text,
    /// A row for each student, for a spreadsheet
    Csv,
    /// Everything, for a script
    Json,
    /// Gradescope's results.json, for one submission
    Gradescope,
    /// JUnit's XML, for a CI server
    Junit,
    /// One page about the whole class, for a browser
    Html,
    /// Moodle's worksheet from --roster, filled in
    Moodle,
    /// Canvas's export from --roster, filled in
    Canvas,
}

/// A format, with all that it needs. It is made before grading starts, so that a mistake in the
/// options is reported at once.
#[derive(Debug)]
pub struct Report<'a> {
    title: &'a str,
    rubric: &'a Rubric,
    form: Form<'a>,
}

#[derive(Debug)]
enum Form<'a> {
    Text,
    Csv,
    Json,
    Gradescope,
    Junit,
    Html,
    Moodle(Worksheet<'a>),
    Canvas(Export<'a>),
}

impl<'a> Report<'a> {
    /// `column` names the column of Canvas's export to fill in. Without it, the column is found by
    /// `title`.
    pub fn new(
        format: Format,
        title: &'a str,
        rubric: &'a Rubric,
        roster: Option<&'a Roster>,
        column: Option<&str>,
    ) -> anyhow::Result<Self> {
        let form = match format {
            Format::Text => Form::Text,
            Format::Csv => Form::Csv,
            Format::Json => Form::Json,
            Format::Gradescope => Form::Gradescope,
            Format::Junit => Form::Junit,
            Format::Html => Form::Html,
            Format::Moodle => Form::Moodle(Worksheet::of(roster)?),
            Format::Canvas => Form::Canvas(Export::of(roster, column.unwrap_or(title))?),
        };
        Ok(Self {
            title,
            rubric,
            form,
        })
    }

    /// Writes `grades`. Only the `text` format uses colour.
    pub fn write(&self, output: &mut impl Write, grades: &[Grade]) -> io::Result<Warnings> {
        let mut warnings = Warnings::new();
        match (&self.form, grades) {
            (Form::Text, [grade]) => learner::write(output, grade)?,
            (Form::Text, _) => text::write(output, self.rubric, grades)?,
            (Form::Csv, _) => csv::write(output, self.rubric, grades)?,
            (Form::Json, _) => json::write(output, self.rubric, grades)?,
            (Form::Gradescope, _) => gradescope::write(output, grades)?,
            (Form::Junit, _) => junit::write(output, grades)?,
            (Form::Html, _) => html::write(output, self.title, self.rubric, grades)?,
            (Form::Moodle(sheet), _) => {
                warnings = sheet.write(output, grades, comment::in_place_of)?
            }
            (Form::Canvas(sheet), _) => warnings = sheet.write(output, grades)?,
        }
        output.flush()?;
        Ok(warnings)
    }
}

/// Who a text is for. A student is shown nothing of a hidden test but its name and its hint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Reader {
    Teacher,
    Student,
}

impl Reader {
    /// The message and the hint of a test that failed.
    fn feedback(self, outcome: &Outcome) -> Option<String> {
        let is_secret = self == Self::Student && outcome.line.is_hidden();
        let message = match &outcome.verdict {
            // The hint is about what the code does, and this code did not run.
            Verdict::Unfit(cause) if is_secret => return cause.lines().next().map(str::to_owned),
            Verdict::Unfit(cause) => return Some(cause.clone()),
            Verdict::Failed(_) if is_secret => "this hidden test failed",
            Verdict::Failed(message) => message,
            Verdict::Passed | Verdict::NotRun | Verdict::ByHand => return None,
        };
        let hint = outcome
            .line
            .hint
            .iter()
            .map(|hint| format!("\nhint: {hint}"));
        Some(message.to_owned() + &hint.into_iter().collect::<String>())
    }

    /// Like `feedback`, for a list of all the outcomes of `grade`. One error of rustc may stop many
    /// tests, so only the first of those quotes it.
    fn listed_feedback(self, grade: &Grade, outcome: &Outcome) -> Option<String> {
        let text = self.feedback(outcome)?;
        let mut earlier = grade
            .outcomes
            .iter()
            .take_while(|other| other.line.name != outcome.line.name);
        let is_repeated = matches!(outcome.verdict, Verdict::Unfit(_))
            && earlier.any(|other| self.feedback(other).as_ref() == Some(&text));
        match text.split_once('\n') {
            Some((headline, _)) if is_repeated => Some(headline.to_owned()),
            _ => Some(text),
        }
    }

    /// The feedback of a test that failed, or why it did not run.
    fn explanation(self, grade: &Grade, outcome: &Outcome) -> Option<String> {
        match outcome.verdict {
            Verdict::Failed(_) | Verdict::Unfit(_) => self.feedback(outcome),
            Verdict::NotRun => Some(format!("not run: {}", grade.status().label())),
            Verdict::Passed | Verdict::ByHand => None,
        }
    }

    /// The remarks on the submission as a whole. The teacher's notes are not included.
    fn remarks(self, grade: &Grade) -> Vec<String> {
        let problem = grade
            .problem
            .iter()
            .map(|problem| self.problem(problem).to_owned());
        problem
            .chain(grade.suggestion_text())
            .chain(grade.record.adjustments.clone())
            .chain(grade.file_notes.clone())
            .collect()
    }

    fn problem(self, problem: &Problem) -> &str {
        if problem.is_secret && self == Self::Student {
            "the hidden tests do not compile with this code; check that each name and signature is as the task asks"
        } else {
            &problem.message
        }
    }
}

/// For each line of the rubric, how many of the submissions that count failed it, and how many
/// either passed or failed it.
fn tallies(rubric: &Rubric, grades: &[Grade]) -> Vec<(usize, usize)> {
    let tally = |at: usize| {
        let verdicts = || {
            grades
                .iter()
                .filter(|it| it.counts())
                .map(|it| &it.outcomes[at].verdict)
        };
        let failed = verdicts()
            .filter(|it| matches!(it, Verdict::Failed(_) | Verdict::Unfit(_)))
            .count();
        (
            failed,
            failed + verdicts().filter(|it| **it == Verdict::Passed).count(),
        )
    };
    (0..rubric.lines.len()).map(tally).collect()
}

/// How many submissions have a mark, and their mean points.
fn mean(grades: &[Grade]) -> (usize, f64) {
    let marked = grades
        .iter()
        .filter(|grade| grade.counts() && !grade.is_undecided());
    let points: Vec<Points> = marked.map(Grade::points).collect();
    let total: Points = points.iter().copied().sum();
    (points.len(), total.as_f64() / points.len().max(1) as f64)
}

impl Verdict {
    fn word(&self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed(_) | Self::Unfit(_) => "failed",
            Self::NotRun => "not-run",
            Self::ByHand => "by-hand",
        }
    }
}
