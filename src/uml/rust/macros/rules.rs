//! Expands one call of a `macro_rules!` macro.
//!
//! Repetitions are matched greedily, with no going back. That serves the macros that people write
//! to declare types; a call that it cannot match is reported as not expanded.

use std::collections::HashMap;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use syn::parse::discouraged::Speculative;
use syn::parse::{ParseStream, Parser};

use super::fragment::fragment;

/// The most tokens that one expansion may give.
const MAX_TOKENS: usize = 1_000_000;

/// The source that the macro with these `rules` makes of `input`.
pub fn expand(rules: &str, input: &str) -> Option<String> {
    let input: TokenStream = input.parse().ok()?;
    let rules: TokenStream = rules.parse().ok()?;
    let mut groups = rules.into_iter().filter_map(|token| match token {
        TokenTree::Group(group) => Some(group.stream()),
        _ => None,
    });
    while let (Some(matcher), Some(template)) = (groups.next(), groups.next()) {
        let mut bindings = Bindings::new();
        if match_all(&pieces(matcher, true)?, input.clone(), &mut bindings).is_ok() {
            let mut writer = Writer {
                bindings,
                rounds: Vec::new(),
                budget: MAX_TOKENS,
            };
            return Some(writer.write(&pieces(template, false)?)?.to_string());
        }
    }
    None
}

/// A part of a rule's matcher or template.
enum Piece {
    Token(TokenTree),
    Group(Delimiter, Vec<Piece>),
    /// `$name:kind`. A template's have no kind.
    Variable {
        name: String,
        kind: String,
    },
    /// `$(body) separator operator`
    Repetition {
        body: Vec<Piece>,
        separator: Vec<Piece>,
        operator: char,
    },
}

fn pieces(stream: TokenStream, is_matcher: bool) -> Option<Vec<Piece>> {
    let mut parsed = Vec::new();
    let mut tokens = stream.into_iter();
    while let Some(token) = tokens.next() {
        parsed.push(match token {
            TokenTree::Group(group) => {
                Piece::Group(group.delimiter(), pieces(group.stream(), is_matcher)?)
            }
            TokenTree::Punct(dollar) if dollar.as_char() == '$' => match tokens.next()? {
                TokenTree::Ident(name) if name == "crate" => Piece::Token(name.into()),
                TokenTree::Ident(name) => {
                    let kind = if is_matcher {
                        tokens.nth(1)?.to_string()
                    } else {
                        String::new()
                    };
                    Piece::Variable {
                        name: name.to_string(),
                        kind,
                    }
                }
                TokenTree::Group(body) => {
                    repetition(pieces(body.stream(), is_matcher)?, &mut tokens)?
                }
                _ => return None,
            },
            token => Piece::Token(token),
        });
    }
    Some(parsed)
}

fn repetition(body: Vec<Piece>, tokens: &mut proc_macro2::token_stream::IntoIter) -> Option<Piece> {
    let as_operator = |token: &TokenTree| match token {
        TokenTree::Punct(mark) => Some(mark.as_char()).filter(|&mark| "*+?".contains(mark)),
        _ => None,
    };
    let mut separator = Vec::new();
    loop {
        let token = tokens.next()?;
        match as_operator(&token) {
            Some(operator) => {
                return Some(Piece::Repetition {
                    body,
                    separator,
                    operator,
                });
            }
            None => separator.push(Piece::Token(token)),
        }
    }
}

fn variables(pieces: &[Piece]) -> Vec<&str> {
    let mut names = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Variable { name, .. } => names.push(name.as_str()),
            Piece::Group(_, body) | Piece::Repetition { body, .. } => names.extend(variables(body)),
            Piece::Token(_) => {}
        }
    }
    names
}

type Bindings = HashMap<String, Binding>;

enum Binding {
    Tokens(Vec<TokenTree>),
    /// One binding for each round of a repetition.
    Rounds(Vec<Binding>),
}

fn match_all(pieces: &[Piece], tokens: TokenStream, bindings: &mut Bindings) -> syn::Result<()> {
    (|input: ParseStream<'_>| match_start(pieces, input, bindings)).parse2(tokens)
}

fn match_start(
    pieces: &[Piece],
    input: ParseStream<'_>,
    bindings: &mut Bindings,
) -> syn::Result<()> {
    for piece in pieces {
        match piece {
            Piece::Token(wanted) => {
                if input.parse::<TokenTree>()?.to_string() != wanted.to_string() {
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
                bindings.insert(name.clone(), Binding::Tokens(fragment(kind, input)?));
            }
            Piece::Repetition {
                body,
                separator,
                operator,
            } => {
                let mut rounds = match_rounds(body, separator, *operator == '?', input);
                if rounds.is_empty() && *operator == '+' {
                    return Err(input.error("too few"));
                }
                for name in variables(body) {
                    let values = rounds.iter_mut().filter_map(|round| round.remove(name));
                    bindings.insert(name.to_owned(), Binding::Rounds(values.collect()));
                }
            }
        }
    }
    Ok(())
}

fn match_rounds(
    body: &[Piece],
    separator: &[Piece],
    once: bool,
    input: ParseStream<'_>,
) -> Vec<Bindings> {
    let mut rounds = Vec::new();
    while rounds.is_empty() || !once {
        let (ahead, mut round) = (input.fork(), Bindings::new());
        let separator = if rounds.is_empty() { &[] } else { separator };
        let matched = [separator, body]
            .iter()
            .all(|part| match_start(part, &ahead, &mut round).is_ok());
        if !matched || ahead.cursor() == input.cursor() {
            break;
        }
        input.advance_to(&ahead);
        rounds.push(round);
    }
    rounds
}

/// Fills in a template.
struct Writer {
    bindings: Bindings,
    /// Which round each open repetition is in.
    rounds: Vec<usize>,
    budget: usize,
}

impl Writer {
    fn write(&mut self, template: &[Piece]) -> Option<TokenStream> {
        let mut output = TokenStream::new();
        for piece in template {
            self.budget = self.budget.checked_sub(1)?;
            match piece {
                Piece::Token(token) => output.extend([token.clone()]),
                Piece::Group(delimiter, inside) => {
                    output.extend([TokenTree::from(Group::new(*delimiter, self.write(inside)?))]);
                }
                Piece::Variable { name, .. } => output.extend(self.variable(name)?),
                Piece::Repetition {
                    body, separator, ..
                } => {
                    for round in 0..self.count_rounds(body)? {
                        if round > 0 {
                            output.extend(self.write(separator)?);
                        }
                        self.rounds.push(round);
                        output.extend(self.write(body)?);
                        self.rounds.pop();
                    }
                }
            }
        }
        Some(output)
    }

    fn variable(&mut self, name: &str) -> Option<Vec<TokenTree>> {
        let tokens = match self.binding(name) {
            Some(Binding::Tokens(tokens)) => tokens.clone(),
            Some(Binding::Rounds(_)) => return None,
            // It belongs to a macro that this one defines.
            None => format!("${name}")
                .parse::<TokenStream>()
                .ok()?
                .into_iter()
                .collect(),
        };
        self.budget = self
            .budget
            .checked_sub(count_tokens(tokens.iter().cloned()))?;
        Some(tokens)
    }

    fn count_rounds(&self, body: &[Piece]) -> Option<usize> {
        variables(body)
            .into_iter()
            .find_map(|name| match self.binding(name)? {
                Binding::Rounds(rounds) => Some(rounds.len()),
                Binding::Tokens(_) => None,
            })
    }

    fn binding(&self, name: &str) -> Option<&Binding> {
        let whole = self.bindings.get(name)?;
        self.rounds
            .iter()
            .try_fold(whole, |binding, &round| match binding {
                Binding::Rounds(rounds) => rounds.get(round),
                Binding::Tokens(_) => Some(binding),
            })
    }
}

fn count_tokens(tokens: impl IntoIterator<Item = TokenTree>) -> usize {
    let count = |token| match token {
        TokenTree::Group(group) => 1 + count_tokens(group.stream()),
        _ => 1,
    };
    tokens.into_iter().map(count).sum()
}
