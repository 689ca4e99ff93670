//! The functions that run in const evaluation. A `todo!()` in one would be a compile error.

use std::collections::BTreeSet;

use super::bodies::Body;
use super::module::Module;
use crate::exam::syntax::names_in;
use crate::exam::tokens::{Token, tokens};
use crate::exam::tree::is_below;

/// The names of the functions that a constant of the starter may call.
pub fn needed_by_constants(all: &[Module<'_>]) -> BTreeSet<String> {
    let mut names: BTreeSet<_> = all
        .iter()
        .flat_map(|it| it.survey.in_constants.clone())
        .collect();
    for module in all {
        let kept = module
            .survey
            .bodies
            .iter()
            .filter(|body| !module.is_to_write(body));
        names.extend(kept.flat_map(|body| names_in_constants(body.block)));
        if is_below(module.path, "tests") {
            names.extend(
                module
                    .survey
                    .tests
                    .iter()
                    .flat_map(|(_, test)| names_in_constants(test)),
            );
        }
    }
    loop {
        let bodies = all.iter().flat_map(|it| &it.survey.bodies);
        let called = bodies
            .filter(|it| is_among(it, &names))
            .flat_map(|it| names_in(it.block));
        let called: BTreeSet<_> = called.into_iter().collect();
        if called.is_subset(&names) {
            return names;
        }
        names.extend(called);
    }
}

/// The names between each `const` or `static` in `code` and the semicolon after it.
fn names_in_constants(code: impl quote::ToTokens) -> BTreeSet<String> {
    let text = code.into_token_stream().to_string();
    let (mut names, mut is_inside, mut depth) = (BTreeSet::new(), false, 0);
    for token in tokens(&text) {
        match token {
            Token::Word("const" | "static") if !is_inside => (is_inside, depth) = (true, 0),
            Token::Word(name) if is_inside => _ = names.insert(name.to_owned()),
            Token::Mark('(' | '[' | '{') => depth += 1,
            Token::Mark(')' | ']' | '}') => depth -= 1,
            Token::Mark(';') if depth <= 0 => is_inside = false,
            _ => {}
        }
    }
    names
}

/// Whether `body` is a `const fn` with one of these `names`.
pub fn is_among(body: &Body<'_>, names: &BTreeSet<String>) -> bool {
    body.signature.constness.is_some() && names.contains(&body.signature.ident.to_string())
}
