//! What one pass over one answer has found.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::process::Finished;
use crate::exam::grade::{Grade, Problem, Suggestion, Verdict};

/// What one pass found.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Attempt {
    pub problem: Option<Problem>,
    /// One for each line of the rubric, with the time that it took.
    pub verdicts: Vec<(Verdict, Duration)>,
    pub suggestion: Option<Suggestion>,
    pub notes: Vec<String>,
    /// The notes that the student reads too.
    pub file_notes: Vec<String>,
    /// The runs that failed in a way that the machine could have caused.
    #[serde(skip)]
    pub doubts: Vec<Finished>,
    /// Whether rustc may use the solution's incremental cache. It may not on a second try.
    #[serde(skip)]
    pub may_reuse: bool,
}

impl Attempt {
    pub fn enter_in(self, grade: &mut Grade) {
        for (outcome, (verdict, time)) in grade.outcomes.iter_mut().zip(self.verdicts) {
            (outcome.verdict, outcome.time) = (verdict, time);
        }
        grade.problem = self.problem;
        grade.suggestion = self.suggestion;
        grade.notes.extend(self.notes);
        grade.file_notes.extend(self.file_notes);
    }
}
