//! The names in a piece of code, each with what stands around it.

use proc_macro2::{Delimiter, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;

use crate::exam::syntax::names_in;

#[derive(Debug, Clone)]
pub struct Mention {
    pub name: String,
    pub before: Before,
    /// Whether `(`, `!` or `::` comes after it. If so, it is not a variable or a field.
    pub is_applied: bool,
    pub byte: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Before {
    Nothing,
    Dot,
    /// `Fixture::`
    Path(String),
    /// Any other path, such as `Vec::<u8>::` or `$kind::`.
    Unknown,
}

/// Every name in `code`, even inside a macro's arguments or between the braces of a format.
pub fn mentions_in(code: impl ToTokens) -> Vec<Mention> {
    let tokens: Vec<TokenTree> = code.into_token_stream().into_iter().collect();
    let mut mentions = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            mentions.extend(mentions_in(group.stream()));
            continue;
        }
        mentions.extend(names_in(token).into_iter().map(|name| Mention {
            name,
            before: Before::of(&tokens[..at]),
            is_applied: applies(&tokens[at + 1..]),
            byte: token.span().byte_range().start,
        }));
    }
    mentions
}

fn applies(after: &[TokenTree]) -> bool {
    match after {
        [TokenTree::Group(group), ..] => group.delimiter() == Delimiter::Parenthesis,
        [first, TokenTree::Group(_), ..] if is_mark(first, '!') => true,
        [first, second, ..] => is_mark(first, ':') && is_mark(second, ':'),
        _ => false,
    }
}

impl Before {
    fn of(tokens: &[TokenTree]) -> Self {
        match tokens {
            [rest @ .., first, second] if is_mark(first, ':') && is_mark(second, ':') => match rest
            {
                [.., dollar, _] if is_mark(dollar, '$') => Self::Unknown,
                [.., TokenTree::Ident(name)] => Self::Path(name.unraw().to_string()),
                _ => Self::Unknown,
            },
            [.., first, second] if is_mark(first, '.') && is_mark(second, '.') => Self::Nothing,
            [.., last] if is_mark(last, '.') => Self::Dot,
            _ => Self::Nothing,
        }
    }
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}
