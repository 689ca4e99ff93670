//! What the students get: the starter's code, with its task and its own `assignment.toml`.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Context;
use askama::Template;

use super::bare::bare;
use super::design::Design;
use super::listing::{self, Listing};
use super::steps::{Step, steps};
use crate::exam::assignment::settings::{Expected, Settings, VERSION};
use crate::exam::assignment::{Assignment, SETTINGS_FILE};
use crate::exam::points::Points;
use crate::exam::rubric::{Check, Line};
use crate::exam::submission::has_extension;
use crate::exam::tree::{Tree, digest_of_words, file_name, is_below};
use crate::scaffold::cargo::quoted;
use crate::support::parallel::with_deep_stack;

const README: &str = "README.md";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Every type and signature is there, and the students write the bodies.
    Guided,
    /// The students write the types and the traits too.
    Bare,
}

#[derive(Template)]
#[template(path = "task.md.in", escape = "none")]
struct Task<'a> {
    assignment: &'a Assignment,
    settings: &'a Settings,
    style: Style,
    /// The teacher's own Markdown.
    introduction: &'a str,
    /// The name of the teacher's task, if that is a file of another kind.
    attachment: Option<&'a str>,
    steps: Vec<Step<'a>>,
    /// The declarations that a bare starter lacks.
    listings: Vec<Listing>,
    /// The files and the folders that students must not change.
    fixed: BTreeSet<&'a str>,
    hidden_points: Points,
}

#[derive(Template)]
#[template(path = "student_copy.toml.in", escape = "none")]
struct StudentCopy<'a> {
    settings: &'a Settings,
    /// The lines of the rubric that students can check for themselves.
    lines: Vec<&'a Line>,
    other_points: Points,
    /// The mark for full points.
    scale: Points,
    fixed_files: Vec<(&'a str, String)>,
    expected: BTreeMap<String, Expected>,
}

/// Adds the teacher's task to the starter's `files`. Markdown becomes the beginning of the README.
pub fn add_teachers_task(
    files: &mut Tree,
    solution: &Tree,
    settings: &Settings,
) -> anyhow::Result<()> {
    files.insert(README, "");
    let Some(task) = settings.task.as_ref().map(|task| task.get_ref()) else {
        return Ok(());
    };
    if is_markdown(task) {
        let text = solution.text(task);
        let text = text.with_context(|| format!("{task} is not UTF-8; save it as UTF-8"))?;
        files.insert(
            README,
            text.trim_start_matches('\u{feff}').replace("\r\n", "\n"),
        );
    } else {
        files.insert(file_name(task), solution.bytes(task).unwrap_or_default());
    }
    Ok(())
}

fn is_markdown(path: &str) -> bool {
    has_extension(path, &["md", "markdown"])
}

pub fn handout(assignment: &Assignment, style: Style) -> anyhow::Result<Tree> {
    with_deep_stack(|| {
        let design = Design::of(assignment)?;
        let mut files = match style {
            Style::Guided => assignment.starter.files.clone(),
            Style::Bare => bare(assignment, &design),
        };
        files.insert(README, task(assignment, style, &design)?.render()? + "\n");
        // A crate with no settings is graded as the built-in exam.
        if !assignment.is_built_in {
            files.insert(
                SETTINGS_FILE,
                student_copy(assignment, style, &design).render()? + "\n",
            );
        }
        Ok(files)
    })
}

/// The source that a student hands in untouched, from the guided starter and from the bare one.
pub fn both_styles(assignment: &Assignment) -> anyhow::Result<Vec<Tree>> {
    let mut starters = vec![assignment.starter.files.clone()];
    if !assignment.is_student_copy() {
        starters.push(with_deep_stack(|| {
            Design::of(assignment).map(|design| bare(assignment, &design))
        })?);
    }
    let handed_in = |files: &Tree| files.only(|path| assignment.settings.is_handed_in(path));
    Ok(starters.iter().map(handed_in).collect())
}

fn task<'a>(
    assignment: &'a Assignment,
    style: Style,
    design: &Design<'_>,
) -> anyhow::Result<Task<'a>> {
    let (settings, files) = (&assignment.settings, &assignment.starter.files);
    let (steps, listings) = match style {
        Style::Guided => (steps(assignment, &design.outline)?, Vec::new()),
        Style::Bare => {
            let listings = listing::of_kept_functions(design, &assignment.origins);
            let step = Step {
                listings,
                tests: Vec::new(),
            };
            (vec![step], listing::of_design(design, &assignment.origins))
        }
    };
    let is_all_fixed = |folder: &&str| {
        let mut inside = files.paths().filter(|path| is_below(path, folder));
        inside.all(|path| settings.is_fixed(path))
    };
    let outermost = |path: &'a str| {
        let mut folders = path.match_indices('/').map(|(at, _)| &path[..at]);
        folders.find(is_all_fixed).unwrap_or(path)
    };
    let task = settings.task.as_ref().map(|task| task.get_ref());
    let hidden = assignment
        .rubric
        .lines
        .iter()
        .filter(|line| line.is_hidden());
    Ok(Task {
        assignment,
        settings,
        style,
        introduction: files.text(README).unwrap_or_default().trim_end(),
        attachment: task
            .filter(|task| !is_markdown(task))
            .map(|task| file_name(task)),
        steps,
        listings,
        fixed: files
            .paths()
            .filter(|path| settings.is_fixed(path))
            .map(outermost)
            .collect(),
        hidden_points: hidden.map(|line| line.points).sum(),
    })
}

fn student_copy<'a>(
    assignment: &'a Assignment,
    style: Style,
    design: &Design<'_>,
) -> StudentCopy<'a> {
    let settings = &assignment.settings;
    let is_shown = |line: &&Line| match &line.check {
        Check::Test(test) => !test.is_hidden,
        // The requirements would tell the students what they are to design.
        Check::Structure(structure) => style == Style::Guided || structure.requirements.is_empty(),
        Check::ByHand => false,
    };
    let all = assignment.rubric.lines.iter().map(|line| &**line);
    let (lines, others): (Vec<&Line>, Vec<&Line>) = all.partition(is_shown);
    let fixed = assignment
        .starter
        .files
        .iter()
        .filter(|(path, _)| settings.is_fixed(path));
    StudentCopy {
        settings,
        lines,
        other_points: others.iter().map(|line| line.points).sum(),
        scale: assignment.rubric.scale.best,
        fixed_files: fixed
            .map(|(path, text)| (path, digest_of_words(text)))
            .collect(),
        expected: design.expected(),
    }
}

/// A link in Markdown to the file of this `name`.
fn link(name: &str) -> String {
    let encoded = |byte: u8| match byte {
        b'.' | b'-' | b'_' => char::from(byte).to_string(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    format!(
        "[`{name}`]({})",
        name.bytes().map(encoded).collect::<String>()
    )
}
