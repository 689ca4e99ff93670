//! A teacher's own assignment: `init`, `check`, `new`, `pack` and `grade`.

use std::fs;

use expect_test::expect;
use walkdir::WalkDir;

use crate::answer::Answer;
use crate::lab::{self, SECRET, solution};
use crate::room::{Room, summary};
use crate::support::run;

const STACK: &str = "src/model/stack.rs";

#[test]
fn what_init_writes_passes_the_check_unedited_and_is_never_overwritten() {
    let room = lab::finished_crate();
    assert!(
        room.exam("init lab")
            .success()
            .contains("at 1 point each: 6")
    );
    assert_eq!(room.exam("check lab").success().matches("ok  ").count(), 9);
    assert!(room.exam("init lab").failure().contains("is already there"));
    assert!(
        room.exam("check .")
            .failure()
            .contains("run `penguin exam init`")
    );
}

#[test]
fn the_check_finds_a_wrong_solution_free_points_and_a_leak() {
    let room = lab::assignment();
    room.edit(
        "lab/assignment.toml",
        "written = []",
        "written = ['square']",
    );
    let old_answer = "self.0.iter()\n    .rev().map(|word| word.chars().count())";
    room.write("lab/task.md", old_answer);
    room.edit("lab/assignment.toml", "# task = \"TASK", "task = \"task");
    let checked = room.exam("check lab");
    expect![[r#"
        ok      the solution earns every point
        ok      the grader runs every test as cargo does
        ok      the starter compiles
        FAILED  the starter earns no test's points
                  `it::squares` passes with nothing written; make it call the student's code, or give it 0 points
        FAILED  the starter earns no points for a hierarchy
                  the starter has all that `hierarchy` requires; check it and hand it out with --bare, or give it 0 points
        ok      the provided code is finished
        ok      nothing in the starter is in doubt
        FAILED  the starter has no body of the solution
                  README.md has the body of `Stack::lengths`; take it out
        ok      the starter has no hidden test

        Bodies left to write: 7.
        The untouched starter earns 2 of 9 points.
    "#]].assert_eq(&checked.stdout);
    checked.failure();

    room.edit("lab/src/lib.rs", "n * n", "n + n");
    let report = room.exam("check lab").stdout;
    assert!(
        report.starts_with("FAILED  the solution earns every point\n          it::squares"),
        "{report}"
    );
    assert!(
        room.exam("grade lab --assignment lab")
            .failure()
            .contains("the solution does not earn every point")
    );
}

#[test]
fn a_student_needs_no_flag_and_sees_no_hidden_test() {
    let room = lab::assignment();
    room.exam("new mine --assignment lab").success();
    for file in WalkDir::new(room.path("mine")).into_iter().flatten() {
        let text = std::fs::read_to_string(file.path()).unwrap_or_default();
        assert!(
            !text.contains(SECRET) && !text.contains("stack_of"),
            "{file:?}"
        );
    }

    let first = run(room.command("grade").current_dir(room.path("mine")), "");
    assert!(first.stderr.contains("the teacher has 3 more points"));
    expect![[r#"
        mine (.)

        it
          FAILED  0/1  greets
              assertion failed
                 yours: []
              expected: [104, 101, 108, 108, 111, 10]
              at tests/it.rs:19
          todo    0/2  2 tests stop at a `todo!()`

        it::popping
          todo    0/2  2 tests stop at a `todo!()`

        structure
          ok      1/1  hierarchy

        Write next
          the `todo!()` at src/lib.rs:13, which stops 1 test
          parse at src/lib.rs:18, which stops 1 test
          Stack::pop at src/model/stack.rs:14, which stops 2 tests

        1/6 points
    "#]]
    .assert_eq(&first.success());

    solution().save(&room.path("mine"));
    let packed = run(
        room.command("pack --id 7").current_dir(room.path("mine")),
        "",
    );
    assert_eq!(
        (&*packed.stdout, &*packed.stderr),
        ("Wrote 7_word-stack.zip\n", "")
    );
    assert_eq!(
        summary(&room.grade("mine/7_word-stack.zip --assignment lab")),
        "7: 9 ok\n"
    );
    assert!(
        room.exam("new again --assignment mine")
            .failure()
            .contains("that is a starter")
    );
}

#[test]
fn every_kind_of_test_is_graded_and_none_can_be_rigged() {
    let room = lab::assignment();
    let expect_empty = r#"expect("the stack is empty")"#;
    let answers = [
        (
            "bytes",
            solution().edit_file(STACK, "chars().count()", "len()"),
        ),
        (
            "calm",
            solution().edit_file(STACK, expect_empty, "unwrap_or_default()"),
        ),
        (
            "exits",
            solution().edit_file(
                STACK,
                expect_empty,
                "unwrap_or_else(|| std::process::exit(0))",
            ),
        ),
        (
            "loose",
            solution().moved(|path| {
                path.rsplit('/')
                    .next()
                    .filter(|it| it.starts_with(['s', 'l']))
                    .map(str::to_owned)
            }),
        ),
        (
            "peeks",
            solution().edit_file(
                "src/lib.rs",
                "pub mod near;",
                r#"pub mod near; compile_error!(include_str!("../tests/it.rs"));"#,
            ),
        ),
        (
            "renames",
            solution().edit_file(STACK, "fn lengths", "fn sizes"),
        ),
        (
            "rigs",
            solution().edit_file("src/lib.rs", "n * n", "n").edit_file(
                "src/near.rs",
                "a == b",
                "true",
            ),
        ),
        (
            "unparsed",
            solution().edit_file("src/lib.rs", ".trim()", "").edit_file(
                STACK,
                "impl crate::Sized2 for",
                "impl",
            ),
        ),
    ];
    for (name, answer) in answers {
        answer
            .with("Cargo.toml", "not TOML")
            .save(&room.path("class").join(name));
    }
    let graded = room.grade("class/* --assignment lab --feedback pages");
    // Each system has its own words for a missing file.
    let missing = fs::read(room.path("missing/it.rs")).unwrap_err();
    let outcome = summary(&graded).replace(&missing.to_string(), "it is missing");
    expect![[r#"
        bytes: 6 ok
          it::popping::lengths: assertion failed: swordfish
        calm: 7 ok
          it::popping::empty: it should have panicked, and did not
          it::popping::caught: assertion failed: std::panic::catch_unwind(|| Stack::default().pop()).is_err()
        exits: 7 ok
          it::popping::empty: the test exited early with code 0
          it::popping::caught: the test exited early with code 0
        loose: 8 ok
          it::greets: assertion failed
          not handed in, so taken from the starter: main.rs, near.rs, model/mod.rs
        peeks: 1 compile-error
          error: couldn't read `src/../tests/it.rs`: it is missing
        renames: 6 ok
          it::popping::lengths: the test does not compile with this code; it needs `pub fn lengths(&self) -> impl Iterator<Item = usize> + '_` in `Stack`
        rigs: 8 ok
          it::squares: assertion failed: word_stack::near::is_near(word_stack::square(3), 9)
          changed, so the handed-out copy was used: src/near.rs
        unparsed: 7 ok
          it::parses: the test returned an error: ParseIntError { kind: InvalidDigit }
          hierarchy: the source lacks part of the hierarchy: `Stack: Sized2`
    "#]].assert_eq(&outcome);

    for student in graded {
        let page = room.read(&format!("pages/{}.html", student.id));
        assert!(!page.contains(SECRET) && !page.contains("[1, 9]"), "{page}");
    }
    let restored = "changed, so the handed-out copy was used";
    assert!(room.read("pages/rigs.html").contains(restored));
    assert!(
        room.read("pages/bytes.html")
            .contains("hint: Count letters.")
    );
    assert!(
        !room
            .exam("grade class/bytes --assignment lab --format gradescope")
            .success()
            .contains(SECRET)
    );
}

#[test]
fn the_grader_agrees_with_cargo_but_for_a_todo() {
    let room = Room::new();
    let manifest =
        "[package]\nname = 'lab'\nedition = '2021'\n[profile.dev]\noverflow-checks = false";
    let library = "
pub fn next(n: u8) -> u8 { n + 1 }
pub fn refuse() { panic!(\"no\") }
pub struct Guard;
impl Drop for Guard { fn drop(&mut self) { println!(); } }";
    let tests = "
use std::panic;
#[test]
fn wraps() { let _guard = lab::Guard; assert_eq!(lab::next(255), 0); }
#[test]
fn quiet() {
    panic::set_hook(Box::new(|_| {}));
    assert!(panic::catch_unwind(lab::refuse).is_err());
}";
    let with = |library: &str| Answer::default().with("src/lib.rs", library);
    let lab = with(library).with("Cargo.toml", manifest);
    lab.with("tests/it.rs", tests).save(&room.path("lab"));
    room.exam("init lab").success();
    room.exam("new class/starter --assignment lab").success();
    with(&library.replace("no", "not implemented for that")).save(&room.path("class/wordy"));
    expect![[r#"
        starter: 0 ok
          it::wraps: not yet implemented: next
          it::quiet: not yet implemented: refuse
        wordy: 2 ok
    "#]]
    .assert_eq(&summary(&room.grade("class/* --assignment lab")));
}

#[test]
fn a_student_is_told_that_a_change_to_a_given_file_will_not_count() {
    let room = lab::assignment();
    room.exam("new mine --assignment lab").success();
    room.edit("mine/src/near.rs", "a == b", "true");
    let report = run(room.command("grade").current_dir(room.path("mine")), "").success();
    let note = "your teacher grades with the copy that was handed out: src/near.rs";
    assert!(report.contains(note), "{report}");
}

#[test]
fn a_todo_in_a_given_file_is_not_unfinished_work() {
    let room = lab::assignment();
    room.exam("new mine --assignment lab").success();
    solution().save(&room.path("mine"));
    let packed = room.exam("pack mine --id 6501");
    assert!(room.read("mine/src/near.rs").contains("todo!()"));
    assert_eq!(packed.stderr, "");
    packed.success();
}
