//! Small programs whose Java is easy to port wrongly.

use std::fs;
use std::process::Command;

use crate::{Ported, in_tests, run};

/// The names of folders under `traps`. Each has a Java program, and the output that Java prints for
/// it.
const TRAPS: [&str; 16] = [
    "objects",
    "containers",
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

#[test]
fn a_check_of_assertj_or_hamcrest_passes_only_if_it_holds() {
    let (ported, outcome) = Ported::try_from(&in_tests("port/traps/checks"), &[]);
    outcome.success();
    let results = |class| ported.cargo(&["test", "--test", "junit", class], "").stdout;
    let (holding, broken) = (results("holding_test"), results("broken_test"));
    assert!(holding.contains(" 15 passed; 0 failed"), "{holding}");
    assert!(broken.contains(" 0 passed; 15 failed"), "{broken}");
    assert!(!broken.contains("not yet implemented"), "{broken}");
}

/// Each of these projects has tests that pass in Java, and that a careless port fails. The numbers say how many
/// pass here, and how many stop at a `todo!()`.
#[test]
fn where_rust_differs_a_test_passes_or_stops() {
    for (project, passed, stopped) in [("cycle", 1, 0), ("documented", 7, 1), ("library", 21, 7)] {
        let (ported, outcome) = Ported::try_from(&in_tests("port/differences").join(project), &[]);
        outcome.success();
        let results = ported.cargo(&["test", "--test", "junit"], "").stdout;
        assert!(
            results.contains(&format!(" {passed} passed; {stopped} failed")),
            "{results}"
        );
        assert_eq!(
            results.matches("not yet implemented").count(),
            stopped,
            "{results}"
        );
    }
}
