//! Grades, written for people and for other programs. `docs/grading.md` describes each format.

mod csv;
mod json;
mod junit;
#[cfg(test)]
mod tests;
mod text;

use std::io::{self, Write};

use super::grade::{Grade, Outcome};
pub use json::write_ungraded;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Every test for one submission, or a table for a class
    Text,
    /// A row for each student, for a spreadsheet
    Csv,
    /// Everything, for a script
    Json,
    /// Gradescope's results.json, for one submission
    Gradescope,
    /// JUnit's XML, for a CI server
    Junit,
}

/// Writes `grades` in `format`. Only text has colour.
pub fn write(output: &mut impl Write, format: Format, grades: &[Grade]) -> io::Result<()> {
    match (format, grades) {
        (Format::Text, [grade]) => text::write_one(output, grade),
        (Format::Text, _) => text::write_class(output, grades),
        (Format::Csv, _) => csv::write(output, grades),
        (Format::Json, _) => json::write(output, grades),
        (Format::Gradescope, [grade]) => json::write_gradescope(output, grade),
        (Format::Gradescope, _) => Err(io::Error::other("Gradescope takes one submission")),
        (Format::Junit, _) => junit::write(output, grades),
    }?;
    output.flush()
}

/// The message and the hint of a test that ran and failed.
fn feedback(outcome: &Outcome) -> Option<String> {
    Some(format!(
        "{}\nhint: {}",
        outcome.failure()?,
        outcome.line.hint
    ))
}

/// The [`feedback`] of a test that failed, or why it did not run. `None` if it passed.
fn explanation(grade: &Grade, outcome: &Outcome) -> Option<String> {
    let not_run = || format!("not run: {}", grade.status().label());
    (outcome.points() == 0).then(|| feedback(outcome).unwrap_or_else(not_run))
}
