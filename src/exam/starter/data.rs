//! Keeping the data files of hidden tests out of a starter.
//!
//! A test may build a path as it runs, so this module can only guess from the strings in the tests'
//! source. The teacher gets a warning about each file for which the guess is uncertain.

use std::collections::BTreeSet;

use glob::Pattern;

use super::Starter;
use crate::exam::assignment::settings::Settings;
use crate::exam::tokens::{Token, tokens};
use crate::exam::tree::{Tree, file_name, is_below};

/// Removes the data files that only hidden tests use. The hidden tests must already be gone from
/// `starter`, and `solution` must still have them.
pub fn take_out_hidden_data(starter: &mut Starter, solution: &Tree, settings: &Settings) {
    let files = starter.files.clone();
    let visible = texts_in_tests(&files);
    let hidden = &texts_in_tests(solution) - &visible;
    let is_data = |path: &&str| is_below(path, "tests") && !path.ends_with(".rs");
    let data = Vec::from_iter(files.paths().filter(is_data));

    let (mut gone, mut perhaps_needed, mut perhaps_secret) = (Vec::new(), Vec::new(), Vec::new());
    for &path in &data {
        let names_just_it = |text: &&str| {
            ends_with(path, text) && data.iter().filter(|it| ends_with(it, text)).count() == 1
        };
        let leads_to_it = |text: &&str| may_lead_to(text, path);
        if visible.iter().any(names_just_it) {
            continue;
        } else if hidden.iter().any(names_just_it) {
            gone.push(path);
        } else if settings.is_whole(path) {
            continue;
        } else if hidden.iter().any(leads_to_it) || !visible.iter().any(leads_to_it) {
            perhaps_needed.push(path);
        } else {
            perhaps_secret.push(path);
        }
    }
    starter
        .files
        .retain(|path| !gone.contains(&path) && !perhaps_needed.contains(&path));

    for (paths, what) in [
        (
            perhaps_needed,
            "are not handed out; list any that a visible test reads under `whole`, and the others under `withheld`",
        ),
        (
            perhaps_secret,
            "are handed out; list any that only hidden tests read under `withheld`, and the others under `whole`",
        ),
    ] {
        if !paths.is_empty() {
            let warning = format!(
                "no test names these files in full: {}. They {what}",
                paths.join(", ")
            );
            starter.warnings.push(warning);
        }
    }
}

/// Every string in the source of the tests, without any leading dots and slashes or trailing
/// slashes.
fn texts_in_tests(files: &Tree) -> BTreeSet<&str> {
    let sources = files.sources().filter(|(path, _)| is_below(path, "tests"));
    let texts = sources
        .flat_map(|(_, source)| tokens(source))
        .filter_map(|token| match token {
            Token::Text(text) => Some(text.trim_start_matches(['.', '/']).trim_end_matches('/')),
            _ => None,
        });
    texts.filter(|it| !it.is_empty()).collect()
}

fn ends_with(path: &str, ending: &str) -> bool {
    format!("/{path}").ends_with(&format!("/{ending}"))
}

/// Whether a test could build `path` from `text`. That is so if `text` is a folder above the file,
/// the file's name with or without its extension, or a matching format such as `cases/{n}.txt`.
fn may_lead_to(text: &str, path: &str) -> bool {
    let folders = path.match_indices('/').map(|(at, _)| &path[..at]).skip(1);
    let stem = file_name(path).split('.').next();
    if folders.chain([path]).any(|it| ends_with(it, text)) || stem == Some(text) {
        return true;
    }
    let fixed_parts = text.split(['{', '}']).step_by(2).map(Pattern::escape);
    let pattern = Vec::from_iter(fixed_parts).join("*").replace("**", "*");
    let pattern = pattern.trim_start_matches(['*', '/']);
    pattern.contains('*') && Pattern::new(&format!("*{pattern}")).is_ok_and(|it| it.matches(path))
}
