//! Splitting Rust source into words and punctuation marks, in a way that no syntax error can stop.
//!
//! syn gives up on a file with one missing bracket, and a student's file may well have one.

use std::path::Path;
use std::{fs, io};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// A name, a keyword or a number.
    Word(&'a str),
    /// What is between the quotes of a string.
    Text(&'a str),
    Mark(char),
}

/// The text of a file in any encoding. At least its ASCII characters are read correctly.
pub fn read_source(path: &Path) -> io::Result<String> {
    let mut bytes = fs::read(path)?;
    // UTF-16 adds a zero byte to each ASCII character, so the zeros are dropped.
    bytes.retain(|&byte| byte != 0);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The tokens of `source`, without its comments.
///
/// A string that is not closed ends at the end of its line. A `/*` that is never closed does not
/// start a comment.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let after_last_comment = source
        .rfind("*/")
        .map_or(source.len(), |at| source.len() - at);
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';

    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        let length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if rest.starts_with("/*") && rest.len() > after_last_comment {
            rest.find("*/").map_or(rest.len(), |end| end + 2)
        } else if let Some(quote) = [r#"'"'"#, r#"'\"'"#]
            .iter()
            .find(|it| rest.starts_with(**it))
        {
            quote.len()
        } else if first == '"' {
            let text = string_at(&rest[1..]);
            tokens.push(Token::Text(text));
            rest.len().min(text.len() + 2)
        } else if is_in_word(first) {
            let length = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
            tokens.push(Token::Word(&rest[..length]));
            length
        } else {
            tokens.push(Token::Mark(first));
            first.len_utf8()
        };
        rest = rest[length..].trim_start();
    }
    tokens
}

/// The names, keywords and numbers of `source`.
pub fn words(source: &str) -> impl Iterator<Item = &str> {
    tokens(source).into_iter().filter_map(|token| match token {
        Token::Word(word) => Some(word),
        Token::Text(_) | Token::Mark(_) => None,
    })
}

/// The start of `text`, up to a quote that is not escaped or to the end of the line.
fn string_at(text: &str) -> &str {
    let mut is_escaped = false;
    let end = text.find(|character| {
        let ends = character == '\n' || character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        ends
    });
    &text[..end.unwrap_or(text.len())]
}
