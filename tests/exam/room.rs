//! A temporary folder to sit and grade exams in.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde::Deserialize;
use tempfile::TempDir;

use crate::answer::Answer;
use crate::support::{Run, has_sandbox, penguin, run};

pub struct Room(TempDir);

/// One submission in the JSON report.
#[derive(Debug, Deserialize)]
pub struct Student {
    pub id: String,
    pub points: u32,
    pub status: String,
    pub error: Option<String>,
    pub notes: Vec<String>,
    pub tests: Vec<Test>,
}

#[derive(Debug, Deserialize)]
pub struct Test {
    pub name: String,
    pub message: Option<String>,
}

#[derive(Deserialize)]
struct Class {
    submissions: Vec<Student>,
}

impl Room {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A room whose folder `class` has these answers.
    pub fn with_class<'a>(answers: impl IntoIterator<Item = (&'a str, Answer)>) -> Self {
        let room = Self::new();
        for (name, answer) in answers {
            answer.save(&room.path("class").join(name));
        }
        room
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// Replaces the first `old` in a file.
    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} has no `{old}`");
        fs::write(self.path(path), text.replacen(old, new, 1)).unwrap();
    }

    pub fn write(&self, path: &str, text: &str) {
        Answer::default().with(path, text).save(self.0.path());
    }

    pub fn append(&self, path: &str, text: &str) {
        self.write(path, &(self.read(path) + text));
    }

    /// `penguin exam` with these words, in this room, with no network and the tests' own cache.
    pub fn command(&self, words: &str) -> Command {
        let args: Vec<&str> = ["exam"].into_iter().chain(words.split(' ')).collect();
        self.prepared(penguin(&args), words)
    }

    /// Like [`command`](Self::command), but it never adds `--sandbox never`.
    #[cfg(target_os = "linux")]
    pub fn plain_command(&self, words: &str) -> Command {
        let mut command = penguin(&["exam"]);
        command.args(words.split(' '));
        self.prepared(command, words)
    }

    fn prepared(&self, mut command: Command, words: &str) -> Command {
        command
            .current_dir(&self.0)
            .env("CARGO_NET_OFFLINE", "true")
            .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        // That cache is kept between runs of the tests. `--fresh` makes each test really grade,
        // instead of using a remembered result.
        command.args(words.starts_with("grade").then_some("--fresh"));
        command
    }

    pub fn exam(&self, words: &str) -> Run {
        run(&mut self.command(words), "")
    }

    /// Grades with these words, and reads the JSON report.
    pub fn grade(&self, words: &str) -> Vec<Student> {
        students(self.exam(&format!("grade --format json {words}")))
    }

    /// Cargo in the crate `folder`, with no network, and with `penguin` installed.
    pub fn cargo(&self, folder: &str, words: &str) -> Command {
        let installed = Path::new(env!("CARGO_BIN_EXE_penguin"))
            .parent()
            .unwrap()
            .to_owned();
        let path = env::var_os("PATH").unwrap();
        let path = [installed].into_iter().chain(env::split_paths(&path));

        let mut command = Command::new(env!("CARGO"));
        command
            .args(words.split(' '))
            .current_dir(self.path(folder))
            .env("PATH", env::join_paths(path).unwrap())
            .env("CARGO_NET_OFFLINE", "true")
            .env("CARGO_TERM_COLOR", "never")
            .env("CARGO_TARGET_DIR", self.path(folder).join("target"));
        command
    }
}

/// Reads the JSON report of a run that succeeded.
#[track_caller]
pub fn students(run: Run) -> Vec<Student> {
    serde_json::from_str::<Class>(&run.success())
        .unwrap()
        .submissions
}

impl Student {
    /// The tests that ran and failed, each with its message.
    pub fn failures(&self) -> impl Iterator<Item = (&str, &str)> {
        let tests = self.tests.iter();
        tests.filter_map(|test| Some((test.name.as_str(), test.message.as_deref()?)))
    }
}

/// Each student's result, with the first line of every error, failure and note. Many answers here
/// are copies of the solution, so the notes that say so are left out.
pub fn summary(students: &[Student]) -> String {
    let mut text = String::new();
    for student in students {
        text += &format!("{}: {} {}\n", student.id, student.points, student.status);
        let failures = student
            .failures()
            .map(|(test, message)| format!("{test}: {message}"));
        let notes = student
            .notes
            .iter()
            .filter(|it| !it.starts_with("the same code"));
        // On Windows, rustc's messages have backslashes in their paths.
        let error = student.error.iter().map(|it| it.replace('\\', "/"));
        for remark in error.chain(failures).chain(notes.cloned()) {
            text += &format!("  {}\n", remark.lines().next().unwrap());
        }
    }
    text
}

/// The values of `--sandbox` that this machine can grade with.
pub fn sandbox_settings() -> impl Iterator<Item = &'static str> {
    has_sandbox()
        .then_some("always")
        .into_iter()
        .chain(["never"])
}
