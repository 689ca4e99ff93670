//! From a submission's files to a program that runs our tests on them.

use std::fs;
use std::path::{Path, PathBuf};

use super::process::{Ending, Finished};
use super::{Grader, harness};
use crate::exam::grade::{Problem, Status};
use crate::exam::submission::Files;

/// What rustc calls the program that it makes of a crate `rubric`.
pub const PROGRAM: &str = if cfg!(windows) {
    "rubric.exe"
} else {
    "rubric"
};

const BUILD_LIBRARY: &[&str] = &[
    "src/lib.rs",
    "--crate-name=penguin_impact",
    "--crate-type=lib",
    "--emit=link,dep-info",
];
const BUILD_TESTS: &[&str] = &[
    "tests/rubric/main.rs",
    "--crate-name=rubric",
    "--extern=penguin_impact",
];

/// Source cannot make rustc read a file outside its folder without one of these words.
const REACHING_WORDS: [&str; 4] = ["include", "include_str", "include_bytes", "path"];

impl Grader {
    /// Compiles `files` into `build`. The inner error is the student's, and the outer is ours.
    ///
    /// There are two crates, as under cargo, so that the student's macros and `cfg(test)` code
    /// cannot reach the tests.
    pub(super) fn compile(
        &self,
        files: &Files,
        build: &Path,
    ) -> anyhow::Result<Result<PathBuf, Problem>> {
        let folder = files.folder();
        let rustc = |args| self.runner.run(&self.toolchain.rustc(folder, build, args));
        let library = rustc(BUILD_LIBRARY)?;

        // An error quotes its line, so it is shown only if that line is surely the student's.
        match fs::read_to_string(build.join("penguin_impact.d")) {
            Ok(list) if !lies_within(folder, &list) => {
                return Ok(Err(Status::Refused.because(
                    "the source reads a file outside the submission; keep it all in src/penguin",
                )));
            }
            Err(_) if may_reach_out(files) => {
                return Ok(Err(Status::CompileError.because(
                    "rustc could not read the source. It mentions `include` or `path`, so the \
                     error could quote a file outside it and is not shown; run `cargo build`",
                )));
            }
            _ if library.ending != Ending::Success => return Ok(Err(first_error(&library))),
            _ => {}
        }

        harness::write(folder)?;
        let tests = rustc(BUILD_TESTS)?;
        Ok(match tests.ending {
            Ending::Success => Ok(build.join(PROGRAM)),
            _ => Err(first_error(&tests)),
        })
    }
}

/// Whether every file in rustc's `list` of what it read is inside `folder`.
fn lies_within(folder: &Path, list: &str) -> bool {
    let Ok(folder) = folder.canonicalize() else {
        return false;
    };
    // The list is a makefile, in which each file has an empty rule.
    let mut files = list.lines().filter_map(|line| line.strip_suffix(':'));
    files.all(|file| {
        let file = folder.join(file.replace("\\ ", " ")).canonicalize();
        file.is_ok_and(|file| file.starts_with(&folder))
    })
}

/// The cautious guess, for when rustc gave up before it listed what it read.
fn may_reach_out(files: &Files) -> bool {
    files.sources().any(|(_, text)| {
        let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        words.any(|word| REACHING_WORDS.contains(&word))
    })
}

fn first_error(rustc: &Finished) -> Problem {
    let lines = rustc
        .output
        .lines()
        .skip_while(|line| !line.starts_with("error"));
    let error: Vec<&str> = lines.take_while(|line| !line.is_empty()).collect();
    Status::CompileError.because(match rustc.ending {
        Ending::Exit(_) | Ending::Flood if !error.is_empty() => error.join("\n"),
        ending => format!("the compiler {ending}"),
    })
}
