//! Removes the text that a class diagram does not need, so that only a small part is parsed.
//!
//! If the braces do not match, a second pass uses the indentation to repair them.

use std::ops::Range;

use super::scanner::{Scanner, Token, is_word};

const UNMATCHED: &str = "the braces of this member do not match";

/// The source without its comments, and with every pair of braces emptied except the bodies of
/// types.
pub struct Outline {
    /// The shortened source. Every line has the same number as in the original.
    pub text: String,
    pub is_balanced: bool,
    /// The offset of the first mistake that was repaired, and a few words about it.
    pub slip: Option<(usize, &'static str)>,
    /// For each Javadoc, where it would end in `text`, and where it is in the source.
    javadocs: Vec<(usize, Range<usize>)>,
}

impl Outline {
    /// The place in the source of the Javadoc for the declaration that starts at `offset` in
    /// `text`.
    pub fn javadoc_before(&self, offset: usize) -> Option<Range<usize>> {
        let before = self.javadocs.partition_point(|&(end, _)| end <= offset);
        let (end, comment) = self.javadocs[..before].last()?;
        self.text[*end..offset]
            .trim()
            .is_empty()
            .then(|| comment.clone())
    }
}

pub fn skim(source: &str) -> Outline {
    let outline = Skimmer::new(source, false).run();
    if outline.is_balanced {
        return outline;
    }
    let repaired = Skimmer::new(source, true).run();
    // The first pass's mistake, such as an unclosed string, is preferred because it causes the
    // others.
    Outline {
        is_balanced: false,
        slip: outline.slip.or(repaired.slip),
        ..repaired
    }
}

struct Skimmer<'a> {
    scanner: Scanner<'a>,
    outline: Outline,
    /// The offset up to which the source has been copied or replaced.
    copied: usize,
    is_mending: bool,
    open_types: Vec<OpenType>,
    declaration: Declaration<'a>,
}

struct OpenType {
    indent: Option<usize>,
    /// Whether it is an enum whose list of constants has not ended yet.
    lists_constants: bool,
}

/// What is known of the declaration that is being read.
#[derive(Default)]
struct Declaration<'a> {
    start: Option<usize>,
    last_two: [&'a str; 2],
    parentheses: usize,
    /// The keyword, if it declares a type.
    keyword: Option<&'a str>,
    has_value: bool,
    is_annotation: bool,
}

impl<'a> Skimmer<'a> {
    fn new(source: &'a str, is_mending: bool) -> Self {
        Self {
            scanner: Scanner { source, at: 0 },
            outline: Outline {
                text: String::new(),
                is_balanced: true,
                slip: None,
                javadocs: Vec::new(),
            },
            copied: 0,
            is_mending,
            open_types: Vec::new(),
            declaration: Declaration::default(),
        }
    }

    fn run(mut self) -> Outline {
        while let Some(token) = self.scanner.token() {
            if token.is_comment() {
                self.replace(token.start, token.end(), " ");
                if token.text.starts_with("/**") {
                    let end = self.outline.text.len();
                    self.outline.javadocs.push((end, token.start..token.end()));
                }
            } else if let Some(missing) = self.missing_before(token) {
                self.note(
                    token.start,
                    if missing == "{" {
                        "a `{` is missing"
                    } else {
                        "a `;` is missing"
                    },
                );
                self.replace(token.start, token.start, missing);
                self.scanner.at = token.start;
                self.take(Token {
                    text: missing,
                    ..token
                });
            } else {
                self.take(token);
            }
        }
        self.outline.text += &self.scanner.source[self.copied..];
        self.outline.text += &"}".repeat(self.open_types.len());
        self.outline.is_balanced &= self.open_types.is_empty();
        self.outline
    }

    /// The `{` or `;` that the author must have forgotten before `token`, if any.
    fn missing_before(&self, token: Token<'_>) -> Option<&'static str> {
        let it = &self.declaration;
        if it.parentheses > 0 || it.has_value {
            return None;
        }
        if starts_member(token.text) && token.text != "@" && self.open_types.last()?.lists_constants
        {
            return Some(";");
        }
        let starts_body = match it.keyword {
            Some(_) => {
                !matches!(token.text, "extends" | "implements" | "permits")
                    && !matches!(it.last_two[1], "," | "extends" | "implements")
            }
            None => {
                it.last_two[1] == ")"
                    && !it.is_annotation
                    && !matches!(token.text, "throws" | "default")
            }
        };
        let is_indented = || self.scanner.indent_before(token.start) > self.declaration_indent();
        (self.is_mending && starts_body && is_word(token.text) && is_indented()).then_some("{")
    }

    fn take(&mut self, token: Token<'a>) {
        let it = &mut self.declaration;
        it.start.get_or_insert(token.start);
        match token.text {
            _ if token.is_unclosed => {
                let closers = format!("0{};", ")".repeat(it.parentheses));
                self.note_unclosed(token);
                self.replace(token.start, token.end(), &closers);
                return self.declaration = Declaration::default();
            }
            // Strings are emptied too, because in some files they are most of the remaining text.
            text if text.starts_with('"') => return self.replace(token.start, token.end(), "\"\""),
            "class" | "interface" | "enum" if it.last_two[1] != "." => {
                it.keyword = Some(token.text)
            }
            // `record` is a keyword only in `record Name(` and `record Name<`.
            "(" | "<" if it.last_two[0] == "record" && is_word(it.last_two[1]) => {
                it.keyword = Some("record")
            }
            "=" if it.parentheses == 0 => it.has_value = true,
            _ => {}
        }
        match token.text {
            "(" => {
                it.is_annotation = if it.parentheses == 0 {
                    it.last_two[0] == "@"
                } else {
                    it.is_annotation
                };
                it.parentheses += 1;
            }
            ")" => it.parentheses = it.parentheses.saturating_sub(1),
            "{" if it.parentheses > 0 => self.blank_body(),
            "{" | "}" | ";" => {
                self.end_declaration(token);
                return self.declaration = Declaration::default();
            }
            _ => {}
        }
        self.declaration.last_two = [self.declaration.last_two[1], token.text];
    }

    fn end_declaration(&mut self, token: Token<'_>) {
        let indent = self.declaration_indent();
        match (
            token.text,
            self.declaration.keyword,
            self.open_types.last_mut(),
        ) {
            ("{", Some(keyword), _) => self.open_types.push(OpenType {
                indent,
                lists_constants: keyword == "enum",
            }),
            ("{", None, _) => self.blank_body(),
            ("}", _, Some(open))
                if self.is_mending
                    && open.indent.is_some()
                    && self.scanner.indent_before(token.start) > open.indent =>
            {
                self.note(token.start, "this `}` closes nothing");
                self.replace(token.start, token.end(), "");
            }
            ("}", ..) => self.outline.is_balanced &= self.open_types.pop().is_some(),
            (_, _, Some(open)) => open.lists_constants = false,
            _ => {}
        }
    }

    /// Removes the text up to the brace that closes the `{` that was just read.
    fn blank_body(&mut self) {
        let (start, mut depth) = (self.scanner.at, 1);
        let member = self.declaration.start.unwrap_or(start);
        let indent = self.declaration_indent().filter(|_| self.is_mending);
        loop {
            if !self.is_mending {
                self.scanner.skip_to_brace();
            }
            let Some(token) = self.scanner.token() else {
                break;
            };
            let own_indent = indent.and_then(|_| self.scanner.indent_before(token.start));
            let is_outdented = own_indent.is_some() && own_indent <= indent;
            match token.text {
                _ if token.is_unclosed => self.note_unclosed(token),
                "{" => depth += 1,
                // This brace is indented further than the member, so it cannot be the one that ends
                // the member. A `{` must be missing.
                "}" if depth == 1 && own_indent > indent => self.note(member, UNMATCHED),
                "}" if depth == 1 || is_outdented => {
                    if depth > 1 {
                        self.note(member, UNMATCHED);
                    }
                    return self.replace(start, token.start, "");
                }
                "}" => depth -= 1,
                word if is_outdented && starts_member(word) => {
                    self.scanner.at = token.start;
                    break;
                }
                _ => {}
            }
        }
        self.note(member, UNMATCHED);
        self.outline.is_balanced = false;
        self.replace(start, self.scanner.at, "}");
    }

    fn declaration_indent(&self) -> Option<usize> {
        self.scanner.indent_before(self.declaration.start?)
    }

    fn note_unclosed(&mut self, token: Token<'_>) {
        self.outline
            .slip
            .get_or_insert((token.start, "this quote is never closed"));
    }

    /// Records a mistake, unless one is recorded already. The first pass records no unmatched
    /// brace, because it cannot tell which brace is the wrong one.
    fn note(&mut self, at: usize, cause: &'static str) {
        if self.is_mending || cause != UNMATCHED {
            self.outline.slip.get_or_insert((at, cause));
        }
    }

    /// Replaces the source from `start` to `end` by `with`, and keeps the line breaks of that
    /// range.
    fn replace(&mut self, start: usize, end: usize, with: &str) {
        let (source, text) = (self.scanner.source, &mut self.outline.text);
        text.extend([&source[self.copied..start], with]);
        self.copied = end;
        let lines = memchr::memchr_iter(b'\n', &source.as_bytes()[start..end]).count();
        text.extend(std::iter::repeat_n('\n', lines));
    }
}

fn starts_member(token: &str) -> bool {
    matches!(
        token,
        "public" | "protected" | "private" | "static" | "final" | "void" | "@"
    )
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
