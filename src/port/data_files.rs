//! The files of a Java project that its code may read. They are copied into the crate.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use super::Project;
use super::ir::{ExprKind, Literal, Piece};
use crate::java::project::files_where;
use crate::uml::Fault;

/// A tool wrote what is in these folders, or cargo would take it for its own.
const FOLDERS_LEFT_OUT: [&str; 4] = ["bin", "build", "out", "target"];

const EXTENSIONS_LEFT_OUT: [&str; 6] = ["class", "jar", "java", "lock", "rs", "toml"];

/// The contents of files, by their paths in the project.
pub type DataFiles = BTreeMap<PathBuf, Vec<u8>>;

/// Each file that a text in the program could name.
pub fn data_files(project: &Project, java: &Path) -> anyhow::Result<DataFiles> {
    if !project
        .facts
        .world
        .expressions()
        .any(|value| matches!(&value.kind, ExprKind::Library(call) if call.row.uses_a_file()))
    {
        return Ok(BTreeMap::new());
    }
    let loads_resources = project.facts.world.expressions().any(|value| {
        matches!(&value.kind, ExprKind::Library(call)
        if call.row.name.starts_with("getResource"))
    });
    let (root, texts) = (working_folder(project, java), texts_of(project));
    let is_named_in_full = |path: &Path| {
        texts
            .iter()
            .any(|text| Path::new(text) == path && !text.is_empty())
    };
    let is_wanted = |path: &Path| {
        path.strip_prefix(&root).is_ok_and(|path| {
            is_named_in_full(path)
                || is_data(path) && (is_named(path, &texts) || loads_resources && is_resource(path))
        })
    };
    let (files, faults) = files_where(java, &is_wanted)?;
    let refusal =
        |fault: Fault| anyhow!("{fault}\nThe program may read that file, so nothing was written");
    if let Some(fault) = faults.into_iter().next() {
        return Err(refusal(fault));
    }
    let mut contents = BTreeMap::new();
    for file in files.iter().filter(|file| is_wanted(&file.path)) {
        let bytes = file.read().map_err(refusal)?;
        contents.insert(file.path.strip_prefix(&root)?.to_owned(), bytes);
    }
    Ok(contents)
}

/// The folder in which an IDE would run the program: the one with `src` in it, or else the one that
/// the user has named.
fn working_folder(project: &Project, java: &Path) -> PathBuf {
    let beside_src = |source: &Path| {
        let src = source
            .ancestors()
            .filter(|folder| folder.ends_with("src"))
            .last()?;
        src.parent()
            .filter(|folder| folder.starts_with(java))
            .map(Path::to_owned)
    };
    let units = project.program.units.values();
    let folders: BTreeSet<PathBuf> = units.filter_map(|unit| beside_src(&unit.path)).collect();
    match folders.first() {
        Some(only) if folders.len() == 1 => only.clone(),
        _ => java.to_owned(),
    }
}

/// Each constant text of the program, as a relative path.
fn texts_of(project: &Project) -> BTreeSet<String> {
    let mut texts = Vec::new();
    for value in project.facts.world.expressions() {
        match &value.kind {
            ExprKind::Literal(Literal::Text(text)) => texts.push(text),
            ExprKind::Format(pieces) => {
                texts.extend(pieces.iter().filter_map(|piece| match piece {
                    Piece::Text(text) => Some(text),
                    _ => None,
                }))
            }
            _ => {}
        }
    }
    texts
        .into_iter()
        .map(|text| {
            text.trim_start_matches("./")
                .trim_start_matches('/')
                .to_owned()
        })
        .collect()
}

fn is_data(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    !FOLDERS_LEFT_OUT
        .iter()
        .any(|folder| path.starts_with(folder))
        && path != Path::new("README.md")
        && !EXTENSIONS_LEFT_OUT
            .iter()
            .any(|left_out| extension.eq_ignore_ascii_case(left_out))
}

/// Whether a text is the file's name, with or without its extension, or is the start of its path
/// and includes its folder. So `"levels/" + number` names every file in `levels`.
fn is_named(path: &Path, texts: &BTreeSet<String>) -> bool {
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    let whole = parts.join("/");
    let (folder, _) = whole.rsplit_once('/').unwrap_or_default();
    texts.iter().any(|text| {
        let name = Path::new(text).file_name();
        name.is_some() && (name == path.file_name() || name == path.file_stem())
            || !folder.is_empty()
                && (text == folder
                    || text.starts_with(&format!("{folder}/")) && whole.starts_with(text))
    })
}

fn is_resource(path: &Path) -> bool {
    path.iter()
        .any(|folder| folder == "resources" || folder == "res")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_names_a_file_or_the_files_of_a_folder() {
        let names =
            |text: &str, path: &str| is_named(Path::new(path), &BTreeSet::from([text.to_owned()]));
        assert!(names("words.txt", "words.txt"));
        assert!(names("words", "data/words.txt"));
        assert!(names("levels/", "levels/1.txt"));
        assert!(names("levels/level", "levels/level1.txt"));
        assert!(!names("levels/level", "levels/answers.txt"));
        assert!(!names("a", "answers.pdf"));
        assert!(!names("", "answers.pdf"));
    }
}
