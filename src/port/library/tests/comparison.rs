//! Each row of the library is called with edge values on the JVM and in a port. The port must give the same
//! outcome, or stop.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use super::TABLES;
use super::calls::{calls, java};
use crate::port::ir::ExprKind;
use crate::port::{Options, port, tests::read};
use crate::uml::Source;

/// The rows that no Java can call by itself. The tests of `traps/checks` run them.
#[rustfmt::skip]
const FOR_TESTS: [&str; 8] = [
    "containsEach", "containsExactly", "containsInAnyOrder", "containsOnly", "isDistinct", "Near", "TempDir",
    "Reserved",
];

const JAVA_DRIVER: &str = "public class Driver { public static void main(String[] counts) {
    for (int call = 0; call < counts.length; call++)
        for (int choice = 0; choice < Integer.parseInt(counts[call]); choice++)
            System.out.println(Calls.outcome(call, choice));
} }";

const RUST_DRIVER: &str = r#"fn main() {
    std::panic::set_hook(Box::new(|_| {}));
    for (call, count) in (0..).zip(std::env::args().skip(1)) {
        for choice in 0..count.parse().unwrap() {
            let outcome = std::panic::catch_unwind(|| ported::calls::outcome(call, choice));
            println!("{}", outcome.unwrap_or_else(|panic| {
                let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
                format!("panic: {:?}", text.unwrap_or_default())
            }));
        }
    }
}"#;

fn folder_with_calls() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("Calls.java"), java(&calls())).unwrap();
    folder
}

#[test]
fn each_row_has_a_call() {
    let project = read(folder_with_calls().path());
    let called: Vec<_> = project
        .facts
        .world
        .expressions()
        .filter_map(|value| match &value.kind {
            ExprKind::Library(call) => Some((call.row.name, call.row.parameters, call.row.rust)),
            _ => None,
        })
        .collect();
    let rows = TABLES
        .into_iter()
        .flatten()
        .filter(|row| !FOR_TESTS.contains(&row.name));
    let missing = rows.filter(|row| !called.contains(&(row.name, row.parameters, row.rust)));
    assert_eq!(
        missing
            .map(|row| format!("{}: {}", row.name, row.rust))
            .collect::<Vec<_>>()
            .join("\n"),
        ""
    );
}

fn output_of(command: &mut Command, folder: &Path) -> String {
    let output = command
        .current_dir(folder)
        .env("TZ", "UTC")
        .env_remove("CARGO_TARGET_DIR")
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs a JDK"]
fn each_call_gives_what_java_gives_or_stops() {
    let (calls, folder) = (calls(), folder_with_calls());
    let (in_java, in_rust) = (folder.path(), folder.path().join("ported"));
    let counts: Vec<String> = calls
        .iter()
        .map(|call| call.choices().to_string())
        .collect();
    port(&Source::new(in_java), &in_rust, &Options::default(), |_| {
        Ok(())
    })
    .unwrap();
    fs::write(in_java.join("Driver.java"), JAVA_DRIVER).unwrap();
    fs::write(in_rust.join("src/main.rs"), RUST_DRIVER).unwrap();
    output_of(
        Command::new("javac").args([
            "-encoding",
            "UTF-8",
            "-XDstringConcat=inline",
            "Calls.java",
            "Driver.java",
        ]),
        in_java,
    );
    let settings = [
        "-Dfile.encoding=UTF-8",
        "-Dsun.jnu.encoding=UTF-8",
        "-Duser.language=en",
        "-XX:-OmitStackTraceInFastThrow",
    ];
    let expected = output_of(
        Command::new("java")
            .args(settings)
            .arg("Driver")
            .args(&counts),
        in_java,
    );
    let actual = output_of(
        Command::new("cargo")
            .args(["run", "--offline", "--quiet"])
            .args(&counts),
        &in_rust,
    );

    assert_eq!(expected.lines().count(), actual.lines().count());
    let is_stop = |outcome: &str| {
        outcome.starts_with("panic: ")
            && (outcome.contains("not yet implemented") || outcome.contains("with overflow"))
    };
    let (mut outcomes, mut faults) = (expected.split('\n').zip(actual.split('\n')), Vec::new());
    for call in &calls {
        let own: Vec<(&str, &str)> = outcomes.by_ref().take(call.choices()).collect();
        let differences = own
            .iter()
            .enumerate()
            .filter(|(_, (java, rust))| java != rust && !is_stop(rust));
        let describe = |(choice, (java, rust)): (usize, &(&str, &str))| {
            format!(
                "{}\n  for {}\n  Java: {java}\n  Rust: {rust}",
                call.code,
                call.values(choice)
            )
        };
        faults.extend(differences.step_by(7).take(2).map(describe));
        if own.iter().all(|(_, rust)| is_stop(rust)) {
            faults.push(format!("{}\n  always stops: {}", call.code, own[0].1));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
