//! `penguin exam new`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;

use crate::cli::warn;
use crate::exam::starter::{self, Dependencies, Starter};

const EXAMPLES: &str = "\
Examples:
  penguin exam new my-exam                   Fill in bodies, with a hint for each
  penguin exam new my-exam --bare            Write the hierarchy from scratch
  penguin exam new handout --bare --offline  Prepare an exam room with no network
  penguin exam new handout --assignment lab  Hand out an assignment of your own";

/// Write the crate that a student starts from
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A new or empty folder
    dir: PathBuf,

    /// The crate with the solution and assignment.toml [default: the Penguin Impact exam]
    #[arg(long, value_name = "DIR")]
    assignment: Option<PathBuf>,

    /// Leave the design to the students: give only the provided code, the tests and the required names
    #[arg(long)]
    bare: bool,

    /// Copy the dependencies into the crate, so that it builds with no network
    #[arg(long)]
    offline: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let assignment = super::teachers_assignment(args.assignment.as_deref())?;
    assignment.starter.warnings.iter().for_each(warn);
    let files = &starter::handout(&assignment, super::style(args.bare))?;
    let asks_for_a_hierarchy = assignment
        .rubric
        .structures()
        .any(|structure| !structure.requirements.is_empty());
    if asks_for_a_hierarchy && !args.bare && !assignment.is_built_in {
        warn(
            "this starter has the hierarchy that `requires` gives points for; --bare leaves it out",
        );
    }
    let Starter {
        doubts,
        blanked,
        hidden,
        ..
    } = &assignment.starter;
    let [of_bodies, of_tests] =
        [blanked, hidden].map(|secrets| starter::leaks(files, secrets, &assignment.files));
    let faults = [doubts.clone(), of_bodies, of_tests].concat();
    ensure!(
        faults.is_empty(),
        "the starter could give answers away, so it was not written:\n  {}",
        faults.join("\n  ")
    );

    let dependencies = if args.offline {
        Dependencies::Vendored
    } else {
        Dependencies::Registry
    };
    let stop = super::stop_flag()?;
    starter::create(files, &args.dir, dependencies, &stop)?;

    writeln!(
        io::stdout(),
        "The starter is in {}. In that folder:\n  \
         1. Read README.md, and write your code in {}.\n  \
         2. Check it with {}.\n  \
         3. Hand in the zip from `penguin exam pack --id YOUR_ID`, with your student id.",
        args.dir.display(),
        assignment.settings.folder(),
        if assignment.rubric.has_tests() {
            "`cargo test`, or `penguin exam grade` for points and hints"
        } else {
            "`cargo build`"
        }
    )?;
    Ok(ExitCode::SUCCESS)
}
