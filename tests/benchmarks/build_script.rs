//! What this project's `build.rs` costs in a dev build, on a copy of the project.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::measure::{Report, measure, median};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const FIGHTER: &str = "src/penguin/fighter.rs";

pub fn run(report: &mut Report) {
    let (copy, out_dir) = (copy_of_project(), TempDir::new().unwrap());
    let mut script = Command::new(compiled_script());
    script
        .current_dir(&copy)
        .env("CARGO_MANIFEST_DIR", copy.path())
        .env("OUT_DIR", out_dir.path());
    report.figure(
        "drawing every diagram",
        measure(1, &mut script).seconds,
        "s",
    );

    let mut after_adding = |line: fn(usize) -> String, file: &str| {
        let file = copy.path().join(file);
        median((0..5).map(|round| {
            fs::write(&file, fs::read_to_string(&file).unwrap() + &line(round)).unwrap();
            measure(1, &mut script).seconds
        }))
    };
    let time = after_adding(|round| format!("fn helper{round}() {{}}\n"), FIGHTER);
    report.under("an edit that leaves the hierarchy alone", time, "s", 0.3);
    let time = after_adding(
        |round| format!("struct Unseen{round};\n"),
        "src/cli/game.rs",
    );
    report.under("an edit to a type that no diagram shows", time, "s", 0.3);
    let time = after_adding(
        |round| format!("impl FighterPenguin {{ fn added{round}() {{}} }}\n"),
        FIGHTER,
    );
    report.under("an edit that redraws the penguin diagram", time, "s", 1.0);
    assert!(
        fs::read_to_string(copy.path().join("uml/penguin.svg"))
            .unwrap()
            .contains("added4")
    );
}

fn copy_of_project() -> TempDir {
    let copy = TempDir::new().unwrap();
    fs::create_dir(copy.path().join("uml")).unwrap();
    for part in ["Cargo.toml", "uml/diagrams.toml", "src", "docs/guide"] {
        for entry in WalkDir::new(Path::new(ROOT).join(part)) {
            let from = entry.unwrap().into_path();
            let to = copy.path().join(from.strip_prefix(ROOT).unwrap());
            if from.is_dir() {
                fs::create_dir_all(to).unwrap();
            } else {
                fs::copy(from, to).unwrap();
            }
        }
    }
    copy
}

fn compiled_script() -> PathBuf {
    #[derive(Deserialize)]
    struct Artifact {
        manifest_path: PathBuf,
        filenames: Vec<PathBuf>,
    }

    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo
        .args(["build", "--message-format=json"])
        .current_dir(ROOT)
        .output()
        .unwrap();
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .filter_map(|line| serde_json::from_str::<Artifact>(line).ok())
        .filter(|artifact| artifact.manifest_path.parent() == Some(Path::new(ROOT)))
        .flat_map(|artifact| artifact.filenames)
        .find(|file| {
            file.file_stem()
                .is_some_and(|name| name == "build-script-build")
        })
        .expect("cargo built the script")
}
