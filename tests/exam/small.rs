//! The smallest lab that shows what the grader does by default: two functions and two tests.

use std::fs;

use serde::Deserialize;

use crate::answer::Answer;
use crate::room::Room;
use crate::support::Run;

/// Only the hidden test has this number.
pub const SECRET: &str = "90210";

const LIBRARY: &str = "\
pub fn double(n: i32) -> i32 { n * 2 }
pub fn halve(n: i32) -> i32 { n / 2 }
";
const TESTS: &str = "\
#[test]
fn halves() {
    assert_eq!(lab::halve(90210), 45105);
}

#[test]
fn doubles() {
    assert_eq!(lab::double(4), 8);
}
";
const SETTINGS: &str = "\
version = 1
title = 'Lab'
zip_name = '{id}_lab.zip'
[tests]
'it::doubles' = 5
'it::halves' = { points = 5, hidden = true }
";

#[derive(Deserialize)]
struct Class {
    submissions: Vec<Row>,
}

#[derive(Deserialize)]
struct Row {
    id: String,
    mark: Option<f64>,
}

/// An answer that earns 10 points.
pub fn right() -> Answer {
    Answer::default().with("src/lib.rs", LIBRARY)
}

/// An answer that fails the hidden test, and so earns 5.
pub fn half_right() -> Answer {
    right().edit_file("src/lib.rs", "n / 2", "n")
}

/// An answer that runs `code` in the visible test.
pub fn running(code: &str) -> Answer {
    right().edit_file("src/lib.rs", "n * 2", &format!("{code}; n * 2"))
}

/// A room with the teacher's crate in `lab`, a roster of three, and this `class`.
pub fn room<'a>(class: impl IntoIterator<Item = (&'a str, Answer)>) -> Room {
    let room = Room::with_class(class);
    right()
        .with("Cargo.toml", "[package]\nname = 'lab'\nedition = '2021'")
        .with("tests/it.rs", TESTS)
        .with("assignment.toml", SETTINGS)
        .save(&room.path("lab"));
    room.write(
        "roster.csv",
        "id,name\n6501,Al Ant\n6502,Bo Bee\n6503,Cy Cat\n",
    );
    room
}

/// Each row's id and mark in the JSON report of `run`.
#[track_caller]
pub fn marks(run: &Run) -> String {
    let class: Class = serde_json::from_str(&run.stdout).expect(&run.stderr);
    let row = |Row { id, mark }| {
        format!(
            "{id} {}",
            mark.map_or("?".to_owned(), |mark| mark.to_string())
        )
    };
    class
        .submissions
        .into_iter()
        .map(row)
        .collect::<Vec<_>>()
        .join(", ")
}

/// The text of all the files in a folder of `room`, which is empty if there is no such folder.
pub fn text_in(room: &Room, folder: &str) -> String {
    let files = walkdir::WalkDir::new(room.path(folder))
        .into_iter()
        .flatten();
    files
        .flat_map(|file| fs::read_to_string(file.path()))
        .collect()
}
