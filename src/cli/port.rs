//! `penguin port`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::ensure;
use indicatif::ProgressBar;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::port::{self, Options, Stage, Summary};
use crate::uml::Source;

const EXAMPLES: &str = "\
Examples:
  penguin port Lab3 -o lab3                  Port a project and its JUnit tests
  penguin port Lab3.zip -o lab3 --skeleton   Leave the bodies for you to port
  penguin port Lab3 -o lab3 --share Account  Put each Account in an Rc";

/// Port a Java project and its JUnit tests to a Rust crate
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A folder, a .java file or a zip
    java: PathBuf,

    /// A new or empty folder for the crate
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,

    /// Keep this class's hierarchy plain, even where a RefCell may then panic
    #[arg(long, value_name = "CLASS")]
    own: Vec<String>,

    /// Always put this class's hierarchy in an Rc
    #[arg(long, value_name = "CLASS")]
    share: Vec<String>,

    /// Leave every body but the tests' as todo!()
    #[arg(long)]
    skeleton: bool,

    /// The encoding of source that is not Unicode, such as windows-1252
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut source = Source::new(&args.java);
    source.encoding = args.encoding;
    let options = Options {
        owned: args.own,
        shared: args.share,
        is_skeleton: args.skeleton,
    };

    // A signal ends the port at its next stage, so that it can still remove its temporary folders.
    let received = Arc::new(AtomicUsize::new(0));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(signal, Arc::clone(&received), signal as usize)?;
    }
    let signal = || received.load(Ordering::Relaxed);

    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(100));
    let result = port::port(&source, &args.output, &options, |stage| {
        ensure!(signal() == 0, "the port was interrupted");
        spinner.set_message(match stage {
            Stage::Reading => "Reading the Java".to_owned(),
            Stage::Checking(round) => format!("Compiling the Rust, round {round}"),
            Stage::Explaining => "Drawing the diagrams".to_owned(),
            Stage::Writing => "Writing the crate".to_owned(),
        });
        Ok(())
    });
    spinner.finish_and_clear();
    if result.is_err() && signal() != 0 {
        signal_hook::low_level::emulate_default_handler(signal() as i32)?;
    }

    let Summary {
        classes,
        methods,
        tests,
        left,
        warnings,
    } = result?;
    warnings.iter().for_each(super::warn);
    writeln!(
        io::stdout(),
        "Classes: {classes}. Methods: {methods}. Tests: {tests}. Places left to port by hand: {left}.\n\
         The crate is in {}. Run `cargo test` there, and read its README.md.",
        args.output.display()
    )?;
    Ok(ExitCode::SUCCESS)
}
