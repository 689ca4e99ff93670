//! From what each submission earned to what each student gets: the roster, the teacher's
//! adjustments, lateness, and the choice among attempts.
//!
//! A mark is certain, or it is not given. Wherever a step cannot know something, it records a
//! [`Doubt`], and the row is undecided until an adjustment settles it.

mod adjustments;
mod attempts;
pub mod canvas;
mod cells;
mod change;
mod columns;
mod copies;
mod late;
pub mod moodle;
mod owner;
mod roster;
mod seating;
mod sheet;
#[cfg(test)]
mod tests;
mod words;

use super::account::Platform;
use super::assignment::Assignment;
use super::grade::{Doubt, Grade, Outcome, Standing, Verdict};
use super::points::Points;
use super::submission::Warning;
pub use adjustments::Adjustments;
use change::Change;
pub use copies::{copies, own_code};
pub use roster::{Roster, Source};
use seating::Shadow;
pub use sheet::as_text;

/// What the teacher knows about the class, and the submissions do not say.
#[derive(Debug, Default)]
pub struct Course {
    pub roster: Option<Roster>,
    pub adjustments: Adjustments,
    /// Whether only some students' work is graded, so that nobody is known to be absent.
    pub is_in_part: bool,
}

/// Messages for the teacher to read. They change no grade.
pub type Warnings = Vec<String>;

impl Course {
    /// Completes `grades`, and adds one for each absentee. The undecided ones come first.
    pub fn record(
        &self,
        assignment: &Assignment,
        grades: &mut Vec<Grade>,
    ) -> anyhow::Result<Warnings> {
        let (settings, roster) = (&assignment.settings, self.roster.as_ref());
        let mut warnings = Warnings::new();
        if settings.count_suggested {
            grades.iter_mut().for_each(count_suggestion);
        }

        let shadows = self.find_owners(grades, &mut warnings)?;
        attempts::drop_extras(grades, &mut warnings);
        // A student whose only work does not count is absent, so these adjustments come first.
        let is_a_choice = |change: &Change| matches!(change, Change::Counts(_));
        self.adjustments.apply(grades, roster, is_a_choice)?;
        if let Some(roster) = roster {
            seating::add_absent(roster, grades, &assignment.rubric);
        }
        let is_the_rest = |change: &Change| !matches!(change, Change::Counts(_) | Change::Owner(_));
        self.adjustments.apply(grades, roster, is_the_rest)?;

        if let Some(
            roster @ Roster {
                source: Source::Moodle(columns),
                ..
            },
        ) = roster
        {
            columns.inform(roster, grades, settings.late.as_ref());
        }
        for grade in grades.iter_mut().filter(|grade| grade.counts()) {
            take_dates_from_account(grade, settings.late.is_some());
            self.adjustments.give_default_time(grade)?;
            if let Some(rule) = &settings.late {
                late::penalise(grade, rule)?;
            }
        }
        attempts::choose(grades, settings.attempts);
        if self.is_in_part {
            grades.retain(|grade| grade.record.standing != Standing::Absent);
            warnings.push("this is only a part of the class, so nobody is marked as absent".into());
        }
        seating::cast(shadows, grades);
        grades.iter_mut().for_each(finish_doubts);
        copies::note_copies(grades);

        grades.sort_by_cached_key(|grade| {
            let is_used = grade.record.standing != Standing::Superseded;
            (
                !grade.is_undecided(),
                grade.id.clone(),
                is_used,
                grade.origin.clone(),
            )
        });
        Ok(warnings)
    }

    /// Gives each grade its student. Work that has several gets a row for each.
    fn find_owners(
        &self,
        grades: &mut Vec<Grade>,
        warnings: &mut Warnings,
    ) -> anyhow::Result<Vec<Shadow>> {
        let told = self.adjustments.owners(grades, self.roster.as_ref())?;
        for (grade, ids) in grades.iter_mut().zip(&told) {
            grade.record.is_assigned = !ids.is_empty();
        }
        if let Some(roster) = &self.roster {
            let seats = |ids: &Vec<String>| ids.iter().filter_map(|id| roster.find(id)).collect();
            return Ok(seating::seat(
                roster,
                grades,
                told.iter().map(seats).collect(),
                warnings,
            ));
        }

        for (mut grade, mut ids) in std::mem::take(grades).into_iter().zip(told) {
            grade.record.has_shared_account = ids.len() > 1;
            ids.extend(ids.is_empty().then(|| grade.id.clone()));
            grades.extend(ids.into_iter().map(|id| Grade {
                id,
                ..grade.clone()
            }));
        }
        Ok(Vec::new())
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

/// The teacher's own dates win over the platform's.
fn take_dates_from_account(grade: &mut Grade, has_deadline: bool) {
    let Some(account) = grade.clues.account.clone() else {
        return;
    };
    grade.record.handed_in = grade.record.handed_in.or(account.handed_in);
    if let Platform::Gradescope {
        extension: Some(deadline),
        ..
    } = account.platform
        && has_deadline
    {
        grade.record.extend(deadline, "Gradescope");
    }
}

/// Adds the doubts about the work itself, and removes those that no longer matter.
fn finish_doubts(grade: &mut Grade) {
    if grade.counts() {
        let unmarked = grade
            .outcomes
            .iter()
            .filter(|outcome| outcome.awaits_the_teacher());
        let items: Vec<String> = unmarked.map(|outcome| outcome.line.name.clone()).collect();
        // No other file could earn more than an answer that passes every test.
        let is_lost =
            |outcome: &Outcome| !matches!(outcome.verdict, Verdict::Passed | Verdict::ByHand);
        let unread = grade
            .clues
            .unread
            .clone()
            .filter(|_| grade.outcomes.iter().any(is_lost));
        let doubts = &mut grade.record.doubts;
        doubts.extend(unread.map(Doubt::Unread));
        doubts.extend((!items.is_empty()).then_some(Doubt::ByHand(items)));
    }

    let record = &mut grade.record;
    let has_no_owner = record.doubts.iter().any(Doubt::is_about_the_owner);
    if record.standing == Standing::Superseded {
        record.doubts.clear();
    } else if has_no_owner {
        record.doubts.retain(Doubt::is_about_the_owner);
    } else if record.total.is_some() {
        record
            .doubts
            .retain(|doubt| matches!(doubt, Doubt::OtherAttempt(_)));
    }
}

/// Each mark that belongs in a platform's sheet, with its student's seat. An absent student's cell
/// stays as it is, unless the teacher has given points or has set their work aside.
fn marks_by_seat(grades: &[Grade]) -> impl Iterator<Item = (usize, &Grade)> {
    let has_work = |seat| {
        let mut own = grades.iter().filter(|grade| grade.record.seat == seat);
        own.any(|grade| grade.record.standing != Standing::Absent)
    };
    let is_entered = move |grade: &&Grade| {
        grade.mark().is_some() && (has_work(grade.record.seat) || grade.is_awarded())
    };
    grades
        .iter()
        .filter(is_entered)
        .filter_map(|grade| Some((grade.record.seat?, grade)))
}

/// A warning if `mark` is about to replace another mark in the sheet.
fn replacement(grade: &Grade, old: &str, mark: Points) -> Option<String> {
    let is_the_same = old.replace(',', ".").parse() == Ok(mark.as_f64());
    (!old.is_empty() && !is_the_same).then(|| {
        format!(
            "{} had {} in the sheet, and now has {mark:.2}",
            grade.id,
            super::grade::printable_name(old)
        )
    })
}

fn left_out(origin: &str) -> String {
    Warning::LeftOut(origin.to_owned()).to_string()
}
