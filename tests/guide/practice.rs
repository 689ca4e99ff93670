//! `penguin practice`, as a learner without rustlings uses it.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::page::Page;
use crate::support::{Run, penguin, run};

fn practice(folder: &Path) -> Run {
    run(penguin(&["practice"]).arg(folder), "")
}

#[test]
fn the_first_exercise_fails_until_it_is_solved() {
    let folder = TempDir::new().unwrap();
    let announced = practice(folder.path()).success();
    assert!(
        announced.contains("`cargo test --bin structs1`"),
        "{announced}"
    );
    let test = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([
            "test",
            "--offline",
            "--target-dir=target",
            "--bin",
            "structs1",
        ]);
        run(cargo.current_dir(&folder), "")
    };
    assert!(test().stdout.contains("not yet implemented"));

    let file = |side| folder.path().join(side).join("01_structs/structs1.rs");
    fs::write(file("exercises"), fs::read(file("solutions")).unwrap()).unwrap();
    assert!(test().success().contains("2 passed"));
}

#[test]
fn a_learners_work_is_never_overwritten() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("Cargo.toml"), "mine").unwrap();
    assert!(
        practice(folder.path())
            .failure()
            .contains("name a new or empty folder")
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn without_git_there_is_only_a_warning() {
    let folder = TempDir::new().unwrap();
    let outcome = run(
        penguin(&["practice"]).arg(folder.path()).env("PATH", ""),
        "",
    );
    assert!(outcome.stderr.contains("rustlings cannot reset one"));
    outcome.success();
    assert!(folder.path().join("info.toml").exists());
}

#[test]
fn every_link_in_the_folder_leads_to_one_of_its_files() {
    let folder = TempDir::new().unwrap();
    practice(folder.path()).success();
    let chapters = fs::read_dir(folder.path().join("guide")).unwrap();
    let mut paths: Vec<_> = chapters.map(|it| it.unwrap().path()).collect();
    assert_eq!(paths.len(), 20);
    paths.push(folder.path().join("README.md"));
    for path in paths {
        for link in Page::parse(&path, &fs::read_to_string(&path).unwrap()).links {
            let file = link.split('#').next().unwrap();
            let is_there = link.starts_with("https://") || path.with_file_name(file).exists();
            assert!(is_there, "{}: {link}", path.display());
        }
    }
}

#[test]
#[ignore = "needs git and rustlings"]
fn rustlings_accepts_the_exercises_and_can_reset_one() {
    let folder = TempDir::new().unwrap();
    practice(folder.path()).success();
    let rustlings = |args: &[&str]| {
        let mut rustlings = Command::new("rustlings");
        rustlings.args(args).env_remove("CARGO_TARGET_DIR");
        run(rustlings.current_dir(&folder), "").success()
    };
    let report = rustlings(&["dev", "check", "--require-solutions"]);
    assert!(report.contains("Everything looks fine"), "{report}");

    let file = folder.path().join("exercises/01_structs/structs1.rs");
    let start = fs::read(&file).unwrap();
    fs::write(&file, "a mess").unwrap();
    rustlings(&["reset", "structs1"]);
    assert_eq!(fs::read(&file).unwrap(), start);
}
