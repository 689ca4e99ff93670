//! What an answer to one assignment looks like.

use std::collections::BTreeSet;

use crate::exam::assignment::settings::Settings;
use crate::exam::tokens::{Token, tokens};
use crate::exam::tree::{Tree, file_name, is_below};

#[derive(Debug)]
pub struct Shape {
    /// What the name of the zip has after the id, such as `_Q3`.
    pub suffix: String,
    /// The folder that is handed in: `src`, or a module's such as `src/penguin`.
    pub folder: String,
    /// The names of the files in it that the student writes, other than a module's root file.
    pub(super) answers: Vec<String>,
    /// The names of the files in it that are handed out whole.
    pub(super) given: Vec<String>,
    /// The paths of the files in it that a student must not change.
    pub fixed: Vec<String>,
    /// The names of the folders directly in it.
    pub(super) subfolders: Vec<String>,
    /// The names of the starter's other files. The grader has its own copies, so it leaves out the
    /// student's copies without a warning.
    pub(super) others: Vec<String>,
    /// Whether the starter has a `main.rs` in that folder.
    pub(super) has_program: bool,
    /// The types and the functions in the files that the student writes.
    names: BTreeSet<String>,
}

/// What any crate may have, in lower case.
const OF_ANY_CRATE: [&str; 6] = [
    "assignment.toml",
    "build.rs",
    "cargo.lock",
    "cargo.toml",
    "readme.md",
    "tests",
];

impl Shape {
    pub fn new(settings: &Settings, starter: &Tree) -> Self {
        let folder = settings.folder();
        let is_the_students = |path| settings.is_handed_in(path) && !settings.is_whole(path);
        let sources = starter.sources().filter(|(path, _)| is_the_students(path));
        let mut shape = Self {
            suffix: settings.zip_name.suffix.clone(),
            folder: folder.to_owned(),
            answers: Vec::new(),
            given: Vec::new(),
            fixed: starter
                .paths()
                .filter(|path| settings.is_fixed(path))
                .map(str::to_owned)
                .collect(),
            subfolders: Vec::new(),
            others: Vec::from(OF_ANY_CRATE.map(str::to_owned)),
            has_program: starter.has(&format!("{folder}/main.rs")),
            names: sources
                .flat_map(|(_, source)| defined_names(source))
                .collect(),
        };
        for path in starter.paths() {
            let name = file_name(path).to_lowercase();
            if !is_below(path, folder) {
                let top = path.trim_start_matches("src/").split('/').next();
                shape.others.extend(top.map(str::to_lowercase));
                continue;
            }
            let subfolder = path[folder.len() + 1..].split_once('/');
            shape
                .subfolders
                .extend(subfolder.map(|(name, _)| name.to_lowercase()));
            if settings.is_whole(path) || !name.ends_with(".rs") {
                shape.given.push(name);
            } else if !["mod.rs", "lib.rs", "main.rs"].contains(&name.as_str()) {
                shape.answers.push(name);
            }
        }
        shape
    }

    /// The name of the module that is handed in, unless that is all of `src`.
    pub fn module(&self) -> Option<&str> {
        self.folder.strip_prefix("src/")
    }

    /// Whether the folder that is handed in has a Rust file of this `name`.
    pub(super) fn has_source(&self, name: &str) -> bool {
        let name = name.to_lowercase();
        name == self.root() || self.answers.contains(&name) || self.given.contains(&name)
    }

    /// Whether `source` defines any of the types and functions that the student is to write.
    pub fn is_answered_by(&self, source: &str) -> bool {
        self.names.is_empty() || !self.names.is_disjoint(&defined_names(source))
    }

    /// The name of the root file in the folder that is handed in.
    pub fn root(&self) -> &'static str {
        self.module().map_or("lib.rs", |_| "mod.rs")
    }
}

/// The names of the types in `source`, and of its functions other than methods. Many assignments
/// have a method `new`.
fn defined_names(source: &str) -> BTreeSet<String> {
    let (mut names, mut depth) = (BTreeSet::new(), 0);
    for pair in tokens(source).windows(2) {
        match *pair {
            [Token::Mark('{'), _] => depth += 1,
            [Token::Mark('}'), _] => depth -= 1,
            [Token::Word("struct" | "enum" | "trait"), Token::Word(name)] => {
                names.insert(name.to_owned());
            }
            [Token::Word("fn"), Token::Word(name)] if depth == 0 && name != "main" => {
                names.insert(name.to_owned());
            }
            _ => {}
        }
    }
    names
}
