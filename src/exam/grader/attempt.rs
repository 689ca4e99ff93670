//! One pass over one answer: compile it, judge its diagram, and run each test.

use std::path::Path;
use std::time::Instant;

use super::Grader;
use super::process::{Finished, Job, Limits};
use crate::exam::diagram::Judgement;
use crate::exam::grade::{Grade, Outcome, Problem, Verdict, printable};
use crate::exam::rubric::{RUBRIC, Suite};
use crate::exam::temporary;

/// What one pass found.
#[derive(Debug, Default)]
pub struct Attempt {
    pub problem: Option<Problem>,
    pub outcomes: Vec<Outcome>,
    pub notes: Vec<String>,
    /// The runs that failed in a way that the machine could have caused.
    pub doubts: Vec<Finished>,
}

impl Attempt {
    pub fn enter_in(self, grade: &mut Grade) {
        grade.problem = self.problem;
        grade.outcomes = self.outcomes;
        grade.notes.extend(self.notes);
    }
}

impl Grader {
    /// Grades the crate in `folder`, whose [layout](super::layout) is complete.
    pub(super) fn attempt(&self, folder: &Path) -> anyhow::Result<Attempt> {
        let mut attempt = Attempt::default();
        let build = temporary::folder()?;
        // The diagram comes first, while none of the student's code has run.
        let judgement = self.judge_diagram(folder, &mut attempt)?;
        let program = self.compile(folder, build.path(), &mut attempt)?;

        for line in &RUBRIC {
            let start = Instant::now();
            let verdict = match (line.suite, &program) {
                (Suite::Diagram, _) => match judgement.failure(program.is_ok()) {
                    Some(failure) => Verdict::Failed(printable(&failure)),
                    None => Verdict::Passed,
                },
                (_, Ok(program)) => self.run_tests(program, &[line], &mut attempt)?,
                (_, Err(_)) => Verdict::NotRun,
            };
            let time = start.elapsed();
            attempt.outcomes.push(Outcome {
                line,
                verdict,
                time,
            });
        }
        attempt.problem = program.err();
        let notes = judgement.notes.iter().map(|note| printable(note));
        attempt.notes.extend(notes);
        Ok(attempt)
    }

    /// Has another process judge the diagram.
    ///
    /// A parser can be made to overflow its stack, and a `#[path]` can name any file, so reading a
    /// stranger's source and pictures needs the same limits and sandbox as compiling does.
    pub(super) fn judge_diagram(
        &self,
        folder: &Path,
        attempt: &mut Attempt,
    ) -> anyhow::Result<Judgement> {
        let (program, args) = &self.settings.judge;
        let scratch = temporary::folder()?;
        let finished = self.runner.run(&Job {
            program,
            args: args.iter().map(Into::into).collect(),
            variables: Vec::new(),
            folder,
            readable: vec![folder, program],
            scratch: scratch.path(),
            input: "",
            limits: Limits::TOOL,
        })?;

        if let Ok(judgement) = serde_json::from_str(&finished.output) {
            return Ok(judgement);
        }
        attempt.doubts.push(finished);
        let fault = "the source or a picture is too large or too deep to read";
        Ok(Judgement {
            picture_fault: Some(fault.to_owned()),
            missing_arrows: Vec::new(),
            notes: Vec::new(),
        })
    }
}
