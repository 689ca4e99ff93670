//! Gradescope's `results.json`, which the student reads.

use std::io::{self, Write};

use serde::Serialize;

use super::Reader;
use super::json::write_pretty;
use crate::exam::grade::{Doubt, Grade, Outcome, printable};
use crate::exam::points::Points;

/// The output format for Gradescope. Without it, Gradescope would read the text as HTML, and lose
/// the `<dyn Penguin>` of a `Box`.
const PLAIN_TEXT: &str = "text";

#[derive(Serialize)]
struct Results {
    score: Points,
    output: String,
    output_format: &'static str,
    tests: Vec<Test>,
}

#[derive(Serialize)]
struct Test {
    name: String,
    number: String,
    score: Points,
    max_score: Points,
    status: &'static str,
    output: String,
    output_format: &'static str,
    visibility: &'static str,
}

/// Writes the results for the one of `grades` that counts.
pub fn write(output: &mut impl Write, grades: &[Grade]) -> io::Result<()> {
    let counted: Vec<&Grade> = grades.iter().filter(|grade| grade.counts()).collect();
    let [grade] = counted[..] else {
        let paths: Vec<&str> = counted.iter().map(|grade| grade.origin.as_str()).collect();
        let paths = paths.join(" and ");
        return write_ungraded(output, &format!("Hand in one answer, and not {paths}."));
    };
    // Gradescope adds what is marked by hand to this score, so the score is right without it.
    let mut doubts = grade.record.doubts.iter();
    if let Some(doubt) = doubts.find(|doubt| !matches!(doubt, Doubt::ByHand(_))) {
        return write_ungraded(output, &format!("The cause: {doubt}"));
    }

    let mut summary = Vec::new();
    let mut remarks = Reader::Student.remarks(grade);
    // Gradescope hides the total while any test is hidden, but it always shows this text.
    if grade
        .outcomes
        .iter()
        .any(|outcome| outcome.line.is_hidden())
    {
        remarks.retain(|remark| Some(remark) != grade.suggestion_text().as_ref());
    } else if let Some(mark) = grade.mark() {
        summary.push(format!("mark {mark:.2}/{}", grade.scale.best));
    }
    summary.extend(remarks);

    let automatic = grade
        .outcomes
        .iter()
        .filter(|outcome| !outcome.awaits_the_teacher());
    let results = Results {
        score: grade.points(),
        output: summary.join("\n"),
        output_format: PLAIN_TEXT,
        tests: (1..)
            .zip(automatic)
            .map(|(number, outcome)| test(number, grade, outcome))
            .collect(),
    };
    write_pretty(output, &results)
}

fn test(number: u32, grade: &Grade, outcome: &Outcome) -> Test {
    let has_failed = outcome.points() < outcome.line.points || outcome.failure().is_some();
    Test {
        name: outcome.line.name.clone(),
        number: number.to_string(),
        score: outcome.points(),
        max_score: outcome.line.points,
        status: if has_failed { "failed" } else { "passed" },
        output: Reader::Student
            .explanation(grade, outcome)
            .unwrap_or_default(),
        output_format: PLAIN_TEXT,
        visibility: if outcome.line.is_hidden() {
            "after_published"
        } else {
            "visible"
        },
    }
}

/// The results for work that could not be graded. They have the score 0, because Gradescope does
/// not accept results without a score.
pub fn write_ungraded(output: &mut impl Write, cause: &str) -> io::Result<()> {
    let results = Results {
        score: Points::ZERO,
        output: format!(
            "This was not graded, so the 0 is not your mark. If you cannot put the cause right, \
             tell your teacher.\n{}",
            printable(cause)
        ),
        output_format: PLAIN_TEXT,
        tests: Vec::new(),
    };
    write_pretty(output, &results)
}
