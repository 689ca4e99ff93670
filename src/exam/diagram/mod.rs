//! Judging the structure: source that really has the hierarchy, and a picture that decodes.

mod hierarchy;
mod picture;
mod shrink;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use walkdir::{DirEntry, WalkDir};

use super::picture_format::PICTURE_EXTENSIONS;
use super::rubric::Structure;
use super::submission::has_extension;
use super::tokens::{Token, read_source, tokens};
use crate::uml::{self, Format, Model, Reading, Source, View, Warning};
use hierarchy::Hierarchy;
use picture::Author;
pub use picture::one_pixel;
use shrink::shrink;

/// What the grader asks a separate process to do. That process reads the untrusted source and
/// pictures.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Judge {
        /// The folder that is handed in. A diagram may be there, or in `uml`.
        folder: String,
        structures: Vec<Structure>,
    },
    /// Write a small copy of the first picture that decodes, or else draw the source.
    Draw {
        handed_in: Vec<String>,
        most_bytes: usize,
        output: PathBuf,
    },
}

/// The result of judging a structure. It never quotes source, because that source could be from
/// outside the submission.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Judgement {
    /// Why nothing could be judged.
    pub fault: Option<String>,
    /// Why no picture counts.
    pub picture_fault: Option<String>,
    /// The text of each requirement that was not found in the source.
    pub missing: Vec<String>,
    /// What the teacher should look at.
    pub notes: Vec<String>,
}

impl Request {
    /// Carries out this request for the crate in `root`.
    pub fn answer(&self, root: &Path) -> anyhow::Result<Judgement> {
        let first = ["src/lib.rs", "src/main.rs"].map(|it| root.join(it));
        let mut source = Source::new(first.iter().find(|it| it.exists()).unwrap_or(&first[0]));
        source.confine_to = Some(root.to_owned());
        let read = || source.read().unwrap_or_default();
        match self {
            Self::Judge { folder, structures } => {
                Ok(judge(root, &read(), &["uml", folder], structures))
            }
            Self::Draw {
                handed_in,
                most_bytes,
                output,
            } => {
                let small =
                    |path: &String| shrink(fs::read(root.join(path)).ok()?, *most_bytes).ok();
                if let Some(picture) = handed_in.iter().find_map(small) {
                    fs::write(output, picture)?;
                } else if let Reading { model, .. } = read()
                    && !model.types.is_empty()
                {
                    let drawn = uml::render(&model, &View::default(), Format::Png)?;
                    fs::write(output, shrink(drawn.bytes, *most_bytes)?)?;
                }
                Ok(Judgement::default())
            }
        }
    }
}

/// Judges the source, and the diagram in one of the `folders`. It draws nothing.
fn judge(root: &Path, reading: &Reading, folders: &[&str], structures: &[Structure]) -> Judgement {
    let texts = module_texts(root);
    let mut hierarchy = Hierarchy::default();
    hierarchy.add_model(&reading.model);
    for text in &texts {
        hierarchy.add_file(&tokens(text));
    }
    let required = structures.iter().flat_map(|it| &it.requirements);
    let missing = required.filter(|it| !hierarchy.meets(it));
    let mut judgement = Judgement {
        missing: missing.map(|it| it.text.clone()).collect(),
        ..Judgement::default()
    };
    if !structures.iter().any(|it| it.needs_diagram) {
        return judgement;
    }

    judgement.picture_fault = check_pictures(root, folders, &mut judgement.notes).err();
    // If some of the source could not be read, our diagram is incomplete. It then cannot show
    // whether the student's diagram is out of date.
    let is_skipped = |warning| matches!(warning, &Warning::Skipped(_));
    let is_whole = !reading.model.types.is_empty() && !reading.warnings.iter().any(is_skipped);
    if judgement.picture_fault.is_none() && is_whole {
        judgement
            .notes
            .extend(stale_text(root, folders, &reading.model).map(|path| {
                format!("{path} is stale, so the picture may be too; `cargo build` redraws both")
            }));
    }
    judgement
}

impl Judgement {
    /// Why `structure` earns no points, or `None` if it earns them.
    pub fn failure(&self, structure: &Structure, tests_compile: bool) -> Option<String> {
        let is_proved = tests_compile && structure.is_proved_by_tests;
        let texts = structure.requirements.iter().map(|it| &it.text);
        let missing = texts.filter(|text| !is_proved && self.missing.contains(text));
        let missing = missing
            .map(|text| format!("`{text}`"))
            .collect::<Vec<_>>()
            .join(", ");
        let lack = (!missing.is_empty())
            .then(|| format!("the source lacks part of the hierarchy: {missing}"));
        let picture_fault = self
            .picture_fault
            .clone()
            .filter(|_| structure.needs_diagram);
        self.fault.clone().or(picture_fault).or(lack)
    }
}

/// The text of the crate's root file, and of each file below `src` that is reached from it. A file
/// is reached if a text that was already read mentions its name.
fn module_texts(folder: &Path) -> Vec<String> {
    let files = WalkDir::new(folder.join("src")).into_iter().flatten();
    let mut unread: Vec<PathBuf> = files.map(DirEntry::into_path).collect();
    unread.retain(|path| path.extension().is_some_and(|kind| kind == "rs"));

    let mut texts = Vec::new();
    let mut names = HashSet::from([OsString::from(if folder.join("src/lib.rs").exists() {
        "lib"
    } else {
        "main"
    })]);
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

/// The path of a PlantUML file that differs from what the starter's build would write now, if there
/// is such a file.
fn stale_text(root: &Path, folders: &[&str], model: &Model) -> Option<String> {
    uml::listed_views(root)
        .ok()?
        .into_iter()
        .find_map(|(name, view)| {
            let current =
                String::from_utf8(uml::render(model, &view, Format::Puml).ok()?.bytes).ok()?;
            let is_stale = |text: String| !design_lines(&text).eq(design_lines(&current));
            let mut paths = folders.iter().map(|place| format!("{place}/{name}.puml"));
            paths.find(|path| fs::read_to_string(root.join(path)).is_ok_and(is_stale))
        })
}

/// The lines of a PlantUML text that show the design.
///
/// The title and the legend are left out, because they are the student's choice. Stereotypes are
/// left out too, because the student may have another release of `penguin`, which writes fewer of
/// them.
fn design_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    lines
        .take_while(|line| !matches!(*line, "legend" | "@enduml"))
        .filter(|line| !line.starts_with("title "))
        .map(|line| line.split(" <<").next().unwrap_or(line))
}

fn check_pictures(folder: &Path, places: &[&str], notes: &mut Vec<String>) -> Result<(), String> {
    let mut failure = format!("there is no PNG or JPG in {}/", places.join("/ or "));
    let mut foreign = None;
    for path in pictures(folder, places) {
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

/// The files in these `places` that have the extension of a picture. The paths are relative to
/// `folder`.
pub fn pictures(folder: &Path, places: &[&str]) -> Vec<String> {
    let mut paths = Vec::new();
    for place in places {
        let entries = fs::read_dir(folder.join(place))
            .into_iter()
            .flatten()
            .flatten();
        paths.extend(entries.map(|entry| format!("{place}/{}", entry.file_name().display())));
    }
    paths.retain(|path| has_extension(path, &PICTURE_EXTENSIONS));
    paths.sort();
    paths
}
