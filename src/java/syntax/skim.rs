//! Blanks out what a class diagram has no use for, so that a fraction of the source is parsed.

use memchr::memmem;

/// Source without its comments, and with nothing between any braces but those of types.
pub struct Outline {
    /// Every line keeps its number.
    pub text: String,
    /// Whether the braces match.
    pub is_balanced: bool,
    /// The offset of the first member whose end had to be guessed from the indentation.
    pub mended_at: Option<usize>,
}

pub fn skim(source: &str) -> Outline {
    let outline = Skimmer::new(source, false).run();
    if outline.is_balanced {
        return outline;
    }
    Outline {
        is_balanced: false,
        ..Skimmer::new(source, true).run()
    }
}

struct Skimmer<'a> {
    source: &'a str,
    at: usize,
    output: String,
    /// How much of the source has been dealt with.
    copied: usize,
    /// Whether indentation decides where a body ends, because the braces cannot be trusted.
    is_mending: bool,
    mended_at: Option<usize>,
}

impl<'a> Skimmer<'a> {
    fn new(source: &'a str, is_mending: bool) -> Self {
        Self {
            source,
            at: 0,
            output: String::new(),
            copied: 0,
            is_mending,
            mended_at: None,
        }
    }

    fn run(mut self) -> Outline {
        let (mut open_types, mut is_balanced) = (0, true);
        // The last two tokens, and what is known of the declaration that they are in.
        let (mut before, mut parentheses, mut declares_type) = (["", ""], 0_usize, false);
        let mut declaration_start = None;
        while let Some(token) = self.token() {
            let start = self.at - token.len();
            if is_comment(token) {
                self.replace(start, self.at, " ");
                continue;
            }
            let first = *declaration_start.get_or_insert(start);
            match token {
                "class" | "interface" | "enum" => declares_type |= before[1] != ".",
                // `record` is a keyword only in `record Name(` and `record Name<`.
                "(" | "<" if before[0] == "record" && is_word(before[1]) => declares_type = true,
                "{" if declares_type && parentheses == 0 => open_types += 1,
                "{" => is_balanced &= self.blank_body(first),
                "}" if open_types > 0 => open_types -= 1,
                "}" => is_balanced = false,
                _ => {}
            }
            match token {
                "(" => parentheses += 1,
                ")" => parentheses = parentheses.saturating_sub(1),
                "{" if parentheses > 0 => {}
                "{" | "}" | ";" => {
                    (parentheses, declares_type, declaration_start) = (0, false, None)
                }
                _ => {}
            }
            before = [before[1], token];
        }
        let text = self.output + &self.source[self.copied..] + &"}".repeat(open_types);
        Outline {
            text,
            is_balanced: is_balanced && open_types == 0,
            mended_at: self.mended_at,
        }
    }

    /// Blanks up to the brace that closes the one just read. Returns whether there is one.
    fn blank_body(&mut self, declaration_start: usize) -> bool {
        let (start, mut depth) = (self.at, 1);
        let indent = self
            .is_mending
            .then(|| self.indent_before(declaration_start))
            .flatten();
        while let Some(token) = self.token_in_body() {
            let token_start = self.at - token.len();
            let is_outdented = || {
                indent.is_some()
                    && self
                        .indent_before(token_start)
                        .is_some_and(|it| Some(it) <= indent)
            };
            match token {
                "{" => depth += 1,
                // With a `{` missing, a brace that is indented further cannot be the last one.
                "}" if depth == 1
                    && indent.is_some()
                    && self.indent_before(token_start) > indent =>
                {
                    self.mended_at.get_or_insert(declaration_start);
                }
                "}" if depth == 1 || is_outdented() => {
                    if depth > 1 {
                        self.mended_at.get_or_insert(declaration_start);
                    }
                    self.replace(start, token_start, "");
                    return true;
                }
                "}" => depth -= 1,
                "public" | "protected" | "private" | "static" | "void" | "@" if is_outdented() => {
                    self.at = token_start;
                    break;
                }
                _ => {}
            }
        }
        self.mended_at.get_or_insert(declaration_start);
        self.replace(start, self.at, "}");
        false
    }

    /// The width of the indentation before `at`, if nothing else is before it on its line.
    fn indent_before(&self, at: usize) -> Option<usize> {
        let text = self.source[..at].trim_end_matches([' ', '\t']);
        let width = |byte| if byte == b'\t' { 4 } else { 1 };
        let indent = self.source[text.len()..at].bytes().map(width).sum();
        (text.is_empty() || text.ends_with('\n')).then_some(indent)
    }

    /// Like [`Self::token`], but it may pass over those that cannot end a body.
    fn token_in_body(&mut self) -> Option<&'a str> {
        if !self.is_mending {
            let rest = &self.source.as_bytes()[self.at..];
            let matters = |byte: &u8| matches!(byte, b'{' | b'}' | b'"' | b'\'' | b'/');
            self.at += rest.iter().position(matters).unwrap_or(rest.len());
        }
        self.token()
    }

    /// The next comment, literal, word or punctuation mark.
    fn token(&mut self) -> Option<&'a str> {
        let rest = self.source.as_bytes()[self.at..].trim_ascii_start();
        let length = match rest {
            [] => return None,
            [b'/', b'/', ..] => memchr::memchr(b'\n', rest).unwrap_or(rest.len()),
            [b'/', b'*', inside @ ..] => {
                memmem::find(inside, b"*/").map_or(rest.len(), |it| it + 4)
            }
            [b'"', b'"', b'"', ..] => quoted_length(rest, 3),
            [b'"' | b'\'', ..] => quoted_length(rest, 1),
            _ => rest
                .iter()
                .take_while(|&&it| is_word_byte(it))
                .count()
                .max(1),
        };
        let start = self.source.len() - rest.len();
        self.at = start + length;
        Some(&self.source[start..self.at])
    }

    /// Puts `with` in the place of a stretch of the source, and keeps the line breaks of that.
    fn replace(&mut self, start: usize, end: usize, with: &str) {
        self.output += &self.source[self.copied..start];
        self.output += with;
        self.copied = end;
        let lines = memchr::memchr_iter(b'\n', &self.source.as_bytes()[start..end]).count();
        self.output.extend(std::iter::repeat_n('\n', lines));
    }
}

fn is_comment(token: &str) -> bool {
    token.starts_with("//") || token.starts_with("/*")
}

fn is_word(token: &str) -> bool {
    token.bytes().all(is_word_byte)
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..)
}

/// From the `quotes` that open a literal to those that close it. Only a text block spans lines.
fn quoted_length(text: &[u8], quotes: usize) -> usize {
    let mut at = quotes;
    while at < text.len() && !text[at..].starts_with(&text[..quotes]) {
        match text[at] {
            b'\n' if quotes == 1 => return at,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
    text.len().min(at + quotes)
}

#[cfg(test)]
mod tests {
    #[track_caller]
    fn check(source: &str, expected: &str) {
        assert_eq!(super::skim(source).text, expected);
    }

    #[test]
    fn bodies_and_comments_go_and_lines_stay() {
        check(
            "/** a\n*/class A { void f() {\n g(); } }",
            " \nclass A { void f() {\n} }",
        );
    }

    #[test]
    fn braces_in_literals_and_comments_do_not_count() {
        let body = "'}'; '\\''; \"\\\"}\"; /* } */ \"\"\"\n\" } \\\"\"\" \"\"\"; // }\n";
        check(
            &format!("class A {{ A() {{{body}}} }}"),
            "class A { A() {\n\n} }",
        );
    }

    #[test]
    fn only_the_bodies_of_types_are_kept() {
        check(
            "record R<T>(@A({1}) T t) { int i; }",
            "record R<T>(@A({}) T t) { int i; }",
        );
        check(
            "enum E { A { int i; }; class C { int j; } }",
            "enum E { A {}; class C { int j; } }",
        );
        check(
            "class A { B b = new B(A.class) { int i; }; }",
            "class A { B b = new B(A.class) {}; }",
        );
        check(
            "class A { void record(int a) { a(); } }",
            "class A { void record(int a) {} }",
        );
    }
}
