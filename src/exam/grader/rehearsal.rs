//! Grading the solution. If that does not earn every point, the machine is not fit to grade.

use anyhow::{Context, bail};

use super::attempt::Attempt;
use super::{Grader, SandboxFailure, layout};
use crate::exam::grade::{Verdict, printable};
use crate::exam::handout::{self, ANSWERS, GIVEN, MODULE};
use crate::exam::rubric::{RUBRIC, Suite};
use crate::exam::temporary;

impl Grader {
    /// Finds a way in which the rehearsal passes, or says why there is none.
    pub(super) fn get_ready(&mut self) -> anyhow::Result<()> {
        let mut rehearsal = self.choose_sandbox();
        // The cached dependencies may be what is wrong. If so, this also replaces them.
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
        rehearsal.with_context(|| {
            format!(
                "this machine cannot build and run the exam's own solution with {version}, so \
                 nobody was graded"
            )
        })?;
        self.toolchain.dependencies.fill_cache();
        Ok(())
    }

    /// An error unless the machine is still as fit as it was at the start.
    pub(super) fn check_machine(&self) -> anyhow::Result<()> {
        temporary::check_room()?;
        let rehearsal = self.rehearse();
        self.runner.check_stop()?;
        rehearsal.context(
            "this machine can no longer build and run the exam's own solution, so no mark can be \
             trusted; put that right and grade again",
        )
    }

    /// Rehearses in the sandbox if one is wanted, and without it if that fails.
    fn choose_sandbox(&mut self) -> anyhow::Result<()> {
        self.runner.is_sandboxed = self.settings.wants_sandbox;
        self.sandbox_failure = None;
        match self.rehearse() {
            Err(error) if self.runner.is_sandboxed => {
                self.runner.is_sandboxed = false;
                self.sandbox_failure = Some(SandboxFailure::of(&error));
                self.rehearse()
            }
            rehearsal => rehearsal,
        }
    }

    fn rehearse(&self) -> anyhow::Result<()> {
        let stage = temporary::folder()?;
        for source in [MODULE].iter().chain(&GIVEN).chain(&ANSWERS) {
            handout::write(stage.path(), source.path, source.text)?;
        }
        handout::write(stage.path(), "src/penguin/penguin.png", one_pixel()?)?;
        layout::complete(stage.path())?;

        let (build, mut attempt) = (temporary::folder()?, Attempt::default());
        let judgement = self.judge_diagram(stage.path(), &mut attempt)?;
        // One process for all the tests is quicker than one for each, and proves as much.
        let tests = RUBRIC.iter().filter(|line| line.suite != Suite::Diagram);
        let verdict = match self.compile(stage.path(), build.path(), &mut attempt)? {
            Ok(program) => self.run_tests(&program, &Vec::from_iter(tests), &mut attempt)?,
            Err(problem) => Verdict::Failed(problem.message),
        };

        // The run's own words name the cause better than a verdict does.
        if let Some(run) = attempt.doubts.first() {
            bail!("{} ({})", printable(&run.output), run.ending);
        }
        match (verdict, judgement.failure(false)) {
            (Verdict::Failed(failure), _) | (_, Some(failure)) => bail!(failure),
            _ => Ok(()),
        }
    }
}

/// A PNG to stand in for the diagram.
fn one_pixel() -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, 1, 1).write_header()?;
    writer.write_image_data(&[0])?;
    writer.finish()?;
    Ok(bytes)
}
