//! One pass over one answer: compile it, judge its structure, and run each test.

use std::path::Path;
use std::time::{Duration, Instant};

use super::compile::Build;
use super::findings::Attempt;
use super::process::Finished;
use super::process::job::{Job, Limits};
use super::state::Grader;
use crate::exam::diagram::{Judgement, Request};
use crate::exam::grade::{Verdict, printable};
use crate::exam::rubric::Check;
use crate::exam::temporary;

impl Grader {
    /// Grades the crate in `folder`, whose [layout](super::layout) is complete.
    pub(super) fn attempt(&self, folder: &Path, may_reuse: bool) -> anyhow::Result<Attempt> {
        let mut attempt = Attempt {
            may_reuse,
            ..Attempt::default()
        };
        let output = temporary::folder()?;
        // The structure is judged first, before any of the student's code has run and could have
        // changed a file.
        let judgement = self.judge_structure(folder, &mut attempt)?;
        let build = self.compile(folder, output.path(), &mut attempt)?;

        attempt.verdicts = self.verdicts(&build, &judgement, &mut attempt)?;
        if self.settings.suggests && !build.errors.is_empty() && self.assignment.rubric.has_tests()
        {
            // Notes about the blanked copy are dropped, because they are not about the student's
            // own code.
            let notes = attempt.notes.len();
            attempt.suggestion = self.salvage(folder, &build, &judgement, &mut attempt)?;
            attempt.notes.truncate(notes);
        }
        attempt.problem = build.problem;
        attempt
            .notes
            .extend(judgement.notes.iter().map(|note| printable(note)));
        Ok(attempt)
    }

    pub(super) fn verdicts(
        &self,
        build: &Build,
        judgement: &Judgement,
        attempt: &mut Attempt,
    ) -> anyhow::Result<Vec<(Verdict, Duration)>> {
        let lines = &self.assignment.rubric.lines;
        let mut verdicts = vec![(Verdict::NotRun, Duration::ZERO); lines.len()];
        // The hidden tests run last, so that they can leave no trace for a visible one to report.
        let mut in_order: Vec<_> = lines.iter().zip(&mut verdicts).collect();
        in_order.sort_by_key(|(line, _)| line.is_hidden());
        for (line, result) in in_order {
            let start = Instant::now();
            let verdict = match &line.check {
                Check::Structure(structure) => {
                    let tests_compile = build.problem.is_none() && build.first_cause.is_none();
                    match judgement.failure(structure, tests_compile) {
                        Some(failure) => Verdict::Failed(printable(&failure)),
                        None => Verdict::Passed,
                    }
                }
                Check::Test(test) => match build.program_of(test) {
                    Some(program) => self.run_tests(program, &[test], attempt)?,
                    None => Verdict::NotRun,
                },
                Check::ByHand => Verdict::ByHand,
            };
            *result = (verdict, start.elapsed());
        }
        Ok(verdicts)
    }

    pub(super) fn judge_structure(
        &self,
        folder: &Path,
        attempt: &mut Attempt,
    ) -> anyhow::Result<Judgement> {
        let structures: Vec<_> = self.assignment.rubric.structures().cloned().collect();
        if structures.is_empty() {
            return Ok(Judgement::default());
        }
        let request = Request::Judge {
            folder: self.assignment.settings.folder().to_owned(),
            structures,
        };
        let finished = self.ask(&request, folder, temporary::folder()?.path())?;
        if let Ok(judgement) = serde_json::from_str(&finished.output) {
            return Ok(judgement);
        }
        attempt.doubts.push(finished);
        let fault = "the source or a picture is too large or too deep to read";
        Ok(Judgement {
            fault: Some(fault.to_owned()),
            ..Judgement::default()
        })
    }

    /// Starts another process, which carries out `request` for the crate in `folder`.
    ///
    /// A parser can be made to overflow its stack, and a `#[path]` can name any file, so reading
    /// untrusted source and pictures needs the same limits and sandbox as compiling does.
    pub(super) fn ask(
        &self,
        request: &Request,
        folder: &Path,
        scratch: &Path,
    ) -> anyhow::Result<Finished> {
        let program = &self.runner.helper.program;
        self.runner.run(&Job {
            program,
            args: self.runner.helper.args("judge-diagram"),
            variables: Vec::new(),
            folder,
            readable: vec![folder, program],
            scratch,
            input: &serde_json::to_string(request)?,
            limits: Limits::TOOL,
        })
    }
}
