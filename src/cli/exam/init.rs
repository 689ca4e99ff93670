//! `penguin exam init`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use crate::cli::warn;
use crate::exam::assignment::{SETTINGS_FILE, init};

const EXAMPLES: &str = "\
Examples:
  penguin exam init       Make the crate in this folder an assignment
  penguin exam init lab3  Do the same for another folder";

/// Write assignment.toml for a finished crate
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The crate, with the solution in src and the tests in tests
    #[arg(default_value = ".")]
    dir: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let assignment = init::init(&args.dir)?;
    assignment.starter.warnings.iter().for_each(warn);
    assignment.starter.doubts.iter().for_each(warn);
    let points = match assignment.rubric.tests().count() {
        0 => "There is no test under tests/, so the work is marked by hand".to_owned(),
        count => format!("Tests, at 1 point each: {count}"),
    };
    writeln!(
        io::stdout(),
        "Wrote {}. {points}. Functions for the student to write: {}.\n\
         Edit it as you like, and then run `penguin exam check {}`.",
        args.dir.join(SETTINGS_FILE).display(),
        assignment.starter.blanked.len(),
        args.dir.display()
    )?;
    Ok(ExitCode::SUCCESS)
}
