//! The report on one submission, for a terminal.

use std::io::{self, Write};

use super::text::{BAD, BOLD, GOOD, ODD, write_indented};
use super::{Reader, SHORT_LIST};
use crate::exam::grade::{Grade, Outcome, Status, UNWRITTEN, Verdict};
use crate::exam::points::Points;

/// Each line of the rubric with its points and its feedback, what to write next, and the total.
pub fn write(output: &mut impl Write, grade: &Grade) -> io::Result<()> {
    writeln!(output, "{BOLD}{}{BOLD:#} ({})", grade.id, grade.origin)?;
    let group = |outcome: &Outcome| outcome.line.group_and_name().0.to_owned();
    for outcomes in grade.outcomes.chunk_by(|a, b| group(a) == group(b)) {
        writeln!(output, "\n{BOLD}{}{BOLD:#}", group(&outcomes[0]))?;
        let (waiting, others): (Vec<_>, Vec<_>) =
            outcomes.iter().partition(|it| unwritten(it).is_some());
        for outcome in others {
            write_outcome(output, grade, outcome)?;
        }
        let points: Points = waiting.iter().map(|it| it.line.points).sum();
        match waiting[..] {
            [] => {}
            [only] => writeln!(
                output,
                "  {ODD}todo{ODD:#}    0/{points}  {}",
                only.line.group_and_name().1
            )?,
            _ => writeln!(
                output,
                "  {ODD}todo{ODD:#}    0/{points}  {} tests stop at a `todo!()`",
                waiting.len()
            )?,
        }
    }
    write_what_is_next(output, grade)?;

    if grade.status() != Status::Ok {
        writeln!(output, "\n{BAD}{}{BAD:#}", grade.status().label())?;
    }
    if grade
        .outcomes
        .iter()
        .all(|outcome| outcome.line.test().is_none())
        && grade.problem.is_none()
    {
        writeln!(output, "\n{GOOD}The code compiles.{GOOD:#}")?;
    }
    if let Some(problem) = &grade.problem {
        write_indented(output, 2, &problem.message)?;
    }
    writeln!(output)?;
    for note in grade.remarks().iter().skip(grade.problem.iter().count()) {
        writeln!(output, "{ODD}note:{ODD:#} {note}")?;
    }
    for doubt in &grade.record.doubts {
        writeln!(output, "{BAD}undecided:{BAD:#} {doubt}")?;
    }
    let (points, scale) = (grade.points(), grade.scale);
    let mark = match grade.mark() {
        Some(mark) => format!(", mark {mark:.2}/{}", scale.best),
        None if scale.gives_marks => ", no mark".to_owned(),
        None => String::new(),
    };
    writeln!(output, "{BOLD}{points}/{} points{mark}{BOLD:#}", scale.full)
}

fn write_outcome(output: &mut impl Write, grade: &Grade, outcome: &Outcome) -> io::Result<()> {
    let (style, word) = match outcome.verdict {
        Verdict::Passed => (GOOD, "ok"),
        Verdict::Failed(_) | Verdict::Unfit(_) => (BAD, "FAILED"),
        Verdict::NotRun => (ODD, "not run"),
        Verdict::ByHand => (ODD, "by hand"),
    };
    let (points, line) = (outcome.points(), &outcome.line);
    let (_, name) = line.group_and_name();
    writeln!(
        output,
        "  {style}{word:<7}{style:#} {points}/{}  {name}",
        line.points
    )?;
    write_indented(
        output,
        6,
        &Reader::Teacher
            .listed_feedback(grade, outcome)
            .unwrap_or_default(),
    )
}

/// The message and the place of the `todo!()` that stopped this test, if one did.
fn unwritten(outcome: &Outcome) -> Option<&str> {
    outcome
        .failure()
        .filter(|_| outcome.awarded.is_none())?
        .strip_prefix(UNWRITTEN)
}

/// Lists each `todo!()` that stops a test, without repeats. They come in the teacher's order of the
/// tests.
fn write_what_is_next(output: &mut impl Write, grade: &Grade) -> io::Result<()> {
    let mut todos: Vec<(&str, Vec<&Outcome>)> = Vec::new();
    for (todo, outcome) in grade
        .outcomes
        .iter()
        .filter_map(|it| Some((unwritten(it)?, it)))
    {
        match todos.iter_mut().find(|(known, _)| *known == todo) {
            Some((_, stopped)) => stopped.push(outcome),
            None => todos.push((todo, vec![outcome])),
        }
    }

    if !todos.is_empty() {
        writeln!(output, "\n{BOLD}Write next{BOLD:#}")?;
    }
    for (rank, (todo, stopped)) in todos.iter().take(SHORT_LIST).enumerate() {
        let what = todo
            .strip_prefix(": ")
            .map_or(format!("the `todo!()`{todo}"), str::to_owned);
        let tests = if stopped.len() == 1 { "test" } else { "tests" };
        writeln!(
            output,
            "  {}, which stops {} {tests}",
            what.replace('\n', " "),
            stopped.len()
        )?;
        if let Some(hint) = stopped[0].line.hint.as_ref().filter(|_| rank == 0) {
            write_indented(output, 6, &format!("hint: {hint}"))?;
        }
    }
    match todos.len().saturating_sub(SHORT_LIST) {
        0 => Ok(()),
        more => writeln!(output, "  and {more} more"),
    }
}
