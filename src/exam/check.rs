//! Checking that an assignment works before it is handed out.

use std::sync::Arc;

use anyhow::Context;

use super::assignment::Assignment;
use super::assignment::manifest::Crate;
use super::diagram::one_pixel;
use super::grade::{Grade, Verdict};
use super::grader::{Grader, Settings, SolutionFault};
use super::points::Points;
use super::rubric::{Check, Line};
use super::starter::{Style, handout, leaks, unfinished};
use super::submission::{Files, Submission};
use super::temporary;
use super::tree::Tree;
use crate::scaffold::cargo::{cargo, offline_first, output_of};
use crate::support::parallel::with_deep_stack;

/// One thing that must be true of an assignment, and each fault that makes it false.
#[derive(Debug)]
pub struct Claim {
    pub text: &'static str,
    pub faults: Vec<String>,
}

#[derive(Debug)]
pub struct Findings {
    pub claims: Vec<Claim>,
    /// The grader, and what it gives the untouched starter, if the solution earned every point.
    pub graded: Option<(Grader, Points)>,
}

/// Checks each claim about `assignment`, with a starter of this `style`.
pub fn check(
    assignment: &Arc<Assignment>,
    style: Style,
    settings: Settings,
) -> anyhow::Result<Findings> {
    let handout = handout(assignment, style)?;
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
    let mut graded = None;
    if let Some(grader) = grader {
        let untouched = grade_untouched(assignment, &handout, &grader)?;
        // A bare starter lacks the types that the tests and the provided code use.
        if style == Style::Guided {
            let problem = untouched
                .problem
                .as_ref()
                .map(|problem| format!("the grader cannot compile it: {problem}"));
            let fault = cargos_complaint(&handout)?.or(problem);
            claims.push(claim("the starter compiles", fault.into_iter().collect()));
        }
        claims.push(claim(
            "the starter earns no test's points",
            tests_passed(&untouched),
        ));
        claims.push(claim(
            "the starter earns no points for a hierarchy",
            hierarchies_met(&untouched, style),
        ));
        graded = Some((grader, untouched.points()));
    }
    let (solution, starter) = (&assignment.files, &assignment.starter);
    claims.extend([
        claim(
            "the provided code is finished",
            with_deep_stack(|| unfinished(assignment))?,
        ),
        claim("nothing in the starter is in doubt", starter.doubts.clone()),
        claim(
            "the starter has no body of the solution",
            leaks(&handout, &starter.blanked, solution),
        ),
        claim(
            "the starter has no hidden test",
            leaks(&handout, &starter.hidden, solution),
        ),
    ]);
    Ok(Findings { claims, graded })
}

/// Runs `cargo check` on the starter, and returns its errors if there are any. Unlike the grader,
/// cargo also checks the programs, the examples and `build.rs`.
fn cargos_complaint(starter: &Tree) -> anyhow::Result<Option<String>> {
    let folder = temporary::folder()?;
    starter.write(folder.path())?;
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
        let errors: Vec<_> = text.lines().filter(|line| !line.contains("warning")).collect();
        format!(
            "{}\nList a missing file under `whole`, or a function that cannot be blanked under `written`.",
            errors.join("\n")
        )
    }))
}

/// Grades the starter as a student could hand it in, with a picture and no code of their own.
fn grade_untouched(
    assignment: &Assignment,
    starter: &Tree,
    grader: &Grader,
) -> anyhow::Result<Grade> {
    let mut answer = starter.only(|path| assignment.settings.is_handed_in(path));
    answer.insert("uml/diagram.png", one_pixel()?);
    grader.grade(Submission::of("starter", Files::of_tree(&answer)?))
}

/// The lines of the rubric that have points, and that `grade` passes.
fn earned(grade: &Grade) -> impl Iterator<Item = &Line> {
    let passed = grade
        .outcomes
        .iter()
        .filter(|outcome| outcome.verdict == Verdict::Passed);
    passed
        .map(|outcome| &*outcome.line)
        .filter(|line| line.points > Points::ZERO)
}

fn tests_passed(untouched: &Grade) -> Vec<String> {
    let fault = |line: &Line| {
        format!(
            "`{}` passes with nothing written; make it call the student's code, or give it 0 points",
            line.name
        )
    };
    earned(untouched)
        .filter(|line| line.test().is_some())
        .map(fault)
        .collect()
}

fn hierarchies_met(untouched: &Grade, style: Style) -> Vec<String> {
    let advice = match style {
        Style::Guided => "check it and hand it out with --bare, or give it 0 points",
        Style::Bare => "list those types under `to_write`, or give it 0 points",
    };
    let is_a_hierarchy = |line: &&Line| matches!(&line.check, Check::Structure(structure) if !structure.requirements.is_empty());
    let fault = |line: &Line| {
        format!(
            "the starter has all that `{}` requires; {advice}",
            line.name
        )
    };
    earned(untouched)
        .filter(is_a_hierarchy)
        .map(fault)
        .collect()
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
