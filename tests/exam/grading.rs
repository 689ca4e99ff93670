//! `penguin exam grade`: what goes in, what comes out, and the exit code.

use std::fs;

use expect_test::expect;

use crate::answer::Answer;
use crate::room::{Room, students, summary};
use crate::support::{Run, run};

pub fn no_floor_on_pow() -> Answer {
    Answer::solution().edit("fighter", "pow.max(0)", "pow")
}

#[test]
fn this_project_earns_full_marks() {
    let mut command = Room::new().command("grade --min 38");
    let report = run(command.current_dir(env!("CARGO_MANIFEST_DIR")), "").success();
    assert!(
        report.ends_with("\n\n38/38 points, mark 5.00/5\n"),
        "{report}"
    );
}

#[test]
fn a_failure_shows_its_message_and_a_hint_and_min_makes_it_a_gate() {
    let room = Room::with_class([("42_Q3.zip", no_floor_on_pow())]);
    let run = room.exam("grade class/42_Q3.zip --min 34");
    let suites: Vec<&str> = run.stdout.split("\n\n").collect();
    expect![[r#"
        fighter_penguin_test
          FAILED  0/2  test_constructor
              assertion failed: pow, when built with -50
                 yours: -50
              expected: 0
              at tests/rubric/fighter_penguin_test.rs:30
              hint: `new` stores all four arguments, and a negative hp or pow becomes 0.
          FAILED  0/1  test_set_pow
              assertion failed: pow after set_pow(-16)
                 yours: -16
              expected: 0
              at tests/rubric/fighter_penguin_test.rs:47
              hint: `set_pow` turns a negative pow into 0, and has no upper limit.
          ok      2/2  test_attack
          ok      1/1  test_to_string
          ok      2/2  test_not_elemental
          ok      2/2  test_inheritance"#]]
    .assert_eq(suites[2]);
    assert!(run.stdout.ends_with("33/38 points, mark 4.34/5\n"));
    assert!(
        run.failure()
            .ends_with("error: below the minimum of 34 points: 42 has 33\n")
    );
}

#[test]
fn a_class_as_students_really_zip_it() {
    // A zip from Windows, with two top folders, backslashes, CRLF and a byte order mark.
    let windows = Answer::solution().0.into_iter().map(|(path, bytes)| {
        let bytes = match String::from_utf8(bytes) {
            Ok(text) => format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
            Err(picture) => picture.into_bytes(),
        };
        (format!("My Exam/exam/{path}").replace('/', "\\"), bytes)
    });
    let mac = Answer::solution()
        .with("__MACOSX/src/penguin/._mod.rs", "\0")
        .with("target/debug/game", "\0");
    let room = Room::with_class([
        ("สมชาย ใจดี_Q3.ZIP", Answer(windows.collect())),
        ("1_Q3.zip", mac),
        ("1_Q3 (1).zip", no_floor_on_pow()),
        (
            "2_Q3.zip",
            Answer::solution().edit("base", "self.state().hp", "self.state().hq"),
        ),
        (
            "3_Q3.zip",
            Answer::solution().edit("fighter", "fn set_pow", "fn set_power"),
        ),
        (
            "4_Q3.zip",
            Answer::default().with("src/penguin/Penguin.java", "class Penguin {}"),
        ),
    ]);
    fs::write(room.path("class/5_Q3.rar"), "Rar!\x1a\x07\0").unwrap();
    fs::write(room.path("class/6_Q3.zip"), "PK\x03\x04").unwrap();
    let graded = room.exam("grade class --format json");
    assert!(graded.code == Some(1) && graded.stderr.contains("no mark yet: 2."));
    expect![[r#"
        1: 33 duplicate-id
          fighter_penguin_test::test_constructor: assertion failed: pow, when built with -50
          fighter_penguin_test::test_set_pow: assertion failed: pow after set_pow(-16)
          elemental_penguin_test::test_constructor: assertion failed: pow, when built with -7
        1: 38 duplicate-id
        2: 2 compile-error
          error[E0609]: no field `hq` on type `&PenguinState`
        3: 31 ok
          fighter_penguin_test::test_set_pow: the test does not compile with this code; it needs `fn set_pow(&mut self, pow: i32)` in `Fighter`
          fighter_penguin_test::test_to_string: the test does not compile with this code; it needs `fn set_pow(&mut self, pow: i32)` in `Fighter`
          fighter_penguin_test::test_inheritance: the test does not compile with this code; it needs `fn set_pow(&mut self, pow: i32)` in `Fighter`
          elemental_penguin_test::test_to_string: the test does not compile with this code; it needs `fn set_pow(&mut self, pow: i32)` in `Fighter`
          elemental_penguin_test::test_inheritance: the test does not compile with this code; it needs `fn set_pow(&mut self, pow: i32)` in `Fighter`
        4: 0 java-source
          Penguin.java is Java; this exam is answered in Rust
        5: 0 not-a-zip
          5_Q3.rar is not a zip but a RAR archive; hand in the zip that `penguin exam pack` writes
        6: 0 unreadable
          the zip is corrupt (invalid Zip archive: Could not find EOCD); hand in the zip that `penguin exam pack` writes
        สมชาย ใจดี: 38 ok
    "#]].assert_eq(&summary(&students(Run { code: Some(0), ..graded })));
}

#[test]
fn bad_arguments_say_what_to_do() {
    let room = Room::with_class([("1", Answer::solution())]);
    assert!(
        room.exam("grade missing")
            .failure()
            .contains("cannot open missing; name a folder")
    );
    assert_eq!(room.exam("grade class --min 39").code, Some(2));
}

#[test]
fn gradescope_always_gets_its_results() {
    #[derive(serde::Deserialize)]
    struct Results {
        score: u32,
        output: String,
    }

    let room = Room::with_class([("1_Q3", Answer::solution()), ("2_Q3", Answer::solution())]);
    Answer::solution().save(&room.path("submission/exam"));
    no_floor_on_pow().save(&room.path("submission/old"));
    for (words, code, score, output) in [
        ("submission/exam", 0, 38, "mark 5.00/5"),
        (
            "submission",
            1,
            0,
            "one answer, and not submission/exam and submission/old",
        ),
        (
            "class",
            1,
            0,
            "holds one student, not both class/1_Q3 and class/2_Q3",
        ),
        ("missing", 1, 0, "cannot open missing"),
        (
            "class/1_Q3 --vendor missing",
            1,
            0,
            "the 0 is not your mark",
        ),
    ] {
        let run = room.exam(&format!("grade {words} --format gradescope"));
        let results: Results = serde_json::from_str(&run.stdout).unwrap();
        assert_eq!((run.code, results.score), (Some(code), score), "{run:?}");
        assert!(results.output.contains(output), "{run:?}");
    }
}

#[test]
fn rustcs_own_error_is_shown_whatever_words_the_source_has() {
    let slip = |items| {
        Answer::solution()
            .append("fighter", items)
            .append("elemental", "fn f( {")
    };
    let room = Room::with_class([
        ("comment", slip("// A path to include.")),
        (
            "include",
            slip(r#"const OWN: &str = include_str!("base.rs");"#),
        ),
        (
            "in a macro",
            Answer::solution().append("base", r#"fn path() { println!("{}" 1); }"#),
        ),
        (
            "quote",
            Answer::solution().append("base", "const PATH: &str = \"path;"),
        ),
        (
            "latin-1",
            Answer::solution().append("fighter", b"const PATH: &str = \"caf\xe9\";"),
        ),
        ("no file", Answer::solution().declaring("mod path;")),
        (
            "too new",
            Answer::solution().append("base", "fn never(_: Option<!>) {}"),
        ),
    ]);
    let mut class = room.grade("class");
    let note = class.last_mut().unwrap().notes.remove(0);
    assert!(note.contains("if the student's Rust is newer"), "{note}");
    expect![[r#"
        comment: 2 compile-error
          error: this file contains an unclosed delimiter
        in a macro: 2 compile-error
          error: expected `,`, found `1`
        include: 2 compile-error
          error: this file contains an unclosed delimiter
        latin-1: 2 compile-error
          error: couldn't read `src/penguin/fighter.rs`: stream did not contain valid UTF-8
        no file: 2 compile-error
          error[E0583]: file not found for module `path`
        quote: 2 compile-error
          error[E0765]: unterminated double quote string
        too new: 2 compile-error
          error[E0658]: the `!` type is experimental
    "#]]
    .assert_eq(&summary(&class));
}
