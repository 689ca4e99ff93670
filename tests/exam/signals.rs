//! Stopping and pausing: a test that waits, Ctrl-C, Ctrl-Z and a closed window.

#![cfg(target_os = "linux")]

use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use expect_test::expect;
use rustix::process::{Pid, Signal, kill_process};

use crate::answer::Answer;
use crate::room::{Room, sandbox_settings, summary};
use crate::support::is_under_nohup;

/// The command lines of this machine's processes that have `mark` in them.
fn processes_with(mark: &str) -> Vec<String> {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let commands = processes.flat_map(|process| fs::read_to_string(process.path().join("cmdline")));
    commands.filter(|command| command.contains(mark)).collect()
}

fn eventually(what: &str, condition: impl Fn() -> bool) {
    let tries = (0..3000).map(|_| thread::sleep(Duration::from_millis(10)));
    assert!(tries.into_iter().any(|()| condition()), "{what}");
}

/// An answer that starts three `sleep`s, whose argument is `mark`, and then waits.
fn sleeper(mark: &str) -> Answer {
    Answer::solution().in_one_test(&format!(
        r#"for _ in 0..3 {{ std::process::Command::new("sleep").arg("{mark}").spawn().unwrap(); }}
        std::thread::sleep(std::time::Duration::from_secs(90));"#
    ))
}

#[test]
fn a_test_that_waits_is_stopped_with_all_that_it_started() {
    let mark = format!("90.1{}", std::process::id());
    let room = Room::with_class([("al", sleeper(&mark))]);
    for sandbox in sandbox_settings() {
        let class = room.grade(&format!("class/al --timeout 2 --sandbox {sandbox}"));
        expect![[r#"
            al: 37 ok
              penguin_test::test_set_name: the test timed out; look for an endless loop
        "#]]
        .assert_eq(&summary(&class));
        eventually("a process was left behind", || {
            processes_with(&mark).is_empty()
        });
    }
}

/// Starts `command`, and waits until a process with `mark` runs.
fn start(command: &mut Command, mark: &str) -> Child {
    let command = command.stdout(Stdio::piped()).stderr(Stdio::null());
    let grader = command.spawn().unwrap();
    eventually("the test never started", || {
        !processes_with(mark).is_empty()
    });
    grader
}

fn send(grader: &Child, signal: Signal) {
    kill_process(Pid::from_child(grader), signal).unwrap();
}

#[test]
fn a_signal_to_stop_leaves_no_process_and_no_file() {
    let mark = format!("90.2{}", std::process::id());
    let room = Room::with_class([("al", sleeper(&mark))]);
    fs::create_dir(room.path("tmp")).unwrap();
    for signal in [Signal::INT, Signal::HUP] {
        if signal == Signal::HUP && is_under_nohup() {
            continue;
        }
        let mut command = room.command("grade class --timeout 60 --sandbox never");
        let mut grader = start(command.env("TMPDIR", room.path("tmp")), &mark);
        send(&grader, signal);
        assert_eq!(grader.wait().unwrap().code(), Some(1));
        eventually("a process was left behind", || {
            processes_with(&mark).is_empty()
        });
        assert_eq!(fs::read_dir(room.path("tmp")).unwrap().count(), 0);
    }
}

#[test]
fn neither_ctrl_z_nor_a_hangup_under_nohup_costs_a_point() {
    // The answer waits for a file. It can pass only on its first run, so the grader's second try
    // cannot hide a timeout.
    let mark = format!("90.3{}", std::process::id());
    let room = Room::new();
    let (go, used) = (room.path("go"), room.path("used"));
    let waits = format!(
        r#"std::fs::File::create_new({used:?}).unwrap();
        std::process::Command::new("sleep").arg("{mark}").spawn().unwrap();
        while !std::path::Path::new({go:?}).exists() {{
            std::thread::sleep(std::time::Duration::from_millis(10));
        }}
        std::thread::sleep(std::time::Duration::from_millis(200));"#
    );
    Answer::solution()
        .in_one_test(&waits)
        .save(&room.path("al"));

    let plain = room.command("grade al --timeout 2 --sandbox never --min 38");
    let mut nohup = Command::new("nohup");
    nohup.arg(plain.get_program()).args(plain.get_args());
    nohup.envs(
        plain
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    let grader = start(nohup.current_dir(room.path(".")), &mark);

    send(&grader, Signal::STOP);
    send(&grader, Signal::HUP);
    thread::sleep(Duration::from_millis(2100));
    fs::write(go, "").unwrap();
    send(&grader, Signal::CONT);
    let output = grader.wait_with_output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stdout)
    );
}
