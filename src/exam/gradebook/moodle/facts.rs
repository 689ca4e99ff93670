//! What the worksheet says about each student's work: whether it was submitted, when, and by which
//! deadline.

use std::collections::BTreeSet;

use super::{Columns, ends_in_bracketed_words};
use crate::exam::account::Platform;
use crate::exam::assignment::settings::Late;
use crate::exam::grade::{Doubt, Extension, Grade, Standing, printable_name};
use crate::exam::gradebook::cells::Row;
use crate::exam::gradebook::roster::Roster;
use crate::exam::time::Moment;

/// A status may have this text, followed by the student's new deadline.
const EXTENSION: &str = "Extension granted until:";

impl Columns {
    /// Enters in `grades` what the worksheet knows. The teacher's own adjustments win over it.
    pub(in crate::exam::gradebook) fn inform(
        &self,
        roster: &Roster,
        grades: &mut [Grade],
        late: Option<&Late>,
    ) {
        let rows = || (0..roster.seats.len()).map(|seat| roster.row(seat));
        let with_work = rows().filter(|row| self.time_of(row).is_some() && !self.is_a_draft(row));
        let statuses: BTreeSet<&str> = with_work.map(|row| self.status_of(row)).collect();
        let is_submitted = |row: &Row| match self.status_of(row) {
            "" => !self.is_a_draft(row),
            status if self.is_english => status.starts_with("Submitted"),
            // In another language, a status means "submitted" only if all the work that is not a
            // draft has that same status.
            status => statuses.iter().eq([&status]),
        };
        let has_the_deadline = |rule: &Late| {
            rows()
                .filter_map(|row| self.due_date(row))
                .any(|due| due.is_in_the_minute_of(rule.deadline))
        };
        let follows_moodle = late.is_some_and(has_the_deadline);

        let seats: Vec<Option<usize>> = grades.iter().map(|grade| grade.record.seat).collect();
        for grade in grades {
            let Some(seat) = grade.record.seat else {
                continue;
            };
            let row = roster.row(seat);
            let is_only_row = seats.iter().filter(|&&other| other == Some(seat)).count() == 1;
            if grade.record.standing == Standing::Absent {
                let has_work = self.time_of(row).is_some()
                    || self.is_english && self.status_of(row).starts_with("Submitted");
                grade
                    .record
                    .doubts
                    .extend((has_work && is_only_row).then_some(Doubt::NotDownloaded));
                continue;
            }

            // The worksheet knows nothing of work that came another way, such as by e-mail.
            let is_uploaded = matches!(
                grade.account().map(|account| &account.platform),
                Some(Platform::Moodle { .. })
            );
            if is_uploaded || is_only_row && self.time_of(row).is_some() {
                if !is_submitted(row) && !grade.record.is_chosen {
                    grade
                        .record
                        .doubts
                        .push(Doubt::NotSubmitted(printable_name(self.status_of(row))));
                }
                let time = self.time_of(row).and_then(Moment::parse);
                grade.record.handed_in = grade.record.handed_in.or(time);
            }
            if let Some(rule) = late {
                self.extend(grade, row, rule, follows_moodle);
            }
        }
    }

    /// Enters the student's extension, or else their override.
    ///
    /// No work is late before its due date in Moodle. An earlier due date than the deadline counts
    /// only if the deadline `follows_moodle`, because otherwise the teacher is giving more time.
    fn extend(&self, grade: &mut Grade, row: &Row, rule: &Late, follows_moodle: bool) {
        let status = self.status.map_or("", |column| row.text(column));
        let granted = status
            .split_once(EXTENSION)
            .map(|(_, rest)| rest.split(" -").next().unwrap_or(rest));
        let due = self
            .due
            .map(|column| row.text(column))
            .filter(|text| !matches!(*text, "" | "-"));
        let Some(text) = granted.or(due) else { return };

        match Moment::parse(text) {
            Some(own) if own.is_in_the_minute_of(rule.deadline) => {}
            Some(own) if own.since(rule.deadline).is_negative() && !follows_moodle => {}
            Some(own) => grade.record.extend(own, "Moodle"),
            None if matches!(grade.record.extension, Some(Extension::Until(_))) => {}
            None => grade
                .record
                .doubts
                .push(Doubt::UnknownDeadline(printable_name(text.trim()))),
        }
    }

    fn due_date(&self, row: &Row) -> Option<Moment> {
        Moment::parse(row.text(self.due?))
    }

    fn time_of<'a>(&self, row: &'a Row) -> Option<&'a str> {
        Some(row.text(self.handed_in?)).filter(|text| !matches!(*text, "" | "-"))
    }

    /// The first part of the status. The other parts say such things as how late the work is.
    fn status_of<'a>(&self, row: &'a Row) -> &'a str {
        let first_part = |column| row.text(column).split(" -").next().unwrap_or_default();
        let draft = || {
            (2..self.grade)
                .map(first_part)
                .find(|text| ends_in_bracketed_words(text))
        };
        self.status
            .map(first_part)
            .or_else(|| draft().filter(|_| !self.is_english))
            .unwrap_or_default()
    }

    /// `Draft (not submitted)` keeps its brackets in most languages.
    fn is_a_draft(&self, row: &Row) -> bool {
        ends_in_bracketed_words(self.status_of(row))
    }
}
