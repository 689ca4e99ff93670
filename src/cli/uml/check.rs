//! `penguin uml --check`

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, PathBuf};

use anyhow::bail;
use diffy::DiffOptions;

use super::format_of;
use crate::uml::GeneratedFile;

/// A longer diff is slow to compute, and nobody would read it.
const MAX_CHANGED_LINES: usize = 2_000;

/// Fails, and prints what differs, if any of `files` is stale or there are `leftovers`.
pub fn check(files: &[GeneratedFile], leftovers: &[PathBuf]) -> anyhow::Result<()> {
    let stale = files.iter().filter(|file| !file.is_current());
    let unwanted =
        |path: &PathBuf| format!("{} is left over from an earlier run\n", path.display());
    let reports = Vec::from_iter(stale.map(difference).chain(leftovers.iter().map(unwanted)));
    if reports.is_empty() {
        return Ok(());
    }
    // An error in printing, such as a closed pipe, is ignored so that the check still fails.
    io::stdout().write_all(reports.concat().as_bytes()).ok();
    let (stale, all) = (reports.len(), files.len() + leftovers.len());
    bail!("stale diagrams: {stale} of {all}. Refresh them with --write, or with -o and no --check");
}

fn difference(file: &GeneratedFile) -> String {
    // A diff would put a name in quotes if it had Windows' separator.
    let path = file.path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
    let is_picture = format_of(&file.path).is_ok_and(|format| format.is_picture());
    match (fs::read(&file.path), str::from_utf8(&file.bytes)) {
        (Err(_), _) => format!("{path} is missing\n"),
        (Ok(old), Ok(new)) if !is_picture => {
            let old = String::from_utf8_lossy(&old).replace("\r\n", "\n");
            if changed_lines(&old, new) > MAX_CHANGED_LINES {
                return format!("{path} differs in more than {MAX_CHANGED_LINES} lines\n");
            }
            DiffOptions::new()
                .set_original_filename(path.clone())
                .set_modified_filename(format!("{path} (from the source)"))
                .create_patch(&old, new)
                .to_string()
        }
        (Ok(_), _) => format!("{path} differs\n"),
    }
}

/// How many lines were added or removed. A line that only moved is not counted.
fn changed_lines(old: &str, new: &str) -> usize {
    let mut gained: HashMap<&str, isize> = HashMap::new();
    for line in old.lines() {
        *gained.entry(line).or_default() -= 1;
    }
    for line in new.lines() {
        *gained.entry(line).or_default() += 1;
    }
    gained.into_values().map(isize::unsigned_abs).sum()
}
