//! Finding the files that a crate's source names. Any other file could hold answers.

use std::collections::BTreeSet;

use crate::exam::assignment::manifest::Manifest;
use crate::exam::assignment::settings::Settings;
use crate::exam::syntax::folder_of_modules;
use crate::exam::tokens::Token::{Mark, Text, Word};
use crate::exam::tokens::tokens;
use crate::exam::tree::{Tree, is_below};

/// The paths in `files` that neither the manifest, the settings, a `mod` nor a string leads to.
///
/// The data files of tests are not among them, because a test may build their paths as it runs.
pub fn unnamed_files(files: &Tree, manifest: &Manifest, settings: &Settings) -> Vec<String> {
    let crates = [manifest.programs(files), manifest.suites(files)].concat();
    let roots: Vec<String> = (crates.into_iter().chain([manifest.library()]))
        .map(|target| target.root)
        .collect();
    let is_given = |path: &&str| {
        let is_in_question =
            is_below(path, "src") || is_below(path, "tests") && path.ends_with(".rs");
        !is_in_question || settings.is_whole(path) || roots.iter().any(|root| root == path)
    };
    let (mut waiting, mut unnamed): (Vec<&str>, Vec<&str>) = files.paths().partition(is_given);

    while let Some(file) = waiting.pop() {
        if let Some(source) = files.text(file).filter(|_| file.ends_with(".rs")) {
            let names = Names::in_source(source);
            waiting.extend(unnamed.extract_if(.., |path| names.lead_to(path, file)));
        }
    }
    unnamed.into_iter().map(str::to_owned).collect()
}

/// What one source file says about other files.
pub struct Names<'a> {
    modules: BTreeSet<&'a str>,
    /// Every string, without any leading dots and slashes or trailing slashes.
    pub texts: BTreeSet<&'a str>,
}

impl<'a> Names<'a> {
    pub fn in_source(source: &'a str) -> Self {
        let (mut modules, mut texts) = (BTreeSet::new(), BTreeSet::new());
        let tokens = tokens(source);
        for start in 0..tokens.len() {
            match tokens[start..] {
                [Word("mod"), Word("r"), Mark('#'), Word(name), ..]
                | [Word("mod"), Word(name), ..] => modules.insert(name),
                [Text(text), ..] => {
                    texts.insert(text.trim_start_matches(['.', '/']).trim_end_matches('/'))
                }
                _ => continue,
            };
        }
        texts.remove("");
        Self { modules, texts }
    }

    /// Whether these names, which are in the file `from`, lead to `path`.
    fn lead_to(&self, path: &str, from: &str) -> bool {
        let stem = path.strip_suffix("/mod.rs").or(path.strip_suffix(".rs"));
        // Which of the two folders holds the modules depends on how `from` was itself declared.
        let is_a_module = [true, false].into_iter().any(|is_root| {
            let folder = format!("{}/", folder_of_modules(from, is_root));
            let modules = stem.and_then(|stem| stem.strip_prefix(&folder));
            modules.is_some_and(|path| path.split('/').all(|name| self.modules.contains(name)))
        });
        is_a_module || self.texts.iter().any(|text| ends_with(path, text))
    }
}

/// Whether the last names of `path` are `ending`.
pub fn ends_with(path: &str, ending: &str) -> bool {
    format!("/{path}").ends_with(&format!("/{ending}"))
}
