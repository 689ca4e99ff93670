//! `penguin exam grade`

mod args;
mod output;

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{bail, ensure};

use crate::cli::{BadUsage, warn};
use crate::exam::assignment::Assignment;
use crate::exam::grade::Grade;
use crate::exam::gradebook::{Adjustments, Course, Roster};
use crate::exam::grader::{Grader, Settings};
use crate::exam::points::Points;
use crate::exam::report::{self, Format, Report, feedback};
use crate::exam::submission::{self, Found, Submission};
use crate::exam::unpack::unpack;
use crate::scaffold::place;
pub use args::Args;
use args::Sandbox;
use output::Output;

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut output = Output::new(args)?;
    let result = grade_and_report(args, &mut output);
    // Gradescope gets a result even after an error. Without one, it would tell the student only
    // that the autograder failed.
    if let Err(error) = &result
        && args.format() == Format::Gradescope
        && !output.is_written()
    {
        let _ = output.write(|mut to| report::write_ungraded(&mut to, &format!("{error:#}")));
    }
    result.map(|()| ExitCode::SUCCESS)
}

fn grade_and_report(args: &Args, output: &mut Output<'_>) -> anyhow::Result<()> {
    let mut settings = super::settings()?;
    let assignment = assignment(args)?;
    let course = course(args, &assignment)?;
    let (title, roster) = (&assignment.settings.title, course.roster.as_ref());
    let report = Report::new(
        args.format(),
        title,
        &assignment.rubric,
        roster,
        args.column.as_deref(),
    )?;

    let gallery = (args.format() == Format::Html)
        .then(tempfile::tempdir)
        .transpose()?;
    settings.gallery = gallery.as_ref().map(|it| it.path().to_owned());
    let mut grades = grade(args, &assignment, settings)?;
    course
        .record(&assignment, &mut grades)?
        .iter()
        .for_each(warn);
    if args.format() == Format::Gradescope {
        grades = Vec::from_iter(Grade::best_of(grades));
    }
    if let Some(folder) = &args.feedback {
        feedback::write(folder, title, &grades)?;
    }

    // `--min` is checked before an error in writing is reported. A closed pipe gives exit 0, so in
    // the other order it would hide a failed check.
    let written = output.write(|mut to| report.write(&mut to, &grades));
    check_gate(&grades, args.min.unwrap_or_default())?;
    written?.iter().for_each(warn);
    Ok(())
}

fn assignment(args: &Args) -> anyhow::Result<Arc<Assignment>> {
    let assignment = super::assignment(args.assignment_folder())?;
    let full = assignment.rubric.scale.full;
    if args.min.is_some_and(|min| min > full) {
        bail!(BadUsage(format!(
            "--min is more than the {full} points that there are"
        )));
    }

    if let Some(copy) = &assignment.settings.student_copy {
        let folder = assignment.folder.as_deref().unwrap_or(Path::new("."));
        ensure!(
            args.roster.is_none() && args.adjust.is_none() && args.feedback.is_none(),
            "{} is a starter, which has no hidden test; name the teacher's crate with --assignment",
            folder.display()
        );
        if copy.other_points > Points::ZERO {
            let others = copy.other_points;
            warn(format_args!(
                "this is by the starter's own tests; the teacher has {others} more points to give"
            ));
        }
    }
    Ok(assignment)
}

fn course(args: &Args, assignment: &Assignment) -> anyhow::Result<Course> {
    let roster = args
        .roster
        .as_ref()
        .map(|path| Roster::read(path, args.code_page));
    let read = |path: &_| Adjustments::read(path, &assignment.rubric, args.code_page);
    Ok(Course {
        roster: roster.transpose()?,
        adjustments: args
            .adjust
            .as_deref()
            .map(read)
            .transpose()?
            .unwrap_or_default(),
    })
}

fn grade(
    args: &Args,
    assignment: &Arc<Assignment>,
    settings: Settings,
) -> anyhow::Result<Vec<Grade>> {
    args.unpack
        .iter()
        .try_for_each(|folder| place::check_is_free(folder))?;
    let Found {
        submissions,
        warnings,
    } = submission::find(&args.paths()?, &assignment.shape, args.code_page)?;
    warnings.iter().for_each(warn);
    if args.format() == Format::Gradescope {
        check_is_one_student(&submissions)?;
    }
    if let Some(folder) = &args.unpack {
        unpack(&submissions, assignment, folder)?;
    }

    let grader = start_grader(args, assignment, settings)?;
    let progress = super::progress_bar(submissions.len())?;
    let jobs = args.jobs.unwrap_or_else(super::cores);
    let grades = grader.grade_all(submissions, jobs, || progress.inc(1));
    progress.finish_and_clear();
    grades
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

fn start_grader(
    args: &Args,
    assignment: &Arc<Assignment>,
    settings: Settings,
) -> anyhow::Result<Grader> {
    let grader = Grader::new(
        Arc::clone(assignment),
        Settings {
            wants_sandbox: args.sandbox != Sandbox::Never,
            timeout: args.timeout.map(Duration::from_secs),
            remembers: !args.fresh,
            vendor: args.vendor.clone(),
            ..settings
        },
    )?;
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

fn check_gate(grades: &[Grade], min: Points) -> anyhow::Result<()> {
    let below = grades
        .iter()
        .filter(|grade| grade.counts() && grade.points() < min);
    let below: Vec<_> = below
        .map(|grade| format!("{} has {}", grade.id, grade.points()))
        .collect();
    ensure!(
        below.is_empty(),
        "below the minimum of {min} points: {}",
        below.join(", ")
    );
    Ok(())
}
