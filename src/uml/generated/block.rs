//! A Mermaid diagram between two marks in a Markdown file.

use std::path::Path;

use super::GeneratedFile;
use crate::uml::Error;
use crate::uml::input::read_bytes;

const END: &str = "<!-- /penguin uml -->";
const MAX_MIB: u64 = 32;

/// The file at `path`, with each of the `diagrams` between the marks that have its name.
pub fn fill_in(path: &Path, diagrams: &[(&str, String)]) -> Result<GeneratedFile, Error> {
    let mut text = String::from_utf8(read_bytes(path, MAX_MIB)?)
        .map_err(|_| Error::input(path, "this is not UTF-8; save it as UTF-8"))?;
    for (name, mermaid) in diagrams {
        let start = format!("<!-- penguin uml: {name} -->");
        text = replaced(&text, &start, mermaid).ok_or_else(|| {
            let message = format!(
                "the diagram `{name}` has no marks in this file; add a line `{start}`, and below it a \
                 line `{END}`"
            );
            Error::input(path, message)
        })?;
    }
    Ok(GeneratedFile {
        // The file is the user's own, and all of it is kept except for the blocks.
        needs_no_mark: true,
        ..GeneratedFile::new(path, text.into_bytes())
    })
}

/// `text` with `mermaid` after each `start` mark. Returns `None` if there is no such mark, or if
/// the next mark after one of them is not the end mark.
fn replaced(text: &str, start: &str, mermaid: &str) -> Option<String> {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let (marks, mut written, mut copied) = (marks(&lines), String::new(), 0);
    for (at, &(first, _)) in marks.iter().enumerate().filter(|(_, it)| it.1 == start) {
        let &(last, _) = marks.get(at + 1).filter(|it| it.1 == END)?;
        written += &(lines[copied..=first].concat() + &block_after(lines[first], mermaid));
        copied = last;
    }
    (copied > 0).then(|| written + &lines[copied..].concat())
}

/// The block takes the indentation and the line ending of its mark.
fn block_after(mark: &str, mermaid: &str) -> String {
    let indent = &mark[..mark.len() - mark.trim_start().len()];
    let ending = if mark.ends_with("\r\n") { "\r\n" } else { "\n" };
    let block = ["```mermaid"]
        .into_iter()
        .chain(mermaid.lines())
        .chain(["```"]);
    block.flat_map(|line| [indent, line, ending]).collect()
}

/// Each mark with the number of its line. A mark inside a code block is only an example, and is
/// skipped.
fn marks<'a>(lines: &[&'a str]) -> Vec<(usize, &'a str)> {
    let (mut marks, mut open_fence) = (Vec::new(), None);
    for (number, line) in lines.iter().enumerate() {
        let is_code = line.starts_with("    ") || line.starts_with('\t');
        let line = line.trim_start_matches('\u{feff}').trim();
        // A code fence may open on the first line of a list item, after the bullet.
        let is_bullet = |it: char| it.is_ascii_digit() || "*+-.) ".contains(it);
        let line = if open_fence.is_none() {
            line.trim_start_matches(is_bullet)
        } else {
            line
        };
        let fence = &line[..line.len() - line.trim_start_matches(['`', '~']).len()];
        match open_fence {
            Some(open) if fence == line && fence.starts_with(open) => open_fence = None,
            Some(_) => {}
            None if fence.len() >= 3 && !line[fence.len()..].contains('`') => {
                open_fence = Some(fence)
            }
            None if !is_code && (line == END || line.starts_with("<!-- penguin uml: ")) => {
                marks.push((number, line))
            }
            None => {}
        }
    }
    marks
}
