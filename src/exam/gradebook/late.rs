//! What it costs to hand in late.
//!
//! A time comes from the teacher or from the platform. The dates inside a zip are not used, because
//! the student controls them.

use anyhow::{Context, ensure};

use crate::exam::account::Platform;
use crate::exam::assignment::settings::{Late, Period};
use crate::exam::grade::{Doubt, Extension, Grade};
use crate::exam::points::Points;
use crate::exam::time::Moment;

const SECONDS_IN_AN_HOUR: u64 = 3600;

/// Enters the penalty for lateness in `grade`, or the doubt that it is not known.
pub fn penalise(grade: &mut Grade, rule: &Late) -> anyhow::Result<()> {
    let extension = grade.record.extension;
    let deadline = match extension {
        None => rule.deadline,
        Some(Extension::Until(deadline)) => deadline.or_offset_of(rule.deadline),
        Some(Extension::By(time)) => rule
            .deadline
            .later_by(time)
            .context("an extension is too long")?,
    };
    match (
        grade.record.handed_in,
        grade.account().map(|account| &account.platform),
    ) {
        (Some(time), _) => {
            ensure!(
                deadline.has_offset() || !time.has_offset(),
                "{} was handed in at {time}, and the deadline has no time zone; give it one, as \
                 in 2026-03-02 23:59:00+07:00",
                grade.id
            );
            charge(grade, time, deadline, rule);
        }
        (None, Some(Platform::Canvas { is_late: false })) => {}
        (None, Some(Platform::Canvas { is_late: true }))
            if rule.per == Period::Once && extension.is_none() =>
        {
            deduct(grade, rule.percent, "Canvas marks it as late");
        }
        (None, _) if rule.percent == Points::ZERO => {}
        (None, _) => grade.record.doubts.push(Doubt::UnknownTime),
    }
    Ok(())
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
