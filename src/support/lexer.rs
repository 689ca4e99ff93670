//! Splits Rust source into rough tokens, many times faster than syn and with no recursion.
//!
//! It knows just enough to tell brackets and keywords from the insides of comments and literals. It
//! reports no errors, because syn finds them later.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A name, a keyword, a number or a lifetime.
    Word,
    /// A string or a character.
    Literal,
    Comment,
    Open,
    Close,
    /// One punctuation mark, or `->`, `=>` or `||`.
    Mark,
}

#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

#[derive(Debug, Clone)]
pub struct Lexer<'a> {
    source: &'a str,
    at: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str) -> Self {
        let has_shebang = source
            .strip_prefix("#!")
            .is_some_and(|rest| !rest.trim_start().starts_with('['));
        let at = if has_shebang {
            line_length(source.as_bytes())
        } else {
            0
        };
        Self { source, at }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let rest = self.source.as_bytes()[self.at..].trim_ascii_start();
        let (kind, length) = match rest {
            [] => return None,
            [b'/', b'/', ..] => (Kind::Comment, line_length(rest)),
            [b'/', b'*', ..] => match block_comment_length(rest) {
                Some(length) => (Kind::Comment, length),
                None => (Kind::Literal, rest.len()),
            },
            [b'"', ..] | [b'\'', b'\\', ..] => (Kind::Literal, quoted_length(rest)),
            [b'\'', ..] => character_or_lifetime(rest),
            [b'(' | b'[' | b'{', ..] => (Kind::Open, 1),
            [b')' | b']' | b'}', ..] => (Kind::Close, 1),
            [b'-' | b'=', b'>', ..] | [b'|', b'|', ..] => (Kind::Mark, 2),
            [first, ..] if is_word_byte(*first) => word_or_raw(rest),
            _ => (Kind::Mark, 1),
        };
        let start = self.source.len() - rest.len();
        self.at = start + length;
        let text = &self.source[start..self.at];
        Some(Token { kind, text, start })
    }
}

fn is_word_byte(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | 0x80..)
}

fn word_length(text: &[u8]) -> usize {
    let mut length = 0;
    while length < text.len() && is_word_byte(text[length]) {
        length += 1;
    }
    length
}

fn line_length(text: &[u8]) -> usize {
    memchr::memchr(b'\n', text).unwrap_or(text.len())
}

/// The length of a block comment, which may have others nested in it. `None` if it never ends.
fn block_comment_length(text: &[u8]) -> Option<usize> {
    let (mut depth, mut at) = (0, 0);
    loop {
        match text.get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
}

/// The length from the opening quote to the closing one. Escaped quotes are skipped.
fn quoted_length(text: &[u8]) -> usize {
    let mut at = 1;
    while at < text.len() && text[at] != text[0] {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    text.len().min(at + 1)
}

fn character_or_lifetime(text: &[u8]) -> (Kind, usize) {
    let name_end = 1 + word_length(&text[1..]);
    let character_end = name_end.max(2);
    match text.get(character_end) {
        Some(b'\'') => (Kind::Literal, character_end + 1),
        _ => (Kind::Word, name_end),
    }
}

/// A word, unless it is the prefix of a raw string or a raw identifier.
fn word_or_raw(text: &[u8]) -> (Kind, usize) {
    let length = word_length(text);
    if !matches!(&text[..length], b"r" | b"br" | b"cr") {
        return (Kind::Word, length);
    }
    let hashes = text[length..]
        .iter()
        .take_while(|&&byte| byte == b'#')
        .count();
    let after = length + hashes;
    if text.get(after) != Some(&b'"') {
        return (Kind::Word, after + word_length(&text[after..]));
    }
    let closer = [b"\"", &text[length..after]].concat();
    let end = memchr::memmem::find(&text[after + 1..], &closer);
    (
        Kind::Literal,
        end.map_or(text.len(), |end| after + 1 + end + closer.len()),
    )
}
