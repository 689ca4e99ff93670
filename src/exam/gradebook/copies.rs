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

/// The members of a group are not named for sharing the one submission.
pub fn note_copies(grades: &mut [Grade]) {
    let mut authors = BTreeMap::<String, BTreeSet<(String, String)>>::new();
    for grade in grades.iter() {
        if let Some(code) = &grade.own_code {
            let author = (grade.id.clone(), grade.origin.clone());
            authors.entry(code.clone()).or_default().insert(author);
        }
    }
    for grade in grades {
        let all = grade.own_code.iter().flat_map(|code| &authors[code]);
        let others = all.filter(|(id, origin)| *id != grade.id && *origin != grade.origin);
        let mut others: Vec<&str> = others.map(|(id, _)| id.as_str()).collect();
        others.dedup();
        let named = others[..others.len().min(MOST_NAMED)].join(", ");
        match others.len() {
            0 => {}
            1..=MOST_NAMED => grade.notes.push(format!("the same code as {named}")),
            count => grade.notes.push(format!(
                "the same code as {named} and {} more",
                count - MOST_NAMED
            )),
        }
    }
}
