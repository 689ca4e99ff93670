//! The report on a class, for a terminal.

use std::cmp::Reverse;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::{SHORT_LIST, mean, tallies};
use crate::exam::grade::{Grade, Status};
use crate::exam::rubric::Rubric;

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const ODD: Style = AnsiColor::Yellow.on_default();

/// What is undecided, a row for each student, what needs a look, and what the class found hardest.
pub fn write(output: &mut impl Write, rubric: &Rubric, grades: &[Grade]) -> io::Result<()> {
    write_undecided(output, grades)?;
    let full = rubric.scale.full;
    let cells = |grade: &Grade| {
        let name = grade.record.name.clone().unwrap_or_default();
        [
            grade.id.clone(),
            name,
            format!("{}/{full}", grade.points()),
            grade.mark_text(),
        ]
    };
    let name = if grades.iter().any(|it| it.record.name.is_some()) {
        "name"
    } else {
        ""
    };
    let header = ["id", name, "points", "mark"].map(str::to_owned);
    let mut widths = header.each_ref().map(|it| it.width());
    for row in grades.iter().map(cells) {
        widths = std::array::from_fn(|at| widths[at].max(row[at].width()));
    }

    writeln!(output, "{BOLD}{}status{BOLD:#}", padded(&header, widths))?;
    for grade in grades {
        let (row, status) = (padded(&cells(grade), widths), grade.status());
        let style = if status == Status::Ok { GOOD } else { BAD };
        writeln!(output, "{row}{style}{}{style:#}", status.label())?;
    }
    let (count, mean) = mean(grades);
    let plural = if count == 1 { "" } else { "s" };
    let which = if grades.iter().any(Grade::is_undecided) {
        " with a mark"
    } else {
        ""
    };
    writeln!(
        output,
        "\n{count} submission{plural}{which}, mean {mean:.1}/{full}"
    )?;

    write_remarks(output, grades)?;
    write_hardest(output, rubric, grades)
}

/// Pads one row of the table. The two texts are aligned to the left, and the two numbers to the
/// right. An empty column is left out.
fn padded(cells: &[String; 4], widths: [usize; 4]) -> String {
    let cell = |at: usize| {
        // `{:width$}` is not used because it counts characters, and some Thai characters have no
        // width.
        let (text, room) = (&cells[at], " ".repeat(widths[at] - cells[at].width()));
        if at < 2 {
            format!("{text}{room}  ")
        } else {
            format!("{room}{text}  ")
        }
    };
    (0..4).filter(|&at| widths[at] > 0).map(cell).collect()
}

fn write_undecided(output: &mut impl Write, grades: &[Grade]) -> io::Result<()> {
    if !grades.iter().any(Grade::is_undecided) {
        return Ok(());
    }
    writeln!(output, "{BOLD}Undecided{BOLD:#}")?;
    for grade in grades.iter().filter(|grade| grade.is_undecided()) {
        writeln!(output, "  {}", grade.label())?;
        for doubt in &grade.record.doubts {
            writeln!(output, "    {doubt}")?;
        }
    }
    writeln!(output)
}

fn write_remarks(output: &mut impl Write, grades: &[Grade]) -> io::Result<()> {
    let mut remarked = grades
        .iter()
        .filter(|grade| !grade.remarks().is_empty())
        .peekable();
    if remarked.peek().is_some() {
        writeln!(output, "\n{BOLD}To look at{BOLD:#}")?;
    }
    for grade in remarked {
        writeln!(output, "  {}", grade.label())?;
        for remark in grade.remarks() {
            // The first two lines of rustc's error say what is wrong and where.
            for line in remark.lines().take(2) {
                write_indented(output, 4, line)?;
            }
        }
    }
    Ok(())
}

fn write_hardest(output: &mut impl Write, rubric: &Rubric, grades: &[Grade]) -> io::Result<()> {
    let mut hardest: Vec<_> = tallies(rubric, grades)
        .into_iter()
        .zip(&rubric.lines)
        .collect();
    hardest.retain(|&((failed, _), _)| failed > 0);
    hardest.sort_by_key(|&((failed, _), _)| Reverse(failed));

    if !hardest.is_empty() {
        writeln!(output, "\n{BOLD}Failed most{BOLD:#}")?;
    }
    for ((failed, ran), line) in hardest.into_iter().take(SHORT_LIST) {
        writeln!(output, "  {failed:>3} of {ran}  {}", line.name)?;
    }
    Ok(())
}

/// Writes `text` indented, so that a student's output cannot be mistaken for a line of the report.
pub fn write_indented(output: &mut impl Write, indent: usize, text: &str) -> io::Result<()> {
    text.lines()
        .try_for_each(|line| writeln!(output, "{:indent$}{line}", ""))
}
