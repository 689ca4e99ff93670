//! Small programs whose Java is easy to port wrongly.

use std::fs;
use std::process::Command;

use crate::{Ported, in_tests, run};

/// The names of folders under `traps`. Each has a Java program, and the output that Java prints for
/// it.
const TRAPS: [&str; 14] = [
    "ties",
    "patterns",
    "files",
    "dates",
    "shortcuts",
    "targets",
    "moments",
    "aliases",
    "look_alikes",
    "classes",
    "library",
    "timing",
    "names",
    "vanishing",
];

fn expected_of(trap: &str) -> String {
    fs::read_to_string(in_tests(&format!("port/traps/{trap}/main.out"))).unwrap()
}

#[test]
fn the_traps_mean_what_they_meant() {
    for trap in TRAPS {
        let (ported, outcome) = Ported::try_from(&in_tests("port/traps").join(trap), &[]);
        outcome.success();
        assert_eq!(ported.cargo(&["run"], "").success(), expected_of(trap));
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_prints_what_the_traps_expect() {
    for trap in TRAPS {
        let mut java = Command::new("java");
        java.args(["-Dfile.encoding=UTF-8", "-Duser.language=en"])
            .arg(in_tests(&format!("port/traps/{trap}/Main.java")));
        assert_eq!(run(&mut java, "").success(), expected_of(trap));
    }
}

#[test]
fn no_test_that_junit_fails_passes_or_vanishes() {
    let (ported, outcome) = Ported::try_from(&in_tests("port/traps/junit"), &[]);
    outcome.success();
    let results = ported.cargo(&["test", "--test", "junit"], "").stdout;
    assert!(results.contains(" 0 passed; 10 failed"), "{results}");
    assert!(!results.contains("rustc refused"), "{results}");
}
