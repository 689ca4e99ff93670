//! Small crates in temporary folders, and their models as text.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use expect_test::Expect;
use penguin_impact::uml::{Model, Source};
use tempfile::TempDir;

use crate::support::{Run, penguin, run};

/// Compares the model of one file, and its warnings, with `expected`.
#[track_caller]
pub fn check(source: &str, expected: Expect) {
    let folder = Folder::with(&[("lib.rs", source)]);
    let reading = Source::new(folder.path("lib.rs")).read().unwrap();
    let mut text = summary(&reading.model);
    for warning in reading.warnings {
        writeln!(text, "warning: {warning}").unwrap();
    }
    expected.assert_eq(&text);
}

/// One line of types, with stubs in parentheses, then a line for each relation.
pub fn summary(model: &Model) -> String {
    let mut text = "types:".to_owned();
    for item in &model.types {
        let (open, close) = if item.stub { ("(", ")") } else { ("", "") };
        write!(text, " {open}{}{close}", item.id).unwrap();
    }
    for relation in &model.relations {
        write!(
            text,
            "\n{} {:?} {}",
            relation.from, relation.kind, relation.to
        )
        .unwrap();
        if let (Some(label), Some(count)) = (&relation.label, &relation.multiplicity) {
            write!(text, " {label} {count}").unwrap();
        }
    }
    text + "\n"
}

pub struct Folder(TempDir);

impl Folder {
    /// A folder with these files. Its name has a space and an accent, as people's folders do.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self::named("café [uml] ");
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    pub fn named(prefix: &str) -> Self {
        Self(TempDir::with_prefix(prefix).unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs `penguin uml` here, with arguments that are separated by spaces.
    pub fn uml(&self, args: &str) -> Run {
        let mut command = penguin(&["uml"]);
        let mut run = run(
            command
                .args(args.split_whitespace())
                .current_dir(self.root()),
            "",
        );
        run.stderr = run.stderr.replace('\\', "/");
        run
    }

    /// The summary of what `penguin uml` makes of these arguments.
    #[track_caller]
    pub fn model(&self, args: &str) -> String {
        let json = self.uml(&format!("{args} --format json")).success();
        summary(&serde_json::from_str(&json).unwrap())
    }
}

/// A Cargo.toml for the package `shop`, with `more` at its end.
pub fn manifest(more: &str) -> String {
    format!("[package]\nname = \"shop\"\nedition = \"2024\"\n{more}")
}
