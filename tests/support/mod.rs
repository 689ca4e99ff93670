//! Running the real `penguin` program from a test.

#![allow(dead_code, reason = "each suite compiles this module and uses a part")]

pub mod pty;
pub mod sources;

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

/// The `penguin` program with these arguments, ready for [`run`].
///
/// The tests grade only their own code, so they still run on a machine that has no sandbox.
pub fn penguin(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_penguin"));
    command.args(args).env_remove("CLICOLOR_FORCE");
    if args.starts_with(&["exam", "grade"]) && !args.contains(&"--sandbox") && !has_sandbox() {
        command.arg("--sandbox=never");
    }
    command
}

/// Whether this machine has a Landlock that the grader can use.
#[cfg(target_os = "linux")]
pub fn has_sandbox() -> bool {
    use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};

    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    strict.handle_access(AccessFs::Refer).is_ok()
}

#[cfg(not(target_os = "linux"))]
pub fn has_sandbox() -> bool {
    false
}

/// Whether these tests were started with SIGHUP ignored. Each program that they start then is too.
pub fn is_under_nohup() -> bool {
    let survivor = Command::new("sh").args(["-c", "kill -HUP $$"]).status();
    survivor.is_ok_and(|status| status.success())
}

/// What a finished process left behind.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `command` to its end, with `input` on its standard input.
pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the program starts");
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // The program may well exit before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        code: output.status.code(),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

impl Run {
    /// Asserts exit 0, and returns standard output.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Asserts exit 1, and returns standard error.
    #[track_caller]
    pub fn failure(self) -> String {
        assert_eq!(self.code, Some(1), "{}{}", self.stdout, self.stderr);
        self.stderr
    }
}
