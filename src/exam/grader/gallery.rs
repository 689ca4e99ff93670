//! The diagram and the code of each answer, for the class's page. They do not affect any mark.

use std::fs;
use std::path::{Path, PathBuf};

use super::state::Grader;
use crate::exam::diagram::{Request, pictures};
use crate::exam::grade::Exhibit;
use crate::exam::temporary;
use crate::exam::tree::Tree;
use crate::support::printable::is_unprintable;

/// The bytes that all the pictures of a class may take, and those that all its code may take.
const ROOM_FOR_PICTURES: usize = 8_000_000;
const ROOM_FOR_CODE: usize = 5_000_000;
/// A smaller class does not get more room for each student than a class of this size.
const SMALL_CLASS: usize = 50;
/// Nor does a larger class get less than one of this size.
const LARGE_CLASS: usize = 400;

#[derive(Debug)]
pub struct Gallery {
    /// Where the pictures are kept.
    pub folder: PathBuf,
    pub class_size: usize,
}

impl Gallery {
    fn share_of(&self, room: usize) -> usize {
        room / self.class_size.clamp(SMALL_CLASS, LARGE_CLASS)
    }
}

impl Grader {
    /// What to show of `answer`, whose complete crate is in `folder`.
    pub(super) fn exhibit(&self, answer: &Tree, folder: &Path) -> anyhow::Result<Exhibit> {
        let Some(gallery) = &self.settings.gallery else {
            return Ok(Exhibit::default());
        };
        let diffs = self.starters.iter().map(|starter| diff(starter, answer));
        let mut changes = diffs.min_by_key(String::len).unwrap_or_default();
        let room = gallery.share_of(ROOM_FOR_CODE);
        if changes.len() > room {
            changes.truncate(changes.floor_char_boundary(room));
            changes += "\n... The rest is left out. `--unpack` writes all of the source.\n";
        }
        Ok(Exhibit {
            picture: self.picture(folder, gallery)?,
            changes,
        })
    }

    /// A small copy of the diagram that was handed in with `folder`, or else one drawn from its source.
    fn picture(&self, folder: &Path, gallery: &Gallery) -> anyhow::Result<Option<PathBuf>> {
        let scratch = temporary::folder()?;
        let small = scratch.path().join("diagram");
        let request = Request::Draw {
            handed_in: pictures(folder, &["uml", self.assignment.settings.folder()]),
            most_bytes: gallery.share_of(ROOM_FOR_PICTURES),
            output: small.clone(),
        };
        self.ask(&request, folder, scratch.path())?;

        let keep = |picture: PathBuf| {
            let (_, copy) = tempfile::NamedTempFile::new_in(&gallery.folder)?.keep()?;
            fs::copy(picture, &copy).map(|_| copy)
        };
        Some(small)
            .filter(|path| path.is_file())
            .map(keep)
            .transpose()
            .map_err(temporary::trouble)
    }
}

/// The changes from `starter` to `answer`, with the path of each file before its own.
fn diff(starter: &Tree, answer: &Tree) -> String {
    let tidy = |bytes: &[u8]| {
        let text = String::from_utf8_lossy(bytes)
            .replace('\u{feff}', "")
            .replace('\t', "    ");
        let lines = text
            .lines()
            .map(|line| line.trim_end().replace(is_unprintable, " ") + "\n");
        lines.collect::<String>()
    };
    let mut text = String::new();
    for (path, bytes) in answer.iter().filter(|(path, _)| path.ends_with(".rs")) {
        let (old, new) = (tidy(starter.bytes(path).unwrap_or_default()), tidy(bytes));
        let patch = diffy::DiffOptions::new()
            .set_context_len(1)
            .create_patch(&old, &new);
        if !patch.hunks().is_empty() {
            text += &format!("# {}\n", path.replace(is_unprintable, " "));
            // The first two lines of a patch would name the old file and the new one.
            let patch = patch.to_string();
            text.extend(
                patch
                    .split_inclusive('\n')
                    .skip(2)
                    .filter(|line| !removes_a_placeholder(line)),
            );
        }
    }
    text
}

/// Whether this `line` of a diff only removes a hint or a `todo!()`, as every student does.
fn removes_a_placeholder(line: &str) -> bool {
    let removed = line.strip_prefix('-').map(str::trim);
    removed.is_some_and(|code| {
        code.is_empty()
            || code.starts_with("//")
            || code.starts_with("#![allow(")
            || code.starts_with("todo!(")
    })
}
