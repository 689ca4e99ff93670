//! What the gradebook adds to a grade.

use std::fmt;

use jiff::SignedDuration;

use super::Doubt;
use crate::exam::points::Points;
use crate::exam::time::Moment;

#[derive(Debug, Clone, Default)]
pub struct Record {
    /// The index of the student among the roster's seats.
    pub seat: Option<usize>,
    pub name: Option<String>,
    pub standing: Standing,
    /// Whether the teacher has said whose this work is.
    pub is_assigned: bool,
    /// Whether the teacher has said that this work counts.
    pub is_chosen: bool,
    /// Whether the platform's account is not this student's alone, as with a group's work.
    pub has_shared_account: bool,
    pub handed_in: Option<Moment>,
    pub extension: Option<Extension>,
    /// The percentage of the points that lateness costs.
    pub penalty: Points,
    /// The total that the teacher gave. It replaces all other points.
    pub total: Option<Points>,
    /// A sentence for each adjustment and each penalty. The student sees these too.
    pub adjustments: Vec<String>,
    /// What keeps the row from having a mark. A row with any doubt is undecided.
    pub doubts: Vec<Doubt>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    Counts,
    /// The student has another submission, and nothing says which one counts.
    Duplicate,
    /// Another attempt counts, or the teacher has set this one aside.
    Superseded,
    Absent,
}

#[derive(Debug, Clone, Copy)]
pub enum Extension {
    Until(Moment),
    By(SignedDuration),
}

impl Record {
    /// Enters a `deadline` that was granted on a `platform`, unless the teacher has given one.
    pub fn extend(&mut self, deadline: Moment, platform: &str) {
        let granted = Extension::Until(deadline);
        match self.extension {
            None => {
                self.extension = Some(granted);
                self.adjustments
                    .push(format!("{granted} (granted in {platform})"));
            }
            Some(Extension::By(_)) => self.doubts.push(Doubt::TwoDeadlines(deadline.to_string())),
            Some(Extension::Until(_)) => {}
        }
    }
}

impl fmt::Display for Extension {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Until(deadline) => write!(f, "an extension until {deadline}"),
            Self::By(time) => write!(f, "an extension of {} hours", time.as_hours()),
        }
    }
}
