//! Which of one student's submissions counts.

use std::collections::{BTreeMap, BTreeSet};

use super::Warnings;
use super::words::key;
use crate::exam::account::Contents;
use crate::exam::assignment::settings::Attempts;
use crate::exam::grade::{Doubt, Grade, Standing};

/// Who handed in a piece of work, as far as that is certain.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Student {
    Seat(usize),
    /// Without a roster, only the platform knows that `6501_Q3.zip` and `final.zip` are one student's.
    User(String),
    Place(String),
    Id(String),
}

/// Removes what is no attempt of its own: a second copy of an answer, and a report or a picture
/// that was handed in beside one.
pub fn drop_extras(grades: &mut Vec<Grade>, warnings: &mut Warnings) {
    let mut extras = BTreeSet::new();
    for group in [groups(grades, Student::of), groups(grades, id_of)].concat() {
        for &own in group.iter().rev() {
            let mut others = group
                .iter()
                .filter(|&&other| other != own && !extras.contains(&other));
            if others.any(|&other| adds_nothing_to(&grades[own], &grades[other])) {
                extras.insert(own);
            }
        }
    }
    for extra in extras.into_iter().rev() {
        warnings.push(super::left_out(&grades.remove(extra).origin));
    }
}

fn adds_nothing_to(own: &Grade, other: &Grade) -> bool {
    let is_less = own.clues.contents.is_part_of(&other.clues.contents) || own.holds_no_rust();
    let sending = |grade: &Grade| {
        grade
            .account()
            .map(|account| (account.user.clone(), account.handed_in))
    };
    is_less && sending(own).is_none_or(|own| Some(own) == sending(other))
}

/// Leaves each student one submission that counts. Where neither the teacher nor `rule` chooses
/// one, they are all undecided.
pub fn choose(grades: &mut [Grade], rule: Attempts) {
    for attempts in groups(grades, Student::of) {
        // Two accounts are two senders, even if their zips have the same id.
        if !has_several_senders(grades, &attempts) {
            let chosen =
                chosen_by_teacher(grades, &attempts).or_else(|| chosen_by(rule, grades, &attempts));
            settle(grades, &attempts, chosen, Doubt::OtherAttempt);
        }
    }
    for twins in groups(grades, id_of) {
        let student = Student::of(&grades[twins[0]]);
        let is_one_students = twins.iter().all(|&at| Student::of(&grades[at]) == student);
        if !is_one_students || has_several_senders(grades, &twins) {
            settle(
                grades,
                &twins,
                chosen_by_teacher(grades, &twins),
                Doubt::SharedId,
            );
        }
    }
}

/// Lets only the `chosen` one of `group` count. Without one, each gets a `doubt` that names another.
fn settle(
    grades: &mut [Grade],
    group: &[usize],
    chosen: Option<usize>,
    doubt: fn(String) -> Doubt,
) {
    for (&own, &next) in group.iter().zip(group.iter().cycle().skip(1)) {
        let other = grades[chosen.unwrap_or(next)].origin.clone();
        let grade = &mut grades[own];
        if chosen.is_none() {
            grade.record.standing = Standing::Duplicate;
            grade.record.doubts.push(doubt(other));
        } else if chosen != Some(own) {
            grade.record.standing = Standing::Superseded;
            grade
                .notes
                .insert(0, format!("{other} counts in its place"));
        }
    }
}

/// The submission that the teacher said counts, or gave a total.
fn chosen_by_teacher(grades: &[Grade], group: &[usize]) -> Option<usize> {
    let those = |is_wanted: fn(&Grade) -> bool| -> Vec<usize> {
        group
            .iter()
            .copied()
            .filter(|&at| is_wanted(&grades[at]))
            .collect()
    };
    let (chosen, totalled) = (
        those(|grade| grade.record.is_chosen),
        those(|grade| grade.record.total.is_some()),
    );
    let has_one_total = totalled
        .iter()
        .all(|&at| grades[at].points() == grades[totalled[0]].points());
    match chosen[..] {
        [only] => Some(only),
        _ if has_one_total && !has_several_senders(grades, group) => totalled.last().copied(),
        _ => None,
    }
}

fn chosen_by(rule: Attempts, grades: &[Grade], attempts: &[usize]) -> Option<usize> {
    match rule {
        Attempts::Ask => None,
        Attempts::Best => {
            // The best attempt is not known until the points and the penalty of each are.
            let is_known = |&at: &usize| {
                let Grade { record, clues, .. } = &grades[at];
                record.doubts.is_empty()
                    && clues.contents != Contents::Sealed
                    && clues.unread.is_none()
            };
            let merit = |&at: &usize| (grades[at].points(), grades[at].problem.is_none());
            attempts
                .iter()
                .copied()
                .max_by_key(merit)
                .filter(|_| attempts.iter().all(is_known))
        }
        Attempts::First | Attempts::Last => {
            let start = grades[attempts[0]].record.handed_in?;
            let timed = attempts
                .iter()
                .map(|&at| Some((grades[at].record.handed_in?.since(start), at)));
            let mut timed: Vec<_> = timed.collect::<Option<_>>()?;
            timed.sort();
            if rule == Attempts::Last {
                timed.reverse();
            }
            (timed[0].0 != timed[1].0).then_some(timed[0].1)
        }
    }
}

/// An account does not count here once the teacher has said whose its work is.
fn has_several_senders(grades: &[Grade], group: &[usize]) -> bool {
    let own = group
        .iter()
        .map(|&at| &grades[at])
        .filter(|grade| !grade.record.is_assigned);
    let users: BTreeSet<&String> = own
        .filter_map(|grade| Some(&grade.account()?.user))
        .collect();
    users.len() > 1
}

/// The indices of the grades that count and have an owner, in groups of two or more that have the
/// same `name`.
fn groups<Name: Ord>(grades: &[Grade], name: impl Fn(&Grade) -> Name) -> Vec<Vec<usize>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (at, grade) in grades.iter().enumerate() {
        if grade.counts() && !grade.record.doubts.iter().any(Doubt::is_about_the_owner) {
            groups.entry(name(grade)).or_default().push(at);
        }
    }
    groups
        .into_values()
        .filter(|group| group.len() > 1)
        .collect()
}

fn id_of(grade: &Grade) -> String {
    key(&grade.id)
}

impl Student {
    fn of(grade: &Grade) -> Self {
        match (grade.record.seat, grade.account(), &grade.clues.place) {
            (Some(seat), ..) => Self::Seat(seat),
            _ if grade.record.is_assigned => Self::Id(id_of(grade)),
            (None, Some(account), _) => Self::User(account.user.clone()),
            (None, None, Some(place)) => Self::Place(place.clone()),
            (None, None, None) => Self::Id(id_of(grade)),
        }
    }
}
