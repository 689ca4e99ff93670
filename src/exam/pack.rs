//! The zip that a learner hands in.
//!
//! It is a plain deflated zip of the assignment's folder and `uml`, with no manifest and no version, so any
//! tool can make one and every release of the grader can read it.

use std::fs::File;
use std::io::{self, Cursor};
use std::path::PathBuf;

use anyhow::Context;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::submission::Files;
use crate::support::files::replace;

/// Writes `files` as `NAME.zip` in the current folder, in place of any earlier one.
pub fn write(files: &Files, name: &str) -> anyhow::Result<PathBuf> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, copy) in files.iter() {
        zip.start_file(path, SimpleFileOptions::default())?;
        io::copy(&mut File::open(copy)?, &mut zip)?;
    }
    let bytes = zip.finish()?.into_inner();

    let path = PathBuf::from(format!("{name}.zip"));
    replace(&path, bytes.as_slice()).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}

/// The places, such as `src/penguin/base.rs:12`, that still have a `todo!()`. The `fixed` files
/// are skipped, because a student must not change them.
pub fn unfinished(files: &Files, fixed: &[String]) -> Vec<String> {
    let mut places = Vec::new();
    for (path, text) in files.sources() {
        if fixed.iter().any(|it| it == path) {
            continue;
        }
        for (number, line) in (1..).zip(text.lines()) {
            let code = line.split("//").next().unwrap_or_default();
            if code.contains("todo!") || code.contains("unimplemented!") {
                places.push(format!("{path}:{number}"));
            }
        }
    }
    places
}
