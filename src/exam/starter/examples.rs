//! Taking the examples out of doc comments, since they give answers away.

use syn::Attribute;
use syn::spanned::Spanned;

use crate::exam::syntax::{Edits, text_of, whole_lines};

/// The words after a code fence that mark an example as Rust. A fence with no word is Rust too.
const RUST_WORDS: [&str; 6] = [
    "rust",
    "ignore",
    "no_run",
    "should_panic",
    "compile_fail",
    "edition",
];

/// Adds to `edits` the removal of each example. `docs` has every doc attribute of `source`, in
/// order. Each `///` line is one attribute.
pub fn remove_examples(edits: &mut Edits, source: &str, docs: &[&Attribute]) {
    let bytes = |doc: &Attribute| doc.span().byte_range();
    let are_neighbours = |a: &&Attribute, b: &&Attribute| {
        let between = source.get(bytes(a).end..bytes(b).start);
        between.is_some_and(|it| it.trim().is_empty()) && a.style == b.style
    };
    for comment in docs.chunk_by(are_neighbours) {
        let texts: Vec<_> = comment
            .iter()
            .map(|doc| text_of(&doc.meta).unwrap_or_default())
            .collect();
        let lines: Vec<_> = texts.iter().map(|text| text.trim()).collect();
        let marks = examples_in(&lines)
            .into_iter()
            .zip(indented_examples_in(&texts));
        for (doc, (is_fenced, is_indented)) in comment.iter().zip(marks) {
            if is_fenced || is_indented {
                edits.replace(whole_lines(source, bytes(doc)), "");
            }
        }
    }
}

/// For each line, whether it is in an example, introduces one, or comes after one in its section.
fn examples_in(lines: &[&str]) -> Vec<bool> {
    let mut marks = vec![false; lines.len()];
    let (mut is_in_fence, mut is_cutting, mut heading) = (false, false, None);
    for (at, line) in lines.iter().enumerate() {
        let fence = line.strip_prefix("```").or(line.strip_prefix("~~~"));
        if line.contains('\n') {
            // A block comment is one attribute, and so stays or goes as a whole.
            marks[at] = line.contains("```");
            continue;
        } else if let Some(language) = fence {
            let is_rust =
                language.is_empty() || RUST_WORDS.iter().any(|it| language.starts_with(it));
            if !is_in_fence && is_rust && !is_cutting {
                let start = heading.unwrap_or_else(|| start_of_introduction(&lines[..at]));
                let has_gap = start > 0 && lines[start - 1].is_empty();
                marks[start - usize::from(has_gap)..at].fill(true);
                is_cutting = true;
            }
            is_in_fence = !is_in_fence;
        } else if !is_in_fence && line.starts_with("# ") {
            // The empty line before a heading goes with that heading.
            if is_cutting && lines[at - 1].is_empty() {
                marks[at - 1] = false;
            }
            (is_cutting, heading) = (false, Some(at).filter(|&at| at > 0));
        }
        marks[at] = is_cutting;
    }
    marks
}

/// For each line, whether it is in an example that is marked by an indent of four spaces instead of
/// a fence.
fn indented_examples_in(lines: &[String]) -> Vec<bool> {
    let (mut is_in_fence, mut may_start) = (false, false);
    let is_example = |line: &String| {
        is_in_fence ^= line.trim_start().starts_with("```");
        let is_example = may_start && !is_in_fence && line.starts_with("     ");
        may_start = is_example || line.trim().is_empty();
        is_example
    };
    lines.iter().map(is_example).collect()
}

/// The index of the line at which an example's introduction starts. The introduction is the last
/// paragraph of `before`, if that ends in a colon. Without one, this is the length of `before`.
///
/// The first paragraph of a comment says what the item is, so it is never removed as an
/// introduction.
fn start_of_introduction(before: &[&str]) -> usize {
    let last = before.iter().rposition(|line| !line.is_empty());
    let introduction = last.filter(|&last| before[last].ends_with(':'));
    let gap = introduction.and_then(|last| before[..last].iter().rposition(|line| line.is_empty()));
    gap.map_or(before.len(), |gap| gap + 1)
}
