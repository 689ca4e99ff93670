//! A Mermaid diagram between two marks in a Markdown file.

use std::path::Path;

use super::GeneratedFile;
use crate::uml::Error;
use crate::uml::files::read_bytes;

const END: &str = "<!-- /penguin uml -->";
const MAX_MIB: u64 = 32;

/// The file at `path`, with each of the `diagrams` between the marks that have its name.
pub fn fill_in(path: &Path, diagrams: &[(&str, String)]) -> Result<GeneratedFile, Error> {
    let mut text = String::from_utf8(read_bytes(path, MAX_MIB)?)
        .map_err(|_| Error::input(path, "this is not UTF-8; save it so"))?;
    for (name, mermaid) in diagrams {
        let start = format!("<!-- penguin uml: {name} -->");
        text = replaced(&text, &start, mermaid).ok_or_else(|| {
            let message = format!(
                "the diagram `{name}` has no place here; add a line `{start}`, and below it a \
                 line `{END}`"
            );
            Error::input(path, message)
        })?;
    }
    Ok(GeneratedFile {
        is_shared: true,
        ..GeneratedFile::new(path, text.into_bytes())
    })
}

/// `None` unless a line `start` is followed by a line that ends it, with no other start between.
fn replaced(text: &str, start: &str, mermaid: &str) -> Option<String> {
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    let mut marks = marks(&lines)
        .into_iter()
        .skip_while(|&(_, mark)| mark != start);
    let ((first, _), (last, END)) = (marks.next()?, marks.next()?) else {
        return None;
    };
    // The block takes the indentation and the line endings of its mark.
    let indent = &lines[first][..lines[first].len() - lines[first].trim_start().len()];
    let ending = if lines[first].ends_with("\r\n") {
        "\r\n"
    } else {
        "\n"
    };
    let block = ["```mermaid"]
        .into_iter()
        .chain(mermaid.lines())
        .chain(["```"]);
    let block = String::from_iter(block.flat_map(|line| [indent, line, ending]));
    Some(lines[..=first].concat() + &block + &lines[last..].concat())
}

/// Each mark with the number of its line. One inside a block of code is only an example.
fn marks<'a>(lines: &[&'a str]) -> Vec<(usize, &'a str)> {
    let (mut marks, mut open_fence) = (Vec::new(), None);
    for (number, line) in lines.iter().enumerate() {
        let line = line.trim_start_matches('\u{feff}').trim();
        let fence = &line[..line.len() - line.trim_start_matches(['`', '~']).len()];
        match open_fence {
            Some(open) if fence == line && fence.starts_with(open) => open_fence = None,
            Some(_) => {}
            None if fence.len() >= 3 && !line[fence.len()..].contains('`') => {
                open_fence = Some(fence)
            }
            None if line == END || line.starts_with("<!-- penguin uml: ") => {
                marks.push((number, line))
            }
            None => {}
        }
    }
    marks
}
