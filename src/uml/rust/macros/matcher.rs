//! Matches the input of a call against one rule.

use std::collections::HashMap;

use proc_macro2::{TokenStream, TokenTree};
use syn::parse::discouraged::Speculative;
use syn::parse::{ParseStream, Parser};

use super::fragment::{fragment, spelling, token};
use super::opaque;
use super::pattern::{Count, Piece, Repetition, variables};

pub type Bindings<'a> = HashMap<&'a str, Binding>;

pub enum Binding {
    Tokens(Vec<TokenTree>),
    /// One binding for each round of a repetition.
    Rounds(Vec<Binding>),
}

/// What each variable of `matcher` takes from `input`, if the rule applies.
pub fn bind(matcher: &[Piece], input: TokenStream) -> Option<Bindings<'_>> {
    let mut bindings = Bindings::new();
    match_all(matcher, input, &mut bindings).ok()?;
    Some(bindings)
}

fn match_all<'a>(
    pieces: &'a [Piece],
    tokens: TokenStream,
    bindings: &mut Bindings<'a>,
) -> syn::Result<()> {
    (|input: ParseStream<'_>| match_start(pieces, input, bindings)).parse2(tokens)
}

fn match_start<'a>(
    pieces: &'a [Piece],
    input: ParseStream<'_>,
    bindings: &mut Bindings<'a>,
) -> syn::Result<()> {
    for (index, piece) in pieces.iter().enumerate() {
        match piece {
            Piece::Token(wanted) => {
                let found = token(input)?;
                if opaque::kind_of(&found[0]).is_some() || spelling(&found) != spelling(wanted) {
                    return Err(input.error("another token"));
                }
            }
            Piece::Group(delimiter, inside) => match input.parse()? {
                TokenTree::Group(group) if group.delimiter() == *delimiter => {
                    match_all(inside, group.stream(), bindings)?;
                }
                _ => return Err(input.error("another bracket")),
            },
            Piece::Variable { name, kind } => {
                let kind = kind.as_ref().ok_or_else(|| input.error("no kind"))?;
                bindings.insert(name, Binding::Tokens(fragment(kind, input)?));
            }
            Piece::Repetition(repetition) => {
                let rest = &pieces[index + 1..];
                match_repetition(repetition, rest, input, bindings)?;
            }
        }
    }
    Ok(())
}

/// Matches a repetition greedily, but backtracks by one round if the `rest` of the rule needs those
/// tokens.
fn match_repetition<'a>(
    repetition: &'a Repetition,
    rest: &[Piece],
    input: ParseStream<'_>,
    bindings: &mut Bindings<'a>,
) -> syn::Result<()> {
    let (mut rounds, mut ends) = (Vec::new(), vec![input.fork()]);
    while rounds.is_empty() || repetition.count != Count::AtMostOne {
        let start = &ends[rounds.len()];
        let (ahead, mut round) = (start.fork(), Bindings::new());
        let is_separated =
            rounds.is_empty() || match_start(&repetition.separator, &ahead, &mut round).is_ok();
        let is_matched = is_separated && match_start(&repetition.body, &ahead, &mut round).is_ok();
        if !is_matched || ahead.cursor() == start.cursor() {
            break;
        }
        rounds.push(round);
        ends.push(ahead);
    }

    // Only the literal tokens at the start of `rest` are tried, which keeps the time linear. That
    // is enough, because rustc refuses a rule in which a variable could take the same tokens as the
    // repetition before it.
    let fixed = rest.iter().take_while(|it| matches!(it, Piece::Token(_)));
    let fixed = &rest[..fixed.count()];
    let fits = |end: usize| match_start(fixed, &ends[end].fork(), &mut Bindings::new()).is_ok();
    if !rounds.is_empty() && !fits(rounds.len()) && fits(rounds.len() - 1) {
        rounds.pop();
    }
    if rounds.is_empty() && repetition.count == Count::AtLeastOne {
        return Err(input.error("too few"));
    }

    input.advance_to(&ends[rounds.len()]);
    for name in variables(&repetition.body) {
        let values = rounds.iter_mut().filter_map(|round| round.remove(name));
        bindings.insert(name, Binding::Rounds(values.collect()));
    }
    Ok(())
}
