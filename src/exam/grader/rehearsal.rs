//! Grading the solution. If that does not earn every point, the machine is not fit to grade.

use std::path::Path;

use anyhow::{Context, bail};

use super::compile::Build;
use super::findings::Attempt;
use super::layout;
use super::process::ending::Ending;
use super::process::sandbox::{Sandbox, SandboxFailure, proof};
use super::state::Grader;
use super::toolchain::{Task, Unit, program_path};
use crate::exam::assignment::manifest::Crate;
use crate::exam::diagram::{Judgement, one_pixel};
use crate::exam::grade::{Verdict, printable};
use crate::exam::rubric::Test;
use crate::exam::{temporary, tree};

/// The error for a rehearsal that failed because of the solution, and not because of the machine.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SolutionFault(String);

impl Grader {
    /// Looks for a setup in which the rehearsal passes, or returns an error that says why there is
    /// none.
    pub(super) fn get_ready(&mut self) -> anyhow::Result<()> {
        let mut rehearsal = self.choose_sandbox();
        // The cached dependencies may be broken, so build them again and try once more. If that
        // works, the new ones replace those in the cache.
        if rehearsal.is_err() && self.toolchain.dependencies.is_from_cache() {
            self.runner.check_stop()?;
            if self.toolchain.dependencies.build().is_ok() {
                rehearsal = self.choose_sandbox();
            }
        }
        self.runner.check_stop()?;
        if rehearsal.is_err() {
            temporary::check_room()?;
        }

        let version = self.toolchain.version();
        rehearsal.map_err(|error| {
            let trouble = match error.is::<SolutionFault>() {
                true => "the solution does not earn every point",
                false => "this machine cannot build and run the assignment's own solution",
            };
            error.context(format!("{trouble} with {version}, so nobody was graded"))
        })?;
        self.toolchain.dependencies.fill_cache();
        Ok(())
    }

    /// Returns an error unless the solution still passes on this machine, as it did at the start.
    pub(super) fn check_machine(&self) -> anyhow::Result<()> {
        temporary::check_room()?;
        let rehearsal = self.rehearse();
        self.runner.check_stop()?;
        rehearsal.context(
            "this machine can no longer build and run the assignment's own solution, so no mark can be \
             trusted; put that right and grade again",
        )
    }

    /// Settles on the first sandbox that holds, and in which the rehearsal passes. If there is
    /// none, it rehearses without one, which is safe because the solution is the teacher's own.
    fn choose_sandbox(&mut self) -> anyhow::Result<()> {
        self.sandbox_failure = None;
        if self.settings.wants_sandbox {
            let mut errors = Vec::new();
            for &sandbox in Sandbox::ALL {
                self.runner.sandbox = Some(sandbox);
                let rehearse = |()| self.rehearse().context("the solution fails inside it");
                match proof::prove(&self.runner).and_then(rehearse) {
                    Ok(()) => return Ok(()),
                    Err(error) => errors.push((sandbox, error)),
                }
            }
            self.sandbox_failure = Some(SandboxFailure::of(&errors));
        }
        self.runner.sandbox = None;
        self.rehearse()
    }

    fn rehearse(&self) -> anyhow::Result<()> {
        let (stage, output) = (temporary::folder()?, temporary::folder()?);
        let mut attempt = Attempt::default();
        let faults = match self.assignment.is_student_copy() {
            true => self.build_nothing(stage.path(), output.path(), &mut attempt)?,
            false => self.grade_solution(stage.path(), output.path(), &mut attempt)?,
        };

        // The output of the failed run explains the cause better than a verdict does.
        if let Some(run) = attempt.doubts.first() {
            bail!("{} ({})", printable(&run.output), run.ending);
        } else if !faults.is_empty() {
            bail!(SolutionFault(faults.join("\n")));
        }
        self.incremental.keep(output.path());
        Ok(())
    }

    /// Grades the solution, and returns a message for each thing that it fails.
    fn grade_solution(
        &self,
        stage: &Path,
        output: &Path,
        attempt: &mut Attempt,
    ) -> anyhow::Result<Vec<String>> {
        self.assignment.answer().write(stage)?;
        tree::write(stage, "uml/diagram.png", one_pixel()?)?;
        layout::complete(stage, &self.assignment)?;

        let judgement = self.judge_structure(stage, attempt)?;
        let build = self.compile(stage, output, attempt)?;
        let problem = build.problem.as_ref().map(|problem| &problem.message);
        if let Some(fault) = problem.or(build.first_cause.as_ref()) {
            return Ok(vec![fault.clone()]);
        }
        if self.all_pass_together(&build, &judgement)? {
            return Ok(Vec::new());
        }
        let lines = self.assignment.rubric.lines.iter();
        let verdicts = lines.zip(self.verdicts(&build, &judgement, attempt)?);
        let faults = verdicts.filter_map(|(line, (verdict, _))| match verdict {
            Verdict::Failed(message) => Some(format!("{}: {message}", line.name)),
            _ => None,
        });
        Ok(faults.collect())
    }

    /// Whether the solution passes with one process for each crate of tests, which is quicker than
    /// one for each test. If it does not, the caller runs each test separately.
    fn all_pass_together(&self, build: &Build, judgement: &Judgement) -> anyhow::Result<bool> {
        let rubric = &self.assignment.rubric;
        let tests: Vec<&Test> = rubric.tests().collect();
        for tests in tests.chunk_by(|a, b| (&a.suite, a.is_hidden) == (&b.suite, b.is_hidden)) {
            let program = build
                .program_of(tests[0])
                .context("the tests were compiled")?;
            if self.settings.is_thorough
                || self.run_tests(program, tests, &mut Attempt::default())? != Verdict::Passed
            {
                return Ok(false);
            }
        }
        Ok(rubric
            .structures()
            .all(|it| judgement.failure(it, true).is_none()))
    }

    /// The rehearsal for a starter. A starter has no solution, so the machine is tested with a
    /// program that does nothing.
    fn build_nothing(
        &self,
        stage: &Path,
        output: &Path,
        attempt: &mut Attempt,
    ) -> anyhow::Result<Vec<String>> {
        let crates = self
            .toolchain
            .dependencies
            .index()
            .direct
            .iter()
            .filter(|it| !it.is_for_tests_only);
        let crates: String = crates
            .map(|it| format!("extern crate {};", it.name))
            .collect();
        tree::write(stage, "nothing.rs", crates + "fn main() {}")?;

        let target = &Crate {
            name: "nothing".to_owned(),
            root: "nothing.rs".to_owned(),
        };
        let task = Task {
            unit: Unit::Program,
            target,
            folder: stage,
            output,
        };
        let finished = self
            .runner
            .run(&self.toolchain.rustc(&self.assignment, &task))?;
        if finished.ending != Ending::Success || !program_path(output, target).exists() {
            attempt.doubts.push(finished);
        }
        Ok(Vec::new())
    }
}
