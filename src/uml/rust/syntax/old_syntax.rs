//! Rewrites syntax that only the 2015 and 2018 editions allow into current Rust, which syn can
//! parse.

use crate::support::lexer::{Kind, Lexer, Token};

/// `source` with `dyn`, `r#` and `_:` inserted where they are needed. Every line keeps its number.
pub fn modernise(source: &str) -> String {
    let tokens: Vec<_> = Lexer::new(source)
        .filter(|token| token.kind != Kind::Comment)
        .collect();
    let mut insertions = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        let next = after.first().map_or("", |next| next.text);
        match token.text {
            "Fn" | "FnMut" | "FnOnce" if next == "(" => {
                let start = start_of_bounds(before);
                if expects_type(&before[..start]) {
                    insertions.push((tokens[start].start, "dyn "));
                }
            }
            "async" | "await" | "dyn" | "try" if is_name(before, after) => {
                insertions.push((token.start, "r#"));
            }
            "fn" => insertions.extend(unnamed_parameters(after).map(|start| (start, "_: "))),
            _ => {}
        }
    }

    insertions.sort_by_key(|&(start, _)| start);
    let (mut output, mut copied) = (String::new(), 0);
    for (start, word) in insertions {
        output.extend([&source[copied..start], word]);
        copied = start;
    }
    output + &source[copied..]
}

/// The index at which `Send + for<'a> ::std::ops::Fn` starts, given the tokens before its `Fn`.
fn start_of_bounds(tokens: &[Token<'_>]) -> usize {
    let mut before = &tokens[..start_of_path(tokens)];
    if before.last().is_some_and(|last| last.text == ">") {
        let is_in_binder = |it: &Token<'_>| it.text.starts_with(['\'', ',', '<', '>']);
        let keyword = before.iter().rposition(|it| !is_in_binder(it));
        before = &before[..keyword
            .filter(|&at| before[at].text == "for")
            .unwrap_or(before.len())];
    }
    while let [earlier @ .., bound, plus] = before
        && (bound.kind, plus.text) == (Kind::Word, "+")
    {
        before = &earlier[..start_of_path(earlier)];
    }
    before.len()
}

/// The index at which a path starts, given the tokens before its last name.
fn start_of_path(mut before: &[Token<'_>]) -> usize {
    while let [rest @ .., first, second] = before
        && (first.text, second.text) == (":", ":")
    {
        before = match rest {
            [earlier @ .., name] if name.kind == Kind::Word && !expects_type(rest) => earlier,
            _ => return rest.len(),
        };
    }
    before.len()
}

/// Whether a type comes after these tokens, rather than a bound.
fn expects_type(before: &[Token<'_>]) -> bool {
    let mut before = before.iter().rev().skip_while(|token| token.text == "(");
    before.next().is_some_and(|last| {
        matches!(last.text, "<" | "=" | "&" | "," | "mut" | "const" | "for")
            || last.text.starts_with('\'')
    })
}

/// Whether the word between these tokens is a name, although it is a keyword today.
fn is_name(before: &[Token<'_>], after: &[Token<'_>]) -> bool {
    let is_declared = |last: &Token<'_>| matches!(last.text, "fn" | "mod" | "." | "let");
    before.last().is_some_and(is_declared)
        || is_lone_colon(after, 0)
        || after
            .first()
            .is_some_and(|next| matches!(next.text, "!" | "," | ";" | ")"))
}

fn is_lone_colon(tokens: &[Token<'_>], index: usize) -> bool {
    let is_colon = |index: usize| tokens.get(index).is_some_and(|token| token.text == ":");
    is_colon(index) && !is_colon(index + 1) && !index.checked_sub(1).is_some_and(is_colon)
}

/// The offset of each parameter that has a type but no name, as in `fn f(&self, u8)`.
fn unnamed_parameters(signature: &[Token<'_>]) -> impl Iterator<Item = usize> {
    let is_unnamed = |parameter: &&[Token<'_>]| {
        (0..parameter.len()).all(|index| !is_lone_colon(parameter, index))
            && parameter
                .last()
                .is_some_and(|last| !matches!(last.text, "self" | "."))
    };
    parameters(signature)
        .into_iter()
        .filter(is_unnamed)
        .map(|parameter| parameter[0].start)
}

/// The tokens of each parameter, given all that follows a `fn`.
fn parameters<'t, 'a>(signature: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut parameters = Vec::new();
    let (mut depth, mut start) = (0, None);
    for (index, token) in signature.iter().enumerate() {
        match (token.text, depth, start) {
            ("fn" | "{" | ";", _, None) => break,
            ("(", 0, None) => start = Some(index + 1),
            (",", 0, Some(first)) => {
                parameters.push(&signature[first..index]);
                start = Some(index + 1);
            }
            (")", 0, Some(first)) => {
                parameters.push(&signature[first..index]);
                break;
            }
            ("(" | "[" | "{" | "<", ..) => depth += 1,
            (")" | "]" | "}" | ">", 0, _) => break,
            (")" | "]" | "}" | ">", ..) => depth -= 1,
            _ => {}
        }
    }
    parameters
}
