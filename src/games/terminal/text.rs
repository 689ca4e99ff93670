//! Lines of text: reading one from the player, and fitting one into a panel.

use std::io::{self, BufRead, Read};

use unicode_width::UnicodeWidthStr;

/// No answer is nearly this long. The rest of a longer line is skipped, not stored.
const LONGEST_LINE: u64 = 1024;

/// The next line, trimmed, or `None` at the end of input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    match bytes.last() {
        None => return Ok(None),
        Some(&last) if last != b'\n' && bytes.len() as u64 == LONGEST_LINE => {
            input.skip_until(b'\n')?;
        }
        Some(_) => {}
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok(Some(line.trim_start_matches('\u{feff}').trim().to_owned()))
}

/// Breaks `text` between words into rows of `width` cells. Later rows are indented a little more.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let indent = &text[..text.len() - text.trim_start().len()];
    let mut rows: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match rows.last_mut() {
            Some(row) if row.width() + 1 + word.width() <= width => row.extend([" ", word]),
            Some(_) => rows.push(format!("{indent} {word}")),
            None => rows.push(format!("{indent}{word}")),
        }
    }
    rows
}

/// Breaks `text` between words into rows of `width` cells, with no indent.
pub fn paragraph(text: &str, width: usize) -> Vec<String> {
    let rows = wrap(text, width).into_iter();
    rows.map(|row| row.trim_start().to_owned()).collect()
}

/// A number with its noun, such as "1 hero" or "4 heroes".
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

#[cfg(test)]
mod tests {
    use super::{read_line, wrap};

    #[test]
    fn a_line_of_any_length_is_one_answer() {
        let text = format!("\u{feff} a \r\n{}\nb", "x".repeat(5000));
        let mut input = text.as_bytes();
        let lines: Vec<_> = std::iter::from_fn(|| read_line(&mut input).unwrap()).collect();
        assert_eq!(lines, ["a", &"x".repeat(1024), "b"]);
    }

    #[test]
    fn wrapping_keeps_the_indent() {
        assert_eq!(wrap("  one two three", 9), ["  one two", "   three"]);
    }
}
