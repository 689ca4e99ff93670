//! `penguin exam new`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use crate::exam::starter::{self, Dependencies, Style};

const EXAMPLES: &str = "\
Examples:
  penguin exam new my-exam                   Fill in bodies, with a hint for each
  penguin exam new my-exam --bare            Write the hierarchy from scratch
  penguin exam new handout --bare --offline  Prepare an exam room with no network";

/// Write a crate to sit the exam in
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A new or empty folder
    dir: PathBuf,

    /// Give only the handed-out parts, the tests and the required names, as the exam did
    #[arg(long)]
    bare: bool,

    /// Copy the two dependencies into the crate, so that it builds with no network
    #[arg(long)]
    offline: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let style = if args.bare {
        Style::Bare
    } else {
        Style::Guided
    };
    let dependencies = if args.offline {
        Dependencies::Vendored
    } else {
        Dependencies::Registry
    };
    let stop = super::stop_flag()?;
    starter::create(&args.dir, style, dependencies, &stop)?;

    writeln!(
        io::stdout(),
        "The exam is in {}. In that folder:\n  \
         1. Read README.md, and write your penguins in src/penguin.\n  \
         2. Check them with `cargo test`, or `penguin exam grade` for points and hints.\n  \
         3. Hand in the zip from `penguin exam pack --id YOUR_ID`, with your student id.",
        args.dir.display()
    )?;
    Ok(ExitCode::SUCCESS)
}
