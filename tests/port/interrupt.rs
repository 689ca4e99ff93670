//! Ctrl-C during a port.

use std::fs;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Stdio;
use std::thread::yield_now;

use rustix::process::{Pid, Signal, kill_process_group};
use tempfile::TempDir;

use crate::in_tests;
use crate::support::penguin;

#[test]
fn ctrl_c_leaves_no_folder_behind() {
    let (temporary, home) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let output = home.path().join("ported");
    let mut child = penguin(&["port", "-o"])
        .args([&output, &in_tests("java/courseworks/canteen")])
        .env("TMPDIR", temporary.path())
        .stdout(Stdio::null())
        .process_group(0)
        .spawn()
        .unwrap();
    let is_empty = || fs::read_dir(temporary.path()).unwrap().next().is_none();
    while is_empty() {
        assert!(child.try_wait().unwrap().is_none(), "it ended too soon");
        yield_now();
    }
    kill_process_group(Pid::from_child(&child), Signal::INT).unwrap();

    assert_eq!(child.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert!(is_empty() && !output.exists());
}
