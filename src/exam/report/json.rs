//! The report for a script.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::exam::grade::{Doubt, Grade, Outcome};
use crate::exam::points::Points;
use crate::exam::rubric::Rubric;

#[derive(Serialize)]
struct Class<'a> {
    max_points: Points,
    max_mark: Option<Points>,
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
    mark: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    undecided: Vec<String>,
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
    mark: Option<f64>,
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

pub fn write(output: &mut impl Write, rubric: &Rubric, grades: &[Grade]) -> io::Result<()> {
    let class = Class {
        max_points: rubric.scale.full,
        max_mark: rubric.scale.gives_marks.then_some(rubric.scale.best),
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
        mark: grade.mark().map(Points::as_f64),
        undecided: grade.record.doubts.iter().map(Doubt::to_string).collect(),
        status: grade.status().label(),
        error: grade.problem.as_ref().map(|problem| &*problem.message),
        notes: grade.all_notes().collect(),
        adjustments: &grade.record.adjustments,
        suggested: suggestion.map(|(suggestion, points)| Suggested {
            points,
            mark: grade.mark().map(|_| grade.scale.mark(points).as_f64()),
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

pub fn write_pretty(output: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *output, value)?;
    writeln!(output)
}
