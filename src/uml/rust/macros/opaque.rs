//! Opaque fragments, which one macro passes on to another. This module calls them "sealed".
//!
//! Once `$t:ty` has matched `Vec<u8>`, a second macro sees one sealed token of the kind `ty`. It
//! matches `$x:ty` or `$x:tt`, but never the tokens `Vec<$x:ty>`.
//!
//! In a token stream, a sealed fragment is a group with invisible delimiters (`Delimiter::None`).
//! Its span is that of the word that names its kind, such as `ty`. Calls are sent between threads
//! as text, and there the fragment is written `__sealed!(ty Vec<u8>)`.

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use quote::quote;

const MARK: &str = "__sealed";

pub fn seal(kind: &Ident, tokens: Vec<TokenTree>) -> TokenTree {
    // A fragment that is passed on again needs no second seal.
    let inside = match tokens.as_slice() {
        [TokenTree::Group(only)] if only.delimiter() == Delimiter::None => only.stream(),
        _ => tokens.into_iter().collect::<TokenStream>(),
    };
    let mut group = Group::new(Delimiter::None, inside);
    group.set_span(kind.span());
    group.into()
}

/// The kind of fragment that `token` is, if it is a sealed one.
pub fn kind_of(token: &TokenTree) -> Option<String> {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
            group.span().source_text()
        }
        _ => None,
    }
}

/// The tokens of a call's input or a macro's rules.
pub fn read(text: &str) -> Option<TokenStream> {
    let tokens = text.parse().ok()?;
    Some(if text.contains(MARK) {
        restore(tokens)
    } else {
        tokens
    })
}

/// Turns the written form of each sealed fragment back into a group with invisible brackets.
pub fn restore(tokens: TokenStream) -> TokenStream {
    let mut output: Vec<TokenTree> = Vec::new();
    for token in tokens {
        let TokenTree::Group(group) = token else {
            output.push(token);
            continue;
        };
        let mut inside = restore(group.stream()).into_iter();
        if matches!(output.as_slice(), [.., TokenTree::Ident(name), TokenTree::Punct(_)] if name == MARK)
            && let Some(TokenTree::Ident(kind)) = inside.next()
        {
            output.truncate(output.len() - 2);
            output.push(seal(&kind, inside.collect()));
        } else {
            output.push(Group::new(group.delimiter(), inside.collect()).into());
        }
    }
    output.into_iter().collect()
}

/// Source for syn to parse. Fragments stay sealed only where another macro will read them.
pub fn write(tokens: TokenStream) -> String {
    open_seals(tokens).to_string()
}

fn open_seals(tokens: TokenStream) -> TokenStream {
    let mut output: Vec<TokenTree> = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                let inside = open_seals(group.stream());
                if needs_parentheses(&output, &inside) {
                    output.push(Group::new(Delimiter::Parenthesis, inside).into());
                } else {
                    output.extend(inside);
                }
            }
            TokenTree::Group(group) => {
                let inside = if expects_macro_input(&output) {
                    spell_seals(group.stream())
                } else {
                    open_seals(group.stream())
                };
                output.push(Group::new(group.delimiter(), inside).into());
            }
            token => output.push(token),
        }
    }
    output.into_iter().collect()
}

/// Whether the `fragment` is a sum such as `dyn A + Send`, and comes after the `&` of a reference.
fn needs_parentheses(before: &[TokenTree], fragment: &TokenStream) -> bool {
    let last_two: Vec<_> = before
        .iter()
        .rev()
        .take(2)
        .map(|it| match it {
            TokenTree::Group(_) => String::new(),
            other => other.to_string(),
        })
        .collect();
    let follows_pointer = match last_two.as_slice() {
        [_, quote] if quote == "'" => true,
        [last, ..] => matches!(last.as_str(), "&" | "mut" | "const"),
        [] => false,
    };
    let is_plus = |token| matches!(token, TokenTree::Punct(mark) if mark.as_char() == '+');
    follows_pointer && fragment.clone().into_iter().any(is_plus)
}

/// Whether these tokens end with `name!` or `macro_rules! name`.
fn expects_macro_input(before: &[TokenTree]) -> bool {
    use TokenTree::{Ident, Punct};
    match before {
        // In `if !(a)`, the `!` only negates.
        [.., Ident(name), Punct(mark)] => {
            let is_keyword = ["if", "match", "return", "while"]
                .iter()
                .any(|word| name == word);
            mark.as_char() == '!' && !is_keyword
        }
        [.., Ident(keyword), Punct(_), Ident(_)] => keyword == "macro_rules",
        _ => false,
    }
}

fn spell_seals(tokens: TokenStream) -> TokenStream {
    let spell = |token: TokenTree| match (kind_of(&token), token) {
        (Some(kind), TokenTree::Group(group)) => {
            let [mark, kind] = [MARK, &kind].map(|word| Ident::new(word, Span::call_site()));
            let inside = spell_seals(group.stream());
            quote!(#mark!(#kind #inside))
        }
        (None, TokenTree::Group(group)) => {
            TokenTree::from(Group::new(group.delimiter(), spell_seals(group.stream()))).into()
        }
        (_, token) => token.into(),
    };
    tokens.into_iter().map(spell).collect()
}
