//! `penguin exam new`, and a learner's whole routine in what it writes.

use std::fs;

use walkdir::WalkDir;

use crate::answer::Answer;
use crate::room::{Room, students, summary};
use crate::support::run;

#[test]
fn the_starter_fails_every_test_until_the_solution_is_copied_over_it() {
    let room = Room::new();
    room.exam("new exam").success();

    let untouched = run(&mut room.cargo("exam", "test"), "");
    assert!(
        !untouched.stderr.contains("warning"),
        "{}",
        untouched.stderr
    );
    assert!(
        untouched.stdout.contains("1 passed; 27 failed"),
        "{untouched:?}"
    );
    let student = &room.grade("exam")[0];
    assert_eq!((student.points, student.failures().count()), (2, 27));
    assert!(
        student
            .failures()
            .all(|(_, message)| message.starts_with("not yet implemented"))
    );

    Answer::solution()
        .without("uml/penguin.png")
        .save(&room.path("exam"));
    let solved = run(&mut room.cargo("exam", "test"), "");
    assert!(!solved.stderr.contains("warning"), "{}", solved.stderr);
    assert!(solved.success().contains("28 passed; 0 failed"));
    let read = |path| fs::read(room.path(path)).unwrap();
    assert!(read("exam/uml/penguin.png") == read("exam/src/penguin/penguin.png"));
    assert_eq!(summary(&room.grade("exam")), "exam: 38 ok\n");

    let game = run(&mut room.cargo("exam", "run"), "1\n");
    assert!(!game.stderr.contains("Compiling"), "{}", game.stderr);
    assert!(game.success().contains("Pebble hits Dozer for 8."));
    let scratch = run(&mut room.cargo("exam", "run --example scratch"), "");
    assert!(scratch.success().ends_with("Dozer 20/50 HP\n"));
}

#[test]
fn the_starter_does_not_hide_the_warning_for_a_dropped_result() {
    let room = Room::new();
    room.exam("new exam").success();
    let path = room.path("exam/src/penguin/base.rs");
    let source = fs::read_to_string(&path).unwrap();
    let mistake = "hp.clamp(0, self.max_hp);";
    fs::write(
        path,
        source.replace(r#"todo!("PenguinState::set_hp")"#, mistake),
    )
    .unwrap();

    let check = run(&mut room.cargo("exam", "check --lib"), "");
    assert!(check.stderr.contains("unused return value"), "{check:?}");
}

#[test]
fn a_bare_offline_starter_can_be_solved_from_its_readme_with_no_registry_and_crlf() {
    let room = Room::new();
    room.exam("new exam --bare --offline").success();
    let base = fs::read_to_string(room.path("exam/src/penguin/base.rs")).unwrap();
    assert!(
        base.lines()
            .all(|line| line.is_empty() || line.starts_with("//"))
    );

    let given = ["src/penguin/mod.rs", "uml/penguin.png"];
    given
        .into_iter()
        .fold(Answer::from_scratch(), Answer::without)
        .save(&room.path("exam"));
    // Git on Windows checks out every text file with CRLF, even a vendored one.
    for file in WalkDir::new(room.path("exam")).into_iter().flatten() {
        if let Ok(text) = fs::read_to_string(file.path()) {
            fs::write(file.path(), text.replace('\n', "\r\n")).unwrap();
        }
    }
    let isolated = |mut command: std::process::Command| {
        command
            .env("CARGO_HOME", room.path("empty"))
            .env("XDG_CACHE_HOME", room.path("empty"));
        run(&mut command, "")
    };
    assert!(
        isolated(room.cargo("exam", "test"))
            .success()
            .contains("28 passed; 0 failed")
    );
    assert_eq!(isolated(room.command("pack exam --id 42")).stderr, "");
    let graded = isolated(room.command("grade 42_Q3.zip --vendor exam/vendor --format json"));
    assert_eq!(summary(&students(graded)), "42: 38 ok\n");

    let failed = isolated(room.command("new second --offline")).failure();
    assert!(failed.contains("run this once with a network"), "{failed}");
    assert!(!room.path("second").exists());
}

#[cfg(unix)]
#[test]
fn without_penguin_a_build_says_how_to_install_it() {
    let room = Room::new();
    room.exam("new exam").success();
    let path = crate::machine::sparse_path(&room);
    let build = run(room.cargo("exam", "check --lib").env("PATH", path), "");
    assert!(
        build.stderr.contains("To install it, run `cargo install"),
        "{}",
        build.stderr
    );
    build.success();
}

#[test]
fn a_folder_with_files_is_never_overwritten() {
    let room = Room::new();
    Answer::default()
        .with(".notes", "mine")
        .save(&room.path("exam"));
    assert!(
        room.exam("new exam")
            .failure()
            .contains("exam already has files")
    );
    assert!(
        room.exam("new exam/.notes")
            .failure()
            .contains("name a new or empty folder")
    );
    assert_eq!(fs::read_dir(room.path("exam")).unwrap().count(), 1);

    fs::remove_file(room.path("exam/.notes")).unwrap();
    room.exam("new exam").success();
}

#[cfg(target_os = "linux")]
#[test]
fn a_failure_half_way_leaves_nothing_that_blocks_another_try() {
    // Linux allows a path of up to 4095 bytes. In this folder the path of `build.rs` fits, but the
    // paths of the tests do not.
    let deep = vec!["a".repeat(199); 20].join("/") + "/" + &"b".repeat(75);
    let room = Room::new();
    let failure = room.exam(&format!("new {deep}")).failure();
    assert!(failure.contains("too long"), "{failure}");
    assert_eq!(fs::read_dir(room.path(".")).unwrap().count(), 0);

    let in_room = |words: &[&str]| {
        let mut command = std::process::Command::new(words[0]);
        run(command.args(&words[1..]).current_dir(room.path(".")), "").success()
    };
    in_room(&["mkdir", "-p", &deep]);
    room.exam(&format!("new {deep}")).failure();
    assert_eq!(in_room(&["ls", "-A", &deep]), "");
}
