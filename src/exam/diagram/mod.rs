//! Judging the diagram: a picture that decodes, of source that really has the hierarchy.

mod hierarchy;
mod picture;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use walkdir::{DirEntry, WalkDir};

use super::submission::has_extension;
use super::tokens::{Token, read_source, tokens};
use crate::uml::{self, Format, Model, Source, Stubs, View, Warning};
use hierarchy::Hierarchy;
use picture::Author;

/// Where a submission may keep its diagram.
const FOLDERS: [&str; 2] = ["uml", "src/penguin"];

/// What was found of a diagram. It never quotes source, which could be from outside the submission.
#[derive(Debug, Serialize, Deserialize)]
pub struct Judgement {
    /// Why no picture counts.
    pub picture_fault: Option<String>,
    /// The part of the hierarchy that was not found in the source.
    pub missing_arrows: Vec<String>,
    /// What the teacher should look at.
    pub notes: Vec<String>,
}

/// Judges the diagram of the crate in `folder`. It draws nothing.
pub fn judge(folder: &Path) -> Judgement {
    let mut notes = Vec::new();
    let picture_fault = check_pictures(folder, &mut notes).err();

    let mut source = Source::new(folder.join("src/lib.rs"));
    source.confine_to = Some(folder.to_owned());
    let reading = source.read().unwrap_or_default();
    let texts = module_texts(folder);
    let mut hierarchy = Hierarchy::default();
    hierarchy.add_model(&reading.model);
    for text in &texts {
        hierarchy.add_file(&tokens(text));
    }

    // What is drawn from a part of the source says nothing of the student's drawing.
    let is_skipped = |warning| matches!(warning, &Warning::Skipped(_));
    let is_whole = !reading.model.types.is_empty() && !reading.warnings.iter().any(is_skipped);
    if picture_fault.is_none() && is_whole {
        notes.extend(stale_text(folder, &reading.model).map(|path| {
            format!("{path} is stale, so the picture may be too; `cargo build` redraws both")
        }));
    }
    Judgement {
        picture_fault,
        missing_arrows: hierarchy.missing_arrows(),
        notes,
    }
}

impl Judgement {
    /// Why the diagram earns nothing.
    ///
    /// The rubric's tests convert each struct and trait to the one above it. So if they compile,
    /// rustc has proved the hierarchy, however the source spells it.
    pub fn failure(&self, tests_compile: bool) -> Option<String> {
        let is_lacking = !tests_compile && !self.missing_arrows.is_empty();
        let missing = self.missing_arrows.join(", ");
        let lack = is_lacking.then(|| format!("the source lacks part of the hierarchy: {missing}"));
        self.picture_fault.clone().or(lack)
    }
}

/// The text of `src/lib.rs`, and of each file below `src` that one of these texts names.
fn module_texts(folder: &Path) -> Vec<String> {
    let files = WalkDir::new(folder.join("src")).into_iter().flatten();
    let mut unread: Vec<PathBuf> = files.map(DirEntry::into_path).collect();
    unread.retain(|path| path.extension().is_some_and(|kind| kind == "rs"));

    let mut texts = Vec::new();
    let mut names = HashSet::from([OsString::from("lib")]);
    while let Some(place) = unread.iter().position(|path| is_named(path, &names)) {
        let text = read_source(&unread.swap_remove(place)).unwrap_or_default();
        names.extend(tokens(&text).iter().filter_map(|token| match token {
            Token::Word(name) | Token::Text(name) => Path::new(name).file_stem().map(Into::into),
            Token::Mark(_) => None,
        }));
        texts.push(text);
    }
    texts
}

/// Whether the module in the file `path` has one of these `names`.
fn is_named(path: &Path, names: &HashSet<OsString>) -> bool {
    let module = match path.parent() {
        Some(folder) if path.ends_with("mod.rs") => folder,
        _ => path,
    };
    module.file_stem().is_some_and(|name| names.contains(name))
}

/// The `penguin.puml` that differs from what the starter's build would write now, if one does.
fn stale_text(folder: &Path, model: &Model) -> Option<String> {
    let mut view = View::default();
    view.modules.push("penguin".to_owned());
    view.stubs = Stubs::None;
    let current = String::from_utf8(uml::render(model, &view, Format::Puml).ok()?.bytes).ok()?;

    let is_stale = |text: String| {
        !text
            .trim_start_matches('\u{feff}')
            .lines()
            .eq(current.lines())
    };
    let mut paths = FOLDERS.iter().map(|place| format!("{place}/penguin.puml"));
    paths.find(|path| fs::read_to_string(folder.join(path)).is_ok_and(is_stale))
}

fn check_pictures(folder: &Path, notes: &mut Vec<String>) -> Result<(), String> {
    let mut failure = "there is no PNG or JPG in uml/ or src/penguin/".to_owned();
    let mut foreign = None;
    for path in pictures(folder) {
        match picture::decode(&folder.join(&path)) {
            Ok(Author::Penguin) => return Ok(()),
            Ok(Author::Unknown) => foreign = foreign.or(Some(path)),
            Err(error) => failure = format!("{path} does not decode: {error}"),
        }
    }
    let path = foreign.ok_or(failure)?;
    notes.push(format!(
        "{path} was not generated by `penguin uml`; a teacher should look at it"
    ));
    Ok(())
}

/// The paths, from `folder`, of the files in the [`FOLDERS`] that are named as pictures.
fn pictures(folder: &Path) -> Vec<String> {
    let mut paths = Vec::new();
    for place in FOLDERS {
        let entries = fs::read_dir(folder.join(place))
            .into_iter()
            .flatten()
            .flatten();
        paths.extend(entries.map(|entry| format!("{place}/{}", entry.file_name().display())));
    }
    paths.retain(|path| has_extension(path, &["png", "jpg", "jpeg"]));
    paths.sort();
    paths
}
