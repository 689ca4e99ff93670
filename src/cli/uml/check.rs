//! `penguin uml --check`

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
    let reports: Vec<_> = stale
        .map(difference)
        .chain(leftovers.iter().map(unwanted))
        .collect();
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
            let new = new.replace("\r\n", "\n");
            if !is_within(MAX_CHANGED_LINES, &old, &new) {
                return format!("{path} differs in more than {MAX_CHANGED_LINES} lines\n");
            }
            DiffOptions::new()
                .set_original_filename(path.clone())
                .set_modified_filename(format!("{path} (from the source)"))
                .create_patch(&old, &new)
                .to_string()
        }
        (Ok(_), _) => format!("{path} differs\n"),
    }
}

/// Whether adding and removing at most `limit` lines can turn `old` into `new`. This is Myers's
/// search for the shortest diff, which is quick because it stops at the limit.
fn is_within(limit: usize, old: &str, new: &str) -> bool {
    let (old, new) = (
        old.lines().collect::<Vec<_>>(),
        new.lines().collect::<Vec<_>>(),
    );
    // At index `n` is the most lines that can be kept if `n` of the edits are removals.
    let mut most_kept = vec![0];
    for edits in 0..=limit {
        for (removed, kept) in most_kept.iter_mut().enumerate() {
            let added = edits - removed;
            loop {
                match (old.get(*kept + removed), new.get(*kept + added)) {
                    (None, None) => return true,
                    (old_line, new_line) if old_line == new_line => *kept += 1,
                    _ => break,
                }
            }
        }
        // The next edit is either an addition or a removal.
        most_kept.push(0);
        for removed in (1..most_kept.len()).rev() {
            most_kept[removed] = most_kept[removed].max(most_kept[removed - 1]);
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::is_within;

    #[test]
    fn the_limit_counts_the_lines_that_the_diff_prints() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut text = || -> String {
            let length = random.random_range(0..12);
            let line = |_| ["a\n", "b\n", "c\n"][random.random_range(0..3)];
            (0..length).map(line).collect()
        };
        for _ in 0..500 {
            let (old, new) = (text(), text());
            let patch = diffy::create_patch(&old, &new);
            let lines = patch.hunks().iter().flat_map(|hunk| hunk.lines());
            let edits = lines.filter(|it| !matches!(it, diffy::Line::Context(_)));
            let least = (0..).find(|&limit| is_within(limit, &old, &new));
            assert_eq!(least, Some(edits.count()), "{old:?} to {new:?}");
        }
    }
}
