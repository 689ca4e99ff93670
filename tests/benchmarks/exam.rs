//! Figures for `exam`: grading one submission, and grading a class compared with running
//! `cargo test` in each student's crate.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::measure::{Report, measure};
use crate::support::penguin;

const CLASS: usize = 100;
const LARGE_CLASS: usize = 1000;

/// Each student's answer is `src/penguin` with one of these edits, in turn. The first changes
/// nothing.
const MISTAKES: [(&str, &str); 4] = [
    ("", ""),
    ("hp.clamp(0, self.max_hp)", "hp"),
    ("pow.max(0)", "pow"),
    ("self.pow() / 2", "(self.pow() + 1) / 2"),
];

pub fn run(report: &mut Report) {
    let room = tempfile::tempdir().unwrap();
    let students: Vec<String> = (0..CLASS).map(|number| format!("class/{number}")).collect();
    for (number, student) in students.iter().enumerate() {
        write_student(&room.path().join(student), number);
    }
    // `--min` proves that each run really graded the answers. The worst mistake still scores 26.
    let regrade = |paths: &[String], min| {
        let mut command = penguin(&["exam", "grade", "--min", min]);
        command.args(paths).current_dir(&room);
        command.env("XDG_CACHE_HOME", room.path().join("cache"));
        command
    };
    let grade = |paths: &[String], min| {
        let mut command = regrade(paths, min);
        command.arg("--fresh");
        command
    };

    let first = measure(1, &mut grade(&students[..1], "38"));
    report.figure(
        "one submission, compiling the dependencies",
        first.seconds,
        "s",
    );
    let later = measure(5, &mut grade(&students[..1], "38"));
    report.under("one submission, after that", later.seconds, "s", 2.0);

    let class = ["class".to_owned()];
    let (ours, peak) = watch(&mut grade(&class, "26"));
    let cargo: f64 = students
        .iter()
        .map(|student| cargo_test(&room.path().join(student)))
        .sum();
    report.figure(&format!("a class of {CLASS}"), ours, "s");
    report.figure("`cargo test` in each of its crates", cargo, "s");
    report.at_least("the grader is faster by", cargo / ours, "times", 8.0);

    write_student(&room.path().join("class/late"), CLASS);
    let again = measure(1, &mut regrade(&class, "26"));
    report.under(
        "the class again, with one more student",
        again.seconds,
        "s",
        3.0,
    );

    for number in CLASS + 1..LARGE_CLASS {
        write_answer(&room.path().join(format!("class/{number}")), number);
    }
    let (large, large_peak) = watch(&mut grade(&class, "26"));
    report.under(
        &format!("a class of {LARGE_CLASS} takes"),
        large / ours,
        "times as long",
        11.0,
    );

    report.figure("the largest process, which is rustc", later.megabytes, "MB");
    if let (Some(peak), Some(large_peak)) = (peak, large_peak) {
        for (size, peak) in [(CLASS, peak), (LARGE_CLASS, large_peak)] {
            report.figure(
                &format!("the grader's own memory, class of {size}"),
                peak,
                "MB",
            );
        }
        report.under("which grows by", large_peak / peak, "times", 1.25);
    }
}

/// Writes a starter, with an answer whose text differs from every other student's.
fn write_student(folder: &Path, number: usize) {
    measure(1, penguin(&["exam", "new"]).arg(folder));
    write_answer(folder, number);
}

fn write_answer(folder: &Path, number: usize) {
    fs::create_dir_all(folder.join("src/penguin")).unwrap();
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (right, wrong) = MISTAKES[number % MISTAKES.len()];
    for file in fs::read_dir(project.join("src/penguin")).unwrap().flatten() {
        let text = fs::read_to_string(file.path())
            .unwrap()
            .replace(right, wrong);
        let text = format!("{text}\n#[used]\nstatic STUDENT: usize = {number};\n");
        fs::write(folder.join("src/penguin").join(file.file_name()), text).unwrap();
    }
    fs::copy(
        project.join("uml/penguin.png"),
        folder.join("src/penguin/penguin.png"),
    )
    .unwrap();
}

/// The seconds that `cargo test` takes in a crate that was never built.
fn cargo_test(folder: &Path) -> f64 {
    let target = tempfile::tempdir().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["test", "--offline"])
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", target.path());

    let start = Instant::now();
    let output = cargo.output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("running 28 tests"));
    start.elapsed().as_secs_f64()
}

/// The seconds that `command` takes and, on Linux, the peak megabytes of that process alone.
///
/// [`measure`] gives the peak of the largest descendant process, which would hide any growth in the
/// grader's own memory.
fn watch(command: &mut Command) -> (f64, Option<f64>) {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        peak = peak_megabytes(child.id()).or(peak);
        std::thread::sleep(Duration::from_millis(10));
    }
    assert!(child.wait().unwrap().success(), "{command:?} failed");
    (start.elapsed().as_secs_f64(), peak)
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let (_, peak) = status.split_once("VmHWM:")?;
    let kib: f64 = peak.split_whitespace().next()?.parse().ok()?;
    Some(kib * 1024.0 / 1e6)
}
