//! `penguin exam`

mod grade;
mod new;
mod pack;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::exam::diagram;
use crate::exam::grader::Settings;
use crate::games::terminal::signals;

const EXAMPLES: &str = "\
Examples:
  penguin exam new my-exam             Start the exam
  penguin exam grade my-exam           See your points
  penguin exam pack my-exam --id 42    Write 42_Q3.zip, to hand in
  penguin exam grade class.zip         Grade a whole class";

/// How long a test may take on the clock, unless `--timeout` says otherwise.
const TIMEOUT_SECONDS: u64 = 5;

/// Sit the Penguin Impact exam in Rust, hand it in, or grade a class
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    New(new::Args),
    Pack(pack::Args),
    Grade(grade::Args),
    /// Judge the diagram in this folder. The grader runs this inside its sandbox
    #[command(hide = true)]
    JudgeDiagram,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.command {
        Command::New(args) => new::run(&args),
        Command::Pack(args) => pack::run(&args),
        Command::Grade(args) => grade::run(&args),
        Command::JudgeDiagram => {
            let judgement = serde_json::to_string(&diagram::judge(Path::new(".")))?;
            writeln!(io::stdout(), "{judgement}")?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

/// The grader's usual settings. From here on, Ctrl-C lets it clean up before it stops.
fn settings() -> io::Result<Settings> {
    Ok(Settings {
        wants_sandbox: true,
        timeout: Duration::from_secs(TIMEOUT_SECONDS),
        vendor: None,
        judge: (std::env::current_exe()?, &["exam", "judge-diagram"]),
        stop: stop_flag()?,
    })
}

/// A flag that is set by a signal to stop, in place of ending the program at once.
fn stop_flag() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    // A second one of these does not wait. SIGHUP is not among them: a closing window sends two.
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&stop))?;
    }
    signals::set_on_stop(&stop)?;
    Ok(stop)
}
