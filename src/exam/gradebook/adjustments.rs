//! The teacher's own file of marks by hand, overrides and extensions.

use std::path::Path;

use anyhow::{Context, ensure};
use jiff::SignedDuration;

use super::Warnings;
use super::roster::{Roster, key};
use super::sheet::{Row, Sheet, plain};
use crate::exam::grade::{Grade, printable_name};
use crate::exam::nearest::{nearest, unknown};
use crate::exam::points::Points;
use crate::exam::rubric::{ADJUSTMENT_WORDS, Rubric};
use crate::exam::submission::CodePage;
use crate::exam::time::Moment;

const COLUMNS: [&str; 4] = ["id", "item", "value", "reason"];

#[derive(Debug, Default)]
pub struct Adjustments {
    rows: Vec<Adjustment>,
    warning: Option<String>,
}

#[derive(Debug)]
struct Adjustment {
    /// The file and the line that the adjustment was read from.
    place: String,
    /// A student, or the path of one submission.
    id: String,
    change: Change,
    reason: String,
}

#[derive(Debug, Clone, Copy)]
enum Change {
    /// The index of a line of the rubric, and the points for that line.
    Line(usize, Points),
    Total(Points),
    Extension(Extension),
    HandedIn(Moment),
}

#[derive(Debug, Clone, Copy)]
pub enum Extension {
    Until(Moment),
    By(SignedDuration),
}

/// What the adjustments say of one submission's time.
#[derive(Debug, Clone, Copy, Default)]
pub struct Dates {
    pub extension: Option<Extension>,
    pub handed_in: Option<Moment>,
}

impl Adjustments {
    pub fn read(path: &Path, rubric: &Rubric, code_page: Option<CodePage>) -> anyhow::Result<Self> {
        let sheet = Sheet::read(path, code_page, |cells| {
            cells.iter().any(|it| plain(it) == "item")
        })?;
        let columns: Option<Vec<usize>> =
            COLUMNS.iter().map(|name| sheet.column(&[name])).collect();
        let Some(&[id, item, value, reason]) = columns.as_deref() else {
            anyhow::bail!(
                "{} must have the header {}",
                path.display(),
                COLUMNS.join(",")
            );
        };

        let read = |row: &Row| {
            let has_more = row.cells[sheet.header.len()..]
                .iter()
                .any(|it| !it.trim().is_empty());
            let change = match () {
                () if row.text(id).is_empty() => Err("this row has no id".to_owned()),
                () if has_more => Err("this row has too many cells; put quotes around text or a number that has a comma".to_owned()),
                () if row.text(reason).is_empty() => Err("give a reason; the student will read it".to_owned()),
                () => Change::parse(row.text(item), row.text(value), rubric),
            };
            Ok(Adjustment {
                place: format!("{}:{}", path.display(), row.line),
                id: row.text(id).to_owned(),
                change: change.map_err(|message| sheet.mistake(row, message))?,
                reason: printable_name(
                    &Vec::from_iter(row.text(reason).split_whitespace()).join(" "),
                ),
            })
        };
        let rows = sheet.rows.iter().map(read).collect::<anyhow::Result<_>>()?;
        Ok(Self {
            rows,
            warning: sheet.warning,
        })
    }

    /// Enters the teacher's points in `grades`, and returns the [`Dates`] of each grade.
    pub(super) fn apply(
        &self,
        grades: &mut [Grade],
        roster: Option<&Roster>,
        warnings: &mut Warnings,
    ) -> anyhow::Result<Vec<Dates>> {
        warnings.extend(self.warning.clone());
        let mut dates = vec![Dates::default(); grades.len()];
        let keys = Vec::from_iter(grades.iter().map(|grade| key(&grade.id)));
        for adjustment in &self.rows {
            let Adjustment { place, id, .. } = adjustment;
            let (seat, own_key) = (roster.and_then(|it| it.find(id)), key(id));
            let path = id.replace('\\', "/");
            let is_meant = |&at: &usize| {
                let origin = grades[at].origin.replace('\\', "/");
                keys[at] == own_key
                    || seat.is_some() && grades[at].record.seat == seat
                    || origin == path
                    || path.contains(['.', '/']) && origin.ends_with(&format!("/{path}"))
            };
            let meant = Vec::from_iter((0..grades.len()).filter(is_meant));
            ensure!(
                meant.iter().all(|&at| keys[at] == keys[meant[0]]),
                "{place}: several students have a file {id}; give more of its path"
            );
            if meant.is_empty() {
                let guess = nearest(id, grades.iter().map(|it| it.id.as_str())).unwrap_or_default();
                warnings.push(format!("{place}: nobody here has the id {id}, so this row was not used; the nearest id is {guess}"));
            }
            for at in meant {
                adjustment
                    .enter_in(&mut grades[at], &mut dates[at])
                    .with_context(|| place.clone())?;
            }
        }
        Ok(dates)
    }
}

impl Adjustment {
    fn enter_in(&self, grade: &mut Grade, dates: &mut Dates) -> anyhow::Result<()> {
        let (is_repeated, what) = match self.change {
            Change::Line(at, points) => {
                let outcome = &mut grade.outcomes[at];
                let what = format!("{}: {points}/{}", outcome.line.name, outcome.line.points);
                (outcome.awarded.replace(points).is_some(), what)
            }
            Change::Total(points) => (
                grade.record.total.replace(points).is_some(),
                format!("the total is set to {points}"),
            ),
            Change::Extension(extension) => {
                let what = match extension {
                    Extension::Until(deadline) => format!("an extension until {deadline}"),
                    Extension::By(time) => format!("an extension of {} hours", time.as_hours()),
                };
                (dates.extension.replace(extension).is_some(), what)
            }
            Change::HandedIn(time) => (
                dates.handed_in.replace(time).is_some(),
                format!("handed in at {time}"),
            ),
        };
        ensure!(
            !is_repeated,
            "an earlier row has this item for {} too; keep one",
            grade.id
        );
        grade
            .record
            .adjustments
            .push(format!("{what} ({})", self.reason));
        Ok(())
    }
}

impl Change {
    fn parse(item: &str, value: &str, rubric: &Rubric) -> Result<Self, String> {
        let points = |most: Points| match value.parse::<Points>() {
            Ok(points) if points <= most => Ok(points),
            _ => Err(format!(
                "`{item}` takes from 0 to {most} points, with two decimal places at most, and not `{value}`"
            )),
        };
        let bad_time = |other: &str| {
            format!(
                "`{value}` is not a time that can be read in only one way; write it as 2026-03-02 23:59{other}"
            )
        };
        match plain(item).as_str() {
            _ if let Some(at) = rubric
                .lines
                .iter()
                .position(|it| it.name.eq_ignore_ascii_case(item)) =>
            {
                points(rubric.lines[at].points).map(|points| Self::Line(at, points))
            }
            "total" => points(rubric.scale.full).map(Self::Total),
            "extension" => Extension::parse(value)
                .map(Self::Extension)
                .ok_or_else(|| bad_time(", or as `2 days` or `6 hours`")),
            "handedin" => Moment::parse(value)
                .map(Self::HandedIn)
                .ok_or_else(|| bad_time("")),
            _ => {
                let lines = rubric.lines.iter().map(|line| line.name.as_str());
                Err(unknown("item", item, lines.chain(ADJUSTMENT_WORDS)))
            }
        }
    }
}

impl Extension {
    fn parse(text: &str) -> Option<Self> {
        let length = || {
            let (count, unit) = text.split_once(' ')?;
            let hours = match unit.trim().to_lowercase().trim_end_matches('s') {
                "hour" => 1,
                "day" => 24,
                "week" => 7 * 24,
                _ => return None,
            };
            Some(SignedDuration::from_hours(
                i64::from(count.parse::<u16>().ok()?) * hours,
            ))
        };
        length()
            .map(Self::By)
            .or_else(|| Moment::parse(text).map(Self::Until))
    }
}
