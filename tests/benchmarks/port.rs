//! Porting, with and without cargo's checks, and how it scales.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::measure::{Report, measure, median};
use crate::support::penguin;

const COURSEWORKS: [&str; 5] = ["spreadsheet", "football", "canteen", "parking", "laundry"];

pub fn run(report: &mut Report) {
    let scratch = TempDir::new().unwrap();
    let [small, large] = [3000, 30_000].map(|lines| project(scratch.path(), lines));

    let checked = seconds(&small, 3, |_| {});
    report.under("3,000 lines, with cargo's checks", checked, "s", 5.9);

    // This folder's `cargo` is a stand-in that succeeds at once, so only our own work is timed.
    let tools = scratch.path().join("tools");
    fs::create_dir(&tools).unwrap();
    fs::copy("/bin/true", tools.join("cargo")).unwrap();
    let without_cargo =
        |java: PathBuf| seconds(&java, 3, |command| _ = command.env("PATH", &tools));
    let [small, large] = [small, large].map(without_cargo);
    report.under("3,000 lines, without them", small, "s", 0.5);
    report.under(
        "ten times the source takes",
        large / small,
        "times as long",
        12.0,
    );

    let [short, long] = [100, 1000].map(|methods| without_cargo(chain(scratch.path(), methods)));
    report.under(
        "ten times the chain of calls takes",
        long / short,
        "times as long",
        12.0,
    );
}

/// A class in which each method calls the next. Only the last one changes the object and throws, so
/// both facts must travel up the whole chain.
fn chain(scratch: &Path, methods: usize) -> PathBuf {
    let link = |number| {
        format!(
            "void step{number}() throws Exception {{ step{}(); }}\n",
            number + 1
        )
    };
    let links: String = (0..methods).map(link).collect();
    let last = format!(
        "void step{methods}() throws Exception {{ if (count++ > 0) throw new Exception(); }}"
    );
    let file = scratch.join(format!("Chain{methods}.java"));
    fs::write(
        &file,
        format!("class Chain {{\nint count;\n{links}{last}\n}}"),
    )
    .unwrap();
    file
}

fn seconds(java: &Path, runs: usize, adjust: impl Fn(&mut Command)) -> f64 {
    median((0..runs).map(|_| {
        let output = TempDir::new().unwrap();
        let mut command = penguin(&["port", "-o"]);
        command.arg(output.path().join("ported")).arg(java);
        adjust(&mut command);
        measure(1, &mut command).seconds
    }))
}

/// Copies of the courseworks, each in a package of its own, until there are that many `lines`.
fn project(scratch: &Path, lines: usize) -> PathBuf {
    let courseworks = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/java/courseworks");
    let (folder, mut written) = (scratch.join(format!("java-{lines}")), 0);
    for (copy, name) in COURSEWORKS.iter().cycle().enumerate() {
        if written >= lines {
            break;
        }
        let files = WalkDir::new(courseworks.join(name)).into_iter();
        for file in files.map(|it| it.unwrap().into_path()) {
            if file.extension().is_some_and(|it| it == "java") {
                let text = in_package(&format!("copy{copy}"), &fs::read_to_string(&file).unwrap());
                let path = folder
                    .join(copy.to_string())
                    .join(file.strip_prefix(&courseworks).unwrap());
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                written += text.lines().count();
                fs::write(path, text).unwrap();
            }
        }
    }
    folder
}

fn in_package(package: &str, java: &str) -> String {
    if !java.contains("package ") {
        return format!("package {package};\n{java}");
    }
    let moved = |line: &str| match line.split_once(' ') {
        Some((word @ ("package" | "import"), path))
            if !["java", "org.", "static "]
                .iter()
                .any(|it| path.starts_with(it)) =>
        {
            format!("{word} {package}.{path}\n")
        }
        _ => format!("{line}\n"),
    };
    java.lines().map(moved).collect()
}
