//! `penguin exam grade`

use std::io::BufWriter;
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use anyhow::bail;
use clap::{ValueEnum, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use super::TIMEOUT_SECONDS;
use crate::cli::warn;
use crate::exam::grade::Grade;
use crate::exam::grader::{Grader, Settings};
use crate::exam::report::{self, Format};
use crate::exam::rubric::full_points;
use crate::exam::submission::{self, CodePage, Found, Submission};

const EXAMPLES: &str = "\
Examples:
  penguin exam grade                         Grade the exam in this folder
  penguin exam grade 6531234521_Q3.zip       See one student's results in full
  penguin exam grade class.zip --format csv  Grade a class, for a spreadsheet
  penguin exam grade --min 38                Exit 1 unless every point is earned";

/// Grade one submission, or a whole class
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Folders or zips, each with one student's work or with a class of them
    #[arg(default_value = ".", value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// How to write the grades
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    /// Exit 1 if any submission has fewer points than this
    #[arg(long, value_name = "POINTS")]
    #[arg(value_parser = value_parser!(u32).range(..=i64::from(full_points())))]
    min: Option<u32>,

    /// When to compile and run submitted code inside bubblewrap
    #[arg(long, value_enum, value_name = "WHEN", default_value_t = Sandbox::Auto)]
    sandbox: Sandbox,

    /// Stop a test that has waited this long
    #[arg(long, value_name = "SECONDS", default_value_t = TIMEOUT_SECONDS)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    timeout: u64,

    /// Grade this many submissions at a time [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZero<usize>>,

    /// Take the dependencies from the `vendor` folder of your own `exam new --offline`
    #[arg(long, value_name = "DIR")]
    vendor: Option<PathBuf>,

    /// Read names that are not UTF-8 in this Windows code page, such as 874 [default: a guess]
    #[arg(long, value_name = "NUMBER")]
    code_page: Option<CodePage>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Sandbox {
    /// Where it works, with a warning elsewhere
    Auto,
    /// Refuse to grade without it
    Always,
    /// Run submitted code with your own rights
    Never,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut output = BufWriter::new(anstream::stdout());
    let grades = match grade(args) {
        Ok(grades) => grades,
        Err(error) => {
            // Without results, Gradescope tells the student only that the autograder failed.
            if args.format == Format::Gradescope {
                let _ = report::write_ungraded(&mut output, &format!("{error:#}"));
            }
            return Err(error);
        }
    };

    // The gate speaks first, so that a closed pipe cannot turn a failure into exit 0.
    let written = report::write(&mut output, args.format, &grades);
    check_gate(&grades, args.min.unwrap_or(0))?;
    written?;
    Ok(ExitCode::SUCCESS)
}

fn grade(args: &Args) -> anyhow::Result<Vec<Grade>> {
    let settings = super::settings()?;
    let Found {
        submissions,
        warnings,
    } = submission::find(&args.paths, args.code_page)?;
    warnings.iter().for_each(warn);
    if args.format == Format::Gradescope {
        check_is_one_student(&submissions)?;
    }

    let grader = start_grader(args, settings)?;
    let progress = progress_bar(submissions.len())?;
    let jobs = args.jobs.or(thread::available_parallelism().ok());
    let grades = grader.grade_all(submissions, jobs.unwrap_or(NonZero::<usize>::MIN), || {
        progress.inc(1)
    });
    progress.finish_and_clear();

    match args.format {
        Format::Gradescope => Ok(Vec::from_iter(Grade::best_of(grades?))),
        _ => grades,
    }
}

/// Gradescope's format holds one student, who may have uploaded more than one copy.
fn check_is_one_student(submissions: &[Submission]) -> anyhow::Result<()> {
    let mut identified = submissions
        .iter()
        .filter(|it| it.is_identified && it.files.is_ok());
    if let Some(first) = identified.next()
        && let Some(second) = identified.find(|other| other.id != first.id)
    {
        let (first, second) = (&first.origin, &second.origin);
        bail!("Gradescope's format holds one student, not both {first} and {second}; name one");
    }
    Ok(())
}

fn start_grader(args: &Args, settings: Settings) -> anyhow::Result<Grader> {
    let grader = Grader::new(Settings {
        wants_sandbox: args.sandbox != Sandbox::Never,
        timeout: Duration::from_secs(args.timeout),
        vendor: args.vendor.clone(),
        ..settings
    })?;
    match (grader.sandbox_failure(), args.sandbox) {
        (Some(failure), Sandbox::Always) => bail!("there is no sandbox: {failure}"),
        (Some(failure), _) => warn(format_args!(
            "there is no sandbox, so submitted code runs with your rights. That is safe only for \
             your own code. The cause: {failure}"
        )),
        (None, _) => {}
    }
    Ok(grader)
}

/// A bar on standard error, for a class, if that is a terminal.
fn progress_bar(submissions: usize) -> anyhow::Result<ProgressBar> {
    if submissions < 2 {
        return Ok(ProgressBar::hidden());
    }
    let style = ProgressStyle::with_template("Grading {wide_bar} {pos}/{len}, {eta} left")?;
    let bar = ProgressBar::new(submissions as u64).with_style(style);
    bar.tick();
    Ok(bar)
}

fn check_gate(grades: &[Grade], min: u32) -> anyhow::Result<()> {
    let below = grades.iter().filter(|grade| grade.points() < min);
    let below: Vec<_> = below
        .map(|grade| format!("{} has {}", grade.id, grade.points()))
        .collect();
    anyhow::ensure!(
        below.is_empty(),
        "below the minimum of {min} points: {}",
        below.join(", ")
    );
    Ok(())
}
