//! From what each submission earned to what each student gets: the roster, the teacher's
//! adjustments, lateness, and the choice among attempts.

mod adjustments;
mod attempts;
pub mod canvas;
mod copies;
mod late;
pub mod moodle;
mod roster;
mod seat;
mod sheet;
#[cfg(test)]
mod tests;

use super::assignment::Assignment;
use super::grade::{Grade, Standing, Verdict};
pub use adjustments::Adjustments;
pub use copies::own_code;
pub use roster::{Roster, Source};
pub use sheet::{as_text, write_rows};

/// What the teacher knows about the class, and the submissions do not say.
#[derive(Debug, Default)]
pub struct Course {
    pub roster: Option<Roster>,
    pub adjustments: Adjustments,
}

/// Messages for the teacher to read. They change no grade.
pub type Warnings = Vec<String>;

impl Course {
    /// Completes `grades`, and adds one for each absentee.
    pub fn record(
        &self,
        assignment: &Assignment,
        grades: &mut Vec<Grade>,
    ) -> anyhow::Result<Warnings> {
        let (settings, mut warnings) = (&assignment.settings, Warnings::new());
        if settings.count_suggested {
            grades.iter_mut().for_each(count_suggestion);
        }
        if let Some(roster) = &self.roster {
            warnings.extend(roster.seat(grades, &assignment.rubric));
        }

        let mut dates = self
            .adjustments
            .apply(grades, self.roster.as_ref(), &mut warnings)?;
        let times = late::times(grades, &dates, self.roster.as_ref(), settings.late.as_ref())?;
        if let Some(rule) = &settings.late {
            if let Some(roster) = &self.roster {
                late::add_moodles_extensions(grades, &mut dates, roster)?;
            }
            warnings.extend(late::penalise(grades, &times, &dates, rule)?);
        }
        attempts::choose(grades, &times, settings.attempts);
        copies::note_copies(grades);
        warnings.extend(unmarked(grades));

        grades.sort_by(|a, b| (&a.id, &a.origin).cmp(&(&b.id, &b.origin)));
        Ok(warnings)
    }
}

fn count_suggestion(grade: &mut Grade) {
    if let Some(suggestion) = &mut grade.suggestion {
        suggestion.is_counted = true;
        for (outcome, verdict) in grade.outcomes.iter_mut().zip(&suggestion.verdicts) {
            outcome.verdict = verdict.clone();
        }
    }
}

/// The grade for each student's row of a platform's sheet, and a warning for each grade that cannot
/// be entered.
fn marks_by_seat(grades: &[Grade]) -> (Vec<(usize, &Grade)>, Warnings) {
    let (mut marked, mut warnings) = (Vec::new(), Warnings::new());
    for grade in grades {
        let (id, origin) = (&grade.id, &grade.origin);
        match (grade.record.seat, grade.record.standing) {
            (Some(seat), Standing::Counts) => marked.push((seat, grade)),
            (Some(seat), Standing::Absent) if grade.is_awarded() => marked.push((seat, grade)),
            (Some(_), Standing::Duplicate) => warnings.push(format!(
                "{id} gets no mark for {origin}, because there is another submission; set \
                 `attempts` in assignment.toml, or take one away"
            )),
            (None, _) => warnings.push(format!(
                "the mark of {id} was not entered, because the sheet has no row for it"
            )),
            (Some(_), Standing::Absent | Standing::Superseded) => {}
        }
    }
    (marked, warnings)
}

/// A warning if anything is still to be marked by hand.
fn unmarked(grades: &[Grade]) -> Option<String> {
    let mut missing = Vec::new();
    for grade in grades
        .iter()
        .filter(|it| it.counts() && it.record.total.is_none())
    {
        let open = grade
            .outcomes
            .iter()
            .filter(|it| it.verdict == Verdict::ByHand && it.awarded.is_none());
        missing.extend(open.map(|outcome| (&grade.id, &outcome.line.name)));
    }
    let (id, item) = missing.first()?;
    Some(format!(
        "marks by hand that are missing, and count as 0: {}. The first is `{item}` for {id}; give \
         them with --adjust",
        missing.len()
    ))
}
