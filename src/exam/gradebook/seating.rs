//! Giving each piece of work its student, and each student a row.

use std::collections::BTreeSet;

use super::Warnings;
use super::owner::Owner;
use super::roster::Roster;
use super::words::Mention;
use crate::exam::grade::{Doubt, Grade, Standing};
use crate::exam::rubric::Rubric;

/// A student's row names at most this many pieces of work that may be theirs.
const MOST_SHADOWS: usize = 3;

/// Work whose owner is in doubt. It makes the row of each possible owner undecided.
pub struct Shadow {
    origin: String,
    doubt: Doubt,
    /// The students whose work it may be. If `is_open`, it may also be any absent student's.
    named: Mention,
    is_open: bool,
}

/// Gives each of `grades` its student. Work that has several gets a row for each. `told` has the
/// seats that the teacher gave to each grade, if any.
pub fn seat(
    roster: &Roster,
    grades: &mut Vec<Grade>,
    told: Vec<Mention>,
    warnings: &mut Warnings,
) -> Vec<Shadow> {
    let owners = roster.owners(&grades.iter().map(|grade| &grade.clues).collect::<Vec<_>>());
    let mut shadows = Vec::new();
    for ((mut grade, owner), told) in std::mem::take(grades).into_iter().zip(owners).zip(told) {
        let origin = grade.origin.clone();
        let is_own = matches!(owner, Owner::Student(seat) if told.iter().all(|&own| own == seat));
        grade.record.has_shared_account = !is_own;

        let seats = match owner {
            // Canvas has the work under its sender's number, so the teacher need not name them.
            Owner::Spokesperson(seat) if !told.is_empty() => &told | &[seat].into(),
            _ if !told.is_empty() => told,
            Owner::Student(seat) => [seat].into(),
            Owner::Group(members) => members,
            Owner::Spokesperson(seat) => {
                let doubt = Doubt::MayBeInGroup(origin.clone());
                shadows.push(Shadow {
                    origin,
                    doubt,
                    named: Mention::new(),
                    is_open: true,
                });
                [seat].into()
            }
            // Work with no Rust would earn nothing, whoever its owner is.
            Owner::InDoubt {
                doubt: Doubt::NoOwner,
                ..
            } if grade.holds_no_rust() => {
                warnings.push(super::left_out(&origin));
                continue;
            }
            Owner::InDoubt {
                doubt,
                named,
                is_open,
            } => {
                grade.record.doubts.push(doubt);
                let doubt = Doubt::MayOwn(origin.clone());
                shadows.push(Shadow {
                    origin,
                    doubt,
                    named,
                    is_open,
                });
                grades.push(grade);
                continue;
            }
        };
        grades.extend(
            seats
                .into_iter()
                .map(|seat| seated(grade.clone(), roster, seat)),
        );
    }
    shadows
}

/// Adds a row for each student who has no work that counts.
pub fn add_absent(roster: &Roster, grades: &mut Vec<Grade>, rubric: &Rubric) {
    let present = grades.iter().filter(|grade| grade.counts());
    let present: BTreeSet<usize> = present.filter_map(|grade| grade.record.seat).collect();
    for seat in (0..roster.seats.len()).filter(|seat| !present.contains(seat)) {
        let mut grade = Grade::blank(String::new(), String::new(), rubric);
        grade.record.standing = Standing::Absent;
        grades.push(seated(grade, roster, seat));
    }
}

/// Makes each student undecided who may own work whose owner is in doubt.
pub fn cast(mut shadows: Vec<Shadow>, grades: &mut [Grade]) {
    let counts = |origin: &str| {
        grades
            .iter()
            .any(|grade| grade.origin == origin && grade.counts())
    };
    shadows.retain(|shadow| counts(&shadow.origin));
    // Of two senders who gave the same id, one may be a student who seems to be absent.
    for grade in grades.iter() {
        if grade
            .record
            .doubts
            .iter()
            .any(|doubt| matches!(doubt, Doubt::SharedId(_)))
        {
            let (origin, doubt) = (grade.origin.clone(), Doubt::MayOwn(grade.origin.clone()));
            shadows.push(Shadow {
                origin,
                doubt,
                named: Mention::new(),
                is_open: true,
            });
        }
    }

    for grade in grades {
        let Some(seat) = grade.record.seat else {
            continue;
        };
        let is_absent = grade.record.standing == Standing::Absent;
        let is_named = |shadow: &&Shadow| shadow.named.contains(&seat);
        let is_open = |shadow: &&Shadow| shadow.is_open && is_absent && !is_named(shadow);
        let own = shadows
            .iter()
            .filter(is_named)
            .chain(shadows.iter().filter(is_open));
        let doubts = own.take(MOST_SHADOWS).map(|shadow| shadow.doubt.clone());
        grade.record.doubts.extend(doubts);
    }
}

fn seated(mut grade: Grade, roster: &Roster, seat: usize) -> Grade {
    grade.id.clone_from(&roster.seats[seat].id);
    grade.record.name.clone_from(&roster.seats[seat].name);
    grade.record.seat = Some(seat);
    grade
}
