//! Proves each exercise: its solution passes, and its start and its wrong answers fail as promised.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use walkdir::WalkDir;

use super::course::CHAPTERS;
use super::exercise::{Attempt, Exercise};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn a_wrong_answer_has_one_wrong_gap() {
    let file = "a\n//@ start\n1?\n//@ answer\n1\n//@ wrong x\n7\n//@ wrong y\n8\n//@ end\n\
                b\n//@ start\n2?\n//@ answer\n2\n//@ wrong z\n9\n//@ end\nc";
    let exercise = Exercise::parse("two_gaps", &CHAPTERS[0], file);
    let flat = |code: &str| code.replace('\n', "");
    assert_eq!(flat(&exercise.start.code), "a1?b2?c");
    assert_eq!(flat(&exercise.solution), "a1b2c");
    let wrong = exercise.wrong_answers.iter().map(|it| flat(&it.code));
    assert_eq!(
        wrong.into_iter().collect::<Vec<_>>(),
        ["a7b2c", "a8b2c", "a1b9c"]
    );
}

#[test]
fn every_file_is_an_exercise_with_all_its_parts() {
    let exercises = Exercise::all();
    let entries = WalkDir::new(Path::new(ROOT).join("src/practice/exercises")).min_depth(2);
    assert_eq!(exercises.len(), entries.into_iter().count());

    for it in exercises {
        let starts_wrong = it.about.starts_with("Find");
        assert!(starts_wrong || !it.wrong_answers.is_empty(), "{}", it.name);
        assert!(
            !it.hint.is_empty() && !it.start.complaint.is_empty(),
            "{}",
            it.name
        );
        assert!(
            it.start.code.contains("\n//     "),
            "{} shows no Java",
            it.name
        );
        assert!(!it.solution.contains("// TODO"), "{}", it.name);
    }
}

#[test]
fn each_chapter_of_the_guide_lists_its_exercises() {
    let exercises = Exercise::all();
    for chapter in &CHAPTERS {
        let own = exercises
            .iter()
            .filter(|it| it.chapter.page == chapter.page);
        let items: Vec<_> = own
            .map(|it| format!("- `{}`: {}\n", it.name, it.about))
            .collect();
        assert!(items.len() >= 3, "{} has too few", chapter.page);

        let list = format!("`exercises/{}`.\n\n{}", chapter.folder, items.concat());
        let page = fs::read_to_string(Path::new(ROOT).join("docs/guide").join(chapter.page));
        assert!(
            page.unwrap().contains(&list),
            "{} lacks:\n{list}",
            chapter.page
        );
    }
}

#[test]
fn solutions_pass_and_everything_else_fails_with_its_message() {
    let exercises = Exercise::all();
    let solutions = exercises.iter().map(|it| (it.name, &it.solution));
    let attempts: Vec<_> = exercises.iter().flat_map(named_attempts).collect();
    let (refused, failing): (Vec<_>, Vec<_>) = attempts
        .iter()
        .partition(|(_, attempt)| attempt.complaint.starts_with("error"));

    // To save time, all that compiles goes into one program, as a module each.
    let folder = tempfile::tempdir().unwrap();
    let modules = failing.iter().map(|(name, it)| (name.as_str(), &it.code));
    let program = build_tests(folder.path(), modules.chain(solutions));
    let run_tests_of = |module: &str| {
        let mut tests = Command::new(&program);
        let tests = tests.args(["--quiet", &format!("of_{module}::")]);
        tests.env("RUST_BACKTRACE", "0").output().unwrap()
    };

    let mut faults = Vec::new();
    for exercise in &exercises {
        let output = run_tests_of(exercise.name);
        if !output.status.success() || text_of(&output).contains("running 0 tests") {
            faults.push(format!("{}: {}", exercise.name, text_of(&output)));
        }
    }
    for (name, attempt) in failing {
        let output = run_tests_of(name);
        if output.status.success() || !text_of(&output).contains(attempt.complaint) {
            faults.push(format!("{name}: {}", text_of(&output)));
        }
    }

    let errors = compile_errors(folder.path(), &refused);
    for (name, attempt) in refused {
        let is_own = |line: &&str| line.contains(&format!("{name}.rs:"));
        let first = errors.lines().find(is_own).unwrap_or("it compiles");
        if !first.contains(attempt.complaint) {
            faults.push(format!("{name}: {first}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn named_attempts(exercise: &Exercise) -> Vec<(String, &Attempt)> {
    let mut attempts = vec![(format!("{}_start", exercise.name), &exercise.start)];
    for (number, attempt) in exercise.wrong_answers.iter().enumerate() {
        attempts.push((format!("{}_wrong{number}", exercise.name), attempt));
    }
    attempts
}

/// Builds the tests of these modules into one program, and returns its path.
fn build_tests<'a>(folder: &Path, modules: impl Iterator<Item = (&'a str, &'a String)>) -> PathBuf {
    let manifest = r#"
        package = { name = "attempts", edition = "2024" }
        dependencies = { dyn-clone = "1", downcast-rs = "2" }
        lints.rust = { warnings = "allow" }
        profile.dev.debug = false
        [workspace]"#;
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::create_dir_all(folder.join("src/bin")).unwrap();
    // A filter finds any part of a name. With `of_`, no name is the end of another.
    let modules = modules.map(|(name, code)| format!("mod of_{name} {{\n{code}}}\n"));
    fs::write(
        folder.join("src/lib.rs"),
        modules.into_iter().collect::<String>(),
    )
    .unwrap();

    let output = cargo(folder, &["test", "--lib", "--no-run"]);
    let log = text_of(&output);
    assert!(output.status.success(), "{log}");
    let path = log.trim_end().trim_end_matches(')').rsplit('(').next();
    folder.join(path.unwrap())
}

/// rustc's errors for these programs, on one line each.
fn compile_errors(folder: &Path, attempts: &[&(String, &Attempt)]) -> String {
    fs::write(folder.join("src/lib.rs"), "").unwrap();
    for (name, attempt) in attempts {
        fs::write(folder.join(format!("src/bin/{name}.rs")), &attempt.code).unwrap();
    }
    let check = ["check", "--tests", "--keep-going", "--message-format=short"];
    text_of(&cargo(folder, &check))
}

fn cargo(folder: &Path, args: &[&str]) -> Output {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(args)
        .args(["--offline", "--color=never", "--target-dir=target"]);
    cargo.current_dir(folder).output().unwrap()
}

fn text_of(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}
