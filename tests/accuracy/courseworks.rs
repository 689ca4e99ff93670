//! How many tests of the courseworks in `tests/java/courseworks` pass when they are ported.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::support::{penguin, run};

#[test]
#[ignore = "ports and builds six crates"]
fn every_ported_test_passes() {
    let courseworks = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/java/courseworks");
    let (mut tests, mut passed) = (0, 0);
    for entry in WalkDir::new(courseworks)
        .min_depth(1)
        .max_depth(1)
        .sort_by_file_name()
    {
        let project = entry.unwrap().into_path();
        if project.is_dir() {
            // The run of `main` counts as one more test.
            let (own_tests, own_passed) =
                (junit_tests_in(&project) + 1, passed_in_port_of(&project));
            println!(
                "{}: {own_passed} of {own_tests} pass",
                project.file_name().unwrap().display()
            );
            tests += own_tests;
            passed += own_passed;
        }
    }
    println!("all courseworks: {passed} of {tests} pass");
    assert_eq!((passed, tests), (97, 97));
}

fn junit_tests_in(project: &Path) -> usize {
    let paths = WalkDir::new(project)
        .into_iter()
        .map(|it| it.unwrap().into_path());
    let sources = paths.filter(|it| it.extension().is_some_and(|it| it == "java"));
    let tests_in = |source: String| {
        source
            .lines()
            .filter(|it| it.trim().starts_with("@Test"))
            .count()
    };
    sources
        .map(|it| tests_in(fs::read_to_string(it).unwrap()))
        .sum()
}

fn passed_in_port_of(project: &Path) -> usize {
    let folder = TempDir::new().unwrap();
    let ported = folder.path().join("ported");
    run(penguin(&["port", "-o"]).arg(&ported).arg(project), "").success();
    let cargo = |words: &[&str], input: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(words).env_remove("CARGO_TARGET_DIR");
        run(cargo.current_dir(&ported), input).stdout
    };
    let results = cargo(&["test", "--tests", "--no-fail-fast"], "");
    let passed = results.lines().filter(|it| it.ends_with(" ... ok")).count();

    let [input, expected] =
        ["main.in", "main.out"].map(|it| fs::read_to_string(project.join(it)).unwrap());
    passed + usize::from(cargo(&["run"], &input) == expected)
}
