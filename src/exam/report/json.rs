//! The two reports in JSON: our own, and Gradescope's `results.json`.

use std::io::{self, Write};

use serde::Serialize;

use super::explanation;
use crate::exam::grade::{Grade, Outcome, Verdict, printable};
use crate::exam::rubric::{FULL_MARK, full_points};

/// Gradescope would read anything else as HTML, and lose the `<dyn Penguin>` of a `Box`.
const PLAIN_TEXT: &str = "text";

#[derive(Serialize)]
struct Class<'a> {
    max_points: u32,
    max_mark: u32,
    submissions: Vec<Student<'a>>,
}

#[derive(Serialize)]
struct Student<'a> {
    id: &'a str,
    path: &'a str,
    points: u32,
    mark: f64,
    status: &'static str,
    error: Option<&'a str>,
    notes: &'a [String],
    tests: Vec<Test<'a>>,
}

#[derive(Serialize)]
struct Test<'a> {
    name: String,
    status: &'static str,
    points: u32,
    max_points: u32,
    message: Option<&'a str>,
    hint: Option<&'static str>,
}

#[derive(Serialize)]
struct Gradescope {
    score: u32,
    output: String,
    output_format: &'static str,
    tests: Vec<GradescopeTest>,
}

#[derive(Serialize)]
struct GradescopeTest {
    name: String,
    number: String,
    score: u32,
    max_score: u32,
    status: &'static str,
    output: String,
    output_format: &'static str,
    visibility: &'static str,
}

pub fn write(output: &mut impl Write, grades: &[Grade]) -> io::Result<()> {
    let class = Class {
        max_points: full_points(),
        max_mark: FULL_MARK,
        submissions: grades.iter().map(student).collect(),
    };
    write_pretty(output, &class)
}

fn student(grade: &Grade) -> Student<'_> {
    Student {
        id: &grade.id,
        path: &grade.origin,
        points: grade.points(),
        mark: grade.mark(),
        status: grade.status().label(),
        error: grade.problem.as_ref().map(|problem| &*problem.message),
        notes: &grade.notes,
        tests: grade.outcomes.iter().map(test).collect(),
    }
}

fn test(outcome: &Outcome) -> Test<'_> {
    Test {
        name: outcome.line.path(),
        status: match outcome.verdict {
            Verdict::Passed => "passed",
            Verdict::Failed(_) => "failed",
            Verdict::NotRun => "not-run",
        },
        points: outcome.points(),
        max_points: outcome.line.points,
        message: outcome.failure(),
        hint: outcome.failure().and(Some(outcome.line.hint)),
    }
}

pub fn write_gradescope(output: &mut impl Write, grade: &Grade) -> io::Result<()> {
    let test = |(number, outcome): (u32, &Outcome)| {
        let explanation = explanation(grade, outcome);
        GradescopeTest {
            name: outcome.line.path(),
            number: number.to_string(),
            score: outcome.points(),
            max_score: outcome.line.points,
            status: if explanation.is_some() {
                "failed"
            } else {
                "passed"
            },
            output: explanation.unwrap_or_default(),
            output_format: PLAIN_TEXT,
            visibility: "visible",
        }
    };
    let mut summary = vec![format!("mark {:.2}/{FULL_MARK}", grade.mark())];
    summary.extend(grade.remarks().map(String::from));
    let results = Gradescope {
        score: grade.points(),
        output: summary.join("\n"),
        output_format: PLAIN_TEXT,
        tests: (1..).zip(&grade.outcomes).map(test).collect(),
    };
    write_pretty(output, &results)
}

/// Gradescope's results for work that could not be graded. It takes none without a score.
pub fn write_ungraded(output: &mut impl Write, cause: &str) -> io::Result<()> {
    let results = Gradescope {
        score: 0,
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
