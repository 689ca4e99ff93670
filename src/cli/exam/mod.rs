//! `penguin exam`

mod check;
mod grade;
mod init;
mod new;
mod pack;

use std::io;
use std::num::NonZero;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::exam::assignment::Assignment;
use crate::exam::built_in;
use crate::exam::grader::{Errand, Helper, Settings};
use crate::exam::starter::Style;
use crate::games::terminal::signals;

const EXAMPLES: &str = "\
Examples:
  penguin exam new my-exam             Start the Penguin Impact exam
  penguin exam grade my-exam           See your points
  penguin exam pack my-exam --id 42    Write 42_Q3.zip, to hand in
  penguin exam grade class.zip         Grade a whole class

For an assignment of your own:
  penguin exam init lab                          Make a finished crate an assignment
  penguin exam check lab                         Prove that it is fit to hand out
  penguin exam new handout --assignment lab      Write its starter
  penguin exam grade class.zip --assignment lab  Grade it";

/// Set an assignment or sit the Penguin Impact exam, hand it in, or grade a class
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    Init(init::Args),
    Check(check::Args),
    New(new::Args),
    Pack(pack::Args),
    Grade(Box<grade::Args>),
    #[command(flatten)]
    Errand(Errand),
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.command {
        Command::Init(args) => init::run(&args),
        Command::Check(args) => check::run(&args),
        Command::New(args) => new::run(&args),
        Command::Pack(args) => pack::run(&args),
        Command::Grade(args) => grade::run(&args),
        Command::Errand(errand) => errand.run().map(|()| ExitCode::SUCCESS),
    }
}

/// The assignment in `folder`, or with `None` the one that is built in.
fn assignment(folder: Option<&Path>) -> anyhow::Result<Arc<Assignment>> {
    folder
        .map_or_else(built_in::penguin_impact, Assignment::read)
        .map(Arc::new)
}

/// Like `assignment`, but it refuses a starter. It is for a command that needs the solution.
fn teachers_assignment(folder: Option<&Path>) -> anyhow::Result<Arc<Assignment>> {
    let assignment = assignment(folder)?;
    anyhow::ensure!(
        !assignment.is_student_copy(),
        "that is a starter, which has no solution and no hidden test; name the teacher's own crate"
    );
    Ok(assignment)
}

fn style(is_bare: bool) -> Style {
    if is_bare { Style::Bare } else { Style::Guided }
}

/// The grader's usual settings. After this call, Ctrl-C lets the grader clean up before it stops.
fn settings() -> io::Result<Settings> {
    Ok(Settings {
        wants_sandbox: true,
        timeout: None,
        vendor: None,
        uses_cache: true,
        suggests: true,
        is_thorough: false,
        gallery: None,
        helper: Helper {
            program: std::env::current_exe()?,
            command: "exam",
        },
        stop: stop_flag()?,
    })
}

fn cores() -> NonZero<usize> {
    thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN)
}

/// A progress bar on standard error. It is shown only on a terminal, and only for two or more
/// submissions.
fn progress_bar(submissions: usize) -> anyhow::Result<ProgressBar> {
    if submissions < 2 {
        return Ok(ProgressBar::hidden());
    }
    let style = ProgressStyle::with_template("Grading {wide_bar} {pos}/{len}, {eta} left")?;
    let bar = ProgressBar::new(submissions as u64).with_style(style);
    bar.tick();
    Ok(bar)
}

/// Returns a flag that a signal such as Ctrl-C sets. The signal then no longer ends the program at
/// once.
fn stop_flag() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    // A second SIGINT or SIGTERM does end the program at once. SIGHUP is not in this list, because
    // a terminal window that closes sends it twice.
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&stop))?;
    }
    signals::set_on_stop(&stop)?;
    Ok(stop)
}
