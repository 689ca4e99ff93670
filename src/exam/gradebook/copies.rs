//! Noting the students whose own code is the same. To find code that is only similar, use JPlag
//! or Dolos.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::exam::assignment::Assignment;
use crate::exam::grade::Grade;
use crate::exam::tree::{Tree, digest};

/// A note names at most this many others.
const MOST_NAMED: usize = 3;

/// A hash of the lines of `answer` that the starter does not have, if there are any.
///
/// Comments are part of the hash. Indentation, empty lines, line endings and the names of files are
/// not.
pub fn own_code(answer: &Tree, assignment: &Assignment) -> Option<String> {
    let given = assignment.starter.files.sources();
    let given = given.filter(|(path, _)| assignment.settings.is_handed_in(path));
    let given: HashSet<&str> = given.flat_map(|(_, text)| lines_of(text)).collect();

    let own = |(_, text)| Vec::from_iter(lines_of(text).filter(|line| !given.contains(line)));
    let mut files = Vec::from_iter(answer.sources().map(own));
    files.sort();
    let lines = files.concat();
    // Comments alone are not a student's own code. A `--bare` starter has comments that the usual
    // starter lacks, so two untouched ones would look like copies.
    lines
        .iter()
        .any(|line| !line.starts_with("//"))
        .then(|| digest(lines))
}

fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    lines.map(str::trim).filter(|line| !line.is_empty())
}

pub fn note_copies(grades: &mut [Grade]) {
    let mut authors = BTreeMap::<String, BTreeSet<String>>::new();
    for grade in grades.iter() {
        if let Some(code) = &grade.own_code {
            authors
                .entry(code.clone())
                .or_default()
                .insert(grade.id.clone());
        }
    }
    for grade in grades {
        let Some(all) = grade
            .own_code
            .as_ref()
            .map(|code| &authors[code])
            .filter(|it| it.len() > 1)
        else {
            continue;
        };
        let others = all.iter().filter(|id| **id != grade.id).map(String::as_str);
        let mut note = format!(
            "the same code as {}",
            Vec::from_iter(others.take(MOST_NAMED)).join(", ")
        );
        if all.len() - 1 > MOST_NAMED {
            note += &format!(" and {} more", all.len() - 1 - MOST_NAMED);
        }
        grade.notes.push(note);
    }
}
