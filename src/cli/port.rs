//! `penguin port`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use indicatif::ProgressBar;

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

    /// Never put this class's hierarchy in an Rc. What needs that becomes a todo!()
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

    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(100));
    let result = port::port(&source, &args.output, &options, |stage| {
        spinner.set_message(match stage {
            Stage::Reading => "Reading the Java".to_owned(),
            Stage::Checking(round) => format!("Compiling the Rust, round {round}"),
            Stage::Polishing => "Following clippy's advice".to_owned(),
            Stage::Explaining => "Drawing the diagrams".to_owned(),
        });
    });
    spinner.finish_and_clear();

    let Summary {
        classes,
        methods,
        tests,
        left,
    } = result?;
    writeln!(
        io::stdout(),
        "Classes: {classes}. Methods: {methods}. Tests: {tests}. Places left to port by hand: {left}.\n\
         The crate is in {}. Run `cargo test` there, and read its README.md.",
        args.output.display()
    )?;
    Ok(ExitCode::SUCCESS)
}
