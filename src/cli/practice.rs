//! `penguin practice`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::warn;
use crate::practice;

const EXAMPLES: &str = "\
Example:
  penguin practice my-practice";

/// Write the guide's exercises, for rustlings or for cargo alone
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A new or empty folder
    dir: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let count = practice::create(&args.dir)?;
    let folder = std::path::absolute(&args.dir)?;
    if folder
        .ancestors()
        .skip(1)
        .any(|it| it.join(".git").exists())
    {
        warn(
            "the folder gets a git repository of its own, which rustlings needs to reset an \
             exercise. To keep it in the repository around it, delete its `.git`",
        );
    }
    if let Err(error) = practice::commit(&args.dir) {
        warn(format_args!(
            "{error:#}. The exercises work, but rustlings cannot reset one \
             until you commit the folder with git"
        ));
    }
    writeln!(
        io::stdout(),
        "There are {count} exercises in `{}`. In that folder, run `rustlings` if you have it,\n\
         or else `cargo test --bin structs1`. README.md explains both.",
        args.dir.display()
    )?;
    Ok(ExitCode::SUCCESS)
}
