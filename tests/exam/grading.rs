//! `penguin exam grade`: what goes in, what comes out, and the exit code.

use std::fs;

use expect_test::expect;

use crate::answer::Answer;
use crate::room::{Room, students, summary};
use crate::support::run;

fn no_floor_on_pow() -> Answer {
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
              assertion `left == right` failed: pow, when built with -50
                left: -50
               right: 0
              at tests/rubric/fighter_penguin_test.rs:21
              hint: `new` stores all four arguments, and a negative hp or pow becomes 0.
          FAILED  0/1  test_set_pow
              assertion `left == right` failed: pow after set_pow(-16)
                left: -16
               right: 0
              at tests/rubric/fighter_penguin_test.rs:29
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
    // Windows: two top folders, backslashes, CRLF and a byte order mark.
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
    expect![[r#"
        1: 33 duplicate-id
          fighter_penguin_test::test_constructor: assertion `left == right` failed: pow, when built with -50
          fighter_penguin_test::test_set_pow: assertion `left == right` failed: pow after set_pow(-16)
          elemental_penguin_test::test_constructor: assertion `left == right` failed: pow, when built with -7
          duplicate id: class/1_Q3.zip has it too
        1: 38 duplicate-id
          duplicate id: class/1_Q3 (1).zip has it too
        2: 2 compile-error
          error[E0609]: no field `hq` on type `&PenguinState`
        3: 2 compile-error
          error[E0599]: no method named `set_pow` found for struct `FighterPenguin` in the current scope
        4: 0 java-source
          Penguin.java is Java; this exam is answered in Rust
        5: 0 not-a-zip
          5_Q3.rar is not a zip but a RAR archive; hand in the zip that `penguin exam pack` writes
        6: 0 unreadable
          the zip is corrupt (invalid Zip archive: Could not find EOCD); hand in the zip that `penguin exam pack` writes
        สมชาย ใจดี: 38 ok
    "#]].assert_eq(&summary(&room.grade("class")));
}

#[test]
fn bad_arguments_say_what_to_do() {
    let room = Room::with_class([("1", Answer::solution()), ("2", Answer::solution())]);
    assert!(
        room.exam("grade missing")
            .failure()
            .contains("cannot open missing; name a folder")
    );
    assert!(
        room.exam("grade class --format gradescope")
            .failure()
            .contains("name one")
    );
    assert_eq!(room.exam("grade class --min 39").code, Some(2));
}

/// A `PATH` with Rust and a linker, and no bubblewrap, cargo or `penguin`.
#[cfg(unix)]
pub fn sparse_path(room: &Room) -> std::path::PathBuf {
    let bin = room.path("bin");
    fs::create_dir(&bin).unwrap();
    let path = std::env::var_os("PATH").unwrap();
    for tool in ["rustc", "cc", "ld"] {
        let mut places = std::env::split_paths(&path).map(|folder| folder.join(tool));
        if let Some(real) = places.find(|place| place.exists()) {
            std::os::unix::fs::symlink(real, bin.join(tool)).unwrap();
        }
    }
    bin
}

#[cfg(unix)]
#[test]
fn without_bubblewrap_it_warns_once_and_after_one_run_it_needs_no_cargo() {
    let room = Room::with_class([("1", Answer::solution()), ("2", no_floor_on_pow())]);
    let bin = sparse_path(&room);
    let grade = |words| {
        let mut command = room.command(words);
        command.env("XDG_CACHE_HOME", room.path("cache"));
        command
    };

    let cold = run(grade("grade class").env("PATH", &bin), "").failure();
    assert!(cold.contains("run this once with a network"), "{cold}");
    run(&mut grade("grade bin"), "").success();

    let warm = run(grade("grade class --format json").env("PATH", &bin), "");
    assert_eq!(warm.stderr.matches("runs with your rights").count(), 1);
    let points: Vec<u32> = students(warm)
        .iter()
        .map(|student| student.points)
        .collect();
    assert_eq!(points, [38, 33]);

    let strict = run(grade("grade class --sandbox always").env("PATH", &bin), "");
    assert!(strict.failure().contains("install bubblewrap"));

    fs::remove_file(bin.join("cc")).unwrap();
    let unlinkable = run(grade("grade class").env("PATH", &bin), "").failure();
    assert!(
        unlinkable.contains("this machine cannot build"),
        "{unlinkable}"
    );
}
