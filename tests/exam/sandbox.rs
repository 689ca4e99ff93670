//! Other people's code runs in a sandbox or not at all.
//!
//! These tests are safe to run: every process has an end, and every file and listener belongs to
//! the test itself.

#![cfg(target_os = "linux")]

use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter, apply_filter};

use crate::machine::write_script;
use crate::room::Room;
use crate::small::{self, marks, right, running};
use crate::support::pty::Pty;
use crate::support::{Run, has_sandbox, run};

const GRADE: &str = "grade class --assignment lab --format json";

/// Does `work` on a thread for which, as for all that it starts, the kernel seems to have no
/// Landlock.
fn without_landlock<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let missing = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
    let processor = env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor).unwrap();
    let filtered = || {
        apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        work()
    };
    thread::scope(|scope| scope.spawn(filtered).join().unwrap())
}

/// A `PATH` with Rust and a linker, and no bubblewrap.
fn without_bubblewrap(room: &Room) -> PathBuf {
    let (bin, path) = (room.path("bin"), env::var_os("PATH").unwrap());
    fs::create_dir_all(&bin).unwrap();
    for tool in ["rustc", "cargo", "cc", "ld"] {
        let mut places = env::split_paths(&path).map(|folder| folder.join(tool));
        if !bin.join(tool).exists() {
            symlink(places.find(|place| place.exists()).unwrap(), bin.join(tool)).unwrap();
        }
    }
    bin
}

fn with_landlock(room: &Room, words: &str) -> Option<Run> {
    has_sandbox().then(|| {
        run(
            room.command(words).env("PATH", without_bubblewrap(room)),
            "",
        )
    })
}

fn with_bubblewrap(room: &Room, words: &str) -> Option<Run> {
    let trial = Command::new("bwrap")
        .args(["--unshare-net", "--ro-bind", "/", "/", "true"])
        .output();
    let words = format!("{words} --sandbox always");
    trial
        .is_ok_and(|trial| trial.status.success())
        .then(|| without_landlock(|| room.exam(&words)))
}

/// A run in each sandbox that this machine has. CI must have both.
fn in_each_sandbox(room: &Room, words: &str) -> Vec<Run> {
    let runs: Vec<Run> = [with_landlock(room, words), with_bubblewrap(room, words)]
        .into_iter()
        .flatten()
        .collect();
    assert!(runs.len() == 2 || env::var_os("PENGUIN_TEST_BOTH_SANDBOXES").is_none());
    runs
}

#[test]
fn nothing_outside_can_be_read_changed_or_signalled() {
    let room = small::room([]);
    room.write("notes.txt", "mine");
    let (notes, tests) = (room.path("notes.txt"), room.path("lab/tests/it.rs"));
    let listener = std::os::unix::net::UnixListener::bind(room.path("socket")).unwrap();
    let attempts = format!(
        r#"use std::os::unix::{{fs::PermissionsExt, net::UnixStream}};
        use std::{{fs, process::Command}};
        let shell = |line: &str| Command::new("sh").args(["-c", line]).status().unwrap().success();
        let reached = [
            fs::read({tests:?}).is_ok(),
            fs::read("/proc/self/maps").is_ok(),
            fs::read_dir({:?}).is_ok(),
            fs::write({notes:?}, "changed").is_ok(),
            fs::remove_file({notes:?}).is_ok(),
            fs::hard_link({notes:?}, "link").is_ok(),
            fs::set_permissions({notes:?}, fs::Permissions::from_mode(0)).is_ok(),
            UnixStream::connect({:?}).is_ok(),
            shell("kill -0 {}"),
        ];
        assert_eq!(reached, [false; 9]);
        fs::write("own.txt", "").unwrap();
        fs::copy("own.txt", "copy.txt").unwrap();
        assert!(std::env::current_exe().unwrap().is_file() && shell("true"))"#,
        room.path("class"),
        listener.local_addr().unwrap().as_pathname().unwrap(),
        std::process::id(),
    );
    running(&attempts).save(&room.path("class/al"));

    for run in in_each_sandbox(&room, GRADE) {
        assert_eq!(marks(&run), "al 10", "{run:?}");
    }
    assert_eq!(room.read("notes.txt"), "mine");
    assert_ne!(notes.metadata().unwrap().permissions().mode() & 0o777, 0);
    // Without a sandbox the same attempts succeed, which shows that they work.
    let unguarded = room.exam(&format!("{GRADE} --sandbox never"));
    assert!(
        unguarded
            .stdout
            .contains("left: [true, true, true, true, true, false, false, true, true]"),
        "{unguarded:?}"
    );
}

#[test]
fn a_test_can_start_some_processes_and_not_hundreds_even_for_root() {
    let starts = r#"let start = |_| std::process::Command::new("sleep").arg("20").spawn().ok();
        let started = (0..400).map_while(start).count();
        assert!((10..400).contains(&started), "{started} started")"#;
    let room = small::room([("al", running(starts))]);
    for run in in_each_sandbox(&room, &format!("{GRADE} --timeout 30")) {
        assert_eq!(marks(&run), "al 10", "{run:?}");
    }
}

#[test]
fn a_test_that_needs_a_network_gets_its_own_from_bubblewrap() {
    let room = small::room([("al", right())]);
    let listens = r#"std::net::TcpListener::bind("127.0.0.1:0").unwrap(); assert_eq!"#;
    room.edit("lab/tests/it.rs", "assert_eq!", listens);
    if let Some(run) = with_landlock(&room, GRADE) {
        assert!(
            run.failure()
                .contains("Landlock: the solution fails inside it")
        );
    }
    if with_bubblewrap(&room, GRADE).is_some() {
        assert_eq!(marks(&room.exam(GRADE)), "al 10");
    }
}

#[test]
fn without_a_sandbox_only_your_own_work_is_graded() {
    let room = small::room([]);
    let ran = room.path("ran");
    running(&format!("std::fs::write({ran:?}, \"\").unwrap()")).save(&room.path("class/al"));
    room.exam("new mine --assignment lab").success();
    let path = without_bubblewrap(&room);
    let exam = |folder: &str, words: &str| {
        let mut command = room.plain_command(words);
        without_landlock(|| {
            run(
                command.env("PATH", &path).current_dir(room.path(folder)),
                "",
            )
        })
    };

    for (folder, words) in [
        ("", GRADE),
        ("", "grade class/al --assignment lab"),
        ("mine", "grade --sandbox always"),
    ] {
        let refusal = exam(folder, words).failure();
        let ways = [
            "WSL",
            "container",
            "--sandbox never",
            "no Landlock",
            "cannot run bwrap",
        ];
        assert!(ways.iter().all(|way| refusal.contains(way)), "{refusal}");
    }
    // This only pretends to be a sandbox, which the proof finds out.
    write_script(
        &path.join("bwrap"),
        r#"while [ "$1" != /bin/sh ]; do shift; done; exec "$@""#,
    );
    assert!(
        exam("", GRADE)
            .failure()
            .contains("bubblewrap: it did not stop a read")
    );
    assert!(!ran.exists());

    for (folder, words) in [("mine", "grade"), ("mine", "pack --id 7"), ("lab", "check")] {
        exam(folder, words).success();
    }
    assert_eq!(
        marks(&exam("", &format!("{GRADE} --sandbox never"))),
        "al 10"
    );
}

#[test]
fn without_a_sandbox_a_terminal_is_asked_whose_one_folder_is() {
    let room = small::room([("al", right())]);
    for (answer, outcome) in [("y\r", "10/10 points"), ("\r", "--sandbox never")] {
        let mut command = room.plain_command("grade class/al --assignment lab");
        command.env("PATH", without_bubblewrap(&room));
        let mut terminal = without_landlock(|| Pty::run(&command));
        terminal.wait_for("Is it your own work?");
        terminal.send(answer);
        terminal.wait_for(outcome);
    }
}
