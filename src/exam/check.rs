//! Checking that an assignment works before it is handed out.

use std::sync::Arc;

use anyhow::Context;

use super::assignment::Assignment;
use super::assignment::manifest::Crate;
use super::grade::Verdict;
use super::grader::{Grader, Settings, SolutionFault};
use super::points::Points;
use super::starter::leaks;
use super::submission::{Files, Submission};
use super::temporary;
use crate::scaffold::cargo::{cargo, offline_first, output_of};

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
    // Cargo cannot list the tests of a solution that does not compile.
    let mut ungraded = assignment.suites.faults.clone();
    if grader.is_some() {
        ungraded.extend(tests_from_macros(assignment)?);
    }
    claims.push(claim("the grader runs every test as cargo does", ungraded));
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
    let (solution, starter) = (&assignment.files, &assignment.starter);
    claims.extend([
        claim("nothing in the starter is in doubt", starter.doubts.clone()),
        claim(
            "the starter has no body of the solution",
            leaks(&starter.files, &starter.blanked, solution),
        ),
        claim(
            "the starter has no hidden test",
            leaks(&starter.files, &starter.hidden, solution),
        ),
    ]);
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

/// A fault for each test that cargo has and the grader does not.
fn tests_from_macros(assignment: &Assignment) -> anyhow::Result<Vec<String>> {
    let folder = temporary::folder()?;
    assignment.files.write(folder.path())?;
    let mut faults = Vec::new();
    for Crate { name, root } in assignment.manifest.suites(&assignment.files) {
        let args = ["test", "--quiet", "--target-dir=target", "--test", &name];
        let list = || {
            offline_first(|| cargo(folder.path(), &[&args[..], &["--no-run"]].concat()))?;
            output_of(cargo(folder.path(), &args).args(["--offline", "--", "--list"]))
        };
        let listed = list().with_context(|| format!("cargo cannot list the tests of {root}"))?;

        for path in listed
            .lines()
            .filter_map(|line| line.strip_suffix(": test"))
        {
            let path = path.replace("r#", "");
            let mut found = assignment.suites.tests.iter().map(|found| &found.test);
            if !found.any(|test| test.suite == root && test.path == path) {
                faults.push(format!(
                    "{root}: a macro writes the test `{path}`, so it cannot be graded; write it as \
                     a plain `#[test]` function"
                ));
            }
        }
    }
    Ok(faults)
}
