//! `penguin league`, run as a process.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::process::Stdio;

use expect_test::expect;
use support::pty::Pty;
use support::{Run, penguin, run};
use tempfile::TempDir;

const GAME: &str = include_str!("../../docs/league/melee.in");
const OUTPUT: &str = include_str!("../../docs/league/melee.ref");

/// A temporary folder with these files in it.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn league(folder: &TempDir, args: &[&str]) -> Run {
    run(penguin(&["league"]).args(args).current_dir(folder), GAME)
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn the_samples_match_their_references() {
    expect![[r#"
        ok    angels
        ok    duel
        ok    melee
        passed: 3 of 3
    "#]]
    .assert_eq(&run(&mut penguin(&["league", "--check", "docs/league"]), "").success());
}

#[test]
fn files_and_standard_streams_give_the_same_bytes() {
    let folder = folder(&[("game.in", GAME), ("game.out", &OUTPUT.repeat(2))]);
    for args in [&["game.in"][..], &["game.in", "-"], &["-"], &["-", "-"]] {
        assert_eq!(league(&folder, args).success(), OUTPUT);
    }
    for args in [["game.in", "game.out"], ["-", "new.out"]] {
        assert_eq!(league(&folder, &args).success(), "");
        assert_eq!(read(&folder, args[1]), OUTPUT);
    }
}

#[test]
fn a_file_from_windows_gives_the_same_result() {
    let saved = format!("\u{feff}{}", GAME.replace('\n', "\r\n"));
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, saved.into_bytes()] {
        assert_eq!(run(&mut penguin(&["league", "-"]), bytes).success(), OUTPUT);
    }
}

#[test]
fn a_failure_leaves_the_output_as_it_was() {
    let bad = GAME.replace("Dracula,3,6", "Dracula,3");
    let folder = folder(&[
        ("bad.in", &bad),
        ("game.in", GAME),
        ("game.out", "precious"),
    ]);
    expect![[r#"
        error: bad.in: line 41: expected a comma before the column of Dracula, found "Spawner"
    "#]]
    .assert_eq(&league(&folder, &["bad.in", "game.out"]).failure());
    let missing = league(&folder, &["missing.in", "game.out"]).failure();
    assert!(missing.starts_with("error: cannot read missing.in"));
    let unwritable = league(&folder, &["game.in", "missing/game.out"]).failure();
    assert!(unwritable.starts_with("error: cannot write missing/game.out"));
    assert_eq!(read(&folder, "game.out"), "precious");
}

#[test]
fn the_output_cannot_be_the_input() {
    let folder = folder(&[("game.in", GAME)]);
    assert!(
        league(&folder, &["game.in", "./game.in"])
            .failure()
            .contains("would replace ./game.in, which is read")
    );
    assert_eq!(read(&folder, "game.in"), GAME);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let rounds = format!(
        "1 1 L 1 K 0 0 50000 {}{}",
        "_ ".repeat(50_000),
        "0 ".repeat(50_000)
    );
    let folder = folder(&[("long.in", &rounds)]);
    let mut command = penguin(&["league", "long.in"]);
    command
        .current_dir(&folder)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let ending = child.wait_with_output().unwrap();
    assert_eq!((ending.status.code(), ending.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_checker_shows_the_first_difference_of_each_case() {
    let game = "1 1 L 2 P 0 0 W 0 0 1 __";
    let cases = [
        (
            "deep/er/spaced",
            game,
            "\r\nP  0 200 246 0 0 \r\n\r\nW\tdead",
        ),
        ("long", game, "P 0 200 246 0 0\nW dead\nK dead\n"),
        ("short", game, "P 0 200 246 0 0\n"),
        ("wrong", game, "\nP 0 200 245 0 0\u{1b}\nW alive\n"),
        ("bad", "1 1 X", ""),
        ("._from_macos", "\0", ""),
    ];
    let folder = folder(&[]);
    fs::create_dir_all(folder.path().join("deep/er")).unwrap();
    for (name, input, reference) in cases {
        fs::write(folder.path().join(format!("{name}.in")), input).unwrap();
        fs::write(folder.path().join(format!("{name}.ref")), reference).unwrap();
    }
    let checked = league(&folder, &["--check", "."]);
    assert_eq!(checked.code, Some(1));
    expect![[r#"
        FAIL  bad
              ./bad.in: line 1: expected row 0 of the map (1 of the letters L V D W), found 'X' at place 1 of "X"
        ok    deep/er/spaced
        FAIL  long
              expected "K dead" (line 3 of the reference)
              found    the end of the output
        FAIL  short
              expected the end of the reference
              found    "W dead" (line 2 of the output)
        FAIL  wrong
              expected "P 0 200 245 0 0�" (line 2 of the reference)
              found    "P 0 200 246 0 0" (line 1 of the output)
        passed: 1 of 5
    "#]].assert_eq(&checked.stdout.replace('\\', "/"));
}

#[test]
fn the_checker_fails_with_nothing_to_compare() {
    let folder = folder(&[("empty/notes.txt", ""), ("lone/game.in", GAME)]);
    assert!(
        league(&folder, &["--check", "empty"])
            .failure()
            .contains("no case in empty")
    );
    assert!(
        league(&folder, &["--check", "missing"])
            .failure()
            .contains("not a folder")
    );
    let lone = league(&folder, &["--check", "lone"]);
    assert_eq!(lone.code, Some(1));
    assert!(lone.stdout.contains("game.ref") && lone.stdout.contains("passed: 0 of 1"));
}

#[test]
fn bad_usage_is_exit_2() {
    for args in [
        &[][..],
        &["--watch"],
        &["a.in", "--check", "."],
        &["a", "b", "c"],
    ] {
        assert_eq!(league(&folder(&[]), args).code, Some(2), "{args:?}");
    }
}

#[test]
fn watching_needs_a_terminal() {
    assert!(
        league(&folder(&[]), &["-", "--watch"])
            .failure()
            .contains("needs a terminal")
    );
}

#[test]
fn watching_steps_plays_and_goes_back() {
    let mut replay = Pty::spawn(&["league", "docs/league/angels.in", "--watch"]);
    replay.wait_for("A replay");
    replay.send("\r");
    replay.wait_for("Round 0 of 4");
    replay.send("\x1b[C\x1b[C\x1b[C");
    replay.wait_for("Player Wizard 1 was brought to life by an angel");
    replay.send(" ");
    replay.wait_for("Rogue 0 reached level 5");
    replay.send("\x1b[D");
    replay.wait_for("Round 3 of 4");
    replay.quit_with("q");
}
