//! Running one test of the rubric in a process of its own, and believing only our own harness.
//!
//! An exit code or a printed `ok` proves nothing, since the student's code can produce either.
//! So each run is given a random password, which the harness reads before it calls that code, and
//! prints only if the test returns. After a failure there is no password to copy or to edit.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use super::Grader;
use super::process::{Ending, Job, Limits};
use crate::exam::grade::{Verdict, printable};
use crate::exam::handout::{self, TESTS};
use crate::exam::rubric::{Line, RUBRIC, Suite};

const HARNESS: &str = include_str!("harness.rs.in");
/// What the harness prints before the message of a panic.
const FAILURE_MARK: &str = "\nthe test failed: ";

/// Writes the rubric's tests under `folder`, with the harness as their `main.rs`.
pub fn write(folder: &Path) -> anyhow::Result<()> {
    for source in TESTS {
        // Each line keeps its number, so a message points at the learner's own copy.
        let text = source.text.replace("#[test]\nfn ", "\npub fn ");
        handout::write(folder, source.path, &text)?;
    }

    let arms: String = RUBRIC
        .iter()
        .filter(|line| line.suite != Suite::Diagram)
        .map(|line| format!("\"{0}\" => {0},\n", line.path()))
        .collect();
    handout::write(
        folder,
        "tests/rubric/main.rs",
        &HARNESS.replace("/* arms */", &arms),
    )
}

impl Grader {
    pub(super) fn run_test(&self, program: &Path, line: &Line) -> anyhow::Result<Verdict> {
        // std seeds each `RandomState` from the system.
        let password = format!("{:016x}", RandomState::new().hash_one(line.name));
        let scratch = tempfile::tempdir()?;
        let finished = self.runner.run(&Job {
            args: vec![line.path().into()],
            input: &password,
            ..self.test_job(program, scratch.path())
        })?;

        let failure = finished.output.rsplit_once(FAILURE_MARK);
        Ok(match (finished.ending, failure) {
            (Ending::Success, _) if finished.output.contains(&password) => Verdict::Passed,
            (Ending::Success, Some((_, message))) => Verdict::Failed(printable(message)),
            (ending, _) => Verdict::Failed(format!("the test {ending}{}", advice(ending))),
        })
    }

    pub(super) fn test_job<'a>(&self, program: &'a Path, scratch: &'a Path) -> Job<'a> {
        Job {
            program,
            args: Vec::new(),
            folder: scratch,
            readable: vec![program],
            scratch,
            input: "",
            limits: Limits::test(self.settings.timeout),
        }
    }
}

fn advice(ending: Ending) -> &'static str {
    match ending {
        Ending::OutOfTime => "; look for an endless loop",
        Ending::StackOverflow => "; look for a method that calls itself",
        _ => "",
    }
}
