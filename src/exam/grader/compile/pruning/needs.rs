//! Saying which item a test needed, when it did not compile with an answer.

use std::collections::BTreeMap;
use std::path::Path;

use super::sources_in;
use crate::exam::assignment::settings::Expected;
use crate::exam::grader::compile::error::CompileError;
use crate::exam::grader::harness::suites::as_written;
use crate::exam::outline::Entry;
use crate::exam::tokens::{Token, tokens, words};
use crate::scaffold::diagnostic::Span;

const HEADLINE: &str = "the test does not compile with this code";

/// The items that the tests need, compared with one answer.
#[derive(Debug)]
pub struct Needs(Vec<Need>);

#[derive(Debug)]
struct Need {
    owner: Option<String>,
    name: String,
    item: Expected,
    /// Whether the answer has no such declaration, whatever it calls the parameters.
    is_lacking: bool,
}

/// The code in which rustc found an error, at three sizes.
#[derive(Clone, Copy)]
pub struct Blame<'a> {
    pub error: &'a CompileError,
    pub marked: &'a str,
    pub line: &'a str,
    pub item: &'a str,
}

impl<'a> Blame<'a> {
    pub fn new(error: &'a CompileError, source: &'a str, place: &Span, entry: &Entry) -> Self {
        Self {
            error,
            marked: source
                .get(place.byte_start..place.byte_end)
                .unwrap_or_default(),
            line: source.lines().nth(place.line_start - 1).unwrap_or_default(),
            item: &source[entry.bytes.clone()],
        }
    }

    /// Whether rustc marks this `name`, or a path that ends in it.
    pub fn is_about(&self, name: &str) -> bool {
        self.marked.rsplit("::").next() == Some(name)
    }
}

impl Needs {
    /// Compares the `expected` items with the answer in `folder`.
    pub fn new(expected: BTreeMap<String, Expected>, folder: &Path) -> Self {
        let answer = sources_in(folder);
        let shapes: Vec<Vec<Token<'_>>> = answer.sources().map(|(_, text)| shape(text)).collect();
        let need = |(path, item): (String, Expected)| {
            let (owner, name) = match path.split_once("::") {
                Some((owner, name)) => (Some(owner), name),
                None => (None, path.as_str()),
            };
            let is_the_owner = |token: &Token<'_>| matches!(*token, Token::Word(word) if word == "Self" || Some(word) == owner);
            let wanted = shape(&item.declaration);
            let is_it = |found: &[Token<'_>]| {
                let mut pairs = found.iter().zip(&wanted);
                pairs.all(|(one, other)| one == other || is_the_owner(one) && is_the_owner(other))
            };
            let is_lacking = !shapes
                .iter()
                .any(|file| file.windows(wanted.len().max(1)).any(is_it));
            Need {
                owner: owner.map(str::to_owned),
                name: name.to_owned(),
                item,
                is_lacking,
            }
        };
        Self(expected.into_iter().map(need).collect())
    }

    /// A line that names the item that was expected, and then rustc's error. The first line quotes no
    /// test, so a student may read it even if the test is hidden.
    pub fn explain(&self, blame: &Blame<'_>) -> String {
        let error = as_written(&blame.error.text());
        let has = |code: &str, name: &str| words(code).any(|word| word == name);
        let may_be_it = |need: &&Need| {
            blame.is_about(&need.name) || need.is_lacking && has(blame.item, &need.name)
        };
        let likelihood = |need: &&Need| {
            let has_owner = |code| need.owner.as_ref().is_none_or(|owner| has(code, owner));
            let is_on_the_line = has(blame.line, &need.name);
            (
                blame.is_about(&need.name),
                is_on_the_line,
                has_owner(blame.line),
                has_owner(&error),
                need.is_lacking,
                has_owner(blame.item),
            )
        };
        // The type that rustc's own words are about, as in "no method named `area` found for `Square`".
        let is_a_type =
            |need: &&Need| need.owner.is_none() && need.name.starts_with(char::is_uppercase);
        let named = |word: &str| {
            self.0
                .iter()
                .filter(is_a_type)
                .find(|need| need.name == word)
        };
        let subject = words(blame.error.headline()).find_map(named);

        let what = match (
            self.0.iter().filter(may_be_it).max_by_key(likelihood),
            subject,
        ) {
            (
                Some(Need {
                    owner: Some(owner),
                    item,
                    is_lacking: false,
                    ..
                }),
                Some(Need { name, .. }),
            ) if owner != name => {
                format!("`{name}` to have `{}` of `{owner}`", item.declaration)
            }
            (
                Some(Need {
                    owner: Some(owner),
                    item,
                    ..
                }),
                _,
            ) => format!("`{}` in `{owner}`", item.declaration),
            (Some(Need { item, .. }), _) => format!("`{}` in {}", item.declaration, item.file),
            (None, Some(Need { item, .. })) => format!(
                "`{}` with all the traits and members that the task gives it",
                item.declaration
            ),
            (None, None) => return format!("{HEADLINE}\n{error}"),
        };
        format!("{HEADLINE}; it needs {what}\n{error}")
    }
}

/// The tokens of `code` that decide how it can be called. The names of parameters and the modules of
/// paths are left out. Each of those has a colon after it, and so does a trait with supertraits.
fn shape(code: &str) -> Vec<Token<'_>> {
    let mut shape = Vec::new();
    let mut previous = None;
    for token in tokens(code) {
        let is_a_label = matches!(previous, Some(Token::Word(_)))
            && !matches!(shape[..], [.., Token::Word("trait"), _]);
        match token {
            Token::Mark(':') if is_a_label => _ = shape.pop(),
            Token::Mark(':' | ',') | Token::Word("pub") => {}
            _ => shape.push(token),
        }
        previous = Some(token);
    }
    shape
}
