//! A starter that leaves the design to the students, as an exam on paper does.

use std::collections::BTreeSet;

use super::design::Design;
use crate::exam::assignment::Assignment;
use crate::exam::outline::{Entry, Kind, Outline};
use crate::exam::syntax::{Edits, folder_of_modules};
use crate::exam::tree::{Tree, file_name};

/// The starter's files without what the students design. In its place is a list of required names.
pub fn bare(assignment: &Assignment, design: &Design<'_>) -> Tree {
    let (settings, guided) = (&assignment.settings, &assignment.starter.files);
    let mut files = guided.clone();
    for (path, source) in guided.sources() {
        if settings.is_handed_in(path) && !settings.is_whole(path) {
            files.insert(path, bare_file(path, source, design));
        }
    }
    files
}

fn bare_file(path: &str, source: &str, design: &Design<'_>) -> String {
    let entry = |at: &usize| &design.outline.entries[*at];
    let removed: Vec<&Entry> = design.removed.iter().map(entry).collect();
    let required: Vec<&Entry> = design
        .required
        .intersection(&design.removed)
        .map(entry)
        .collect();
    let is_secret = |name: &str| {
        let has_it = |entry: &&Entry| entry.name == name && entry.owner.is_none();
        let is_declared = |entry: &Entry| !matches!(entry.kind, Kind::Import | Kind::Impl { .. });
        removed.iter().any(has_it)
            && !required.iter().any(has_it)
            && !design
                .kept()
                .any(|entry| is_declared(entry) && has_it(&entry))
    };

    let kept: Vec<&Entry> = design.kept().filter(|entry| entry.file == path).collect();
    let code: Vec<&Entry> = kept
        .iter()
        .copied()
        .filter(|entry| !is_import(entry))
        .collect();
    let is_used = |name: &str| {
        let mut mentions = code.iter().flat_map(|entry| &entry.mentions);
        mentions.any(|mention| mention.name == name)
    };
    // A function may need a trait in scope without naming it.
    let has_functions = code.iter().any(|entry| design.is_provided_function(entry));
    let is_dropped = |import: &Entry| {
        is_secret(&import.name) || !import.is_public && !has_functions && !is_used(&import.name)
    };

    let mut edits = Edits::default();
    remove_imports(&mut edits, source, &kept, is_dropped);
    let own: Vec<&Entry> = removed
        .iter()
        .copied()
        .filter(|entry| entry.file == path)
        .collect();
    if own.is_empty() {
        return edits.apply(source);
    }
    for entry in &own {
        edits.remove_item(source, entry.bytes.clone());
    }

    let mut text = edits.apply(source);
    if code.is_empty() {
        text = without_comments_but_the_title(&text);
    }
    let listed = required
        .iter()
        .filter(|entry| entry.file == path && entry.owner.is_none());
    let names: String = listed
        .map(|entry| format!("// - `{}`\n", short_heading(entry)))
        .collect();
    let request = match names.is_empty() {
        true => "// Your code goes here. README.md says what the tests need.\n".to_owned(),
        false => format!("// Write these here. README.md has their signatures.\n{names}"),
    };
    format!("{}\n\n{request}", text.trim_end())
        .trim_start()
        .to_owned()
}

fn is_import(entry: &Entry) -> bool {
    entry.kind == Kind::Import || entry.kind == Kind::Alias && entry.heading.contains(" as ")
}

/// Such as `pub struct Square`.
fn short_heading(entry: &Entry) -> &str {
    let start = entry.heading.find(&format!(" {}", entry.name));
    &entry.heading[..start.map_or(entry.heading.len(), |start| start + 1 + entry.name.len())]
}

/// The other comments of a file are about the solution's design.
fn without_comments_but_the_title(source: &str) -> String {
    let title = source.lines().next().filter(|line| line.starts_with("//!"));
    let is_code = |line: &&str| {
        !line.trim().is_empty()
            && !line.starts_with("//")
            && !line.contains("the bodies are not written")
    };
    let code: Vec<&str> = source.lines().filter(is_code).collect();
    format!("{}\n\n{}", title.unwrap_or_default(), code.join("\n"))
}

/// Removes each import among `entries` that `is_dropped`, and each `use` that is then empty.
fn remove_imports(
    edits: &mut Edits,
    source: &str,
    entries: &[&Entry],
    is_dropped: impl Fn(&Entry) -> bool,
) {
    let imports: Vec<&Entry> = entries
        .iter()
        .copied()
        .filter(|entry| is_import(entry))
        .collect();
    for import in &imports {
        let mut names = imports
            .iter()
            .filter(|name| !name.name.is_empty() && import.contains(name));
        if !names.all(|name| is_dropped(name)) {
            continue;
        }
        let (before, text) = (&source[..import.bytes.start], &source[import.bytes.clone()]);
        if text.ends_with(';') {
            edits.remove_item(source, import.bytes.clone());
        } else if text.ends_with(',') {
            let after = &source[import.bytes.end..];
            edits.replace(
                import.bytes.start..source.len() - after.trim_start().len(),
                "",
            );
        } else {
            let start = before.trim_end().trim_end_matches(',').len();
            edits.replace(start..import.bytes.end, "");
        }
    }
}

/// The root file to use when a student did not hand in the file `root`. It works for an answer that
/// began from the usual starter or from a `--bare` one.
pub fn open_root(assignment: &Assignment, root: &str) -> anyhow::Result<String> {
    let starter = &assignment.starter;
    let source = starter.files.text(root).unwrap_or_default();
    let unlisted = &assignment.settings.starter.unlisted;
    if unlisted.is_empty() {
        return Ok(source.to_owned());
    }

    let outline = Outline::of(&starter.files, |path| path == root)?;
    let entries: Vec<&Entry> = outline.entries.iter().collect();
    let mut edits = Edits::default();
    remove_imports(&mut edits, source, &entries, |import| {
        import.is_public && unlisted.contains(&import.name)
    });
    let mut text = edits.apply(source);
    let answers: BTreeSet<&str> = starter
        .blanked
        .iter()
        .map(|body| body.file.as_str())
        .collect();
    for path in answers {
        let module = file_name(folder_of_modules(path, false));
        if source.contains(&format!("mod {module};")) {
            text += &format!("pub use self::{module}::*;\n");
        }
    }
    Ok(text)
}
