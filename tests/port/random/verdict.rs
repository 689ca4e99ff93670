//! Decides whether the port kept its promise in one case.

use crate::support::Run;

/// The exit code of a Rust program that panicked.
const PANICKED: Option<i32> = Some(101);

/// How a case came out.
pub enum Verdict {
    /// Rust ran to the end, and printed what Java did.
    Same,
    /// Rust agreed with Java until it stopped, with this message, in a way that is allowed.
    Stopped(String),
    /// The promise is broken, in this way.
    Wrong(String),
}

impl Verdict {
    /// Compares the two runs of a case.
    pub fn of(java: &Run, rust: &Run) -> Self {
        if java.code != Some(0) {
            return Self::Wrong(format!("the generated Java failed: {}", java.stderr));
        }
        if rust.code == Some(0) && rust.stdout == java.stdout {
            return Self::Same;
        }
        let message = last_panic(&rust.stderr);
        let may_stop = message.contains("not yet implemented") || message.contains("with overflow");
        if rust.code == PANICKED && may_stop && java.stdout.starts_with(&rust.stdout) {
            return Self::Stopped(message.to_owned());
        }
        let [expected, found] = [java, rust].map(|it| it.stdout.split('\n').collect::<Vec<_>>());
        let pairs = expected.iter().zip(&found);
        let agreed = pairs.take_while(|(a, b)| a == b).count();
        Self::Wrong(format!(
            "line {} differs\n  Java: {:?}\n  Rust: {:?}\n  Rust's exit code: {:?}. Its last panic: {message:?}",
            agreed + 1,
            expected.get(agreed).unwrap_or(&""),
            found.get(agreed).unwrap_or(&""),
            rust.code,
        ))
    }
}

/// The message of the last panic. Any earlier one was caught, so it did not stop the program.
fn last_panic(stderr: &str) -> &str {
    let report = stderr.rsplit_once("panicked at");
    let message = report.and_then(|(_, report)| report.lines().nth(1));
    message.unwrap_or_default()
}
