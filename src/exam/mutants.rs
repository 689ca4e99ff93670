//! Small wrong answers that still earn full marks.
//!
//! cargo-mutants proposes the changes, and our own grader judges them. So a change counts as caught
//! only if it loses points.

use std::num::NonZero;

use anyhow::Context;
use serde::Deserialize;

use super::assignment::Assignment;
use super::grade::{Grade, Verdict};
use super::grader::Grader;
use super::points::Points;
use super::submission::{Files, Submission};
use super::temporary;
use crate::scaffold::cargo::{cargo, output_of};

/// One entry of `cargo mutants --list --json`.
#[derive(Debug, Deserialize)]
struct Mutant {
    file: String,
    span: Span,
    replacement: String,
}

#[derive(Debug, Deserialize)]
struct Span {
    start: Position,
    end: Position,
}

/// A position in a file. The line and the column both count from 1.
#[derive(Debug, Clone, Copy, Deserialize)]
struct Position {
    line: usize,
    column: usize,
}

#[derive(Debug)]
pub struct Survey {
    /// How many of the wrong answers compile.
    pub tried: usize,
    /// What was changed in each one that loses no point.
    pub survivors: Vec<String>,
}

/// Returns a submission for each small change that cargo-mutants proposes to a function that the
/// student writes. Each is the solution with that one change.
pub fn wrong_answers(assignment: &Assignment) -> anyhow::Result<Vec<Submission>> {
    let folder = temporary::folder()?;
    assignment.files.write(folder.path())?;
    output_of(&mut cargo(folder.path(), &["mutants", "--version"]))
        .ok()
        .context("--mutants needs cargo-mutants; run `cargo install --locked cargo-mutants`")?;
    let list = output_of(&mut cargo(folder.path(), &["mutants", "--list", "--json"]))?;
    let mutants: Vec<Mutant> =
        serde_json::from_str(&list).context("cannot read the list of cargo-mutants")?;

    let mut answers = Vec::new();
    for Mutant {
        file,
        span,
        replacement,
    } in mutants
    {
        let file = file.replace('\\', "/");
        let source = assignment.files.text(&file).unwrap_or_default();
        let bytes = span.start.byte_in(source)..span.end.byte_in(source);
        let mut blanked = assignment.starter.blanked.iter();
        let Some(function) = blanked.find(|it| it.file == file && it.bytes.contains(&bytes.start))
        else {
            continue;
        };
        let (old, mut changed) = (&source[bytes.clone()], source.to_owned());
        let is_whole_body = source[function.bytes.start + 1..function.bytes.end - 1].trim() == old;
        let change = match (old.lines().next().unwrap_or_default(), replacement.as_str()) {
            (_, new) if is_whole_body || old.contains('\n') && !new.is_empty() => {
                format!("only `{new}` as its body")
            }
            (old, "") => format!("no `{old}`"),
            (old, new) => format!("`{new}` in place of `{old}`"),
        };
        changed.replace_range(bytes, &format!(" {replacement} "));

        let mut answer = assignment.answer();
        answer.insert(&file, changed);
        let Position { line, column } = span.start;
        let description = format!("{file}:{line}:{column}: `{}` with {change}", function.name);
        answers.push(Submission::of(&description, Files::of_tree(&answer)?));
    }
    Ok(answers)
}

pub fn survey(
    answers: Vec<Submission>,
    grader: &Grader,
    jobs: NonZero<usize>,
    on_graded: impl Fn() + Sync,
) -> anyhow::Result<Survey> {
    let mut grades = grader.grade_all(answers, jobs, on_graded)?;
    grades.retain(|grade| grade.problem.is_none());
    let loses_nothing = |grade: &Grade| {
        let mut tests = grade.outcomes.iter().filter(|it| it.line.test().is_some());
        tests.all(|it| it.verdict == Verdict::Passed || it.line.points == Points::ZERO)
    };
    Ok(Survey {
        tried: grades.len(),
        survivors: grades
            .into_iter()
            .filter(loses_nothing)
            .map(|grade| grade.id)
            .collect(),
    })
}

impl Position {
    fn byte_in(self, source: &str) -> usize {
        let lines = source
            .split_inclusive('\n')
            .take(self.line.saturating_sub(1));
        let start: usize = lines.map(str::len).sum();
        let letters = source[start..].chars().take(self.column.saturating_sub(1));
        start + letters.map(char::len_utf8).sum::<usize>()
    }
}
