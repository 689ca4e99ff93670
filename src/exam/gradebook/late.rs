//! When each submission was handed in, and what that costs.
//!
//! A time comes from the teacher or from the platform. The dates inside a zip are not used, because
//! the student controls them.

use anyhow::{Context, ensure};

use super::adjustments::{Dates, Extension};
use super::{Roster, Source};
use crate::exam::account::Origin;
use crate::exam::assignment::settings::{Late, Period};
use crate::exam::grade::{Grade, Standing};
use crate::exam::points::Points;
use crate::exam::time::Moment;

const SECONDS_IN_AN_HOUR: u64 = 3600;
/// In Moodle's worksheet, a student's status may have this text, followed by the new deadline.
const MOODLES_EXTENSION: &str = "Extension granted until:";

/// The time at which each of the `grades` was handed in, where that is known.
pub fn times(
    grades: &[Grade],
    dates: &[Dates],
    roster: Option<&Roster>,
    rule: Option<&Late>,
) -> anyhow::Result<Vec<Option<Moment>>> {
    let time = |(grade, dates): (&Grade, &Dates)| {
        let known = dates
            .handed_in
            .or_else(|| grade.account.as_ref()?.handed_in);
        match (known, roster.zip(grade.record.seat)) {
            _ if grade.record.standing == Standing::Absent => Ok(None),
            (None, Some((roster, seat))) if rule.is_some() => time_in_worksheet(roster, seat),
            _ => Ok(known),
        }
    };
    grades.iter().zip(dates).map(time).collect()
}

fn time_in_worksheet(roster: &Roster, seat: usize) -> anyhow::Result<Option<Moment>> {
    let (Source::Moodle(columns), row) = (&roster.source, roster.row(seat)) else {
        return Ok(None);
    };
    let text = columns
        .handed_in
        .map(|it| row.text(it))
        .filter(|it| !matches!(*it, "" | "-"));
    let unreadable = |text| {
        let advice =
            "download the worksheet with Moodle set to English, or give `handed in` with --adjust";
        roster
            .sheet
            .mistake(row, format!("cannot read the time `{text}`; {advice}"))
    };
    text.map(|text| Moment::parse(text).ok_or_else(|| unreadable(text)))
        .transpose()
}

/// Enters the extensions that were granted in Moodle. An extension in the teacher's adjustments
/// wins over one from Moodle.
pub fn add_moodles_extensions(
    grades: &mut [Grade],
    dates: &mut [Dates],
    roster: &Roster,
) -> anyhow::Result<()> {
    for (grade, dates) in grades.iter_mut().zip(dates) {
        let Some(row) = grade.record.seat.map(|seat| roster.row(seat)) else {
            continue;
        };
        let status = roster.sheet.column(&["status"]).map(|it| row.text(it));
        if let Some((_, rest)) = status.and_then(|it| it.split_once(MOODLES_EXTENSION))
            && dates.extension.is_none()
        {
            let text = rest.split(" -").next().unwrap_or(rest).trim();
            let deadline = Moment::parse(text).ok_or_else(|| {
                let message =
                    format!("cannot read the time `{text}`; give `extension` with --adjust");
                roster.sheet.mistake(row, message)
            })?;
            dates.extension = Some(Extension::Until(deadline));
            let what = format!("an extension until {deadline} (granted in Moodle)");
            grade.record.adjustments.push(what);
        }
    }
    Ok(())
}

/// Enters the penalty for lateness in each grade. Returns a warning if the time of some work is not
/// known.
pub fn penalise(
    grades: &mut [Grade],
    times: &[Option<Moment>],
    dates: &[Dates],
    rule: &Late,
) -> anyhow::Result<Option<String>> {
    let mut untimed = Vec::new();
    for ((grade, time), dates) in grades.iter_mut().zip(times).zip(dates) {
        let deadline = match dates.extension {
            None => rule.deadline,
            Some(Extension::Until(deadline)) => deadline.or_offset_of(rule.deadline),
            Some(Extension::By(time)) => rule
                .deadline
                .later_by(time)
                .context("an extension is too long")?,
        };
        match (time, grade.account.as_ref().map(|it| &it.platform)) {
            (Some(time), _) => {
                ensure!(
                    deadline.has_offset() || !time.has_offset(),
                    "{} was handed in at {time}, and the deadline has no time zone; give it one, \
                     as in 2026-03-02 23:59:00+07:00",
                    grade.id
                );
                charge(grade, *time, deadline, rule);
            }
            (None, Some(Origin::Canvas { is_late: false })) => {}
            (None, Some(Origin::Canvas { is_late: true }))
                if rule.per == Period::Once && dates.extension.is_none() =>
            {
                deduct(grade, rule.percent, "Canvas marks it as late");
            }
            (None, Some(Origin::Canvas { is_late: true })) => {
                grade.notes.push("Canvas marks it as late, but gives no time; add `handed in` to the adjustments".to_owned());
                untimed.push(grade.id.clone());
            }
            (None, _) => untimed.extend(grade.counts().then(|| grade.id.clone())),
        }
    }
    Ok(untimed.first().map(|first| {
        format!(
            "submissions that have no time, and count as on time: {}. The first is {first}; give \
             `handed in` with --adjust, or Moodle's worksheet with --roster",
            untimed.len()
        )
    }))
}

fn charge(grade: &mut Grade, time: Moment, deadline: Moment, rule: &Late) {
    let delay = time.to_the_minute().since(deadline.to_the_minute());
    let Ok(seconds @ 1..) = u64::try_from(delay.as_secs()) else {
        return;
    };
    let periods = match rule.per {
        Period::Once => 1,
        Period::Day => seconds.div_ceil(24 * SECONDS_IN_AN_HOUR),
        Period::Hour => seconds.div_ceil(SECONDS_IN_AN_HOUR),
    };
    deduct(
        grade,
        rule.percent.times(periods),
        &format!("handed in at {time}, after the deadline of {deadline}"),
    );
}

fn deduct(grade: &mut Grade, percent: Points, cause: &str) {
    let record = &mut grade.record;
    record.penalty = percent.min(Points::whole(100));
    record.adjustments.push(match record.total {
        Some(_) => format!("{cause}, but the total that was set stands"),
        None => format!("{cause}, which costs {}% of the points", record.penalty),
    });
}
