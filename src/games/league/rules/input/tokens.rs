//! Cutting the input into tokens, and saying where it is wrong.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The most characters of a wrong token that an error repeats.
const LONGEST_QUOTE: usize = 30;

/// A cursor over the input. A token is a comma, or a run of anything but commas and whitespace.
pub struct Tokens<'a> {
    text: &'a str,
    /// Where the last token ended.
    position: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, position: 0 }
    }

    pub fn is_at_end(&self) -> bool {
        self.rest().is_empty()
    }

    /// The next token, which is empty at the end of the input.
    pub fn next(&mut self) -> &'a str {
        let rest = self.rest();
        let length = match rest.find(|c: char| c == ',' || c.is_whitespace()) {
            Some(0) => ','.len_utf8(),
            Some(length) => length,
            None => rest.len(),
        };
        if length > 0 {
            self.position = self.text.len() - rest.len() + length;
        }
        &rest[..length]
    }

    /// Reads a whole number in `range`.
    pub fn number<N>(
        &mut self,
        what: impl Display,
        range: RangeInclusive<N>,
    ) -> Result<N, InputError>
    where
        N: FromStr + PartialOrd + Display,
    {
        let token = self.next();
        let number = token.parse().ok().filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        number.ok_or_else(|| self.unexpected(format_args!("{what} ({least} to {most})"), token))
    }

    /// Reads a word of `length` letters from `alphabet`.
    pub fn word<T: Copy>(
        &mut self,
        what: impl Display,
        length: usize,
        alphabet: &Alphabet<T>,
    ) -> Result<Vec<T>, InputError> {
        let token = self.next();
        let expected = format_args!("{what} ({length} of {alphabet})");
        if token.is_empty() {
            return Err(self.unexpected(expected, token));
        }
        let mut word = Vec::with_capacity(token.len());
        for (place, letter) in (1..).zip(token.chars()) {
            let Some(meaning) = alphabet.meaning(letter) else {
                let found = format!("{letter:?} at place {place} of {}", quote(token));
                return Err(self.error(expected, found));
            };
            word.push(meaning);
        }
        if word.len() != length {
            return Err(self.error(expected, format!("{} in {}", word.len(), quote(token))));
        }
        Ok(word)
    }

    pub fn comma_before(&mut self, what: impl Display) -> Result<(), InputError> {
        match self.next() {
            "," => Ok(()),
            token => Err(self.unexpected(format_args!("a comma before {what}"), token)),
        }
    }

    pub fn end(&mut self) -> Result<(), InputError> {
        match self.next() {
            "" => Ok(()),
            token => Err(self.unexpected("the end of the file after the last round", token)),
        }
    }

    /// The error for `token`, which was the last one read.
    pub fn unexpected(&self, expected: impl Display, token: &str) -> InputError {
        match token {
            "" => self.error(expected, "the end of the file".to_owned()),
            _ => self.error(expected, quote(token)),
        }
    }

    fn error(&self, expected: impl Display, found: String) -> InputError {
        InputError {
            line: 1 + self.text[..self.position].matches('\n').count(),
            expected: expected.to_string(),
            found,
        }
    }

    fn rest(&self) -> &'a str {
        self.text[self.position..].trim_start()
    }
}

/// The start of `token`, with control characters escaped so that they cannot affect a terminal.
fn quote(token: &str) -> String {
    match token.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("{:?}...", &token[..cut]),
        None => format!("{token:?}"),
    }
}

/// The first thing that is wrong with an input.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: expected {expected}, found {found}")]
pub struct InputError {
    line: usize,
    expected: String,
    found: String,
}

/// The capital letters that a word may have, and what each means.
pub struct Alphabet<T: 'static>(pub &'static [(char, T)]);

impl<T: Copy> Alphabet<T> {
    fn meaning(&self, letter: char) -> Option<T> {
        let capital = letter.to_ascii_uppercase();
        let entry = self.0.iter().find(|(known, _)| *known == capital);
        entry.map(|&(_, meaning)| meaning)
    }
}

impl<T> Display for Alphabet<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: Vec<String> = self
            .0
            .iter()
            .map(|(letter, _)| letter.to_string())
            .collect();
        write!(f, "the letters {}", letters.join(" "))
    }
}
