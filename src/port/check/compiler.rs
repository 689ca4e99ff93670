//! Asking cargo about a draft of the crate. None of the crate's code is run.

use std::fs;
use std::process::Stdio;

use anyhow::{Context, bail};
use serde::Deserialize;
use tempfile::TempDir;

use crate::port::package::Files;
use crate::scaffold::cargo::{cargo, offline_first, output_of, rust_tool};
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
    /// The cargo command to run: `clippy`, or `check` if clippy is not installed.
    command: &'static str,
}

impl Compiler {
    pub fn new() -> anyhow::Result<Self> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let has_clippy = output_of(&mut cargo(folder.path(), &["clippy", "--version"])).is_ok();
        Ok(Self {
            folder,
            written: Files::new(),
            command: if has_clippy { "clippy" } else { "check" },
        })
    }

    pub fn diagnostics(&mut self, files: &Files) -> anyhow::Result<Vec<Diagnostic>> {
        self.write(files)?;
        let folder = self.folder.path();
        let mut command = cargo(
            folder,
            &[
                self.command,
                "--offline",
                "--all-targets",
                "--keep-going",
                "--message-format=json",
            ],
        );
        let output = command
            .env("CARGO_TARGET_DIR", folder.join("target"))
            .stdin(Stdio::null())
            .output()?;
        let text = String::from_utf8_lossy(&output.stdout);
        let lines = text
            .lines()
            .filter_map(|it| serde_json::from_str::<Line>(it).ok());
        let mut found =
            Vec::from_iter(lines.map(|it| it.message).filter(|it| it.place().is_some()));
        if !output.status.success() && !found.iter().any(|it| it.level == Level::Error) {
            bail!(
                "cargo could not check the crate:\n{}",
                String::from_utf8_lossy(&output.stderr).trim_end()
            );
        }
        // Cargo compiles the library twice, in parallel. So the messages come in no fixed order,
        // and some come twice.
        found.sort_by_cached_key(|it| {
            (
                it.place().map(|it| (it.file_name.clone(), it.byte_start)),
                it.message.clone(),
            )
        });
        found.dedup_by(|a, b| a.rendered == b.rendered);
        Ok(found)
    }

    /// `files`, formatted by rustfmt. If rustfmt is not installed, they stay as they are.
    pub fn formatted(&mut self, files: &Files) -> anyhow::Result<Files> {
        self.write(files)?;
        let folder = self.folder.path();
        fs::write(folder.join("rustfmt.toml"), "")?;
        let sources = files.keys().filter(|it| it.ends_with(".rs"));
        output_of(
            rust_tool("rustfmt", folder)
                .args(["--edition", "2024"])
                .args(sources),
        )
        .ok();
        for (path, text) in &mut self.written {
            *text = fs::read_to_string(folder.join(path))?;
        }
        Ok(self.written.clone())
    }

    fn write(&mut self, files: &Files) -> anyhow::Result<()> {
        let folder = self.folder.path();
        for path in self.written.keys().filter(|it| !files.contains_key(*it)) {
            fs::remove_file(folder.join(path))?;
        }
        for (path, text) in files
            .iter()
            .filter(|(path, text)| self.written.get(*path) != Some(text))
        {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text).context("cannot write to the temporary folder")?;
        }
        if self.written.get("Cargo.toml") != files.get("Cargo.toml") {
            offline_first(|| cargo(folder, &["fetch"]))?;
        }
        self.written = files.clone();
        Ok(())
    }
}
