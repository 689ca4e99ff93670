//! The report for a terminal.

use std::cmp::Reverse;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::feedback;
use crate::exam::grade::{Grade, Status, Verdict};
use crate::exam::rubric::{FULL_MARK, RUBRIC, full_points};

const BOLD: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default();
const ODD: Style = AnsiColor::Yellow.on_default();

/// How many tests the class report lists as failed most.
const HARDEST: usize = 5;

/// Each line of the rubric with its points and its feedback, and then the total.
pub fn write_one(output: &mut impl Write, grade: &Grade) -> io::Result<()> {
    writeln!(output, "{BOLD}{}{BOLD:#} ({})", grade.id, grade.origin)?;
    for suite in grade.outcomes.chunk_by(|a, b| a.line.suite == b.line.suite) {
        writeln!(output, "\n{BOLD}{}{BOLD:#}", suite[0].line.suite.module())?;
        for outcome in suite {
            let (style, word) = match outcome.verdict {
                Verdict::Passed => (GOOD, "ok"),
                Verdict::Failed(_) => (BAD, "FAILED"),
                Verdict::NotRun => (ODD, "not run"),
            };
            let (points, line) = (outcome.points(), outcome.line);
            writeln!(
                output,
                "  {style}{word:<7}{style:#} {points}/{}  {}",
                line.points, line.name
            )?;
            write_indented(output, 6, &feedback(outcome).unwrap_or_default())?;
        }
    }

    if grade.status() != Status::Ok {
        writeln!(output, "\n{BAD}{}{BAD:#}", grade.status().label())?;
    }
    if let Some(problem) = &grade.problem {
        write_indented(output, 2, &problem.message)?;
    }
    writeln!(output)?;
    for note in &grade.notes {
        writeln!(output, "{ODD}note:{ODD:#} {note}")?;
    }
    let (points, full, mark) = (grade.points(), full_points(), grade.mark());
    writeln!(
        output,
        "{BOLD}{points}/{full} points, mark {mark:.2}/{FULL_MARK}{BOLD:#}"
    )
}

/// A row for each student, what needs a look, and what the class found hardest.
pub fn write_class(output: &mut impl Write, grades: &[Grade]) -> io::Result<()> {
    let width = grades
        .iter()
        .map(|grade| grade.id.width())
        .fold(2, usize::max);
    let full = full_points();
    writeln!(
        output,
        "{BOLD}{:width$}  points  mark  status{BOLD:#}",
        "id"
    )?;
    for grade in grades {
        // `{:width$}` counts characters, and Thai has characters that take no room.
        let id = format!("{}{}", grade.id, " ".repeat(width - grade.id.width()));
        let (points, mark, status) = (grade.points(), grade.mark(), grade.status());
        let style = if status == Status::Ok { GOOD } else { BAD };
        let status = status.label();
        writeln!(
            output,
            "{id}  {points:>3}/{full}  {mark:.2}  {style}{status}{style:#}"
        )?;
    }
    let total: u32 = grades.iter().map(Grade::points).sum();
    let mean = f64::from(total) / grades.len() as f64;
    writeln!(
        output,
        "\n{} submissions, mean {mean:.1}/{full}",
        grades.len()
    )?;

    write_remarks(output, grades)?;
    write_hardest(output, grades)
}

fn write_remarks(output: &mut impl Write, grades: &[Grade]) -> io::Result<()> {
    let mut remarked = grades
        .iter()
        .filter(|grade| grade.remarks().next().is_some())
        .peekable();
    if remarked.peek().is_some() {
        writeln!(output, "\n{BOLD}To look at{BOLD:#}")?;
    }
    for grade in remarked {
        writeln!(output, "  {} ({})", grade.id, grade.origin)?;
        for remark in grade.remarks() {
            // Of rustc's error, the first two lines say what and where.
            for line in remark.lines().take(2) {
                write_indented(output, 4, line)?;
            }
        }
    }
    Ok(())
}

fn write_hardest(output: &mut impl Write, grades: &[Grade]) -> io::Result<()> {
    let mut tallies = Vec::new();
    for (index, line) in RUBRIC.iter().enumerate() {
        let outcomes = || grades.iter().map(|grade| &grade.outcomes[index]);
        let failed = outcomes()
            .filter(|outcome| outcome.failure().is_some())
            .count();
        let ran = outcomes()
            .filter(|outcome| outcome.verdict != Verdict::NotRun)
            .count();
        if failed > 0 {
            tallies.push((failed, ran, line));
        }
    }
    tallies.sort_by_key(|&(failed, ..)| Reverse(failed));

    if !tallies.is_empty() {
        writeln!(output, "\n{BOLD}Failed most{BOLD:#}")?;
    }
    for (failed, ran, line) in tallies.into_iter().take(HARDEST) {
        writeln!(output, "  {failed:>3} of {ran}  {}", line.path())?;
    }
    Ok(())
}

/// The indent keeps a student's text from passing for a line of the report.
fn write_indented(output: &mut impl Write, indent: usize, text: &str) -> io::Result<()> {
    text.lines()
        .try_for_each(|line| writeln!(output, "{:indent$}{line}", ""))
}
