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
    let written = match fs::read_to_string(&path) {
        Ok(text) => text.lines().map(str::to_owned).collect(),
        Err(_) => whole_sets(folder),
    };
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

/// Guesses the generated files of a folder that has no record, as the first release left it. A
/// diagram counts if it is there in all three of the default formats.
fn whole_sets(folder: &Path) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    let mut to_visit = vec![String::new()];
    while let Some(prefix) = to_visit.pop() {
        for entry in fs::read_dir(folder.join(&prefix))
            .into_iter()
            .flatten()
            .flatten()
        {
            let name = format!("{prefix}{}", entry.file_name().display());
            if entry.file_type().is_ok_and(|it| it.is_dir()) {
                to_visit.push(name + "/");
            } else if let Some(stem) = name.strip_suffix(".puml") {
                let set = Format::DEFAULTS.map(|it| format!("{stem}.{}", it.extension()));
                if set.iter().all(|name| marks::is_ours(&folder.join(name))) {
                    names.extend(set);
                }
            }
        }
    }
    names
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
