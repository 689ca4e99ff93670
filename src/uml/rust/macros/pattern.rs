//! The two sides of a macro's rule, parsed.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use syn::Token;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};

use super::fragment::{spelling, token};
use crate::uml::rust::manifest::Edition;

/// A part of a rule's matcher or template.
pub enum Piece {
    /// One token as rustc counts them, such as `struct` or `=>`.
    Token(Vec<TokenTree>),
    Group(Delimiter, Vec<Piece>),
    /// `$name:kind`. A template's variables have no kind.
    Variable {
        name: String,
        kind: Option<Ident>,
    },
    Repetition(Repetition),
}

/// `$(body) separator count`
pub struct Repetition {
    pub body: Vec<Piece>,
    pub separator: Vec<Piece>,
    pub count: Count,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Count {
    /// `*`
    Any,
    /// `+`
    AtLeastOne,
    /// `?`
    AtMostOne,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Matcher(Edition),
    Template,
}

pub fn parse(tokens: TokenStream, side: Side) -> Option<Vec<Piece>> {
    pieces(tokens, side).ok()
}

fn pieces(tokens: TokenStream, side: Side) -> syn::Result<Vec<Piece>> {
    let parser = |input: ParseStream<'_>| {
        let mut pieces = Vec::new();
        while input.cursor().token_tree().is_some() {
            pieces.push(piece(input, side)?);
        }
        Ok(pieces)
    };
    parser.parse2(tokens)
}

fn piece(input: ParseStream<'_>, side: Side) -> syn::Result<Piece> {
    let tokens = token(input)?;
    Ok(match tokens.as_slice() {
        [TokenTree::Group(group)] if group.delimiter() != Delimiter::None => {
            Piece::Group(group.delimiter(), pieces(group.stream(), side)?)
        }
        // A `$` at the end of its group is a plain token. Macros pass such a `$` on when they
        // define other macros.
        [TokenTree::Punct(mark)] if mark.as_char() == '$' && !input.is_empty() => {
            after_dollar(input, side)?
        }
        _ => Piece::Token(tokens),
    })
}

fn after_dollar(input: ParseStream<'_>, side: Side) -> syn::Result<Piece> {
    match input.parse()? {
        TokenTree::Ident(name) if name == "crate" => Ok(Piece::Token(vec![name.into()])),
        TokenTree::Ident(name) => {
            let mut kind = None;
            if let Side::Matcher(edition) = side {
                input.parse::<Token![:]>()?;
                kind = Some(modern_name(input.call(Ident::parse_any)?, edition));
            }
            let name = name.to_string();
            Ok(Piece::Variable { name, kind })
        }
        TokenTree::Group(body) => repetition(pieces(body.stream(), side)?, input),
        _ => Err(input.error("expected a variable or a repetition")),
    }
}

/// The name that the latest edition has for this kind of fragment. `pat` and `expr` match more in
/// later editions, where their old meanings are called `pat_param` and `expr_2021`.
fn modern_name(kind: Ident, edition: Edition) -> Ident {
    match kind.to_string().as_str() {
        "pat" if edition <= Edition::Of2018 => Ident::new("pat_param", kind.span()),
        "expr" if edition <= Edition::Of2021 => Ident::new("expr_2021", kind.span()),
        _ => kind,
    }
}

fn repetition(body: Vec<Piece>, input: ParseStream<'_>) -> syn::Result<Piece> {
    let mut separator = Vec::new();
    let count = loop {
        let next = token(input)?;
        match spelling(&next).as_str() {
            "*" => break Count::Any,
            "+" => break Count::AtLeastOne,
            "?" => break Count::AtMostOne,
            _ => separator.push(Piece::Token(next)),
        }
    };
    Ok(Piece::Repetition(Repetition {
        body,
        separator,
        count,
    }))
}

/// The names of the variables in `pieces`, at any depth.
pub fn variables(pieces: &[Piece]) -> Vec<&str> {
    let mut names = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Variable { name, .. } => names.push(name.as_str()),
            Piece::Group(_, body) | Piece::Repetition(Repetition { body, .. }) => {
                names.extend(variables(body));
            }
            Piece::Token(_) => {}
        }
    }
    names
}
