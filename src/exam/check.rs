//! Checking that an assignment works before it is handed out.

use std::sync::Arc;

use super::assignment::Assignment;
use super::grade::Verdict;
use super::grader::{Grader, Settings, SolutionFault};
use super::points::Points;
use super::starter::Secret;
use super::submission::{Files, Submission};
use super::temporary;
use crate::scaffold::cargo::{cargo, offline_first};

/// The search for leaked answers skips a body with fewer bytes than this. A short body, such as
/// `{ self.size }`, could appear anywhere by chance.
const SHORTEST_SECRET: usize = 40;

/// One thing that must be true of an assignment, and each fault that makes it false.
#[derive(Debug)]
pub struct Claim {
    pub text: &'static str,
    pub faults: Vec<String>,
}

/// Checks each claim about `assignment`. It also returns the grader, if the solution earned every
/// point.
pub fn check(
    assignment: &Arc<Assignment>,
    settings: Settings,
) -> anyhow::Result<(Vec<Claim>, Option<Grader>)> {
    let claim = |text, faults| Claim { text, faults };
    let (grader, faults) = match Grader::new(Arc::clone(assignment), settings) {
        Ok(grader) => (Some(grader), Vec::new()),
        Err(error) => (None, vec![error.downcast::<SolutionFault>()?.to_string()]),
    };
    let mut claims = vec![claim("the solution earns every point", faults)];
    if let Some(grader) = &grader {
        claims.push(claim(
            "the starter compiles",
            Vec::from_iter(cargos_complaint(assignment)?),
        ));
        claims.push(claim(
            "the starter earns no test's points",
            earned_for_nothing(assignment, grader)?,
        ));
    }
    let starter = &assignment.starter;
    claims.push(claim(
        "the starter has no body of the solution",
        leaks(assignment, &starter.blanked),
    ));
    claims.push(claim(
        "the starter has no hidden test",
        leaks(assignment, &starter.hidden),
    ));
    Ok((claims, grader))
}

/// Runs `cargo check` on the starter, and returns its errors if there are any. Unlike the grader,
/// cargo also checks the programs, the examples and `build.rs`.
fn cargos_complaint(assignment: &Assignment) -> anyhow::Result<Option<String>> {
    let folder = temporary::folder()?;
    assignment.starter.files.write(folder.path())?;
    let args = [
        "check",
        "--quiet",
        "--all-targets",
        "--target-dir=target",
        "--message-format=short",
    ];
    let checked = offline_first(|| cargo(folder.path(), &args));
    Ok(checked.err().map(|error| {
        let text = error.to_string();
        let errors = Vec::from_iter(text.lines().filter(|line| !line.contains("warning")));
        format!(
            "{}\nList a missing file under `whole`, or a function that cannot be blanked under `written`.",
            errors.join("\n")
        )
    }))
}

fn earned_for_nothing(assignment: &Assignment, grader: &Grader) -> anyhow::Result<Vec<String>> {
    let answer = assignment
        .starter
        .files
        .only(|path| assignment.settings.is_handed_in(path));
    let grade = grader.grade(Submission::of("starter", Files::of_tree(&answer)?))?;
    let mut faults = Vec::from_iter(
        grade
            .problem
            .map(|it| format!("the grader cannot compile it: {it}")),
    );
    for outcome in &grade.outcomes {
        let line = &outcome.line;
        if line.test().is_some() && outcome.verdict == Verdict::Passed && line.points > Points::ZERO
        {
            faults.push(format!("`{}` passes with nothing written; make it call the student's code, or give it 0 points", line.name));
        }
    }
    Ok(faults)
}

/// Looks for each of the `secrets` in every file of the starter. Spacing is ignored, and comments
/// are searched too.
fn leaks(assignment: &Assignment, secrets: &[Secret]) -> Vec<String> {
    let squeezed = |text: &str| {
        let lines = text
            .lines()
            .map(|line| line.trim_start().trim_start_matches(['/', '!', '*']));
        String::from_iter(lines.flat_map(str::split_whitespace))
    };
    let files = assignment.starter.files.iter();
    let files = Vec::from_iter(
        files.map(|(path, bytes)| (path, squeezed(&String::from_utf8_lossy(bytes)))),
    );

    let mut found = Vec::new();
    for Secret { name, file, bytes } in secrets {
        let body = squeezed(
            &assignment.files.text(file).unwrap_or_default()[bytes.start + 1..bytes.end - 1],
        );
        let holders = files
            .iter()
            .filter(|(_, text)| body.len() >= SHORTEST_SECRET && text.contains(&body));
        found.extend(
            holders.map(|(path, _)| format!("{path} has the body of `{name}`; take it out")),
        );
    }
    found
}
