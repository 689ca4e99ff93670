//! The arguments of `penguin exam grade`.

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::ensure;
use clap::{ValueEnum, value_parser};

use crate::cli::output_file::extension_of;
use crate::exam::points::Points;
use crate::exam::report::Format;
use crate::exam::submission::CodePage;

const EXAMPLES: &str = "\
Examples:
  penguin exam grade                          Grade your own work, in this folder
  penguin exam grade 6531234521_Q3.zip        See one student's results in full
  penguin exam grade class.zip -o marks.csv   Grade a class, for a spreadsheet
  penguin exam grade --min 38                 Exit 1 unless every point is earned
  penguin exam grade class.zip --assignment lab --roster worksheet.csv \\
      --format moodle -o marks.csv --feedback pages
                                              Grade your own assignment, for Moodle";

/// Grade one submission, or a whole class
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Folders or zips, each with one student's work or with a class of them
    #[arg(default_value = ".", value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The crate with assignment.toml [default: this folder, or else the Penguin Impact exam]
    #[arg(long, value_name = "DIR")]
    pub assignment: Option<PathBuf>,

    /// How to write the grades [default: by the extension of -o, or else text]
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// Write the grades to this file
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// Exit 1 if any submission has fewer points than this
    #[arg(long, value_name = "POINTS")]
    pub min: Option<Points>,

    /// The students, as CSV: your own sheet, Moodle's worksheet or Canvas's export
    #[arg(long, value_name = "FILE", help_heading = "Gradebook")]
    pub roster: Option<PathBuf>,

    /// Marks by hand, overrides, extensions and answers to what is undecided, as CSV with the header id,item,value,reason
    #[arg(long, value_name = "FILE", help_heading = "Gradebook")]
    pub adjust: Option<PathBuf>,

    /// Write a page for each student into this folder
    #[arg(long, value_name = "DIR", help_heading = "Gradebook")]
    pub feedback: Option<PathBuf>,

    /// Copy each student's source into this new folder, for JPlag or Dolos
    #[arg(long, value_name = "DIR", help_heading = "Gradebook")]
    pub unpack: Option<PathBuf>,

    /// The column of Canvas's export to fill in [default: the assignment's title]
    #[arg(long, value_name = "TITLE", help_heading = "Gradebook")]
    pub column: Option<String>,

    /// Read sheets and file names that are not UTF-8 in this Windows code page, such as 874
    #[arg(long, value_name = "NUMBER", help_heading = "Gradebook")]
    pub code_page: Option<CodePage>,

    /// When to compile and run submitted code inside a sandbox
    #[arg(long, value_enum, value_name = "WHEN", default_value_t = Sandbox::Auto, help_heading = "Running")]
    pub sandbox: Sandbox,

    /// Stop a test that has waited this long [default: the assignment's limit, or else 5]
    #[arg(long, value_name = "SECONDS", help_heading = "Running")]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    pub timeout: Option<u64>,

    /// Grade this many submissions at a time [default: one for each core]
    #[arg(short, long, value_name = "N", help_heading = "Running")]
    pub jobs: Option<NonZero<usize>>,

    /// Take the dependencies from the `vendor` folder of your own `exam new --offline`
    #[arg(long, value_name = "DIR", help_heading = "Running")]
    pub vendor: Option<PathBuf>,

    /// Grade everything again, and use no result of an earlier run
    #[arg(long, help_heading = "Running")]
    pub fresh: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Sandbox {
    /// Refuse to grade without it, except for your own work
    Auto,
    /// Refuse to grade anything without it
    Always,
    /// Run submitted code with your own rights
    Never,
}

impl Args {
    pub fn format(&self) -> Format {
        let extension = self.output.as_deref().map(extension_of);
        self.format.unwrap_or(match extension.as_deref() {
            Some("csv") => Format::Csv,
            Some("json") => Format::Json,
            Some("html" | "htm") => Format::Html,
            Some("xml") => Format::Junit,
            _ => Format::Text,
        })
    }

    /// The paths, with each pattern such as `class/*` expanded. The shells of Windows do not expand
    /// patterns themselves.
    pub fn paths(&self) -> anyhow::Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for path in &self.paths {
            match path
                .to_str()
                .filter(|it| it.contains(['*', '?']) && !path.exists())
            {
                Some(pattern) => paths.extend(expanded(pattern)?),
                None => paths.push(path.clone()),
            }
        }
        Ok(paths)
    }

    /// Whether a teacher is giving marks, and nobody is just looking at some work.
    pub fn is_for_marks(&self) -> bool {
        let files = [&self.roster, &self.adjust, &self.feedback];
        files.iter().any(|file| file.is_some()) || self.format() == Format::Gradescope
    }
}

fn expanded(pattern: &str) -> anyhow::Result<Vec<PathBuf>> {
    // A bracket is an ordinary part of a name on Windows, so only `*` and `?` are wildcards.
    let escaped = glob::Pattern::escape(pattern)
        .replace("[*]", "*")
        .replace("[?]", "?");
    let mut paths: Vec<PathBuf> = glob::glob(&escaped)?.collect::<Result<_, _>>()?;
    paths.retain(|path| {
        !path
            .file_name()
            .is_some_and(|it| it.as_encoded_bytes().starts_with(b"."))
    });
    ensure!(
        !paths.is_empty(),
        "nothing matches {pattern}; name a folder or a zip"
    );
    Ok(paths)
}
