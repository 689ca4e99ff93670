//! Compiling submissions and running the rubric on them.
//!
//! Cargo never sees a submission: it would obey a student's `build.rs`, and judge freshness by
//! dates that a student's zip chose. The grader calls rustc itself, in a new folder each time.

mod compile;
mod harness;
mod process;
mod sandbox;
mod toolchain;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};

use super::diagram::Judgement;
use super::grade::{Grade, Outcome, Verdict, printable};
use super::handout::{self, LIBRARY};
use super::rubric::{RUBRIC, Suite};
use super::submission::{Files, Submission};
use process::{Ending, Job, Limits, Runner};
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
    /// The program and arguments that print the [`Judgement`] of the folder that they run in.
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
    sandbox_failure: Option<anyhow::Error>,
}

impl Grader {
    /// Builds the dependencies if they are not cached, and tries the sandbox.
    pub fn new(settings: Settings) -> anyhow::Result<Self> {
        let toolchain = Toolchain::prepare(settings.vendor.as_deref())?;
        let runner = Runner {
            is_sandboxed: settings.wants_sandbox,
            stop: Arc::clone(&settings.stop),
        };
        let mut grader = Self {
            settings,
            toolchain,
            runner,
            sandbox_failure: None,
        };

        // A broken linker must stop the grader here, rather than fail every student.
        let mut rehearsal = grader.rehearse();
        if grader.runner.is_sandboxed && rehearsal.is_err() {
            grader.runner.is_sandboxed = false;
            grader.sandbox_failure = rehearsal.err();
            rehearsal = grader.rehearse();
        }
        grader.runner.check_stop()?;
        rehearsal.context("this machine cannot build and run a Rust program")?;
        Ok(grader)
    }

    /// Why there is no sandbox, although one was wanted.
    pub fn sandbox_failure(&self) -> Option<&anyhow::Error> {
        self.sandbox_failure.as_ref()
    }

    /// Grades `jobs` submissions at a time, and returns the grades in the same order.
    pub fn grade_all(
        &self,
        submissions: Vec<Submission>,
        jobs: NonZero<usize>,
        on_graded: impl Fn(),
    ) -> anyhow::Result<Vec<Grade>> {
        let workers = jobs.get().min(submissions.len());
        let queue = Mutex::new(submissions.into_iter().enumerate());
        let next = || queue.lock().ok()?.next();

        let mut grades = thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for sender in vec![sender; workers] {
                scope.spawn(move || {
                    while let Some((place, submission)) = next() {
                        let grade = self.grade(&submission).map(|grade| (place, grade));
                        // Sending fails once the receiver has met an error and left.
                        if sender.send(grade).is_err() {
                            break;
                        }
                    }
                });
            }
            let grades = receiver.into_iter().inspect(|_| on_graded());
            grades.collect::<anyhow::Result<Vec<_>>>()
        })?;
        grades.sort_by_key(|&(place, _)| place);
        Ok(grades.into_iter().map(|(_, grade)| grade).collect())
    }

    /// Grades one submission. An error is the machine's fault, never the student's.
    pub fn grade(&self, submission: &Submission) -> anyhow::Result<Grade> {
        let not_run = |line| Outcome {
            line,
            verdict: Verdict::NotRun,
            time: Duration::ZERO,
        };
        let twin = submission.twin.iter();
        let mut grade = Grade {
            id: submission.id.clone(),
            origin: submission.origin.clone(),
            problem: None,
            is_duplicate: submission.twin.is_some(),
            notes: twin
                .map(|twin| format!("duplicate id: {twin} has it too"))
                .collect(),
            outcomes: RUBRIC.iter().map(not_run).collect(),
        };
        match &submission.files {
            Ok(files) => self.fill_in(&mut grade, files)?,
            Err(problem) => grade.problem = Some(problem.clone()),
        }
        Ok(grade)
    }

    fn fill_in(&self, grade: &mut Grade, files: &Files) -> anyhow::Result<()> {
        let build = tempfile::tempdir()?;
        handout::write(files.folder(), "src/lib.rs", LIBRARY)?;
        // The diagram comes first, while none of the student's code has run.
        let judgement = self.judge_diagram(files.folder())?;
        let program = self.compile(files, build.path())?;

        for outcome in &mut grade.outcomes {
            let start = Instant::now();
            outcome.verdict = match (outcome.line.suite, &program) {
                (Suite::Diagram, _) => match &judgement.failure {
                    Some(failure) => Verdict::Failed(printable(failure)),
                    None => Verdict::Passed,
                },
                (_, Ok(program)) => self.run_test(program, outcome.line)?,
                (_, Err(_)) => Verdict::NotRun,
            };
            outcome.time = start.elapsed();
        }
        grade.problem = program.err();
        let notes = judgement.notes.iter().map(|note| printable(note));
        grade.notes.extend(notes);
        Ok(())
    }

    /// Has another process judge the diagram.
    ///
    /// A parser can be made to overflow its stack, and a `#[path]` can name any file, so reading a
    /// stranger's source and pictures needs the same limits and sandbox as compiling does.
    fn judge_diagram(&self, folder: &Path) -> anyhow::Result<Judgement> {
        let scratch = tempfile::tempdir()?;
        let finished = self.runner.run(&self.judge_job(folder, scratch.path()))?;
        let crashed = |_| Judgement {
            failure: Some("the source or a picture is too large or too deep to read".to_owned()),
            notes: Vec::new(),
        };
        Ok(serde_json::from_str(&finished.output).unwrap_or_else(crashed))
    }

    fn judge_job<'a>(&'a self, folder: &'a Path, scratch: &'a Path) -> Job<'a> {
        let (program, args) = &self.settings.judge;
        Job {
            program,
            args: args.iter().map(Into::into).collect(),
            folder,
            readable: vec![folder, program],
            scratch,
            input: "",
            limits: Limits::TOOL,
        }
    }

    /// Does with an empty program all that is done with a submission.
    fn rehearse(&self) -> anyhow::Result<()> {
        let stage = tempfile::tempdir()?;
        let (stage, program) = (stage.path(), stage.path().join(compile::PROGRAM));
        let source = "use downcast_rs as _; use dyn_clone as _; fn main() {}";
        handout::write(stage, "rubric.rs", source)?;

        let rustc = self.toolchain.rustc(stage, stage, &["rubric.rs"]);
        for job in [
            rustc,
            self.test_job(&program, stage),
            self.judge_job(stage, stage),
        ] {
            let finished = self.runner.run(&job)?;
            if finished.ending != Ending::Success {
                bail!("{} ({})", finished.output.trim_end(), finished.ending);
            }
        }
        Ok(())
    }
}
