//! Finding the `todo!()`s that are handed out in code which students are not asked to write.

use crate::exam::assignment::Assignment;
use crate::exam::outline::{Entry, Mention, Outline};
use crate::exam::tree::is_below;

/// How `penguin port` begins the message of a `todo!()` that is reached only where Java would throw.
const ONLY_ON_FAILURE: &str = "Java throws";

/// A message for each such `todo!()` that a test, a right answer or a `main` may reach.
pub fn unfinished(assignment: &Assignment) -> anyhow::Result<Vec<String>> {
    let outline = Outline::of(&assignment.files, |path| {
        is_below(path, "src") || is_below(path, "tests")
    })?;
    let is_to_write = |entry: &Entry| {
        let mut bodies = assignment.starter.blanked.iter();
        bodies.any(|body| body.file == entry.file && entry.body.as_ref() == Some(&body.bytes))
    };
    let reached = outline.reached_from(|entry| {
        entry.name == "main" || is_below(&entry.file, "tests") || is_to_write(entry)
    });

    let mut faults = Vec::new();
    for entry in reached.into_iter().map(|at| &outline.entries[at]) {
        // The port's stand-ins for Java's library stop only on input that they cannot handle.
        let is_of_a_library = assignment.origins.helpers.contains(&entry.file);
        if is_to_write(entry) || is_of_a_library || !is_below(&entry.file, "src") {
            continue;
        }
        let source = assignment.files.text(&entry.file).unwrap_or_default();
        let is_a_gap = |mention: &&Mention| {
            let call = ["todo!", "unimplemented!"]
                .iter()
                .find_map(|name| source[mention.byte..].strip_prefix(name));
            call.is_some_and(|rest| {
                !rest
                    .trim_start_matches(['(', '"', ' ', '\n'])
                    .starts_with(ONLY_ON_FAILURE)
            })
        };
        if let Some(gap) = entry.mentions.iter().find(is_a_gap) {
            let line = source[..gap.byte].lines().count();
            faults.push(format!(
                "{}:{line}: a right answer may reach the `{}!()` in `{}`; write that code, or use `unreachable!()` if it never runs",
                entry.file, gap.name, entry.path()
            ));
        }
    }
    Ok(faults)
}
