//! Asking cargo about a draft of the crate. None of the crate's code is run.

use std::fs;
use std::process::Stdio;

use anyhow::{Context, bail};
use serde::{Deserialize, Deserializer};
use tempfile::TempDir;

use crate::port::print::Files;
use crate::scaffold::cargo::{cargo, offline_first, output_of, rust_tool};

#[derive(Debug, Deserialize)]
pub struct Diagnostic {
    pub message: String,
    pub level: Level,
    pub code: Option<Code>,
    pub spans: Vec<Span>,
    pub children: Vec<Self>,
    pub rendered: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Error,
    Warning,
    #[serde(other)]
    Other,
}

#[derive(Debug, Deserialize)]
pub struct Code {
    pub code: String,
}

#[derive(Debug, Deserialize)]
pub struct Span {
    #[serde(deserialize_with = "with_slashes")]
    pub file_name: String,
    pub byte_start: usize,
    pub byte_end: usize,
    pub is_primary: bool,
    pub suggested_replacement: Option<String>,
    pub suggestion_applicability: Option<Applicability>,
    expansion: Option<Box<Expansion>>,
}

/// On Windows rustc writes `src\lib.rs`, but our files are named with `/` on every system.
fn with_slashes<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    Ok(String::deserialize(input)?.replace('\\', "/"))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Applicability {
    MachineApplicable,
    #[serde(other)]
    Doubtful,
}

#[derive(Debug, Deserialize)]
struct Expansion {
    span: Span,
}

#[derive(Deserialize)]
struct Line {
    message: Diagnostic,
}

impl Diagnostic {
    /// The number of an error, or the name of a lint.
    pub fn name(&self) -> &str {
        self.code.as_ref().map_or("", |it| &it.code)
    }

    /// Where it is in the crate's own text, outside any macro.
    pub fn place(&self) -> Option<&Span> {
        let primary = self.spans.iter().find(|it| it.is_primary);
        std::iter::successors(primary, |it| it.expansion.as_ref().map(|it| &it.span)).last()
    }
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_path_from_windows_names_the_same_file() {
        let json = r#"{ "file_name": "src\\shop\\cart.rs", "byte_start": 0, "byte_end": 1, "is_primary": true }"#;
        let span: super::Span = serde_json::from_str(json).unwrap();
        assert_eq!(span.file_name, "src/shop/cart.rs");
    }
}
