//! Finding the functions in source that does not parse.

use std::ops::Range;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A function that is not nested in another function.
#[derive(Debug)]
pub struct Function {
    pub name: String,
    /// The byte offset of its `fn` keyword.
    pub start: usize,
    pub body: Range<usize>,
    /// Whether a bracket or a quote in its body has no partner.
    pub is_unbalanced: bool,
}

pub fn functions_in(source: &str) -> Vec<Function> {
    match source.parse() {
        Ok(tokens) => by_brackets(tokens),
        Err(_) => by_indentation(source),
    }
}

fn by_brackets(tokens: TokenStream) -> Vec<Function> {
    let (mut functions, mut waiting) = (Vec::new(), vec![tokens]);
    while let Some(tokens) = waiting.pop() {
        let mut tokens = tokens.into_iter().peekable();
        let mut open = None;
        while let Some(token) = tokens.next() {
            match (token, tokens.peek()) {
                (TokenTree::Ident(word), Some(TokenTree::Ident(name))) if word == "fn" => {
                    open = Some((name.to_string(), word.span().byte_range().start));
                }
                (TokenTree::Punct(mark), _) if mark.as_char() == ';' => open = None,
                (TokenTree::Group(group), _) if group.delimiter() == Delimiter::Brace => {
                    match open.take() {
                        Some((name, start)) => functions.push(Function {
                            name,
                            start,
                            body: group.span().byte_range(),
                            is_unbalanced: false,
                        }),
                        None => waiting.push(group.stream()),
                    }
                }
                _ => {}
            }
        }
    }
    functions
}

/// Finds the functions by their indentation. When the brackets do not match, the indentation still
/// shows where the author meant a body to end.
fn by_indentation(source: &str) -> Vec<Function> {
    let (mut functions, mut at) = (Vec::new(), 0);
    while let Some(line) = source[at..].split_inclusive('\n').next() {
        match function_at(source, at, line) {
            Some(function) => {
                at = function.body.end;
                functions.push(function);
            }
            None => at += line.len(),
        }
    }
    functions
}

/// The function that begins on `line`, if one does. `at` is the byte offset of that line in
/// `source`.
fn function_at(source: &str, at: usize, line: &str) -> Option<Function> {
    let (before, rest) = line.split_once("fn ")?;
    let is_modifier = |word: &str| word.starts_with("pub") || ["const", "async"].contains(&word);
    if !before.split_whitespace().all(is_modifier) {
        return None;
    }
    let start = at + before.len();
    let open = start + source[start..].find('{')?;
    if source[start..open]
        .lines()
        .any(|line| line.trim_end().ends_with(';'))
    {
        return None;
    }

    let indentation = |line: &str| line.len() - line.trim_start().len();
    let mut lines = source[open..].split_inclusive('\n');
    let mut end = open + lines.next()?.len();
    for inner in lines {
        if !inner.trim().is_empty() && indentation(inner) <= indentation(line) {
            let is_its_own =
                indentation(inner) == indentation(line) && inner.trim_start().starts_with('}');
            end += if is_its_own {
                indentation(inner) + 1
            } else {
                0
            };
            break;
        }
        end += inner.len();
    }
    let body = open..source[..end].trim_end().len();
    Some(Function {
        name: rest.split(['(', '<']).next()?.trim().to_owned(),
        start,
        is_unbalanced: source[body.clone()].parse::<TokenStream>().is_err(),
        body,
    })
}
