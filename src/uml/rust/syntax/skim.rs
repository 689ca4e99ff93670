//! Removes the text that a class diagram does not need, so that syn parses only a small part.

use std::ops::Range;

use crate::support::lexer::{Kind, Lexer, Token};

pub const TYPE_KEYWORDS: [&str; 4] = ["struct", "enum", "trait", "union"];

/// `source` without its comments and the insides of its functions. Every line keeps its number.
///
/// The docs of types are kept. So is the body of a function that contains an `impl`, because that
/// `impl` also applies outside the function.
pub fn skim(source: &str) -> String {
    let mut skimmer = Skimmer {
        source,
        lexer: Lexer::new(source),
        output: String::new(),
        copied: 0,
        looked_ahead: (0, false),
    };
    let mut previous = Kind::Open;
    while let Some(token) = skimmer.next() {
        match token.text {
            "fn" => skimmer.function(),
            "const" | "static" => skimmer.constant(),
            "macro_rules" => skimmer.macro_definition(),
            "!" if previous == Kind::Word => skimmer.macro_input(),
            _ => {}
        }
        previous = token.kind;
    }
    skimmer.output + &source[skimmer.copied..]
}

struct Skimmer<'a> {
    source: &'a str,
    lexer: Lexer<'a>,
    output: String,
    /// The offset up to which the source has been copied or blanked.
    copied: usize,
    /// The result of the last look ahead: where the keyword ends, and whether it declares a type.
    /// This saves looking again for each line of one doc comment.
    looked_ahead: (usize, bool),
}

impl<'a> Skimmer<'a> {
    /// The next token. Comments on the way are blanked.
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let token = self.lexer.next()?;
            if token.kind != Kind::Comment {
                return Some(token);
            }
            let is_doc = token.text.starts_with("///") || token.text.starts_with("/**");
            if !(is_doc && self.is_before_a_type(token.start)) {
                self.blank(token.start..token.end());
            }
        }
    }

    /// Whether only comments, attributes and a visibility stand between `at` and a type's keyword.
    fn is_before_a_type(&mut self, at: usize) -> bool {
        if at >= self.looked_ahead.0 {
            let mut depth = 0;
            let keyword = self.lexer.clone().find(|token| match token.kind {
                Kind::Open => {
                    depth += 1;
                    false
                }
                Kind::Close if depth > 0 => {
                    depth -= 1;
                    false
                }
                Kind::Comment => false,
                _ => depth == 0 && !matches!(token.text, "#" | "pub" | "unsafe"),
            });
            self.looked_ahead = keyword.map_or((usize::MAX, false), |it| {
                // A field may be called `union`.
                let has_name = self.source[it.end()..].starts_with(char::is_whitespace);
                (it.end(), has_name && TYPE_KEYWORDS.contains(&it.text))
            });
        }
        self.looked_ahead.1
    }

    /// Passes over a signature, then blanks the body if there is one.
    fn function(&mut self) {
        // With no name, this is the type of a function pointer.
        if self.next().is_none_or(|name| name.kind != Kind::Word) {
            return;
        }
        let (mut brackets, mut angles) = (0, 0);
        while let Some(token) = self.next() {
            match (token.kind, token.text, brackets) {
                (_, "{", 0) if angles == 0 => return self.body(token.end(), "}"),
                (_, ";", 0) | (Kind::Close, _, 0) => return,
                (_, "<", 0) => angles += 1,
                (_, ">", 0) => angles -= 1,
                (Kind::Open, ..) => brackets += 1,
                (Kind::Close, ..) => brackets -= 1,
                _ => {}
            }
        }
    }

    /// Blanks a body. It is kept for syn to parse if it has an `impl`, or if its brackets do not
    /// match.
    fn body(&mut self, start: usize, closer: &str) {
        let mut closers = vec![closer];
        let mut keep = false;
        while let Some(token) = self.lexer.next() {
            match (token.kind, token.text) {
                (Kind::Open, "(") => closers.push(")"),
                (Kind::Open, "[") => closers.push("]"),
                (Kind::Open, _) => closers.push("}"),
                (Kind::Close, closer) => keep |= closers.pop() != Some(closer),
                (Kind::Word, "impl") => keep = true,
                _ => {}
            }
            if closers.is_empty() {
                if !keep {
                    self.blank(start..token.start);
                }
                return;
            }
        }
    }

    /// Blanks an array that is the value of a constant. Some crates have megabytes of such tables.
    fn constant(&mut self) {
        let mut ahead = self.lexer.clone().filter(|it| it.kind != Kind::Comment);
        if ahead.nth(1).is_none_or(|it| it.text != ":") {
            return;
        }
        let mut depth = 0;
        // The `const` of `type Row<const N: usize> = [u8; N]` ends at its `>`.
        let end_of_type = ahead.find(|token| {
            depth += i32::from(token.kind == Kind::Open || token.text == "<");
            depth -= i32::from(token.kind == Kind::Close || token.text == ">");
            depth < 0 || depth == 0 && matches!(token.text, "=" | ";" | "," | "fn")
        });
        let table = ahead.find(|it| it.text != "&").filter(|it| it.text == "[");
        if let (Some(Token { text: "=", .. }), Some(table)) = (end_of_type, table) {
            while self.next().is_some_and(|it| it.start < table.start) {}
            self.body(table.end(), "]");
        }
    }

    /// Skips a macro's rules and keeps their code, because what looks like a function there may be
    /// a pattern.
    fn macro_definition(&mut self) {
        let mut depth = 0;
        while let Some(token) = self.next() {
            match token.kind {
                Kind::Open => depth += 1,
                Kind::Close if depth <= 1 => return,
                Kind::Close => depth -= 1,
                _ => {}
            }
        }
    }

    /// Skips the input of a macro call and keeps all of it. The macro's rules may match any part of
    /// it, even its doc comments.
    fn macro_input(&mut self) {
        if self
            .lexer
            .clone()
            .next()
            .is_none_or(|token| token.kind != Kind::Open)
        {
            return;
        }
        let mut depth = 0;
        for token in &mut self.lexer {
            match token.kind {
                Kind::Open => depth += 1,
                Kind::Close if depth == 1 => return,
                Kind::Close => depth -= 1,
                _ => {}
            }
        }
    }

    fn blank(&mut self, range: Range<usize>) {
        self.output += &self.source[self.copied..range.start];
        self.output.push(' ');
        self.copied = range.end;
        let newlines = memchr::memchr_iter(b'\n', self.source[range].as_bytes());
        self.output.extend(newlines.map(|_| '\n'));
    }
}

#[cfg(test)]
mod tests {
    #[track_caller]
    fn check(source: &str, expected: &str) {
        assert_eq!(super::skim(source), expected);
    }

    #[test]
    fn bodies_and_comments_go_and_lines_stay() {
        check("/// a\nfn f() {\n g(); }/* /* */ */", " \nfn f() { \n} ");
    }

    #[test]
    fn braces_in_literals_and_comments_do_not_count() {
        let body = r##"'}'; '\''; '"'; "\"}"; r#""}"#; br"\"; 'é'; 'a: loop {} // }"##;
        check(&format!("fn f<'a>() {{{body}\n}} x"), "fn f<'a>() { \n} x");
    }

    #[test]
    fn the_docs_of_types_stay_and_tables_go() {
        let docs = "/// a\n#[derive(B)] /** b */ pub(crate) struct S";
        check(
            &format!("{docs} {{ /// c\nunion: u8 }}"),
            &format!("{docs} {{  \nunion: u8 }}"),
        );
        check(
            "const T: &[(u8, u8)] = &[(1, 2),\n];",
            "const T: &[(u8, u8)] = &[ \n];",
        );
    }

    #[test]
    fn only_a_body_is_a_body() {
        check("fn f() -> A<{ 1 }> { 2 }", "fn f() -> A<{ 1 }> { }");
        for kept in [
            "trait T { fn f(); } struct S { a: fn() -> u8 } enum E { A }",
            "struct r#fn { a: u8 }",
            "type Row<const N: usize> = [u8; N];",
            "fn f() { impl T for S {} }",
            "fn f() { (] }",
            "m! { /** docs */ fn f() { 1 } }",
            "macro_rules! m { (fn f() { $e:expr }) => {} }",
        ] {
            check(kept, kept);
        }
    }
}
