//! Each test earns its points by itself, whatever types and signatures an answer lacks.

use expect_test::expect;

use crate::answer::Answer;
use crate::room::Room;
use crate::small::{self, SECRET, marks, text_in};

const SHAPES: &str = "\
pub trait Shape { fn area(&self) -> u32; }

pub struct Square(u32);
impl Square { pub fn new(side: u32) -> Self { Self(side) } }
impl Shape for Square { fn area(&self) -> u32 { self.0 * self.0 } }

pub struct Box(u32);
impl Box { pub fn new(side: u32) -> Self { Self(side) } }
impl Shape for Box { fn area(&self) -> u32 { 6 * self.0 * self.0 } }

pub fn report(side: u32) -> u32 { Box::new(side).area() + 1 }
";
const TESTS: &str = "\
use lab::{Box, Shape, Square};

fn boxed() -> Box { Box::new(2) }

#[test] fn square() { assert_eq!(Square::new(3).area(), 9); }
#[test] fn makes_a_box() { let _ = Box::new(2); }
#[test] fn through_a_helper() { assert_eq!(boxed().area(), 24); }
#[test] #[should_panic] fn panics() { let _ = boxed(); panic!(); }
#[test] fn provided() { assert_eq!(lab::report(1), 7); }
#[test] fn secret() { assert!(Box::new(90210 % 7).area() > 0); }
";
const SETTINGS: &str = "\
version = 1
title = 'Shapes'
zip_name = '{id}_lab.zip'
starter.to_write = ['Shape', 'Square', 'Box']
[tests]
'it::square' = 1
'it::makes_a_box' = 2
'it::through_a_helper' = 4
'it::panics' = 8
'it::provided' = 16
'it::secret' = { points = 32, hidden = true }
[structure.hierarchy]
points = 64
requires = ['Box: Shape']
proved_by_tests = true
";

/// The solution, without the lines that have any of these `texts`.
fn shapes_without(texts: &[&str]) -> Answer {
    let lines = SHAPES
        .lines()
        .filter(|line| !texts.iter().any(|text| line.contains(text)));
    Answer::default().with("src/lib.rs", lines.collect::<Vec<_>>().join("\n"))
}

fn room<'a>(class: impl IntoIterator<Item = (&'a str, Answer)>) -> Room {
    let room = small::room(class);
    room.write("lab/src/lib.rs", SHAPES);
    room.write("lab/tests/it.rs", TESTS);
    room.write("lab/assignment.toml", SETTINGS);
    room
}

#[test]
fn a_missing_item_costs_only_the_tests_that_reach_it() {
    let changed = |old, new| shapes_without(&[]).edit_file("src/lib.rs", old, new);
    let room = room([
        ("all", shapes_without(&[])),
        // The tests must not fall back on the `Box` of the standard library.
        (
            "no-box",
            shapes_without(&["struct Box", "impl Box", "for Box"]),
        ),
        ("no-impl", shapes_without(&["for Box"])),
        ("no-square", shapes_without(&["Square"])),
        (
            "own-error",
            shapes_without(&["Square"]).edit_file("src/lib.rs", "6 *", "six *"),
        ),
        (
            "signature",
            changed(
                "Box { pub fn new(side: u32)",
                "Box { pub fn new(side: u32, _: u32)",
            ),
        ),
    ]);
    let run = room.exam("grade class --assignment lab --format json --feedback feedback");
    assert_eq!(
        marks(&run),
        "all 127, no-box 1, no-impl 11, no-square 126, own-error 64, signature 65"
    );

    let pages = text_in(&room, "feedback");
    assert!(
        pages.contains("it needs `pub struct Square` in src/lib.rs"),
        "{pages}"
    );
    assert!(
        pages.contains("it needs `pub fn new(side: u32) -&#62; Self` in `Box`"),
        "{pages}"
    );
    assert!(
        pages.contains("cannot find value `six`") && !pages.contains(SECRET),
        "{pages}"
    );
}

#[test]
fn check_refuses_a_starter_that_has_the_hierarchy() {
    let room = room([]);
    let guided = room.exam("check lab");
    assert!(
        guided
            .stdout
            .contains("FAILED  the starter earns no points for a hierarchy")
    );
    assert!(
        guided
            .stdout
            .contains("The untouched starter earns 64 of 127 points.")
    );

    let bare = room.exam("check lab --bare").success();
    assert!(
        bare.contains("Bodies left to write: 4.\nThe untouched starter earns 0 of 127 points.")
    );
    room.exam("new handout --assignment lab --bare").success();
    let given = room.read("handout/src/lib.rs") + &room.read("handout/README.md");
    assert!(
        given.contains("pub fn report") && !given.contains("Shape for"),
        "{given}"
    );
    assert!(!room.read("handout/assignment.toml").contains("Box: Shape"));
}

#[test]
fn the_exam_gives_the_points_of_the_penguins_that_are_there() {
    let source = str::from_utf8(&Answer::solution().0["src/penguin/elemental.rs"])
        .unwrap()
        .to_owned();
    let (only_the_trait, _) = source.split_once("#[derive").unwrap();
    let only_the_trait = only_the_trait.trim_end().rsplit_once("\n\n").unwrap().0;
    let room = Room::with_class([
        (
            "no-struct",
            Answer::solution().with("src/penguin/elemental.rs", only_the_trait),
        ),
        (
            "signature",
            Answer::solution().edit(
                "base",
                "fn set_catchphrase(&mut self, catchphrase: &str)",
                "fn set_catchphrase(&mut self, catchphrase: String)",
            ),
        ),
    ]);
    let report = room.exam("grade class/no-struct").success();
    let needs: Vec<&str> = report
        .lines()
        .filter(|line| line.contains("it needs"))
        .collect();
    assert_eq!(needs.len(), 14, "{report}");
    // Each of the three files of tests imports the struct.
    assert_eq!(
        report.matches("no `ElementalPenguin` in `penguin`").count(),
        3,
        "{report}"
    );
    expect!["18/38 points, mark 2.37/5"].assert_eq(report.lines().last().unwrap());

    let report = room.exam("grade class/signature").success();
    assert!(
        report.contains("it needs `fn set_catchphrase(&mut self, catchphrase: &str)` in `Penguin`")
    );
    expect!["33/38 points, mark 4.34/5"].assert_eq(report.lines().last().unwrap());
}

#[test]
fn provided_code_loses_only_the_part_that_needs_the_missing_item() {
    let own = "\
pub struct Cat;
#[derive(Debug)] pub struct Dog;
pub fn legs(zoo: &crate::zoo::Zoo) -> u8 { zoo.cats * 4 }
";
    let zoo = "\
use crate::own::Dog;
#[derive(Debug, Default)] pub struct Zoo { pub cats: u8, pub dog: Option<Dog> }
pub fn bark() { let _ = Dog; }
";
    let tests = r#"
use lab::{own, zoo::Zoo};
#[test] fn doubles() { assert_eq!(own::legs(&Zoo::default()), 0); }
#[test] fn halves() {
    let program = std::process::Command::new(env!("CARGO_BIN_EXE_lab")).output();
    assert!(!program.unwrap().status.success());
}
"#;
    let answer = |old, new| Answer::default().with("src/own.rs", own.replace(old, new));
    let room = small::room([
        ("no-debug", answer("#[derive(Debug)]", "")),
        ("no-dog", answer("#[derive(Debug)] pub struct Dog;", "")),
    ]);
    for (path, text) in [
        ("src/lib.rs", "pub mod own; pub mod zoo;"),
        (
            "src/main.rs",
            "fn main() { lab::zoo::bark(); std::process::exit(1) }",
        ),
        ("src/own.rs", own),
        ("src/zoo.rs", zoo),
        ("tests/it.rs", tests),
    ] {
        room.write(&format!("lab/{path}"), text);
    }
    room.edit(
        "lab/assignment.toml",
        "[tests]",
        "starter.to_write = ['own']\n[tests]",
    );
    let run = room.exam("grade class --assignment lab --format json");
    // The program fails without a dog, as the second test hopes, but for the wrong reason.
    assert_eq!(marks(&run), "no-debug 10, no-dog 5");
    assert_eq!(
        run.stdout
            .matches("`cargo build` fails in the provided code")
            .count(),
        2
    );
}

#[test]
fn no_comment_makes_a_students_own_error_the_teachers() {
    let answer = shapes_without(&[]).edit_file("src/lib.rs", "6 *", "/* penguin-cut-0 */ six *");
    let run = room([("al", answer)]).exam("grade class --assignment lab --format json");
    assert_eq!(marks(&run), "al 64");
    assert!(run.stdout.contains("compile-error"));
}
