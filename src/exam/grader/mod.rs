//! Compiling submissions and running the rubric on them.
//!
//! Cargo never sees a submission: it would obey a student's `build.rs`, and judge freshness by
//! dates that a student's zip chose. The grader calls rustc itself, in a new folder each time.
//!
//! The machine's trouble must never cost a student points. So the grader begins with a
//! `rehearsal`, in which it grades the solution. Later, a failure that the machine could have
//! caused is only a doubt, and counts once it has happened again between two good rehearsals.

mod attempt;
mod compile;
mod dependencies;
mod diagnostic;
mod ending;
mod harness;
mod layout;
mod process;
mod rehearsal;
mod sandbox;
mod toolchain;

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::grade::{Grade, Outcome, Verdict};
use super::rubric::RUBRIC;
use super::submission::{Files, Submission};
use crate::uml::parallel;
use process::Runner;
pub use sandbox::SandboxFailure;
use toolchain::Toolchain;

/// How to grade.
#[derive(Debug)]
pub struct Settings {
    /// Whether to use bubblewrap, if it works.
    pub wants_sandbox: bool,
    /// How long one test may take on the clock.
    pub timeout: Duration,
    /// A trusted folder from `cargo vendor`, to take the dependencies from.
    pub vendor: Option<PathBuf>,
    /// The program and arguments that [judge](super::diagram::judge) the folder that they run in.
    pub judge: (PathBuf, &'static [&'static str]),
    /// Set this to stop grading, as on Ctrl-C.
    pub stop: Arc<AtomicBool>,
}

/// A toolchain that is known to work, ready for any number of submissions.
#[derive(Debug)]
pub struct Grader {
    settings: Settings,
    toolchain: Toolchain,
    runner: Runner,
    sandbox_failure: Option<SandboxFailure>,
}

/// A grade that may still change.
#[derive(Debug)]
struct Draft {
    grade: Grade,
    /// The files, kept only if the machine may be to blame for a failure.
    in_doubt: Option<Files>,
}

impl Grader {
    /// Builds the dependencies if they are not cached, and rehearses, in the sandbox if that works.
    pub fn new(settings: Settings) -> anyhow::Result<Self> {
        let runner = Runner {
            is_sandboxed: settings.wants_sandbox,
            stop: Arc::clone(&settings.stop),
        };
        let toolchain = Toolchain::prepare(settings.vendor.as_deref());
        runner.check_stop()?;
        let mut grader = Self {
            settings,
            toolchain: toolchain?,
            runner,
            sandbox_failure: None,
        };
        grader.get_ready()?;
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
        let draft = self.draft(submission)?;
        Ok(self.settle(vec![draft])?.remove(0))
    }

    fn draft(&self, submission: Submission) -> anyhow::Result<Draft> {
        let not_run = |line| Outcome {
            line,
            verdict: Verdict::NotRun,
            time: Duration::ZERO,
        };
        let twin = submission.twin.iter();
        let mut grade = Grade {
            id: submission.id,
            origin: submission.origin,
            problem: None,
            is_duplicate: submission.twin.is_some(),
            notes: twin
                .map(|twin| format!("duplicate id: {twin} has it too"))
                .collect(),
            outcomes: RUBRIC.iter().map(not_run).collect(),
        };

        let mut in_doubt = None;
        match submission.files {
            Ok(files) => {
                grade.notes.extend(layout::complete(files.folder())?);
                let attempt = self.attempt(files.folder())?;
                if attempt.doubts.is_empty() {
                    attempt.enter_in(&mut grade);
                } else {
                    in_doubt = Some(files);
                }
            }
            Err(problem) => grade.problem = Some(problem),
        }
        Ok(Draft { grade, in_doubt })
    }

    /// Grades those in doubt again, one at a time, so that none competes for disk or memory.
    fn settle(&self, mut drafts: Vec<Draft>) -> anyhow::Result<Vec<Grade>> {
        if drafts.iter().any(|draft| draft.in_doubt.is_some()) {
            self.check_machine()?;
        }
        let mut has_recurred = false;
        for draft in &mut drafts {
            if let Some(files) = draft.in_doubt.take() {
                let attempt = self.attempt(files.folder())?;
                has_recurred |= !attempt.doubts.is_empty();
                attempt.enter_in(&mut draft.grade);
            }
        }
        if has_recurred {
            self.check_machine()?;
        }
        Ok(drafts.into_iter().map(|draft| draft.grade).collect())
    }
}
