//! Whose rubric is used, and whose code may run without a sandbox.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};

use super::Args;
use super::args::Sandbox;
use crate::exam::assignment::Assignment;
use crate::exam::grader::SandboxFailure;
use crate::exam::report::Format;
use crate::exam::submission::Submission;
use crate::support::files::real_folder;

const HERE: &str = ".";

/// Whether this is somebody who grades the crate that they are working in, and so their own code.
pub fn is_own_work(args: &Args, paths: &[PathBuf]) -> bool {
    let is_here = |path: &Path| real_folder(path) == real_folder(HERE.as_ref());
    matches!(paths, [only] if is_here(only))
        && Path::new("Cargo.toml").is_file()
        && args.assignment.as_deref().is_none_or(is_here)
        && !args.is_for_marks()
}

/// The folder of the assignment to grade by, or `None` for the built-in exam.
///
/// A student can put an `assignment.toml` into their work, so one that is being graded is not used.
pub fn assignment_folder<'a>(
    args: &'a Args,
    paths: &[PathBuf],
) -> anyhow::Result<Option<&'a Path>> {
    let here = Path::new(HERE);
    if args.assignment.is_some() {
        return Ok(args.assignment.as_deref());
    }
    if !Assignment::is_in(here) {
        return match paths {
            [only] if Assignment::is_in(only) => bail!(
                "{} has its own assignment.toml, which is not used from outside. If it is your own \
                 work, grade it in that folder; if not, name the teacher's crate with --assignment",
                only.display()
            ),
            _ => Ok(None),
        };
    }
    let is_graded = paths
        .iter()
        .any(|path| real_folder(here).starts_with(real_folder(path)));
    ensure!(
        !is_graded || is_own_work(args, paths),
        "the assignment.toml in this folder is a part of what is being graded; name the teacher's \
         crate with --assignment"
    );
    Ok(Some(here))
}

/// Returns an error unless the `submissions` may be graded although there is no sandbox.
pub fn check_may_run(
    args: &Args,
    paths: &[PathBuf],
    submissions: &[Submission],
    failure: &SandboxFailure,
) -> anyhow::Result<()> {
    if let (Sandbox::Auto, [path], [_]) = (args.sandbox, paths, submissions)
        && (is_own_work(args, paths)
            || args.format() != Format::Gradescope && says_it_is_own(path)?)
    {
        return Ok(());
    }
    bail!(
        "there is no sandbox here, and without one submitted code can read and change your files. \
         Grade in WSL or in a Linux container, or pass `--sandbox never` if you trust all of this \
         code.\n{failure}"
    )
}

/// Asks the user whose work is at `path`, if there is a terminal to ask on.
fn says_it_is_own(path: &Path) -> io::Result<bool> {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return Ok(false);
    }
    write!(
        io::stderr(),
        "There is no sandbox here, so the code in {} would run with your rights.\nIs it your own work? [y/N] ",
        path.display()
    )?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}
