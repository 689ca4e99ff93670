//! Transcription: fills in the template of the rule that matched.

use proc_macro2::{Group, TokenStream, TokenTree};

use super::matcher::{Binding, Bindings};
use super::pattern::{Piece, Repetition, variables};

/// The most tokens that one expansion may give.
const MAX_TOKENS: usize = 1_000_000;

pub fn fill_in(template: &[Piece], bindings: &Bindings<'_>) -> Option<TokenStream> {
    let mut writer = Writer {
        bindings,
        rounds: Vec::new(),
        budget: MAX_TOKENS,
    };
    writer.write(template)
}

struct Writer<'a> {
    bindings: &'a Bindings<'a>,
    /// Which round each open repetition is in.
    rounds: Vec<usize>,
    budget: usize,
}

impl Writer<'_> {
    fn write(&mut self, template: &[Piece]) -> Option<TokenStream> {
        let mut output = TokenStream::new();
        for piece in template {
            self.budget = self.budget.checked_sub(1)?;
            match piece {
                Piece::Token(tokens) => output.extend(tokens.iter().cloned()),
                Piece::Group(delimiter, inside) => {
                    output.extend([TokenTree::from(Group::new(*delimiter, self.write(inside)?))]);
                }
                Piece::Variable { name, .. } => output.extend(self.variable(name)?),
                Piece::Repetition(Repetition {
                    body, separator, ..
                }) => {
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
            // An unbound variable belongs to a macro that this macro defines, so it is kept as it
            // is.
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
