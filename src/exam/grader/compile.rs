//! From a submission's files to a program that runs our tests on them.

use std::fs;
use std::path::{Path, PathBuf};

use super::Grader;
use super::attempt::Attempt;
use super::diagnostic::{self, Diagnostic};
use super::ending::Ending;
use super::harness::{self, OptionalMethods};
use super::process::Finished;
use crate::exam::grade::{Problem, Status};
use crate::exam::handout::OPTIONAL_METHODS;

/// What rustc calls the program that it makes of a crate `rubric`.
const PROGRAM: &str = if cfg!(windows) {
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

const READS_OUTSIDE: &str =
    "the source reads a file outside the submission; keep it all in src/penguin";

impl Grader {
    /// Compiles `folder` into `build`. The inner error is the student's, and the outer is ours.
    ///
    /// There are two crates, as under cargo, so that the student's macros and `cfg(test)` code
    /// cannot reach the tests.
    pub(super) fn compile(
        &self,
        folder: &Path,
        build: &Path,
        attempt: &mut Attempt,
    ) -> anyhow::Result<Result<PathBuf, Problem>> {
        let rustc = |args| self.runner.run(&self.toolchain.rustc(folder, build, args));
        let library = rustc(BUILD_LIBRARY)?;
        let mut errors = diagnostic::errors(&library.output);

        // An error quotes its line, so it is shown only if that line is surely the student's.
        match fs::read_to_string(build.join("penguin_impact.d")) {
            Ok(list) if !listed_files(&list).all(|file| lies_within(folder, &file)) => {
                return Ok(Err(Status::Refused.because(READS_OUTSIDE)));
            }
            Ok(_) => {}
            // After a syntax error rustc does not list what it read, so each error is looked at.
            Err(_) if !errors.is_empty() => {
                let is_inside = |file: &str| lies_within(folder, file);
                errors.retain(|error| error.files().into_iter().all(is_inside));
                if errors.is_empty() {
                    return Ok(Err(Status::Refused.because(READS_OUTSIDE)));
                }
                // The macro's message could hold an included file, and the syntax error cannot.
                errors.sort_by_key(Diagnostic::is_from_a_macro);
                errors[0].hide_included_text();
            }
            Err(_) => {}
        }
        if library.ending != Ending::Success {
            return Ok(Err(self.blame(library, errors, attempt)));
        }

        harness::write(folder, OptionalMethods::Called)?;
        let mut tests = rustc(BUILD_TESTS)?;
        // An answer is free to use those names for methods of its own, with other signatures.
        let is_optional = |name: &&str| tests.output.contains(name);
        if tests.ending != Ending::Success && OPTIONAL_METHODS.iter().any(is_optional) {
            harness::write(folder, OptionalMethods::StoodInFor)?;
            tests = rustc(BUILD_TESTS)?;
        }
        if tests.ending != Ending::Success {
            let errors = diagnostic::errors(&tests.output);
            return Ok(Err(self.blame(tests, errors, attempt)));
        }
        Ok(Ok(build.join(PROGRAM)))
    }

    /// The problem to report for a run of `rustc` that failed with these `errors`.
    fn blame(&self, rustc: Finished, errors: Vec<Diagnostic>, attempt: &mut Attempt) -> Problem {
        let ending = rustc.ending;
        let Some(error) = errors.into_iter().next() else {
            if ending != Ending::OutOfCpu {
                attempt.doubts.push(rustc);
            }
            return Status::CompileError.because(format!("the compiler {ending}"));
        };

        if !error.is_in_the_source() {
            let output = error.text();
            attempt.doubts.push(Finished { ending, output });
        }
        if error.is_of_an_unstable_feature() {
            let version = self.toolchain.version();
            attempt.notes.push(format!(
                "it was graded with {version}; if the student's Rust is newer, update and grade again"
            ));
        }
        Status::CompileError.because(error.text())
    }
}

/// The files in rustc's `list` of what it read: a makefile, in which each has an empty rule.
fn listed_files(list: &str) -> impl Iterator<Item = String> {
    let rules = list.lines().filter_map(|line| line.strip_suffix(':'));
    rules.map(|file| file.replace("\\ ", " "))
}

fn lies_within(folder: &Path, file: &str) -> bool {
    match (folder.canonicalize(), folder.join(file).canonicalize()) {
        (Ok(folder), Ok(file)) => file.starts_with(folder),
        _ => false,
    }
}
