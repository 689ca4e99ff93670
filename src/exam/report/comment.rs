//! A few sentences for the student, beside their mark in Moodle's worksheet.

use askama::Template;

use super::{Reader, SHORT_LIST};
use crate::exam::grade::Grade;
use crate::exam::points::Points;
use crate::exam::tree::digest;

const MORE: &str = "and more";
const SEAL: &str = " (ref. ";

/// A text with its special characters escaped, because Moodle shows a comment as HTML.
#[derive(Template)]
#[template(ext = "html", source = "{{ text }}")]
struct Escaped {
    text: String,
}

/// The comment on `grade`, or `None` if the `old` one has any of the teacher's own words.
pub fn in_place_of(grade: &Grade, old: &str) -> Option<String> {
    let old = old
        .trim()
        .trim_start_matches("<p>")
        .trim_end_matches("</p>");
    let is_sealed = old
        .rsplit_once(SEAL)
        .is_some_and(|(text, _)| old == sealed(text));
    if !old.is_empty() && !is_sealed && !is_a_summary(old, grade) {
        return None;
    }

    let remarks = Reader::Student.remarks(grade);
    let headlines = remarks.iter().filter_map(|remark| remark.lines().next());
    let notes: String = headlines
        .map(|headline| format!(" Note: {headline}."))
        .collect();
    let text = Escaped {
        text: summary(grade) + &notes,
    }
    .to_string();
    Some(if notes.is_empty() {
        text
    } else {
        sealed(&text)
    })
}

/// `text`, with a short hash of its letters and digits after it. A note may say anything, so only this hash
/// can show later that the teacher has not edited it.
fn sealed(text: &str) -> String {
    let letters: String = text.matches(char::is_alphanumeric).collect();
    format!("{text}{SEAL}{})", &digest([letters])[..4])
}

/// Such as `8/9 points. Failed: it::squares.`
fn summary(grade: &Grade) -> String {
    let failed = grade
        .outcomes
        .iter()
        .filter(|outcome| outcome.failure().is_some() && outcome.awarded.is_none());
    let mut failed: Vec<&str> = failed.map(|outcome| outcome.line.name.as_str()).collect();
    if failed.len() > SHORT_LIST {
        failed.splice(SHORT_LIST.., [MORE]);
    }
    let points = format!("{}/{} points.", grade.points(), grade.scale.full);
    match failed[..] {
        [] => points,
        _ => format!("{points} Failed: {}.", failed.join(", ")),
    }
}

/// Whether `text` is only what [`summary`] wrote for some grade of this assignment.
fn is_a_summary(text: &str, grade: &Grade) -> bool {
    let Some((score, rest)) = text.split_once(" points.") else {
        return false;
    };
    let is_a_test = |name: &str| {
        name == MORE
            || grade
                .outcomes
                .iter()
                .any(|outcome| outcome.line.name == name)
    };
    let failed = rest
        .strip_prefix(" Failed: ")
        .and_then(|names| names.strip_suffix('.'));
    score
        .split('/')
        .map(|points| points.parse::<Points>().is_ok())
        .eq([true, true])
        && (rest.is_empty() || failed.is_some_and(|names| names.split(", ").all(is_a_test)))
}
