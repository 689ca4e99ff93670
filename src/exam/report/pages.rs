//! The folder of feedback, which may hold the teacher's own files too.
//!
//! A list in the folder says which files the grader wrote. Only a file that is still as it was
//! written is ever replaced or removed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::exam::grade::Grade;
use crate::exam::tree::digest;
use crate::support::files::replace;

const LIST: &str = ".pages.json";

pub struct Page {
    pub name: String,
    /// `None` for a file about the whole class.
    pub student: Option<String>,
    /// The path of the student's work, if there is any.
    pub origin: String,
    pub bytes: Vec<u8>,
}

/// What the list says about one file.
#[derive(Serialize, Deserialize)]
struct Entry {
    /// The assignment's title.
    title: String,
    student: Option<String>,
    /// The absolute path of the work, or else of the class.
    origin: String,
    digest: String,
}

/// Writes `pages`, and removes the files of earlier runs that these `grades` make stale. `graded`
/// has the paths that were graded. Pages about any other work stay.
pub fn replace_all(
    folder: &Path,
    title: &str,
    pages: &[Page],
    grades: &[Grade],
    graded: &[PathBuf],
) -> anyhow::Result<()> {
    let list = fs::read(folder.join(LIST)).unwrap_or_default();
    let mut list: BTreeMap<String, Entry> = serde_json::from_slice(&list).unwrap_or_default();
    let is_unchanged = |name: &str, entry: &Entry| {
        fs::read(folder.join(name)).is_ok_and(|bytes| digest([bytes]) == entry.digest)
    };
    if let Some(other) = list.values().find(|entry| entry.title != title) {
        let (shown, other) = (folder.display(), &other.title);
        bail!("{shown} has the feedback for \"{other}\"; name another folder with --feedback");
    }
    for Page { name, bytes, .. } in pages {
        let path = folder.join(name);
        let is_ours = list
            .get(name)
            .is_some_and(|entry| is_unchanged(name, entry))
            || fs::read(&path).is_ok_and(|old| old == *bytes);
        ensure!(
            is_ours || !path.exists(),
            "{} is not as the grader wrote it, so it will not be replaced; move it, or name another \
             folder with --feedback",
            path.display()
        );
    }

    let graded: Vec<PathBuf> = graded
        .iter()
        .map(path::absolute)
        .collect::<Result<_, _>>()?;
    let is_stale = |_: &String, entry: &mut Entry| {
        let origin = Path::new(&entry.origin);
        // A path inside a zip is there for as long as the zip is.
        let is_gone = !origin.exists() && !origin.ancestors().any(Path::is_file);
        let has_a_new_row = |id: &String| grades.iter().any(|grade| grade.id == *id);
        is_gone
            || graded.iter().any(|path| origin.starts_with(path))
            || entry.student.as_ref().is_none_or(has_a_new_row)
    };
    for (name, entry) in list.extract_if(.., is_stale) {
        let is_in_folder = Path::new(&name)
            .file_name()
            .is_some_and(|own| *own == *name);
        if is_in_folder && is_unchanged(&name, &entry) {
            fs::remove_file(folder.join(&name))
                .with_context(|| format!("cannot remove {name} from {}", folder.display()))?;
        }
    }

    let save = |name: &str, bytes: &[u8]| {
        let path = folder.join(name);
        let saved = fs::create_dir_all(folder).and_then(|()| replace(&path, bytes));
        saved.with_context(|| format!("cannot write {}", path.display()))
    };
    for page in pages {
        save(&page.name, &page.bytes)?;
        let origin = path::absolute(&page.origin).unwrap_or_else(|_| graded[0].clone());
        let entry = Entry {
            title: title.to_owned(),
            student: page.student.clone(),
            origin: origin.to_string_lossy().into_owned(),
            digest: digest([&page.bytes]),
        };
        list.insert(page.name.clone(), entry);
    }
    save(LIST, &serde_json::to_vec_pretty(&list)?)
}
