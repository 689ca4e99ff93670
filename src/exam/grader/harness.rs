//! Running one test of the rubric in a process of its own, and believing only our own harness.
//!
//! An exit code or a printed `ok` proves nothing, since the student's code can produce either.
//! So each run is given a random password, which the harness reads before it calls that code, and
//! prints only if the test returns. After a failure there is no password to copy or to edit.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use super::Grader;
use super::attempt::Attempt;
use super::ending::Ending;
use super::process::{Job, Limits};
use crate::exam::grade::{Verdict, printable};
use crate::exam::handout::{self, OPTIONAL_METHODS, TESTS};
use crate::exam::rubric::{Line, RUBRIC, Suite};
use crate::exam::temporary;

const HARNESS: &str = include_str!("harness.rs.in");
/// What the harness prints before the message of a panic.
const FAILURE_MARK: &str = "\nthe test failed: ";

/// Whose [`OPTIONAL_METHODS`] the tests use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OptionalMethods {
    /// The answer's, if it has them.
    Called,
    /// Only the tests' own, which get names that no answer has.
    StoodInFor,
}

/// Writes the rubric's tests under `folder`, with the harness as their `main.rs`.
pub fn write(folder: &Path, optional: OptionalMethods) -> anyhow::Result<()> {
    for source in TESTS {
        // Each line keeps its number, so a message points at the learner's own copy.
        let mut text = source.text.replace("#[test]\nfn ", "\npub fn ");
        if optional == OptionalMethods::StoodInFor {
            for name in OPTIONAL_METHODS {
                text = text.replace(name, &format!("stand_in_{name}"));
            }
        }
        handout::write(folder, source.path, text)?;
    }

    let arms: String = RUBRIC
        .iter()
        .filter(|line| line.suite != Suite::Diagram)
        .map(|line| format!("\"{0}\" => {0},\n", line.path()))
        .collect();
    handout::write(
        folder,
        "tests/rubric/main.rs",
        HARNESS.replace("/* arms */", &arms),
    )
}

impl Grader {
    /// Runs the tests of `lines` in one process, up to the first that fails.
    pub(super) fn run_tests(
        &self,
        program: &Path,
        lines: &[&Line],
        attempt: &mut Attempt,
    ) -> anyhow::Result<Verdict> {
        // std seeds each `RandomState` from the system.
        let password = format!("{:016x}", RandomState::new().hash_one(program));
        let scratch = temporary::folder()?;
        let finished = self.runner.run(&Job {
            program,
            args: lines.iter().map(|line| line.path().into()).collect(),
            variables: Vec::new(),
            folder: scratch.path(),
            readable: vec![program],
            scratch: scratch.path(),
            input: &password,
            limits: Limits::test(self.settings.timeout),
        })?;

        let failure = finished.output.rsplit_once(FAILURE_MARK);
        let message = match (finished.ending, failure) {
            (Ending::Success, _) if finished.output.contains(&password) => {
                return Ok(Verdict::Passed);
            }
            (Ending::Success, Some((_, message))) => printable(message),
            (ending, _) => format!("the test {ending}{}", advice(ending)),
        };
        // Even a `println!` panics when the disk is full.
        if !finished.ending.is_its_own_doing() || message.contains("os error") {
            attempt.doubts.push(finished);
        }
        Ok(Verdict::Failed(message))
    }
}

fn advice(ending: Ending) -> &'static str {
    match ending {
        Ending::OutOfTime | Ending::OutOfCpu => "; look for an endless loop",
        Ending::StackOverflow => "; look for a method that calls itself",
        _ => "",
    }
}
