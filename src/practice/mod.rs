//! The guide's exercises, written out as a crate in rustlings' format for community exercises.
//!
//! rustlings does the watching, the hints and the progress, so there is no runner here.

mod course;
mod exercise;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};
use askama::Template;

use crate::scaffold::place;
use course::{CHAPTERS, INDEX};
use exercise::Exercise;

/// Writes the crate into `folder`, which must be new or empty. Returns the number of exercises.
///
/// If that fails, it leaves nothing behind.
pub fn create(folder: &Path) -> anyhow::Result<usize> {
    place::check_is_free(folder)?;
    let exercises = Exercise::all();
    let draft = tempfile::tempdir().context("cannot make a temporary folder")?;
    write_crate(&exercises, draft.path()).context("cannot write to a temporary folder")?;
    place::copy_or_nothing(draft.path(), folder)
        .with_context(|| format!("cannot write {}; name another folder", folder.display()))?;
    Ok(exercises.len())
}

/// Commits all of `folder` to a new git repository, from which rustlings resets an exercise.
pub fn commit(folder: &Path) -> anyhow::Result<()> {
    let steps: [&[&str]; 3] = [
        &["init", "--quiet"],
        &["add", "--all"],
        &[
            "commit",
            "--quiet",
            "--no-verify",
            "-m",
            "Add the exercises",
        ],
    ];
    for step in steps {
        let mut git = Command::new("git");
        // These would send git to another repository.
        for variable in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"] {
            git.env_remove(variable);
        }
        // A learner may not have set git up yet, and should not be asked to sign this commit.
        git.args(["-c", "user.name=penguin", "-c", "user.email="])
            .args(["-c", "commit.gpgsign=false"]);
        let output = git.args(step).current_dir(folder).output();
        let output = output.context("cannot run git")?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "git failed: {}", complaint.trim());
    }
    Ok(())
}

#[derive(Template)]
#[template(path = "practice-manifest.toml", escape = "none")]
struct Manifest<'a> {
    exercises: &'a [Exercise],
}

#[derive(Template)]
#[template(path = "practice-info.toml", escape = "none")]
struct Info<'a> {
    exercises: &'a [Exercise],
}

#[derive(Template)]
#[template(path = "practice-readme.md", escape = "none")]
struct Readme<'a> {
    exercises: &'a [Exercise],
}

fn write_crate(exercises: &[Exercise], root: &Path) -> anyhow::Result<()> {
    fs::write(
        root.join("Cargo.toml"),
        Manifest { exercises }.render()? + "\n",
    )?;
    fs::write(root.join("info.toml"), Info { exercises }.render()? + "\n")?;
    fs::write(
        root.join("README.md"),
        Readme { exercises }.render()? + "\n",
    )?;
    fs::write(
        root.join(".gitignore"),
        "/target\n/Cargo.lock\n/.rustlings-state.txt\n",
    )?;

    fs::create_dir(root.join("guide"))?;
    fs::write(root.join("guide/README.md"), INDEX)?;
    for chapter in &CHAPTERS {
        fs::write(root.join("guide").join(chapter.page), chapter.text)?;
        fs::create_dir_all(root.join("exercises").join(chapter.folder))?;
        fs::create_dir_all(root.join("solutions").join(chapter.folder))?;
    }
    for exercise in exercises {
        let path = exercise.path();
        fs::write(root.join("exercises").join(&path), &exercise.start.code)?;
        fs::write(root.join("solutions").join(&path), &exercise.solution)?;
    }
    Ok(())
}
