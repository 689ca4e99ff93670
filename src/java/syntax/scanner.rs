//! Splits source into rough tokens, many times faster than a parser.
//!
//! It knows just enough to tell brackets and keywords from the insides of comments and literals.

use memchr::memmem;

#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    /// Whether it is a quoted literal that has no closing quote on its line.
    pub is_unclosed: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_comment(&self) -> bool {
        self.text.starts_with("//") || self.text.starts_with("/*")
    }
}

pub struct Scanner<'a> {
    pub source: &'a str,
    pub at: usize,
}

impl<'a> Scanner<'a> {
    /// Skips to the next brace, or to the next character that may start a literal or a comment.
    pub fn skip_to_brace(&mut self) {
        let rest = &self.source.as_bytes()[self.at..];
        let matters = |byte: &u8| matches!(byte, b'{' | b'}' | b'"' | b'\'' | b'/');
        self.at += rest.iter().position(matters).unwrap_or(rest.len());
    }

    /// The next comment, literal, word or punctuation mark.
    pub fn token(&mut self) -> Option<Token<'a>> {
        let rest = self.source.as_bytes()[self.at..].trim_ascii_start();
        let closed = |length| (length, false);
        let (length, is_unclosed) = match rest {
            [] => return None,
            [b'/', b'/', ..] => closed(memchr::memchr(b'\n', rest).unwrap_or(rest.len())),
            [b'/', b'*', inside @ ..] => {
                closed(memmem::find(inside, b"*/").map_or(rest.len(), |it| it + 4))
            }
            [b'"', b'"', b'"', ..] => quoted(rest, 3),
            [b'"' | b'\'', ..] => quoted(rest, 1),
            _ => closed(
                rest.iter()
                    .take_while(|&&it| is_word_byte(it))
                    .count()
                    .max(1),
            ),
        };
        let start = self.source.len() - rest.len();
        self.at = start + length;
        Some(Token {
            text: &self.source[start..self.at],
            start,
            is_unclosed,
        })
    }

    /// The width of the indentation before `at`, if nothing else is before it on its line.
    pub fn indent_before(&self, at: usize) -> Option<usize> {
        let text = self.source[..at].trim_end_matches([' ', '\t']);
        let width = |byte| if byte == b'\t' { 4 } else { 1 };
        let indent = self.source[text.len()..at].bytes().map(width).sum();
        (text.is_empty() || text.ends_with('\n')).then_some(indent)
    }
}

pub fn is_word(token: &str) -> bool {
    token.bytes().all(is_word_byte)
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..)
}

/// The length of a literal that opens with this many `quotes`, and whether its line ends before the
/// closing quote.
fn quoted(text: &[u8], quotes: usize) -> (usize, bool) {
    let mut at = quotes;
    while at < text.len() && !text[at..].starts_with(&text[..quotes]) {
        match text[at] {
            b'\n' if quotes == 1 => return (at, true),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
    (text.len().min(at + quotes), false)
}
