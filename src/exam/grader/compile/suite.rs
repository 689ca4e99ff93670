//! Compiling one crate of tests with an answer that has compiled.

use std::path::Path;

use super::error::CompileError;
use super::pruning::{MOST_ROUNDS, Pruning};
use crate::exam::assignment::manifest::Crate;
use crate::exam::grade::Problem;
use crate::exam::grader::findings::Attempt;
use crate::exam::grader::harness::suites::Version;
use crate::exam::grader::process::Finished;
use crate::exam::grader::process::ending::Ending;
use crate::exam::grader::state::Grader;
use crate::exam::grader::toolchain::{Task, Unit};

/// The hidden or the visible tests of one crate.
pub struct Suite<'a> {
    pub unit: Unit<'a>,
    pub target: &'a Crate,
    pub is_hidden: bool,
    /// The folder of the student's source.
    pub answer: &'a Path,
    pub output: &'a Path,
}

/// A run of rustc that failed.
struct Failure {
    finished: Finished,
    errors: Vec<CompileError>,
}

impl Grader {
    /// Compiles `suite` with a library that was pruned for these `causes`. The inner result has those
    /// causes and the suite's own, or else why it does not compile.
    pub fn compile_suite(
        &self,
        suite: &Suite<'_>,
        causes: &[String],
        attempt: &mut Attempt,
    ) -> anyhow::Result<Result<Vec<String>, Problem>> {
        let folder = |has_stand_ins| {
            self.suites.folder(Version {
                is_hidden: suite.is_hidden,
                has_stand_ins,
            })
        };
        if attempt.may_reuse {
            self.incremental.lend(&suite.task(folder(false)));
        }
        let Some(failure) = self.try_suite(suite, folder(false))? else {
            return Ok(Ok(causes.to_vec()));
        };

        // An answer may use the name of an optional method for a method of its own, with another
        // signature. So there is a second version of the tests, in which those methods are renamed.
        let optional = &self.assignment.settings.starter.optional_methods;
        let may_clash = |error: &String| optional.iter().any(|name| error.contains(name));
        if may_clash(&failure.finished.output) && self.try_suite(suite, folder(true))?.is_none() {
            return Ok(Ok(causes.to_vec()));
        }

        let Some(mut pruned) = self.prune_suite(
            suite,
            folder(false),
            causes,
            failure.errors.clone(),
            attempt,
        )?
        else {
            let problem = self.blame(failure.finished, &failure.errors, attempt);
            return Ok(Err(Problem {
                is_secret: suite.is_hidden,
                ..problem
            }));
        };
        if pruned.causes.iter().any(may_clash) {
            match self.prune_suite(suite, folder(true), causes, Vec::new(), attempt)? {
                Some(renamed) if renamed.causes.len() < pruned.causes.len() => pruned = renamed,
                // The program of the first version has been replaced, so it is built again.
                _ => attempt.doubts.extend(
                    self.try_suite(suite, pruned.folder())?
                        .map(|again| again.finished),
                ),
            }
        }
        Ok(Ok(pruned.causes))
    }

    /// Prunes a copy of the tests in `folder` until it compiles, beginning with the known `errors`.
    fn prune_suite(
        &self,
        suite: &Suite<'_>,
        folder: &Path,
        causes: &[String],
        mut errors: Vec<CompileError>,
        attempt: &mut Attempt,
    ) -> anyhow::Result<Option<Pruning>> {
        let (mut pruning, needs) = (Pruning::new(folder, causes)?, self.needs(suite.answer)?);
        for _ in 0..MOST_ROUNDS {
            if pruning.cut(&errors, &self.assignment, &needs)?.is_some() {
                break;
            }
            match self.try_suite(suite, pruning.folder())? {
                Some(failure)
                    if !failure
                        .errors
                        .first()
                        .is_some_and(CompileError::is_in_the_source) =>
                {
                    attempt.doubts.push(failure.finished);
                    break;
                }
                Some(failure) => errors = failure.errors,
                None => return Ok(Some(pruning)),
            }
        }
        Ok(None)
    }

    fn try_suite(&self, suite: &Suite<'_>, folder: &Path) -> anyhow::Result<Option<Failure>> {
        let finished = self
            .runner
            .run(&self.toolchain.rustc(&self.assignment, &suite.task(folder)))?;
        let errors = CompileError::all_in(&finished.output);
        let has_failed = finished.ending != Ending::Success || !errors.is_empty();
        Ok(has_failed.then_some(Failure { finished, errors }))
    }
}

impl Suite<'_> {
    fn task<'a>(&'a self, folder: &'a Path) -> Task<'a> {
        Task {
            unit: self.unit,
            target: self.target,
            folder,
            output: self.output,
        }
    }
}
