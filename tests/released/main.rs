//! What an earlier release offered, and the files that it wrote, still work.
//!
//! Each folder here is named after the commit whose program wrote its files. Never edit them.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod diagrams;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::{env, iter};

use serde_json::Value;
use support::{penguin, run};
use tempfile::TempDir;
use zip::ZipArchive;

const RELEASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/9b05090");

/// Runs `penguin` with these words in the release's folder, and returns what it prints.
#[track_caller]
fn output_of(words: &str) -> String {
    let words: Vec<_> = words.split_whitespace().collect();
    run(penguin(&words).current_dir(RELEASE), "").success()
}

#[test]
fn every_command_still_has_its_flags() {
    let releases = [
        include_str!("9b05090/flags.txt"),
        include_str!("3f4f58e/flags.txt"),
    ];
    for line in releases.into_iter().flat_map(str::lines) {
        let (command, flags) = line.split_once(':').unwrap();
        let help = output_of(&format!("{command} --help"));
        let words: Vec<_> = help.split([' ', ',', '\n', '[', '=']).collect();
        for flag in flags.split_whitespace() {
            assert!(words.contains(&flag), "`{command}` has lost {flag}");
        }
    }
}

#[test]
fn a_seed_and_a_gear_file_give_the_same_games() {
    for (game, wins) in [
        ("impact --simulate 200", 162),
        ("dungeon --simulate 2000 --gear gear.toml", 385),
        ("dungeon --simulate 2000 --classic", 112),
        ("reality --simulate 2000", 1285),
    ] {
        let figures = output_of(&format!("{game} --seed 5"));
        assert!(
            figures.contains(&format!("wins: {wins} of")),
            "{game}: {figures}"
        );
    }
}

#[test]
fn a_model_opens_whole() {
    let old = serde_json::from_str(include_str!("9b05090/model.json")).unwrap();
    let new = serde_json::from_str(&output_of("uml model.json --format json")).unwrap();
    assert_has_all(&new, &old);
}

/// A later release may add keys, and must change nothing else.
fn assert_has_all(new: &Value, old: &Value) {
    match (new, old) {
        (Value::Object(_), Value::Object(old)) => {
            for (key, value) in old {
                assert_has_all(&new[key], value);
            }
        }
        (Value::Array(new), Value::Array(old)) => {
            assert_eq!(new.len(), old.len());
            iter::zip(new, old).for_each(|(new, old)| assert_has_all(new, old));
        }
        _ => assert_eq!(new, old),
    }
}

#[test]
fn a_submission_earns_the_same_marks_in_the_same_columns() {
    let sheet = output_of("exam grade 42_Q3.zip --format csv");
    assert!(sheet.contains("\n42,38,5.00,ok,2,1,1,"), "{sheet}");
}

#[test]
fn a_starter_draws_its_diagram_and_is_packed_and_graded() {
    let folder = TempDir::new().unwrap();
    let starter = folder.path().join("starter");
    let open = |name| ZipArchive::new(File::open(Path::new(RELEASE).join(name)).unwrap()).unwrap();
    open("starter.zip").extract(&folder).unwrap();
    open("42_Q3.zip").extract(&starter).unwrap();
    fs::remove_dir_all(starter.join("uml")).unwrap();

    let program = Path::new(env!("CARGO_BIN_EXE_penguin"));
    let others = env::var_os("PATH").unwrap();
    let path = iter::once(program.parent().unwrap().to_owned()).chain(env::split_paths(&others));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--offline", "--target-dir=target"]);
    cargo.env("PATH", env::join_paths(path).unwrap());
    run(cargo.current_dir(&starter), "").success();

    let in_starter = |words: &[&str]| run(penguin(words).current_dir(&starter), "").success();
    in_starter(&["uml", "--check"]);
    in_starter(&["exam", "pack", "--id", "7"]);
    assert!(in_starter(&["exam", "grade", "7_Q3.zip"]).contains("38/38"));
}

#[test]
fn an_assignment_and_its_adjustments_give_the_same_marks() {
    let folder = TempDir::new().unwrap();
    let extract = |zip: &Path| {
        ZipArchive::new(File::open(zip).unwrap())
            .unwrap()
            .extract(&folder)
            .unwrap()
    };
    extract(&Path::new(RELEASE).join("../3f4f58e/course.zip"));
    extract(&folder.path().join("handout.zip"));
    let exam = |inside: &str, words: &str| {
        let args: Vec<&str> = iter::once("exam").chain(words.split(' ')).collect();
        run(penguin(&args).current_dir(folder.path().join(inside)), "").success()
    };

    let sheet = exam(
        "",
        "grade class --assignment lab --roster roster.csv --adjust adjustments.csv --format csv",
    );
    for row in [
        "6501,Al Ant,9,18.00,",
        "6502,Bo Bee,5,10.00,",
        "6503,Cy Cat,0,0.00,",
    ] {
        assert!(sheet.contains(row), "{sheet}");
    }
    let [solution, answer] =
        ["lab", "handout"].map(|name| folder.path().join(name).join("src/lib.rs"));
    fs::copy(solution, answer).unwrap();
    exam("handout", "grade --min 4");
}
