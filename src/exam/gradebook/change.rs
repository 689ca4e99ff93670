//! What one adjustment changes.

use anyhow::ensure;
use jiff::SignedDuration;

use super::sheet::plain;
use crate::exam::grade::{Extension, Grade, Standing, printable_name};
use crate::exam::nearest::unknown;
use crate::exam::points::Points;
use crate::exam::rubric::{ADJUSTMENT_WORDS, Rubric};
use crate::exam::time::Moment;

#[derive(Debug)]
pub enum Change {
    /// The index of a line of the rubric, and the points for that line.
    Line(usize, Points),
    Total(Points),
    Extension(Extension),
    HandedIn(Moment),
    /// The work is that of the student with this id.
    Owner(String),
    /// Whether the work is the one to mark.
    Counts(bool),
}

impl Change {
    pub fn parse(item: &str, value: &str, rubric: &Rubric) -> Result<Self, String> {
        let points = |most: Points| match value.parse::<Points>() {
            _ if value.starts_with(['+', '-']) => Err(format!(
                "`{item}` replaces the points, and `{value}` looks like a change to them; give the \
                 points that the student is to have"
            )),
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

        let names = || rubric.lines.iter().map(|line| line.name.as_str());
        if let Some(at) = names().position(|name| name.eq_ignore_ascii_case(item)) {
            return points(rubric.lines[at].points).map(|points| Self::Line(at, points));
        }
        match (plain(item).as_str(), plain(value).as_str()) {
            ("total", _) => points(rubric.scale.full).map(Self::Total),
            ("extension", _) => extension(value)
                .map(Self::Extension)
                .ok_or_else(|| bad_time(", or as `2 days` or `6 hours`")),
            ("handedin", _) => Moment::parse(value)
                .map(Self::HandedIn)
                .ok_or_else(|| bad_time("")),
            ("belongsto", "") => Err("`belongs to` takes a student's id".to_owned()),
            ("belongsto", _) => Ok(Self::Owner(printable_name(value))),
            ("counts", answer @ ("yes" | "no")) => Ok(Self::Counts(answer == "yes")),
            ("counts", _) => Err(format!("`counts` takes `yes` or `no`, and not `{value}`")),
            _ => Err(unknown(
                "item",
                item,
                names()
                    .chain(ADJUSTMENT_WORDS)
                    .chain(["belongs to", "counts"]),
            )),
        }
    }

    /// Whether it would make no sense for all of a student's submissions at once.
    pub fn is_for_one_work(&self) -> bool {
        matches!(self, Self::Owner(_) | Self::Counts(true))
    }

    pub fn enter_in(&self, grade: &mut Grade, reason: &str) -> anyhow::Result<()> {
        let record = &mut grade.record;
        let (is_repeated, what) = match *self {
            Self::Line(at, points) => {
                let outcome = &mut grade.outcomes[at];
                let what = format!("{}: {points}/{}", outcome.line.name, outcome.line.points);
                (outcome.awarded.replace(points).is_some(), what)
            }
            Self::Total(points) => (
                record.total.replace(points).is_some(),
                format!("the total is set to {points}"),
            ),
            Self::Extension(extension) => (
                record.extension.replace(extension).is_some(),
                extension.to_string(),
            ),
            Self::HandedIn(time) => (
                record.handed_in.replace(time).is_some(),
                format!("handed in at {time}"),
            ),
            Self::Counts(counts) => {
                let is_repeated = record.is_chosen || record.standing == Standing::Superseded;
                record.is_chosen = counts;
                if !counts {
                    record.standing = Standing::Superseded;
                }
                let verb = if counts { "counts" } else { "does not count" };
                (is_repeated, format!("this submission {verb}"))
            }
            // The owners are entered before the rows are made.
            Self::Owner(_) => return Ok(()),
        };
        ensure!(
            !is_repeated,
            "an earlier row has this item for {} too; keep one",
            grade.id
        );
        record.adjustments.push(format!("{what} ({reason})"));
        Ok(())
    }
}

fn extension(text: &str) -> Option<Extension> {
    let length = || {
        let (count, unit) = text.split_once(char::is_whitespace)?;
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
        .map(Extension::By)
        .or_else(|| Moment::parse(text).map(Extension::Until))
}
