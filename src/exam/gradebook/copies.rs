//! Noting the students whose own code is the same. To find code that is only similar, use JPlag
//! or Dolos.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::exam::grade::Grade;
use crate::exam::tree::{Tree, digest};

/// A note names at most this many others.
const MOST_NAMED: usize = 3;

/// A hash of the lines of `answer` that none of the `starters` has, if there are any.
///
/// Comments are part of the hash. Indentation, empty lines, line endings and the names of files are
/// not.
pub fn own_code(answer: &Tree, starters: &[Tree]) -> Option<String> {
    let given = starters.iter().flat_map(Tree::sources);
    let given: HashSet<&str> = given.flat_map(|(_, text)| lines_of(text)).collect();

    let sources = answer.iter().filter(|(path, _)| path.ends_with(".rs"));
    let texts: Vec<_> = sources
        .map(|(_, bytes)| encoding_rs::UTF_8.decode(bytes).0)
        .collect();
    let mut files: Vec<Vec<&str>> = texts
        .iter()
        .map(|text| {
            lines_of(text)
                .filter(|line| !given.contains(line))
                .collect()
        })
        .collect();
    files.sort();
    let lines = files.concat();
    // Comments alone are not a student's own code.
    lines
        .iter()
        .any(|line| !line.starts_with("//"))
        .then(|| digest(lines))
}

fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    lines.map(str::trim).filter(|line| !line.is_empty())
}

/// The indices of each set of `grades` that have the same code, and are not all one student's or one
/// group's.
pub fn copies(grades: &[Grade]) -> Vec<Vec<usize>> {
    let mut by_code: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (at, grade) in grades.iter().enumerate() {
        if let Some(code) = &grade.own_code {
            by_code.entry(code).or_default().push(at);
        }
    }
    let mut sets: Vec<Vec<usize>> = by_code.into_values().collect();
    sets.retain(|set| {
        set.iter()
            .any(|&at| !others(&grades[at], set, grades).is_empty())
    });
    sets.sort();
    sets
}

/// The ids in `set` that are neither the student of `grade` nor in a group with that student.
fn others<'a>(grade: &Grade, set: &[usize], grades: &'a [Grade]) -> BTreeSet<&'a str> {
    let all = set.iter().map(|&at| &grades[at]);
    let others = all.filter(|other| other.id != grade.id && other.origin != grade.origin);
    others.map(|other| other.id.as_str()).collect()
}

pub fn note_copies(grades: &mut [Grade]) {
    for set in copies(grades) {
        for &at in &set {
            let others: Vec<&str> = others(&grades[at], &set, grades).into_iter().collect();
            let named = others[..others.len().min(MOST_NAMED)].join(", ");
            let note = match others.len() {
                0 => continue,
                1..=MOST_NAMED => format!("the same code as {named}"),
                count => format!("the same code as {named} and {} more", count - MOST_NAMED),
            };
            grades[at].notes.push(note);
        }
    }
}
