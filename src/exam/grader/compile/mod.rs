//! From a submission's files to the programs that run our tests on them.

pub mod error;
pub mod incremental;
pub mod pruning;
pub mod suite;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::findings::Attempt;
use super::harness::suites::as_written;
use super::process::Finished;
use super::process::ending::Ending;
use super::state::Grader;
use super::toolchain::{Task, Unit, program_path};
use crate::exam::assignment::manifest::Crate;
use crate::exam::grade::{Problem, Status, printable};
use crate::exam::rubric::Test;
use crate::exam::tree::is_below;
use crate::exam::{starter, temporary};
use crate::support::parallel::with_deep_stack;
use error::CompileError;
use pruning::{MOST_ROUNDS, Needs, Pruning};
use suite::Suite;

/// The result of compiling one answer.
#[derive(Debug, Default)]
pub struct Build {
    /// The programs of the tests that compiled. The key is the root file of a crate of tests, and
    /// whether the program runs the hidden tests of that crate or the visible ones.
    programs: BTreeMap<(String, bool), Program>,
    /// Why some or all of the tests did not compile.
    pub problem: Option<Problem>,
    /// rustc's errors in the student's own source.
    pub errors: Vec<CompileError>,
    /// Why some of the teacher's code was [pruned](pruning), if any was.
    pub first_cause: Option<String>,
}

#[derive(Debug)]
pub struct Program {
    pub path: PathBuf,
    /// The student's own programs that the tests start.
    pub helpers: Vec<PathBuf>,
    /// The folder of the files that the tests may read.
    pub data: PathBuf,
    /// Why each part of it was pruned.
    pub causes: Vec<String>,
}

impl Build {
    pub fn program_of(&self, test: &Test) -> Option<&Program> {
        self.programs.get(&(test.suite.clone(), test.is_hidden))
    }
}

impl Grader {
    /// Compiles `folder` into `output`. An `Err` means that the grader failed. A student's compile
    /// error is returned inside the [`Build`].
    ///
    /// The tests are crates of their own, as under cargo, so that the student's macros and
    /// `cfg(test)` code cannot reach them.
    pub(super) fn compile(
        &self,
        folder: &Path,
        output: &Path,
        attempt: &mut Attempt,
    ) -> anyhow::Result<Build> {
        let (manifest, files) = (&self.assignment.manifest, &self.assignment.files);
        // A student may move a program's code into a library that the solution does not have.
        let library = Some(manifest.library())
            .filter(|it| files.has(&it.root) || folder.join(&it.root).is_file());
        let programs = self.programs_to_compile();
        let mut causes = Vec::new();
        let own = library.iter().map(|target| (Unit::Library, target));
        for (unit, target) in own.chain(programs.iter().map(|target| (Unit::Program, target))) {
            let task = Task {
                unit,
                target,
                folder,
                output,
            };
            if let Some(failed) = self.compile_pruning(&task, &mut causes, attempt)? {
                return Ok(failed);
            }
        }

        // The second and third lines of a cause are rustc's message and its place.
        let error = causes.first().map(|cause| {
            cause
                .lines()
                .skip(1)
                .take(2)
                .map(str::trim)
                .collect::<Vec<_>>()
                .join(" ")
        });
        attempt.file_notes.extend(error.map(|error| format!("`cargo build` fails in the provided code, so the grader left that part out: {error}")));

        // The visible tests come first, so `output` has nothing hidden while they compile.
        let tests = self.assignment.rubric.tests();
        let suites: BTreeSet<_> = tests.map(|test| (test.is_hidden, &test.suite)).collect();
        let mut build = Build {
            first_cause: causes.first().cloned(),
            ..Build::default()
        };
        let mut broken = Vec::new();
        for (number, (is_hidden, root)) in suites.into_iter().enumerate() {
            // The hidden tests of a crate contain its visible ones, so they would fail too.
            if broken.contains(&root) {
                continue;
            }
            let target = Crate {
                name: format!("penguin_tests_{number}"),
                root: root.clone(),
            };
            let data = output.join(format!("data-{number}"));
            fs::create_dir(&data).map_err(temporary::trouble)?;
            self.assignment.data(is_hidden).write(&data)?;

            let unit = Unit::Tests {
                programs: &programs,
                data: &data,
            };
            let suite = Suite {
                unit,
                target: &target,
                is_hidden,
                output,
                answer: folder,
            };
            let causes = match self.compile_suite(&suite, &causes, attempt)? {
                Ok(causes) => causes,
                Err(problem) => {
                    build.problem.get_or_insert(problem);
                    broken.push(root);
                    continue;
                }
            };
            build.first_cause = build.first_cause.or(causes.first().cloned());
            let path_of = |target| program_path(output, target);
            let program = Program {
                path: path_of(&target),
                helpers: programs.iter().map(path_of).collect(),
                data,
                causes,
            };
            build.programs.insert((target.root, is_hidden), program);
        }
        Ok(build)
    }

    /// The programs that the tests start. If there are no tests, every program must compile.
    fn programs_to_compile(&self) -> Vec<Crate> {
        let files = &self.assignment.files;
        let mut programs = self.assignment.manifest.programs(files);
        if !self.assignment.rubric.has_tests() {
            return programs;
        }
        programs.retain(|program| {
            let variable = format!("CARGO_BIN_EXE_{}\"", program.name);
            files
                .sources()
                .any(|(path, text)| is_below(path, "tests") && text.contains(&variable))
        });
        programs
    }

    /// Like `compile_own`, but errors in the code that was handed out do not stop it. It prunes that
    /// code, and adds to the `causes`.
    fn compile_pruning(
        &self,
        task: &Task<'_>,
        causes: &mut Vec<String>,
        attempt: &mut Attempt,
    ) -> anyhow::Result<Option<Build>> {
        let mut failed = match self.compile_own(task, attempt)? {
            Some(failed) if !failed.errors.is_empty() && self.assignment.rubric.has_tests() => {
                failed
            }
            other => return Ok(other),
        };
        let (mut pruning, needs) = (Pruning::new(task.folder, causes)?, self.needs(task.folder)?);
        let mut errors = failed.errors.clone();
        for _ in 0..MOST_ROUNDS {
            if let Some(own) = pruning.cut(&errors, &self.assignment, &needs)? {
                // It is this error that costs the points, so it is the one to show. Its place is
                // right only in a file that has no cut, and a macro's error may quote any file.
                let is_as_written = !pruning.has_caused(own)
                    && own
                        .place()
                        .is_some_and(|place| !pruning.has_changed(&place.file_name));
                if let Some(problem) = failed
                    .problem
                    .as_mut()
                    .filter(|_| is_as_written && !own.is_from_a_macro())
                {
                    problem.message = printable(&own.text());
                    failed.errors.push(own.clone());
                }
                break;
            }
            match self.compile_own(
                &Task {
                    folder: pruning.folder(),
                    ..*task
                },
                attempt,
            )? {
                Some(again) if again.errors.is_empty() => break,
                Some(again) => errors = again.errors,
                None => {
                    *causes = pruning.causes;
                    return Ok(None);
                }
            }
        }
        Ok(Some(failed))
    }

    /// What the tests need, compared with the answer in `folder`.
    pub(super) fn needs(&self, folder: &Path) -> anyhow::Result<Needs> {
        let expected = with_deep_stack(|| starter::expected(&self.assignment))?;
        Ok(Needs::new(expected, folder))
    }

    /// Compiles one of the student's crates. Returns the failed build if it does not compile, and
    /// `None` if it does.
    fn compile_own(&self, task: &Task<'_>, attempt: &mut Attempt) -> anyhow::Result<Option<Build>> {
        let folder = task.folder;
        let finished = self
            .runner
            .run(&self.toolchain.rustc(&self.assignment, task))?;
        let mut errors = CompileError::all_in(&finished.output);
        let refusal = || {
            let own = self.assignment.settings.folder();
            let message =
                format!("the source reads a file outside the submission; keep it all in {own}");
            Build {
                problem: Some(Status::Refused.because(message)),
                ..Build::default()
            }
        };

        // An error quotes a line of source, so it is shown only if that line is surely in the
        // submission.
        match fs::read_to_string(task.list_of_sources()) {
            Ok(list) if !listed_files(&list).all(|file| lies_within(folder, &file)) => {
                return Ok(Some(refusal()));
            }
            Ok(_) => {}
            // After a syntax error, rustc does not list the files that it read. So the files that
            // each error quotes are checked instead.
            Err(_) if !errors.is_empty() => {
                let is_inside = |file: &str| lies_within(folder, file);
                errors.retain(|error| error.files().into_iter().all(is_inside));
                if errors.is_empty() {
                    return Ok(Some(refusal()));
                }
                // The message of a macro's error could quote an included file, and a syntax error
                // cannot. So an error that is not from a macro is shown first.
                errors.sort_by_key(CompileError::is_from_a_macro);
                errors[0].hide_included_text();
            }
            Err(_) => {}
        }
        Ok((finished.ending != Ending::Success).then(|| Build {
            problem: Some(self.blame(finished, &errors, attempt)),
            errors,
            ..Build::default()
        }))
    }

    /// The problem to report for a run of `rustc` that failed with these `errors`.
    pub(super) fn blame(
        &self,
        rustc: Finished,
        errors: &[CompileError],
        attempt: &mut Attempt,
    ) -> Problem {
        let ending = rustc.ending;
        let Some(error) = errors.first() else {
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
        Problem {
            error_count: errors.len(),
            ..Status::CompileError.because(as_written(&error.text()))
        }
    }
}

/// The files in rustc's `list` of what it read. That list is a makefile with an empty rule for each
/// file.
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
