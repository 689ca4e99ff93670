//! Keeping the data files of hidden tests out of a starter.
//!
//! A test may build a path as it runs. So the strings in the source of the tests do not always say
//! who reads a file, and then the teacher must.

use std::collections::BTreeSet;

use glob::Pattern;

use super::Starter;
use super::named::{Names, ends_with};
use crate::exam::assignment::settings::Settings;
use crate::exam::rubric::Rubric;
use crate::exam::tree::{Tree, file_name, is_below};

/// Removes each data file that is not surely for the visible tests. The hidden tests must already
/// be gone from `starter`, and `solution` must still have them.
pub fn take_out_data(starter: &mut Starter, solution: &Tree, settings: &Settings, rubric: &Rubric) {
    let files = starter.files.clone();
    let visible = texts_in_tests(&files);
    let hidden = &texts_in_tests(solution) - &visible;
    let has_hidden_tests = rubric.tests().any(|test| test.is_hidden);
    let is_data = |path: &&str| is_below(path, "tests") && !path.ends_with(".rs");
    let data: Vec<&str> = files.paths().filter(is_data).collect();

    let mut given = BTreeSet::new();
    for &path in &data {
        let names_just_it = |text: &&str| {
            let named = data.iter().filter(|other| ends_with(other, text));
            named.eq([&path])
        };
        let leads_to_it = |text: &&str| may_lead_to(text, path);
        if visible.iter().any(names_just_it) {
            given.insert(path);
        } else if hidden.iter().any(names_just_it) {
            continue;
        } else if settings.is_whole(path) || !has_hidden_tests && visible.iter().any(leads_to_it) {
            given.insert(path);
        } else if visible.iter().any(leads_to_it) {
            starter.unlisted_data.insert(path.to_owned());
        } else if !hidden.iter().any(leads_to_it) {
            starter.warn_of_unnamed(path);
        }
    }
    starter
        .files
        .retain(|path| !is_data(&path) || given.contains(path));

    if !starter.unlisted_data.is_empty() {
        let paths: Vec<&str> = starter.unlisted_data.iter().map(String::as_str).collect();
        starter.doubts.push(format!(
            "the source does not say whether a visible or a hidden test reads {}; list each file \
             under `whole` to hand it out, or under `withheld` to keep it",
            paths.join(", ")
        ));
    }
}

fn texts_in_tests(files: &Tree) -> BTreeSet<&str> {
    let sources = files.sources().filter(|(path, _)| is_below(path, "tests"));
    let texts = sources.flat_map(|(_, source)| Names::in_source(source).texts);
    texts.collect()
}

/// Whether a test could build `path` from `text`. That is so if `text` is a folder above the file,
/// the file's name with or without its extension, or a matching format such as `cases/{n}.txt`.
fn may_lead_to(text: &str, path: &str) -> bool {
    let folders = path.match_indices('/').map(|(at, _)| &path[..at]).skip(1);
    let stem = file_name(path).split('.').next();
    let is_its_folder = path.strip_suffix(file_name(path)) == Some(&format!("{text}/"));
    if folders.chain([path]).any(|it| ends_with(it, text)) || is_its_folder || stem == Some(text) {
        return true;
    }
    let fixed_parts = text.split(['{', '}']).step_by(2).map(Pattern::escape);
    let pattern = fixed_parts
        .into_iter()
        .collect::<Vec<_>>()
        .join("*")
        .replace("**", "*");
    // A format such as `{}` or `{name}.{extension}` fits every file, and so says nothing.
    let has_a_name = pattern.contains(char::is_alphanumeric);
    let matches = |pattern: Pattern| pattern.matches(path);
    let pattern = format!("*{}", pattern.trim_start_matches(['*', '/']));
    text.contains('{') && has_a_name && Pattern::new(&pattern).is_ok_and(matches)
}
