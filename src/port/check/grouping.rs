//! Clippy sometimes advises an edit that drops parentheses which are needed, and the result may
//! still compile. This finds those edits.
//!
//! The advice is text, and often only a fragment of an expression, so it cannot be parsed.

use std::ops::Range;

/// The operators, from the loosest to the tightest.
const OPERATORS: [&[&str]; 11] = [
    &["="],
    &["||"],
    &["&&"],
    &["==", "!=", "<", "<=", ">", ">="],
    &["|"],
    &["^"],
    &["&"],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
    &["as"],
];
const LOOSE: usize = 0;
const AND: usize = 2;
const PREFIX: usize = OPERATORS.len();
const ATOM: usize = PREFIX + 1;

/// Whether putting `new` in place of the `replaced` part of `text` keeps the grouping of the
/// operators.
pub fn keeps_grouping(text: &str, replaced: &Range<usize>, new: &str) -> bool {
    let before = text[..replaced.start].trim_end();
    let after = text[replaced.end..].trim_start();
    let starts_value = before.ends_with(['(', '[', '{', ',', ';', '}'])
        || [" =", "if", "while", "return", "=>", "&&", "||"]
            .iter()
            .any(|word| before.ends_with(word));
    let ends_value = after.starts_with([')', ']', '{', '}', ',', ';'])
        || after.starts_with("&&")
        || after.starts_with("||");
    let is_beside_and = before.ends_with("&&") || after.starts_with("&&");
    let own = tightness(new.trim());
    starts_value && ends_value && (own >= AND || !is_beside_and)
        || own >= tightness(text[replaced.clone()].trim())
        || new.contains(['\n', ';'])
}

/// How tightly `code` binds. Its binary operators are found by the space on each side.
fn tightness(code: &str) -> usize {
    let starts_loosely = ["{", "|", "'", "if ", "match ", "move "]
        .iter()
        .any(|start| code.starts_with(start));
    let start = if starts_loosely && length_of_literal(code).is_none() {
        LOOSE
    } else if code.starts_with(['&', '*', '-', '!']) {
        PREFIX
    } else {
        ATOM
    };
    let level = |word| OPERATORS.iter().position(|level| level.contains(&word));
    let outside = outside_brackets(code);
    let words = outside.split(' ').skip(1);
    words.filter_map(level).fold(start, usize::min)
}

/// `code` without its literals, and without what is inside its brackets.
fn outside_brackets(mut code: &str) -> String {
    let (mut depth, mut outside) = (0, String::new());
    while let Some(first) = code.chars().next() {
        match first {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => outside.push(first),
            _ => {}
        }
        code = &code[length_of_literal(code).unwrap_or(first.len_utf8())..];
    }
    outside
}

/// The length of the string or the character that `code` starts with. A label is neither.
fn length_of_literal(code: &str) -> Option<usize> {
    let is_character =
        code.starts_with("'\\") || code.starts_with('\'') && code.chars().nth(2) == Some('\'');
    let mut bytes = code.bytes().enumerate();
    let (_, quote) = bytes
        .next()
        .filter(|&(_, first)| first == b'"' || is_character)?;
    while let Some((position, byte)) = bytes.next() {
        if byte == quote {
            return Some(position + 1);
        }
        if byte == b'\\' {
            bytes.next();
        }
    }
    Some(code.len())
}

#[cfg(test)]
mod tests {
    use super::keeps_grouping;

    /// The part of `text` between the two `@`s is replaced.
    fn keeps(text: &str, new: &str) -> bool {
        let replaced = text.find('@').unwrap()..text.rfind('@').unwrap() - 1;
        keeps_grouping(&text.replace('@', ""), &replaced, new)
    }

    #[test]
    fn an_edit_may_not_loosen_an_operand() {
        assert!(!keeps("x * @(a + b + 0)@;", "a + b"));
        assert!(!keeps("if c && @!(!a && !b)@ {", "a || b"));
        assert!(keeps("f(@(a + b)@);", "a + b"));
        assert!(keeps("x * @(y)@;", "f(a + b, \" + \", ')')"));
    }
}
