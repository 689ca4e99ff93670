//! `uml/.generated`, which lists the files that were last written for the listed diagrams.
//!
//! A diagram that someone saved into `uml/` with `-o` looks just like a listed one. Only this list
//! says which of the two may be removed.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Generated, GeneratedFile, marks};
use crate::uml::Format;

const FILE_NAME: &str = ".generated";
const HEADING: &str =
    "# `penguin uml` wrote these files, and removes them when they are no longer listed.";

/// The new record of `folder`, and the leftovers there. The `wanted` names are relative to it.
pub fn tidy(folder: &Path, wanted: &BTreeSet<String>) -> Generated {
    let path = folder.join(FILE_NAME);
    let record = fs::read_to_string(&path).unwrap_or_default();
    let written: BTreeSet<String> = record.lines().map(str::to_owned).collect();
    let unwanted = written.difference(wanted).filter(|name| is_safe_file(name));
    let lines = [HEADING]
        .into_iter()
        .chain(wanted.iter().map(String::as_str));
    let text: String = lines.flat_map(|line| [line, "\n"]).collect();
    Generated {
        leftovers: unwanted
            .map(|name| folder.join(name))
            .filter(|it| marks::is_ours(it))
            .collect(),
        records: vec![GeneratedFile::new(path, text.into_bytes())],
        ..Generated::default()
    }
}

fn is_safe_file(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(stem, extension)| {
        is_safe_name(stem) && Format::from_extension(extension).is_some()
    })
}

/// Whether a diagram of this name stays inside the `uml` folder.
pub fn is_safe_name(name: &str) -> bool {
    let is_safe = |c: char| c.is_alphanumeric() || "-_".contains(c);
    name.split('/')
        .all(|part| !part.is_empty() && part.chars().all(is_safe))
}

pub fn path_in(folder: &Path) -> PathBuf {
    folder.join(FILE_NAME)
}
