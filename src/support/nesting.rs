//! Refuses source that would overflow the stack of syn, which recurses without a limit.

use super::lexer::{Kind, Lexer};

/// The most brackets that may be open at once, counting `<`.
pub const MAX_DEPTH: usize = 256;

/// The most operators in a row, as in `&&&T` or `a + b + c`: each is one more level of the tree.
pub const MAX_CHAIN: usize = 2000;

/// Keywords that take an expression or a type, as an operator does.
const OPERATOR_WORDS: [&str; 13] = [
    "as", "become", "box", "break", "dyn", "for", "if", "impl", "let", "match", "return", "while",
    "yield",
];

/// An open bracket, with the length of the chain that leads to it.
struct Level<'a> {
    opener: &'a str,
    chain: usize,
}

/// The offset at which `source` passes a limit, if it does.
pub fn too_deep_at(source: &str) -> Option<usize> {
    let mut levels: Vec<Level<'_>> = Vec::new();
    let mut chain = 0;
    let mut previous = (Kind::Open, "");

    for token in Lexer::new(source).filter(|token| token.kind != Kind::Comment) {
        let innermost = levels.last().map(|level| level.opener);
        let follows_value = matches!(previous.0, Kind::Word | Kind::Literal | Kind::Close)
            && !matches!(previous.1, "move" | "async" | "static")
            && !OPERATOR_WORDS.contains(&previous.1);
        let starts_item = previous.1 == "}"
            && (token.kind == Kind::Word || token.text == "#")
            && !matches!(token.text, "else" | "as" | "in");

        if starts_item || token.kind == Kind::Close || matches!(token.text, ";" | "=>") {
            // A `<` that is still open here was a comparison, and a `|` was part of a pattern.
            while levels
                .pop_if(|level| matches!(level.opener, "<" | "|"))
                .is_some()
            {}
        }
        if starts_item || matches!(token.text, ";" | "=>" | ",") {
            chain = levels.last().map_or(0, |level| level.chain);
        }

        match (token.kind, token.text, innermost) {
            (Kind::Close, ..) | (_, ">", Some("<")) | (_, "|", Some("|")) => {
                chain = levels.pop().map_or(chain, |level| level.chain);
            }
            // The two `<` of a shift do not count as brackets. Otherwise a table of `1 << n` would
            // seem to be deeply nested.
            (_, "<", Some("<")) if previous.1 == "<" => {
                levels.pop();
                chain += 1;
            }
            (_, "|", _) if follows_value => chain += 1,
            (Kind::Open, opener, _) | (_, opener @ ("<" | "|"), _) => {
                chain += 1;
                levels.push(Level { opener, chain });
            }
            (Kind::Mark, ..) => chain += 1,
            (_, word, _) => chain += usize::from(OPERATOR_WORDS.contains(&word)),
        }
        if levels.len() > MAX_DEPTH || chain > MAX_CHAIN {
            return Some(token.start);
        }
        previous = (token.kind, token.text);
    }
    None
}
