//! Asking cargo about a draft of the crate. None of the crate's code is run.

use std::fs;
use std::process::{Output, Stdio};

use anyhow::{Context, bail};
use serde::Deserialize;
use tempfile::TempDir;

use crate::port::package::{Files, Package, write_files};
use crate::scaffold::cargo::{cargo, offline_first, output_of};
use crate::scaffold::diagnostic::{Diagnostic, Level};

/// A line of cargo's output that passes on a message of rustc.
#[derive(Deserialize)]
struct Line {
    message: Diagnostic,
}

/// A temporary folder with the latest draft.
pub struct Compiler {
    folder: TempDir,
    written: Files,
    has_clippy: bool,
}

impl Compiler {
    pub fn new() -> anyhow::Result<Self> {
        Ok(Self {
            folder: tempfile::tempdir().context("cannot make a temporary folder")?,
            written: Files::new(),
            has_clippy: true,
        })
    }

    pub fn diagnostics(&mut self, package: &Package) -> anyhow::Result<Vec<Diagnostic>> {
        self.write(&package.files)?;
        // Nearly always the first run works, so only a failure pays for asking what is missing.
        self.check(package).or_else(|_| {
            let folder = self.folder.path();
            self.has_clippy = output_of(&mut cargo(folder, &["clippy", "--version"])).is_ok();
            offline_first(|| cargo(folder, &["fetch"]))?;
            self.check(package)
        })
    }

    fn check(&self, package: &Package) -> anyhow::Result<Vec<Diagnostic>> {
        let output = self.run(package.targets())?;
        let mut found: Vec<Diagnostic> = String::from_utf8_lossy(&output.stdout)
            .lines()
            .filter_map(|line| serde_json::from_str::<Line>(line).ok())
            .map(|line| line.message)
            .filter(|diagnostic| diagnostic.place().is_some())
            .collect();
        let has_error = found
            .iter()
            .any(|diagnostic| diagnostic.level == Level::Error);
        if !output.status.success() && !has_error {
            let complaint = String::from_utf8_lossy(&output.stderr);
            bail!("cargo could not check the crate:\n{}", complaint.trim_end());
        }
        // Cargo checks the targets in parallel, so the messages come in no fixed order. If it checks
        // the library both with and without its tests, some come twice.
        found.sort_by_cached_key(|diagnostic| {
            let place = diagnostic.place();
            let place = place.map(|span| (span.file_name.clone(), span.byte_start));
            (place, diagnostic.message.clone())
        });
        found.dedup_by(|one, other| one.rendered == other.rendered);
        Ok(found)
    }

    fn run(&self, targets: &[&str]) -> std::io::Result<Output> {
        let folder = self.folder.path();
        let tool = if self.has_clippy { "clippy" } else { "check" };
        let mut command = cargo(folder, &[tool, "--offline", "--keep-going"]);
        command.arg("--message-format=json").args(targets);
        if self.has_clippy {
            // A lint that is denied would stop the library, and then the tests would go unchecked.
            command.args(["--", "--cap-lints", "warn"]);
        }
        command
            .env("CARGO_TARGET_DIR", folder.join("target"))
            .env("CARGO_INCREMENTAL", "0")
            .stdin(Stdio::null())
            .output()
    }

    fn write(&mut self, files: &Files) -> anyhow::Result<()> {
        let folder = self.folder.path();
        for path in self
            .written
            .keys()
            .filter(|path| !files.contains_key(*path))
        {
            fs::remove_file(folder.join(path))?;
        }
        // Cargo checks a target again only if one of its files is newer.
        let is_changed = |(path, text): &(&String, &String)| self.written.get(*path) != Some(text);
        write_files(folder, files.iter().filter(is_changed))
            .context("cannot write to the temporary folder")?;
        self.written = files.clone();
        Ok(())
    }
}
