//! The two reports in JSON: our own, and Gradescope's `results.json`.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::Reader;
use crate::exam::grade::{Grade, Outcome, printable};
use crate::exam::points::Points;
use crate::exam::rubric::Rubric;

/// The output format for Gradescope. Without it, Gradescope would read the text as HTML, and lose
/// the `<dyn Penguin>` of a `Box`.
const PLAIN_TEXT: &str = "text";

#[derive(Serialize)]
struct Class<'a> {
    max_points: Points,
    max_mark: Points,
    #[serde(serialize_with = "one_at_a_time")]
    submissions: &'a [Grade],
}

#[derive(Serialize)]
struct Student<'a> {
    id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    path: &'a str,
    points: Points,
    mark: f64,
    status: &'static str,
    error: Option<&'a str>,
    notes: Vec<&'a String>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    adjustments: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    suggested: Option<Suggested<'a>>,
    tests: Vec<Test<'a>>,
}

#[derive(Serialize)]
struct Suggested<'a> {
    points: Points,
    mark: f64,
    counts: bool,
    blanked: &'a [String],
}

#[derive(Serialize)]
struct Test<'a> {
    name: &'a str,
    status: &'static str,
    points: Points,
    max_points: Points,
    message: Option<&'a str>,
    hint: Option<&'a str>,
}

#[derive(Serialize)]
struct Gradescope {
    score: Points,
    output: String,
    output_format: &'static str,
    tests: Vec<GradescopeTest>,
}

#[derive(Serialize)]
struct GradescopeTest {
    name: String,
    number: String,
    score: Points,
    max_score: Points,
    status: &'static str,
    output: String,
    output_format: &'static str,
    visibility: &'static str,
}

pub fn write(output: &mut impl Write, rubric: &Rubric, grades: &[Grade]) -> io::Result<()> {
    let class = Class {
        max_points: rubric.scale.full,
        max_mark: rubric.scale.best,
        submissions: grades,
    };
    write_pretty(output, &class)
}

/// Converts and writes the grades one at a time, so that the report on a large class is never all
/// in memory.
fn one_at_a_time<S: Serializer>(grades: &[Grade], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(grades.iter().map(student))
}

fn student(grade: &Grade) -> Student<'_> {
    let suggestion = grade.suggestion.as_ref().zip(grade.suggested_points());
    Student {
        id: &grade.id,
        name: grade.record.name.as_deref(),
        path: &grade.origin,
        points: grade.points(),
        mark: grade.mark().as_f64(),
        status: grade.status().label(),
        error: grade.problem.as_ref().map(|problem| &*problem.message),
        notes: grade.all_notes().collect(),
        adjustments: &grade.record.adjustments,
        suggested: suggestion.map(|(suggestion, points)| Suggested {
            points,
            mark: grade.scale.mark(points).as_f64(),
            counts: suggestion.is_counted,
            blanked: &suggestion.blanked,
        }),
        tests: grade.outcomes.iter().map(test).collect(),
    }
}

fn test(outcome: &Outcome) -> Test<'_> {
    Test {
        name: &outcome.line.name,
        status: outcome.verdict.word(),
        points: outcome.points(),
        max_points: outcome.line.points,
        message: outcome.failure(),
        hint: outcome.failure().and(outcome.line.hint.as_deref()),
    }
}

pub fn write_gradescope(output: &mut impl Write, grade: &Grade) -> io::Result<()> {
    let test = |(number, outcome): (u32, &Outcome)| {
        let explanation = Reader::Student.explanation(grade, outcome);
        GradescopeTest {
            name: outcome.line.name.clone(),
            number: number.to_string(),
            score: outcome.points(),
            max_score: outcome.line.points,
            status: if outcome.points() < outcome.line.points || outcome.failure().is_some() {
                "failed"
            } else {
                "passed"
            },
            output: explanation.unwrap_or_default(),
            output_format: PLAIN_TEXT,
            visibility: if outcome.line.is_hidden() {
                "after_published"
            } else {
                "visible"
            },
        }
    };
    let mut summary = vec![format!("mark {:.2}/{}", grade.mark(), grade.scale.best)];
    summary.extend(Reader::Student.remarks(grade));
    summary.extend(grade.notes.iter().cloned());
    let results = Gradescope {
        score: grade.points(),
        output: summary.join("\n"),
        output_format: PLAIN_TEXT,
        tests: (1..).zip(&grade.outcomes).map(test).collect(),
    };
    write_pretty(output, &results)
}

/// Gradescope's results for work that could not be graded. They have the score 0, because
/// Gradescope does not accept results without a score.
pub fn write_ungraded(output: &mut impl Write, cause: &str) -> io::Result<()> {
    let results = Gradescope {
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

fn write_pretty(output: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *output, value)?;
    writeln!(output)
}
