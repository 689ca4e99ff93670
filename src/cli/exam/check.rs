//! `penguin exam check`

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use anyhow::ensure;

use crate::cli::warn;
use crate::exam::check::{Claim, Findings, check};
use crate::exam::grader::{Grader, Settings};
use crate::exam::mutants::{self, Survey};
use crate::exam::submission::Submission;

const EXAMPLES: &str = "\
Examples:
  penguin exam check                 Check the assignment in this folder
  penguin exam check lab3 --mutants  Also look for wrong answers that earn full marks";

const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default();

/// Prove that the solution earns everything, and that the starter gives nothing away
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The crate with assignment.toml
    #[arg(default_value = ".")]
    dir: PathBuf,

    /// Check the starter that `exam new --bare` writes
    #[arg(long)]
    bare: bool,

    /// List the small wrong answers that still earn full marks. This needs cargo-mutants
    #[arg(long)]
    mutants: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let settings = Settings {
        uses_cache: false,
        suggests: false,
        is_thorough: true,
        ..super::settings()?
    };
    let assignment = super::teachers_assignment(Some(&args.dir))?;
    assignment.starter.warnings.iter().for_each(warn);
    let Findings { claims, graded } = check(&assignment, super::style(args.bare), settings)?;

    if let Some(failure) = graded
        .as_ref()
        .and_then(|(grader, _)| grader.sandbox_failure())
    {
        warn(format_args!(
            "a class cannot be graded on this machine, because no sandbox works here\n{failure}"
        ));
    }

    // A failed claim is reported before an error in writing. A closed pipe gives exit 0, so in the
    // other order it would hide the failure.
    let mut output = anstream::stdout();
    let written = claims
        .iter()
        .try_for_each(|claim| write_claim(&mut output, claim))
        .and_then(|()| {
            writeln!(
                output,
                "\nBodies left to write: {}.",
                assignment.starter.blanked.len()
            )?;
            let full = assignment.rubric.scale.full;
            graded.iter().try_for_each(|(_, points)| {
                writeln!(
                    output,
                    "The untouched starter earns {points} of {}.",
                    full.counted()
                )
            })
        });
    ensure!(
        claims.iter().all(|it| it.faults.is_empty()),
        "the assignment is not ready to hand out"
    );
    written?;

    if let Some((grader, _)) = graded.filter(|_| args.mutants) {
        write_survey(&mut output, mutants::wrong_answers(&assignment)?, &grader)?;
    }
    let (shown, flag) = (args.dir.display(), if args.bare { " --bare" } else { "" });
    writeln!(
        output,
        "\nIt is ready. `penguin exam new handout --assignment {shown}{flag}` writes the starter."
    )?;
    Ok(ExitCode::SUCCESS)
}

fn write_claim(output: &mut impl Write, Claim { text, faults }: &Claim) -> std::io::Result<()> {
    let (style, word) = if faults.is_empty() {
        (GOOD, "ok")
    } else {
        (BAD, "FAILED")
    };
    writeln!(output, "{style}{word:<7}{style:#} {text}")?;
    let mut lines = faults.iter().flat_map(|fault| fault.lines());
    lines.try_for_each(|line| writeln!(output, "          {line}"))
}

fn write_survey(
    output: &mut impl Write,
    answers: Vec<Submission>,
    grader: &Grader,
) -> anyhow::Result<()> {
    let progress = super::progress_bar(answers.len())?;
    let survey = mutants::survey(answers, grader, super::cores(), || progress.inc(1));
    progress.finish_and_clear();

    let Survey { tried, survivors } = survey?;
    writeln!(
        output,
        "\nSmall wrong answers that compile: {tried}. Of those, full marks go to {}.",
        survivors.len()
    )?;
    for survivor in survivors {
        writeln!(output, "  {survivor}")?;
    }
    Ok(())
}
