//! Splitting CSV into cells.
//!
//! The crate `csv` accepts a quote that is never closed, and so would make the rest of a file into
//! one cell. It also does not say where a cell lies, which filling in a sheet needs.

use std::ops::Range;

#[derive(Debug, Clone)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
    /// The bytes of each cell in the file's text, with its quotes.
    pub places: Vec<Range<usize>>,
    /// Whether a quote in it is never closed, or is closed in the middle of a later line.
    pub has_open_quote: bool,
}

/// Every row of `text`, even an empty one.
pub fn split(text: &str, delimiter: char) -> Vec<Row> {
    let (mut rows, mut start, mut line) = (Vec::new(), 0, 1);
    while start < text.len() {
        let row = Row::at(text, start, delimiter, line);
        let mut end = row.places.last().map_or(start, |place| place.end);
        end += if text[end..].starts_with("\r\n") {
            2
        } else {
            1
        };
        let lines = text
            .get(start..end)
            .unwrap_or_default()
            .replace("\r\n", "\n");
        line += lines.matches(['\r', '\n']).count();
        start = end;
        rows.push(row);
    }
    rows
}

impl Row {
    /// The row that begins at the byte `start` of `text`.
    fn at(text: &str, mut start: usize, delimiter: char, line: usize) -> Self {
        let ends = [delimiter, '\r', '\n'];
        let mut row = Self {
            line,
            cells: Vec::new(),
            places: Vec::new(),
            has_open_quote: false,
        };
        loop {
            let rest = &text[start..];
            let plain = &rest[..rest.find(ends).unwrap_or(rest.len())];
            let (cell, length) = match quoted(rest) {
                Quote::Closed(cell, after) if after.is_empty() || after.starts_with(ends) => {
                    (cell, rest.len() - after.len())
                }
                Quote::None => (plain.to_owned(), plain.len()),
                // In `"Good" work`, the quotes are a part of the text.
                Quote::Closed(_, after) if rest.len() - after.len() <= plain.len() => {
                    (plain.to_owned(), plain.len())
                }
                Quote::Closed(..) | Quote::Open => {
                    row.has_open_quote = true;
                    (plain.to_owned(), plain.len())
                }
            };
            row.cells.push(cell);
            row.places.push(start..start + length);
            if !rest[length..].starts_with(delimiter) {
                return row;
            }
            start += length + delimiter.len_utf8();
        }
    }

    /// The text of a cell, without the `'` or the `="..."` that tells a spreadsheet to keep it as
    /// text. A cell past the end of the row is empty.
    pub fn text(&self, column: usize) -> &str {
        let cell = self.cells.get(column).map_or("", |cell| cell.trim());
        let quoted = cell
            .strip_prefix("=\"")
            .and_then(|rest| rest.strip_suffix('"'));
        quoted.or(cell.strip_prefix('\'')).unwrap_or(cell)
    }

    /// How many cells it has, without the empty ones at its end.
    pub fn width(&self) -> usize {
        let last = self.cells.iter().rposition(|cell| !cell.trim().is_empty());
        last.map_or(0, |last| last + 1)
    }
}

enum Quote<'a> {
    None,
    Open,
    /// What is between the quotes, and the text after them.
    Closed(String, &'a str),
}

/// Reads the quoted cell at the start of `text`. Spaces around the quotes are ignored.
fn quoted(text: &str) -> Quote<'_> {
    let Some(mut rest) = text.trim_start_matches(' ').strip_prefix('"') else {
        return Quote::None;
    };
    let mut cell = String::new();
    while let Some((part, after)) = rest.split_once('"') {
        cell += part;
        // Two quotes stand for one.
        let Some(more) = after.strip_prefix('"') else {
            return Quote::Closed(cell, after.trim_start_matches(' '));
        };
        cell.push('"');
        rest = more;
    }
    Quote::Open
}
