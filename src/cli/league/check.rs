//! `penguin league --check`: the course's checker.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, bail, ensure};
use walkdir::WalkDir;

use super::{MAX_MIB, load, play};
use crate::cli::text_file;
use crate::support::printable::is_unprintable;

const PASS: Style = AnsiColor::Green.on_default();
const FAIL: Style = AnsiColor::Red.on_default().bold();

/// The most characters of a line that are shown when a difference is reported.
const LONGEST_QUOTE: usize = 100;

/// Checks every case under `folder`, with a line for each.
pub fn run(folder: &Path) -> anyhow::Result<ExitCode> {
    let cases = find_cases(folder)?;
    let mut output = anstream::stdout().lock();
    let mut passed = 0;
    for case in &cases {
        let name = case.strip_prefix(folder)?.with_extension("");
        let name = marked(&name.to_string_lossy());
        match check(case) {
            Ok(()) => {
                passed += 1;
                writeln!(output, "{PASS}ok{PASS:#}    {name}")?;
            }
            Err(problem) => {
                writeln!(output, "{FAIL}FAIL{FAIL:#}  {name}")?;
                for line in format!("{problem:#}").lines() {
                    writeln!(output, "      {}", marked(line))?;
                }
            }
        }
    }
    writeln!(output, "passed: {passed} of {}", cases.len())?;
    Ok(ExitCode::from(u8::from(passed < cases.len())))
}

/// Every `NAME.in`, sorted. Hidden files are left out, such as the `._NAME.in` of a zip from macOS.
fn find_cases(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let name = folder.display();
    ensure!(
        folder.is_dir(),
        "{name} is not a folder; name one with NAME.in and NAME.ref files"
    );

    let mut cases = Vec::new();
    for entry in WalkDir::new(folder) {
        let entry = entry.with_context(|| format!("cannot search {name}"))?;
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let path = entry.into_path();
        if path.extension().is_some_and(|extension| extension == "in")
            && !is_hidden
            && !path.is_dir()
        {
            cases.push(path);
        }
    }
    ensure!(
        !cases.is_empty(),
        "there is no case in {name} or below; a case is a NAME.in beside its NAME.ref"
    );
    cases.sort();
    Ok(cases)
}

/// Fails at the first difference. As in the course, blank lines and spacing are ignored.
fn check(case: &Path) -> anyhow::Result<()> {
    let reference = text_file::read_path(&case.with_extension("ref"), MAX_MIB)?;
    let mut expected = filled_lines(reference.as_bytes());
    let mut found = filled_lines(BufReader::new(play(&load(case)?)?));
    loop {
        match (expected.next().transpose()?, found.next().transpose()?) {
            (None, None) => return Ok(()),
            (Some(expected), Some(found)) if expected.words == found.words => {}
            (expected, found) => {
                bail!(
                    "expected {}\nfound    {}",
                    describe(expected, "reference"),
                    describe(found, "output")
                )
            }
        }
    }
}

/// A line that is not blank, with one space between its words.
struct FilledLine {
    number: usize,
    words: String,
}

fn filled_lines(text: impl BufRead) -> impl Iterator<Item = io::Result<FilledLine>> {
    let lines = (1..).zip(text.lines()).map(|(number, line)| {
        let words = line?.split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(FilledLine { number, words })
    });
    lines.filter(|line| !line.as_ref().is_ok_and(|line| line.words.is_empty()))
}

fn describe(line: Option<FilledLine>, source: &str) -> String {
    match line {
        Some(FilledLine { number, words }) => {
            format!("\"{words:.LONGEST_QUOTE$}\" (line {number} of the {source})")
        }
        None => format!("the end of the {source}"),
    }
}

/// `text` with a mark for each unprintable character, since that may be the whole difference.
fn marked(text: &str) -> String {
    text.replace(is_unprintable, "\u{fffd}")
}
