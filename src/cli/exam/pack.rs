//! `penguin exam pack`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::cli::{BadUsage, warn};
use crate::exam::assignment::Assignment;
use crate::exam::file_names::is_reserved;
use crate::exam::grade::Grade;
use crate::exam::grader::{Grader, Settings};
use crate::exam::pack;
use crate::exam::rubric::Check;
use crate::exam::starter::VENDOR;
use crate::exam::submission::{self, Files, Submission};

const EXAMPLES: &str = "\
Examples:
  penguin exam pack --id 6531234521          Pack the exam in this folder
  penguin exam pack my-exam --id 6531234521  Pack another folder, into this one";

/// Write the zip to hand in, such as ID_Q3.zip, into the current folder, with your source and your diagram
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder that `penguin exam new` made
    #[arg(default_value = ".")]
    dir: PathBuf,

    /// Your student id
    #[arg(long, value_parser = parse_id)]
    id: String,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    // `settings` installs the signal handlers. It is called this early so that a signal cannot
    // leave the temporary copy of the files behind.
    let settings = super::settings();
    let own = Some(args.dir.as_path()).filter(|it| Assignment::is_in(it));
    let shape = match own {
        Some(folder) => Assignment::shape_in(folder)?,
        None => super::assignment(None)?.shape.clone(),
    };
    if args
        .id
        .to_lowercase()
        .contains(&shape.suffix.to_lowercase())
    {
        let advice = "give only the id, such as 6531234521; the rest of the name is added for you";
        return Err(BadUsage(advice.to_owned()).into());
    }
    let files = submission::copy_crate(&args.dir, &shape)?;
    // The zip is written before the grading, so that a slow or failed grading cannot keep a student
    // from handing in on time.
    let zip = pack::write(&files, &format!("{}{}", args.id, shape.suffix))?;
    writeln!(io::stdout(), "Wrote {}", zip.display())?;

    if let places @ [first, ..] = &pack::unfinished(&files, &shape.fixed)[..] {
        warn(format_args!(
            "unfinished: {} `todo!()` left, the first at {first}",
            places.len()
        ));
    }
    match grade(args, own, settings, files) {
        Ok(grade) => warn_of_faults(&grade),
        Err(error) => warn(format_args!("the zip was not checked: {error:#}")),
    }
    Ok(ExitCode::SUCCESS)
}

/// Grades `files` as the teacher will. The files are the user's own, so the `vendor` folder beside
/// them can be trusted.
fn grade(
    args: &Args,
    own: Option<&Path>,
    settings: io::Result<Settings>,
    files: Files,
) -> anyhow::Result<Grade> {
    let vendor = args.dir.join(VENDOR);
    let grader = Grader::new(
        super::assignment(own)?,
        Settings {
            vendor: vendor.is_dir().then_some(vendor),
            suggests: false,
            ..settings?
        },
    )?;
    grader.grade(Submission::of(&args.id, files))
}

fn warn_of_faults(grade: &Grade) {
    if let Some(problem) = &grade.problem {
        warn(format_args!(
            "it does not compile for the grader, so its tests cannot run; leave `todo!()` in \
             what is unfinished\n{problem}"
        ));
    }
    for outcome in &grade.outcomes {
        if let (Check::Structure(structure), Some(failure)) =
            (&outcome.line.check, outcome.failure())
        {
            let what = if structure.needs_diagram {
                "diagram"
            } else {
                "structure"
            };
            let hint = outcome.line.hint.as_deref().unwrap_or_default();
            warn(format_args!("the {what} earns nothing: {failure}. {hint}"));
        }
    }
    grade.all_notes().for_each(warn);
    let (points, full) = (grade.points(), grade.scale.full);
    if points < full {
        warn(format_args!(
            "it earns {points}/{full}; `penguin exam grade` shows why"
        ));
    }
}

/// Accepts only an id that can be part of a file name on every system.
fn parse_id(id: &str) -> Result<String, &'static str> {
    let id = id.trim();
    if id.is_empty() || id.starts_with('.') || id.contains(is_reserved) {
        return Err("an id is letters and digits that can name a file, such as 6531234521");
    }
    // The task and the messages write `YOUR_ID` in place of an id.
    let letters = id.to_lowercase().replace(['_', '-', ' '], "");
    if ["id", "yourid", "myid", "studentid"].contains(&letters.as_str()) {
        return Err("put your own student id in its place, such as 6531234521");
    }
    Ok(id.to_owned())
}
