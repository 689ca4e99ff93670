//! Compiling submissions and running the rubric on them.
//!
//! Cargo never sees a submission: it would obey a student's `build.rs`, and judge freshness by
//! dates that a student's zip chose. The grader calls rustc itself, in a new folder each time.
//!
//! A fault of the machine must never cost a student points. So the grader begins with a
//! `rehearsal`, in which it grades the solution. Later, a failure that the machine could have
//! caused is recorded as a doubt, and the submission is graded again. The failure counts only if it
//! happens again, and the solution passes both before and after that second try.

mod attempt;
mod cache;
mod compile;
mod findings;
mod gallery;
mod harness;
mod layout;
mod process;
mod rehearsal;
mod salvage;
mod state;
mod toolchain;

use std::num::NonZero;
use std::sync::Arc;

use super::assignment::Assignment;
use super::grade::Grade;
use super::gradebook::own_code;
use super::starter;
use super::submission::{Files, Submission};
use crate::support::parallel;
use cache::results::CacheEntry;
use compile::incremental::IncrementalCache;
pub use gallery::Gallery;
use harness::suites::Suites;
use process::Runner;
pub use process::helper::{Errand, Helper};
pub use process::sandbox::SandboxFailure;
pub use rehearsal::SolutionFault;
pub use state::{Grader, Settings};
use toolchain::Toolchain;

/// A grade that may still change.
#[derive(Debug)]
struct Draft {
    grade: Grade,
    /// The files, kept only if the machine may be to blame for a failure.
    in_doubt: Option<(Files, Option<CacheEntry>)>,
}

impl Grader {
    /// Builds the dependencies if they are not cached, and rehearses, in a sandbox if one works.
    /// So look at [`sandbox_failure`](Self::sandbox_failure) before grading another person's code.
    pub fn new(assignment: Arc<Assignment>, settings: Settings) -> anyhow::Result<Self> {
        let runner = Runner {
            sandbox: None,
            helper: settings.helper.clone(),
            stop: Arc::clone(&settings.stop),
        };
        let toolchain = Toolchain::prepare(&assignment, settings.vendor.as_deref());
        runner.check_stop()?;
        let mut grader = Self {
            toolchain: toolchain?,
            suites: parallel::with_deep_stack(|| Suites::write(&assignment))?,
            incremental: IncrementalCache::new()?,
            starters: starter::both_styles(&assignment)?,
            assignment,
            settings,
            runner,
            sandbox_failure: None,
            conditions: String::new(),
        };
        grader.get_ready()?;
        grader.conditions = grader.conditions()?;
        Ok(grader)
    }

    /// Why there is no sandbox, although one was wanted.
    pub fn sandbox_failure(&self) -> Option<&SandboxFailure> {
        self.sandbox_failure.as_ref()
    }

    /// Grades `jobs` submissions at a time, and returns the grades in the same order.
    ///
    /// An error is the machine's fault, never a student's.
    pub fn grade_all(
        &self,
        submissions: Vec<Submission>,
        jobs: NonZero<usize>,
        on_graded: impl Fn() + Sync,
    ) -> anyhow::Result<Vec<Grade>> {
        let draft = |submission| self.draft(submission).inspect(|_| on_graded());
        self.settle(parallel::try_map(submissions.into_iter(), jobs, draft)?)
    }

    /// Grades one submission, as [`grade_all`](Self::grade_all) would.
    pub fn grade(&self, submission: Submission) -> anyhow::Result<Grade> {
        let grades = self.grade_all(vec![submission], NonZero::<usize>::MIN, || {});
        Ok(grades?.remove(0))
    }

    fn draft(&self, submission: Submission) -> anyhow::Result<Draft> {
        self.runner.check_stop()?;
        let mut grade = Grade::blank(submission.id, submission.origin, &self.assignment.rubric);
        grade.clues = submission.clues;
        let files = match submission.files {
            Ok(files) => files,
            Err(problem) => {
                grade.problem = Some(problem);
                return Ok(Draft {
                    grade,
                    in_doubt: None,
                });
            }
        };

        let answer = files.to_tree()?;
        grade.own_code = own_code(&answer, &self.starters);
        grade.file_notes = layout::complete(files.folder(), &self.assignment)?;
        grade.exhibit = self.exhibit(&answer, files.folder())?;

        let entry = self.cache_entry(&answer);
        let known = entry
            .as_ref()
            .filter(|_| self.settings.uses_cache)
            .and_then(CacheEntry::load);
        if let Some(attempt) = known {
            attempt.enter_in(&mut grade);
            return Ok(Draft {
                grade,
                in_doubt: None,
            });
        }
        let attempt = self.attempt(files.folder(), true)?;
        if !attempt.doubts.is_empty() {
            return Ok(Draft {
                grade,
                in_doubt: Some((files, entry)),
            });
        }
        entry.inspect(|it| it.store(&attempt));
        attempt.enter_in(&mut grade);
        Ok(Draft {
            grade,
            in_doubt: None,
        })
    }

    /// Grades each submission that has a doubt again. They run one at a time, so that they do not
    /// compete for disk or memory.
    fn settle(&self, mut drafts: Vec<Draft>) -> anyhow::Result<Vec<Grade>> {
        if drafts.iter().any(|draft| draft.in_doubt.is_some()) {
            self.check_machine()?;
        }
        let mut second_tries = Vec::new();
        for draft in &mut drafts {
            if let Some((files, entry)) = draft.in_doubt.take() {
                second_tries.push((
                    &mut draft.grade,
                    self.attempt(files.folder(), false)?,
                    entry,
                ));
            }
        }
        if second_tries
            .iter()
            .any(|(_, attempt, _)| !attempt.doubts.is_empty())
        {
            self.check_machine()?;
        }
        for (grade, attempt, entry) in second_tries {
            entry.inspect(|it| it.store(&attempt));
            attempt.enter_in(grade);
        }
        Ok(drafts.into_iter().map(|draft| draft.grade).collect())
    }
}
