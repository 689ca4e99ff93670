//! When the machine has trouble, the grader still gives the right mark, or stops with the real
//! cause.

#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use walkdir::WalkDir;

use crate::answer::Answer;
use crate::grading::no_floor_on_pow;
use crate::room::{Room, students, summary};
use crate::support::run;

/// A `PATH` with Rust and a linker, and no bubblewrap, cargo or `penguin`.
pub fn sparse_path(room: &Room) -> std::path::PathBuf {
    let bin = room.path("bin");
    fs::create_dir(&bin).unwrap();
    for tool in ["rustc", "cc", "ld"] {
        link_tool(&bin, tool);
    }
    bin
}

fn link_tool(bin: &Path, tool: &str) {
    let path = std::env::var_os("PATH").unwrap();
    let mut places = std::env::split_paths(&path).map(|folder| folder.join(tool));
    if let Some(real) = places.find(|place| place.exists()) {
        std::os::unix::fs::symlink(real, bin.join(tool)).unwrap();
    }
}

#[test]
fn after_one_run_it_needs_no_cargo() {
    let room = Room::with_class([("1", Answer::solution()), ("2", no_floor_on_pow())]);
    let bin = sparse_path(&room);
    let grade = |words| {
        let mut command = room.command(words);
        command.env("XDG_CACHE_HOME", room.path("cache"));
        command
    };

    let cold = run(grade("grade class").env("PATH", &bin), "").failure();
    assert!(cold.contains("run this once with a network"), "{cold}");
    run(&mut grade("grade class/1"), "").success();

    let warm = run(grade("grade class --format json").env("PATH", &bin), "");
    assert_eq!(warm.stderr, "");
    let points: Vec<u32> = students(warm)
        .iter()
        .map(|student| student.points)
        .collect();
    assert_eq!(points, [38, 33]);

    fs::remove_file(bin.join("cc")).unwrap();
    let unlinkable = run(grade("grade class --sandbox never").env("PATH", &bin), "").failure();
    assert!(
        unlinkable.contains("this machine cannot build"),
        "{unlinkable}"
    );
}

pub fn write_script(path: &Path, script: &str) {
    let _ = fs::remove_file(path);
    fs::write(path, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn no_setting_and_no_broken_file_spoils_the_cache() {
    let room = Room::with_class([("1", Answer::solution())]);
    let grade = || {
        let mut command = room.command("grade class --min 38");
        command.env("XDG_CACHE_HOME", room.path("cache"));
        command
    };
    let settings = [
        ("CARGO_PROFILE_DEV_PANIC", "abort"),
        ("CARGO_PROFILE_DEV_LTO", "fat"),
        ("CARGO_BUILD_TARGET", "wasm32-unknown-unknown"),
        ("RUSTFLAGS", "-Cpanic=abort"),
        ("RUSTC_WRAPPER", "missing"),
    ];
    run(grade().envs(settings), "").success();

    let mut cached = WalkDir::new(room.path("cache")).into_iter().flatten();
    let library = cached.find(|file| file.file_type().is_file()).unwrap();
    let whole = fs::read(library.path()).unwrap();
    fs::write(library.path(), &whole[..whole.len() / 2]).unwrap();
    run(&mut grade(), "").success();
    assert!(fs::read(library.path()).unwrap().len() > whole.len() / 2);
}

#[test]
fn a_linker_that_fails_after_the_rehearsal_costs_no_points() {
    let room = Room::with_class([("1", Answer::solution())]);
    let bin = sparse_path(&room);
    link_tool(&bin, "cargo");
    let (real, count) = (fs::read_link(bin.join("cc")).unwrap(), room.path("count"));

    // The linker runs first for the rehearsal, and a second time for the student.
    let grade = |failing_links: &str| {
        fs::write(&count, "0\n").unwrap();
        let script = format!(
            "read n < {count:?}; n=$((n + 1)); echo $n > {count:?}
            if [ $n {failing_links} ]; then echo 'No space left on device' >&2; exit 1; fi
            exec {real:?} \"$@\""
        );
        write_script(&bin.join("cc"), &script);
        let mut command = room.command("grade class --sandbox never --format json");
        run(command.env("PATH", &bin), "")
    };
    assert_eq!(summary(&students(grade("-eq 2"))), "1: 38 ok\n");
    for lasting in ["-ge 2", "-eq 2 -o $n -ge 4"] {
        let stopped = grade(lasting);
        assert_eq!(stopped.stdout, "");
        let failure = stopped.failure();
        assert!(
            failure.contains("this machine can no longer build"),
            "{failure}"
        );
        assert!(failure.contains("No space left on device"), "{failure}");
    }
}

#[test]
fn a_test_that_is_killed_once_is_run_again() {
    let room = Room::new();
    let killed_once = format!(
        r#"if std::fs::File::create_new({:?}).is_ok() {{
            std::process::Command::new("sh").args(["-c", "kill -9 $PPID"]).status().unwrap();
        }}"#,
        room.path("killed")
    );
    Answer::solution()
        .in_one_test(&killed_once)
        .save(&room.path("al"));
    assert_eq!(summary(&room.grade("al --sandbox never")), "al: 38 ok\n");
    assert!(room.path("killed").exists());
}

#[test]
fn without_a_temporary_folder_nobody_gets_a_mark() {
    let room = Room::with_class([("1.zip", Answer::solution()), ("2", Answer::solution())]);
    let stopped = run(
        room.command("grade class").env("TMPDIR", room.path("gone")),
        "",
    );
    assert_eq!(stopped.stdout, "");
    assert!(stopped.failure().contains("set TMPDIR to another folder"));
}

#[test]
fn rustups_choice_is_used_by_name_and_an_old_rustc_is_refused() {
    let room = Room::with_class([("1", Answer::solution())]);
    let bin = sparse_path(&room);
    let rustc = format!(
        r#"case $1 in -vV) echo "release: 1.85.1";;
        *) echo {:?}/"${{RUSTUP_TOOLCHAIN:-default}}";; esac"#,
        room.path("")
    );
    fs::create_dir_all(room.path("old/bin")).unwrap();
    write_script(&bin.join("rustc"), &rustc);
    write_script(&room.path("old/bin/rustc"), &rustc);

    let failure = |active: &str| {
        write_script(
            &bin.join("rustup"),
            &format!("echo '{active} (overridden)'"),
        );
        let mut command = room.command("grade class");
        run(command.env("PATH", &bin).env_remove("RUSTUP_TOOLCHAIN"), "").failure()
    };
    assert!(failure("old").contains("needs Rust 1.86 or later, and this is 1.85.1"));
    assert!(failure("./old").contains("default/bin/rustc"));
}
