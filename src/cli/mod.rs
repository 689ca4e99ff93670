//! The `penguin` program: arguments, standard streams and exit codes. Each command has a file.

mod dungeon;
mod exam;
mod frogger;
mod game;
mod impact;
mod league;
mod output_file;
mod port;
mod practice;
mod reality;
mod text_file;
mod uml;

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

const EXAMPLES: &str = "\
Examples:
  penguin exam new my-exam             Start the exam
  penguin exam grade class.zip         Grade a whole class
  penguin practice my-practice         Get the guide's exercises
  penguin uml -o classes.png           Draw the crate in this folder
  penguin port Lab3 -o lab3            Turn a Java project into a crate
  penguin                              Play Penguin Impact
  penguin help uml                     Read more about one command";

/// Java class hierarchies, ported to Rust: an exam, a grader, class diagrams, a port and five games
#[derive(Debug, Parser)]
#[command(name = "penguin", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    impact: impact::Args,
}

#[derive(Debug, Subcommand)]
enum Command {
    Exam(exam::Args),
    Practice(practice::Args),
    Uml(Box<uml::Args>),
    Port(port::Args),
    /// Print a script that completes these commands in your shell
    #[command(after_help = "Example:\n  source <(penguin completions bash)")]
    Completions {
        /// The shell to complete in
        shell: Shell,
    },
    Impact(impact::Args),
    League(league::Args),
    Dungeon(dungeon::Args),
    Reality(reality::Args),
    Frogger(frogger::Args),
}

/// A wrong argument that clap's own checks cannot detect. It gives exit 2, as clap's errors do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BadUsage(String);

/// Runs the program. Exit 0 is success, 1 a failed check or bad input, and 2 bad usage.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command.unwrap_or(Command::Impact(cli.impact)) {
        Command::Impact(args) => impact::run(args),
        Command::League(args) => league::run(args),
        Command::Dungeon(args) => dungeon::run(args),
        Command::Reality(args) => reality::run(args),
        Command::Frogger(args) => frogger::run(args),
        Command::Exam(args) => exam::run(args),
        Command::Uml(args) => uml::run(*args),
        Command::Port(args) => port::run(args),
        Command::Practice(args) => practice::run(&args),
        Command::Completions { shell } => print_completions(shell),
    };
    match result {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) if error.is::<BadUsage>() => {
            report("error", AnsiColor::Red, error);
            ExitCode::from(2)
        }
        Err(error) => {
            report("error", AnsiColor::Red, format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn print_completions(shell: Shell) -> anyhow::Result<ExitCode> {
    // `generate` panics if it cannot write, so it gets a buffer rather than the pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "penguin", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

/// Whether the program that reads our output has closed the pipe, as `head` does once it has enough
/// lines.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Prints a warning on standard error.
fn warn(message: impl std::fmt::Display) {
    report("warning", AnsiColor::Yellow, message);
}

fn report(label: &str, colour: AnsiColor, message: impl std::fmt::Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    // If standard error is closed, there is nowhere to report that, so the error is ignored.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}
