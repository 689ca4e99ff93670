//! Running one test of the rubric in a process of its own, and believing only our own harness.
//!
//! An exit code or a printed `ok` proves nothing, since the student's code can produce either. So
//! each run is given a random password, which the harness reads before it calls that code, and
//! prints only if the test returns. The output of a failed test has no password, so it cannot be
//! edited to look like a pass.

pub mod sides;
pub mod suites;

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use super::compile::Program;
use super::compile::error::is_in_a_library;
use super::compile::pruning::cause_reached;
use super::findings::Attempt;
use super::process::ending::Ending;
use super::process::job::{Job, Limits};
use super::state::Grader;
use crate::exam::grade::{UNWRITTEN, Verdict, printable};
use crate::exam::rubric::Test;
use crate::exam::temporary;
use crate::scaffold::place;

/// What the harness prints before the message of a panic.
const FAILURE_MARK: &str = "\nthe test failed: ";

/// Stands in for the message of a visible test that could read a file which may be hidden.
const MAY_QUOTE_A_SECRET: &str = "the test failed; run `cargo test` to see why";

impl Grader {
    /// Runs these `tests` in one process, and stops at the first one that fails.
    pub(super) fn run_tests(
        &self,
        program: &Program,
        tests: &[&Test],
        attempt: &mut Attempt,
    ) -> anyhow::Result<Verdict> {
        // std seeds each `RandomState` from the system.
        let password = format!("{:016x}", RandomState::new().hash_one(&program.path));
        let (scratch, data) = (temporary::folder()?, program.data.as_path());
        // Under cargo, a test starts in the crate's folder, and may read its files from there.
        place::copy_or_nothing(data, scratch.path()).map_err(temporary::trouble)?;
        let mut readable: Vec<&Path> = vec![&program.path, data];
        readable.extend(program.helpers.iter().map(|path| path.as_path()));
        let finished = self.runner.run(&Job {
            program: &program.path,
            args: tests.iter().map(|test| (&test.path).into()).collect(),
            variables: vec![("CARGO_MANIFEST_DIR".to_owned(), data.into())],
            folder: scratch.path(),
            readable,
            scratch: scratch.path(),
            input: &password,
            limits: Limits::test(self.assignment.settings.limits, self.settings.timeout),
        })?;

        let failure = finished.output.rsplit_once(FAILURE_MARK);
        if let Some(cause) = cause_reached(scratch.path(), &program.causes) {
            return Ok(Verdict::Unfit(cause.clone()));
        }
        let message = match (finished.ending, failure) {
            (Ending::Success, _) if finished.output.contains(&password) => {
                return Ok(Verdict::Passed);
            }
            (Ending::Success, Some((_, message))) => {
                let sides = self.suites.sides(tests[0]);
                printable(&sides.label(without_library_place(message)))
            }
            (_, Some((_, message))) if message.starts_with(UNWRITTEN) => {
                printable(message.split("\n\n").next().unwrap_or(message))
            }
            (ending, _) => format!("the test {ending}{}", advice(ending)),
        };
        // An "os error" could be the machine's fault too: even a `println!` panics when the disk is
        // full.
        let is_from_the_system = message.contains("os error") || message.contains("Os { code:");
        if !finished.ending.is_its_own_doing() || is_from_the_system {
            attempt.doubts.push(finished);
        }
        if !self.assignment.starter.unlisted_data.is_empty() && !tests[0].is_hidden {
            return Ok(Verdict::Failed(MAY_QUOTE_A_SECRET.to_owned()));
        }
        Ok(Verdict::Failed(message))
    }
}

fn without_library_place(message: &str) -> &str {
    match message.rsplit_once("\nat ") {
        Some((text, place)) if is_in_a_library(place) => text,
        _ => message,
    }
}

fn advice(ending: Ending) -> &'static str {
    match ending {
        Ending::OutOfTime | Ending::OutOfCpu => "; look for an endless loop",
        Ending::StackOverflow => "; look for a method that calls itself",
        _ => "",
    }
}
