//! `penguin exam grade`

mod args;
mod output;
mod trust;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{bail, ensure};

use crate::cli::{BadUsage, warn};
use crate::exam::assignment::Assignment;
use crate::exam::foreign;
use crate::exam::grade::Grade;
use crate::exam::gradebook::{Adjustments, Course, Roster};
use crate::exam::grader::{Gallery, Grader, Settings};
use crate::exam::points::Points;
use crate::exam::report::{self, Format, Report, feedback};
use crate::exam::submission::{Found, Search, Submission, Warning, autograders_account};
use crate::exam::unpack::unpack;
use crate::scaffold::place;
pub use args::Args;
use args::Sandbox;
use output::Output;

/// The closing error names at most this many undecided rows.
const MOST_NAMED: usize = 10;

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut output = Output::new(args)?;
    let result = grade_and_report(args, &mut output);
    // Gradescope gets a result even after an error. Without one, it would tell the student only
    // that the autograder failed.
    if let Err(error) = &result
        && args.format() == Format::Gradescope
        && output.may_be_written()
    {
        // The student reads this, and the details of an error could quote a hidden test.
        let cause = error.to_string();
        let headline = cause.lines().next().unwrap_or_default();
        let _ = output.write(|mut to| report::write_ungraded(&mut to, headline));
    }
    result.map(|()| ExitCode::SUCCESS)
}

fn grade_and_report(args: &Args, output: &mut Output<'_>) -> anyhow::Result<()> {
    let (mut settings, paths) = (super::settings()?, args.paths()?);
    let assignment = assignment(args, &paths)?;
    output.check_spares(&assignment)?;
    args.unpack
        .iter()
        .try_for_each(|folder| place::check_is_free(folder))?;

    let mut course = course(args, &assignment)?;
    let submissions = submissions(args, &paths, &assignment, course.roster.as_ref())?;
    if let Some(roster) = &mut course.roster {
        roster.choose_ids(submissions.iter().map(|work| &work.clues))?;
        course.is_in_part = roster.has_others_than(&paths);
    }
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
    settings.gallery = gallery.as_ref().map(|folder| Gallery {
        folder: folder.path().to_owned(),
        class_size: submissions.len(),
    });
    let mut grades = grade(args, &paths, &assignment, settings, submissions)?;
    course
        .record(&assignment, &mut grades)?
        .iter()
        .for_each(warn);
    if let Some(folder) = &args.feedback {
        feedback::write(folder, title, &grades, &paths)?
            .iter()
            .for_each(warn);
    }

    // The checks come before an error in writing is reported. A closed pipe gives exit 0, so in the
    // other order it would hide a failed check.
    let written = output.write(|mut to| report.write(&mut to, &grades));
    let is_written = written
        .as_ref()
        .inspect(|warnings| warnings.iter().for_each(warn))
        .is_ok();
    if is_written || args.output.is_none() {
        check_all_are_decided(args, &grades)?;
        check_gate(&grades, args.min.unwrap_or_default())?;
    }
    written.map(drop)
}

fn assignment(args: &Args, paths: &[PathBuf]) -> anyhow::Result<Arc<Assignment>> {
    let assignment = super::assignment(trust::assignment_folder(args, paths)?)?;
    let full = assignment.rubric.scale.full;
    if args.min.is_some_and(|min| min > full) {
        bail!(BadUsage(format!(
            "--min is more than the {full} points that there are"
        )));
    }

    if let Some(copy) = &assignment.settings.student_copy {
        ensure!(!args.is_for_marks(), is_a_starter(&assignment));
        if copy.other_points > Points::ZERO {
            let others = copy.other_points;
            warn(format_args!(
                "this is by the starter's own tests; the teacher has {others} more points to give"
            ));
        }
    }
    if !assignment.starter.unlisted_data.is_empty() {
        warn(
            "the messages of failed tests are left out, because they could quote a hidden test's data; `penguin exam check` says which files to list",
        );
    }
    Ok(assignment)
}

fn is_a_starter(assignment: &Assignment) -> String {
    let folder = assignment.folder.as_deref().unwrap_or(Path::new("."));
    format!(
        "{} is a starter, which has no hidden test; name the teacher's crate with --assignment",
        folder.display()
    )
}

fn course(args: &Args, assignment: &Assignment) -> anyhow::Result<Course> {
    let read_roster = |path| Roster::read(path, args.code_page);
    let read_adjustments = |path| Adjustments::read(path, &assignment.rubric, args.code_page);
    Ok(Course {
        roster: args.roster.as_deref().map(read_roster).transpose()?,
        adjustments: args
            .adjust
            .as_deref()
            .map(read_adjustments)
            .transpose()?
            .unwrap_or_default(),
        is_in_part: false,
    })
}

fn submissions(
    args: &Args,
    paths: &[PathBuf],
    assignment: &Assignment,
    roster: Option<&Roster>,
) -> anyhow::Result<Vec<Submission>> {
    let search = Search {
        code_page: args.code_page,
        canvas_users: roster.map(Roster::canvas_users).unwrap_or_default(),
        spare_answers: if trust::is_own_work(args, paths) {
            usize::MAX
        } else {
            usize::from(!args.is_for_marks())
        },
        ..Search::new(&assignment.shape)
    };
    let Found {
        mut submissions,
        warnings,
    } = search.find(paths)?;
    foreign::check_class(&submissions, assignment)?;
    ensure!(
        submissions.len() == 1 || !assignment.is_student_copy(),
        is_a_starter(assignment)
    );
    // A starter's README links to the teacher's task, which lies beside it and is no part of the answer.
    let readme = assignment
        .starter
        .files
        .text("README.md")
        .unwrap_or_default();
    let is_the_task = |Warning::LeftOut(path): &Warning| {
        readme.contains(&format!(
            "The task is in [`{}`]",
            path.trim_start_matches("./")
        ))
    };
    warnings
        .iter()
        .filter(|warning| !is_the_task(warning))
        .for_each(warn);

    if args.format() == Format::Gradescope {
        check_is_one_student(&submissions)?;
        let account = Arc::new(autograders_account(&paths[0])?);
        for submission in &mut submissions {
            submission.clues.account = Some(Arc::clone(&account));
        }
    }
    Ok(submissions)
}

/// Gradescope's format holds one student, who may have uploaded more than one copy.
fn check_is_one_student(submissions: &[Submission]) -> anyhow::Result<()> {
    let mut identified = submissions
        .iter()
        .filter(|work| work.clues.has_id && work.files.is_ok());
    if let Some(first) = identified.next()
        && let Some(second) = identified.find(|other| other.id != first.id)
    {
        let (first, second) = (&first.origin, &second.origin);
        bail!("Gradescope's format holds one student, not both {first} and {second}; name one");
    }
    Ok(())
}

fn grade(
    args: &Args,
    paths: &[PathBuf],
    assignment: &Arc<Assignment>,
    settings: Settings,
    submissions: Vec<Submission>,
) -> anyhow::Result<Vec<Grade>> {
    let settings = Settings {
        wants_sandbox: args.sandbox != Sandbox::Never,
        timeout: args.timeout.map(Duration::from_secs),
        uses_cache: !args.fresh,
        vendor: args.vendor.clone(),
        ..settings
    };
    let grader = Grader::new(Arc::clone(assignment), settings)?;
    if let Some(failure) = grader.sandbox_failure() {
        trust::check_may_run(args, paths, &submissions, failure)?;
    }
    if let Some(folder) = &args.unpack {
        unpack(&submissions, assignment, folder)?;
    }

    let progress = super::progress_bar(submissions.len())?;
    let jobs = args.jobs.unwrap_or_else(super::cores);
    let grades = grader.grade_all(submissions, jobs, || progress.inc(1));
    progress.finish_and_clear();
    grades
}

fn check_all_are_decided(args: &Args, grades: &[Grade]) -> anyhow::Result<()> {
    let undecided: Vec<&Grade> = grades.iter().filter(|grade| grade.is_undecided()).collect();
    if undecided.is_empty() {
        return Ok(());
    }
    let mut message = format!(
        "rows that are undecided, and have no mark yet: {}. Settle them in a file with the header \
         id,item,value,reason, and name it with --adjust",
        undecided.len()
    );
    // The text report has just listed them.
    if args.format() != Format::Text || args.output.is_some() {
        for grade in undecided.iter().take(MOST_NAMED) {
            message += &format!("\n  {}: {}", grade.label(), grade.record.doubts[0]);
        }
        if undecided.len() > MOST_NAMED {
            message += "\n  and more, which `--format text` lists";
        }
    }
    bail!(message)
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
