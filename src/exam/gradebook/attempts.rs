//! Which of one student's submissions counts.

use std::collections::{BTreeMap, BTreeSet};

use super::roster::key;
use crate::exam::assignment::settings::Attempts;
use crate::exam::grade::{Grade, Standing};
use crate::exam::time::Moment;

/// Applies `rule` to each student who has several submissions. `times` has the time at which each
/// of the `grades` was handed in.
pub fn choose(grades: &mut [Grade], times: &[Option<Moment>], rule: Attempts) {
    // Without a roster, only the platform knows that `6501_Q3.zip` and `final.zip` are one student's.
    let student = |grade: &Grade| match (&grade.account, grade.record.seat) {
        (Some(account), None) => format!("user {}", account.user),
        _ => format!("id {}", key(&grade.id)),
    };
    for attempts in groups(grades, student) {
        // Two accounts are two students, even if their zips have the same id. They are reported
        // below as duplicates.
        let accounts = attempts
            .iter()
            .filter_map(|&at| grades[at].account.as_ref());
        if BTreeSet::from_iter(accounts.map(|it| &it.user)).len() > 1 {
            continue;
        }
        if let Some(chosen) = chosen(grades, times, &attempts, rule) {
            let note = format!("{} counts in its place", grades[chosen].origin);
            for at in attempts.into_iter().filter(|&at| at != chosen) {
                grades[at].record.standing = Standing::Superseded;
                grades[at].notes.insert(0, note.clone());
            }
        } else if matches!(rule, Attempts::First | Attempts::Last) {
            let note = "the order of the attempts is not known; give `handed in` for each one's path with --adjust";
            for at in attempts {
                grades[at].record.standing = Standing::Duplicate;
                grades[at].notes.insert(0, note.to_owned());
            }
        }
    }

    for twins in groups(grades, |grade| grade.id.to_lowercase()) {
        for (place, &at) in twins.iter().enumerate() {
            let other = &grades[twins[(place + 1) % twins.len()]];
            let note = format!("duplicate id: {} has it too", other.origin);
            grades[at].record.standing = Standing::Duplicate;
            grades[at].notes.insert(0, note);
        }
    }
}

/// Groups the grades that count by their `name`. It returns the indices of each group that has more
/// than one grade.
fn groups(grades: &[Grade], name: impl Fn(&Grade) -> String) -> Vec<Vec<usize>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (at, grade) in grades.iter().enumerate().filter(|(_, it)| it.counts()) {
        groups.entry(name(grade)).or_default().push(at);
    }
    groups.into_values().filter(|it| it.len() > 1).collect()
}

fn chosen(
    grades: &[Grade],
    times: &[Option<Moment>],
    attempts: &[usize],
    rule: Attempts,
) -> Option<usize> {
    let by_time = || {
        let first = times[attempts[0]]?;
        let timed = attempts
            .iter()
            .map(|&at| Some((times[at]?.since(first), at)));
        let mut timed: Vec<_> = timed.collect::<Option<_>>()?;
        timed.sort();
        if rule == Attempts::Last {
            timed.reverse();
        }
        (timed[0].0 != timed[1].0).then_some(timed[0].1)
    };
    match rule {
        Attempts::Ask => None,
        Attempts::Best => {
            let merit = |&at: &usize| (grades[at].points(), grades[at].problem.is_none());
            attempts.iter().copied().max_by_key(merit)
        }
        Attempts::First | Attempts::Last => by_time(),
    }
}
