//! The functions that rustc runs as it compiles. A `todo!()` in one would be a compile error.

use std::collections::BTreeSet;

use super::bodies::Body;
use super::module::Module;
use crate::exam::syntax::names_in;
use crate::exam::tree::is_below;

/// The names of the functions that a constant of the starter may call.
pub fn needed_by_constants(all: &[Module<'_>]) -> BTreeSet<String> {
    let mut names = BTreeSet::from_iter(all.iter().flat_map(|it| it.survey.in_constants.clone()));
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
        let called = BTreeSet::from_iter(called);
        if called.is_subset(&names) {
            return names;
        }
        names.extend(called);
    }
}

/// The names between each `const` or `static` in `code` and the semicolon after it.
fn names_in_constants(code: impl quote::ToTokens) -> BTreeSet<String> {
    let text = code.into_token_stream().to_string();
    let starts = text
        .match_indices(" const ")
        .chain(text.match_indices(" static "));
    let constants = starts.filter_map(|(at, _)| text[at..].split(" ; ").next());
    let words = constants.flat_map(|it| it.split(|it: char| !it.is_alphanumeric() && it != '_'));
    words.map(str::to_owned).collect()
}

/// Whether `body` is a `const fn` with one of these `names`.
pub fn is_among(body: &Body<'_>, names: &BTreeSet<String>) -> bool {
    body.signature.constness.is_some() && names.contains(&body.signature.ident.to_string())
}
