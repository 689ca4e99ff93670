//! Checking that source has the hierarchy that an assignment requires, even if the source does not
//! compile.
//!
//! Only the headers of traits and impls are read, and only by their names, so that a mistake
//! anywhere else costs nothing.

use std::collections::{HashMap, HashSet};

use crate::exam::rubric::Requirement;
use crate::exam::tokens::Token::{self, Mark, Word};
use crate::uml::{Model, RelationKind};

/// At most this many tokens of a header are read.
const LONGEST_HEADER: usize = 200;

/// For each name, the arrows that lead from it to its traits, its supertraits and its other names.
#[derive(Debug, Default)]
pub struct Hierarchy<'a> {
    arrows: HashMap<&'a str, Vec<(Arrow, &'a str)>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Arrow {
    Supertrait,
    Impl,
    /// Another name for the same thing, from `use ... as` or from `type`.
    Alias,
}

impl<'a> Hierarchy<'a> {
    pub fn meets(&self, requirement: &Requirement) -> bool {
        let Requirement { text, from, to, .. } = requirement;
        let allowed: &[Arrow] = match (requirement.is_supertrait, text.contains(':')) {
            (true, _) => &[Arrow::Supertrait, Arrow::Alias],
            (false, true) => &[Arrow::Supertrait, Arrow::Impl, Arrow::Alias],
            (false, false) => &[Arrow::Impl, Arrow::Alias],
        };
        self.leads(from, to, allowed)
    }

    /// Adds the arrows of `model`. Unlike the headers, the model also has the arrows that a macro
    /// writes.
    pub fn add_model(&mut self, model: &'a Model) {
        let name = |id: &'a str| id.rsplit("::").next().unwrap_or(id);
        for relation in &model.relations {
            let arrow = match relation.kind {
                RelationKind::Generalization => Arrow::Supertrait,
                RelationKind::Realization => Arrow::Impl,
                _ => continue,
            };
            self.add(name(&relation.from), arrow, name(&relation.to));
        }
    }

    /// Adds the arrows that one file states.
    pub fn add_file(&mut self, tokens: &[Token<'a>]) {
        for start in 0..tokens.len() {
            let rest = &tokens[start..tokens.len().min(start + LONGEST_HEADER)];
            match *rest {
                [Word("trait"), Word(name), ..] => {
                    for supertrait in outer_words(header(&rest[2..])) {
                        self.add(name, Arrow::Supertrait, supertrait);
                    }
                }
                [Word("impl"), ..] => self.add_impl(header(&rest[1..])),
                [Word("type"), Word(name), ..] => {
                    if let Some(real) = outer_words(header(&rest[2..])).last() {
                        self.add_alias(name, real);
                    }
                }
                [Word("use"), ..] => self.add_imports(rest),
                // These two patterns still match when the keyword `trait` or `impl` is misspelt.
                [Word(name), Mark(':'), Word(supertrait), Mark('{'), ..] => {
                    self.add(name, Arrow::Supertrait, supertrait);
                }
                [Word(name), Word("for"), Word(owner), Mark('{'), ..] => {
                    self.add(owner, Arrow::Impl, name);
                }
                _ => {}
            }
        }
    }

    fn add_impl(&mut self, header: &[Token<'a>]) {
        let words = outer_words(header);
        let words = words
            .split(|&word| word == "where")
            .next()
            .unwrap_or_default();
        let (name, owner) = match (words.iter().position(|&word| word == "for"), words) {
            (Some(at @ 1..), [.., owner]) => (words[at - 1], *owner),
            // The student forgot the `for`, and wrote `impl Trait Type`.
            (None, &[name, owner]) if header.len() == 2 => (name, owner),
            _ => return,
        };
        self.add(owner, Arrow::Impl, name);

        // After `impl<T: Bound> Trait for T`, whatever has the bound has the trait.
        if header.starts_with(&[Mark('<'), Word(owner)]) {
            for token in header {
                if let Word(bound) = *token {
                    self.add(bound, Arrow::Impl, name);
                }
            }
        }
    }

    fn add_imports(&mut self, rest: &[Token<'a>]) {
        let item = rest
            .split(|&token| token == Mark(';'))
            .next()
            .unwrap_or(rest);
        for three in item.windows(3) {
            if let [Word(real), Word("as"), Word(name)] = *three
                && name != "_"
            {
                self.add_alias(name, real);
            }
        }
    }

    fn add_alias(&mut self, name: &'a str, real: &'a str) {
        self.add(name, Arrow::Alias, real);
        self.add(real, Arrow::Alias, name);
    }

    fn add(&mut self, from: &'a str, arrow: Arrow, to: &'a str) {
        self.arrows.entry(from).or_default().push((arrow, to));
    }

    /// Whether a chain of the `allowed` arrows leads from one name to the other.
    fn leads(&self, from: &str, to: &str, allowed: &[Arrow]) -> bool {
        let (mut reached, mut waiting) = (HashSet::from([from]), vec![from]);
        while let Some(name) = waiting.pop() {
            for &(arrow, next) in self.arrows.get(name).into_iter().flatten() {
                if allowed.contains(&arrow) && reached.insert(next) {
                    waiting.push(next);
                }
            }
        }
        reached.contains(to)
    }
}

/// The start of `tokens`, up to where an item's body begins or should have begun.
fn header<'a, 'b>(tokens: &'b [Token<'a>]) -> &'b [Token<'a>] {
    let ends =
        |token: &Token<'_>| matches!(token, Mark('{' | '}' | ';' | '#') | Word("fn" | "pub"));
    tokens.split(ends).next().unwrap_or(tokens)
}

/// The words of `header` that are not between angle brackets.
fn outer_words<'a>(header: &[Token<'a>]) -> Vec<&'a str> {
    let (mut depth, mut words) = (0_usize, Vec::new());
    for token in header {
        match *token {
            Mark('<') => depth += 1,
            Mark('>') => depth = depth.saturating_sub(1),
            Word(word) if depth == 0 => words.push(word),
            _ => {}
        }
    }
    words
}
