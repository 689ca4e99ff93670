//! The words, strings and marks of a student's source, in a form that patterns can match.
//!
//! syn gives up on a file with one missing bracket, and a student's file may well have one.

use std::path::Path;
use std::{fs, io};

use crate::support::lexer::{Kind, Lexer};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// A name, a keyword or a number.
    Word(&'a str),
    /// What is between the quotes of a string.
    Text(&'a str),
    Mark(char),
}

/// The text of a file. Its ASCII characters are right, whatever code page it has.
pub fn read_source(path: &Path) -> io::Result<String> {
    Ok(encoding_rs::UTF_8.decode(&fs::read(path)?).0.into_owned())
}

/// The tokens of `source`, without its comments.
///
/// A string ends at the end of its line, so that a missing quote cannot hide the code after it. So
/// does a `/*` that is never closed.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::new(), source);
    while let Some(token) = Lexer::new(rest).next() {
        let mut text = token.text;
        match token.kind {
            Kind::Comment => {}
            Kind::Literal => {
                text = text.lines().next().unwrap_or(text);
                let inside = text
                    .split_once('"')
                    .map(|(_, inside)| inside.trim_end_matches('#'));
                tokens.extend(
                    inside.map(|inside| Token::Text(inside.strip_suffix('"').unwrap_or(inside))),
                );
            }
            // Code that was pasted from a PDF may have other spaces than ASCII's.
            Kind::Word => {
                let words = text.trim_start_matches("r#").split(char::is_whitespace);
                tokens.extend(words.filter(|word| !word.is_empty()).map(Token::Word));
            }
            Kind::Open | Kind::Close | Kind::Mark => tokens.extend(text.chars().map(Token::Mark)),
        }
        rest = &rest[token.start + text.len()..];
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
