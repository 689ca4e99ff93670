//! Letting each test earn its points by itself, although rustc compiles a whole crate or nothing.
//!
//! If an answer lacks a type, or has another signature, rustc finds errors in the teacher's code
//! that uses it. That code is cut out of a copy, and the copy is compiled again. A body that was cut
//! panics, so the only tests that fail are those that reach it.

mod cuts;
mod needs;

use std::fs;
use std::path::Path;

use tempfile::TempDir;
use walkdir::WalkDir;

use super::error::CompileError;
use crate::exam::assignment::Assignment;
use crate::exam::grade::printable;
use crate::exam::outline::{Entry, Kind, Outline};
use crate::exam::temporary;
use crate::exam::tokens::{tokens, words};
use crate::exam::tree::{Tree, is_below};
use crate::scaffold::place::copy_or_nothing;
use crate::support::nesting::too_deep_at;
use crate::support::parallel::with_deep_stack;
use cuts::Cuts;
use needs::Blame;
pub use needs::Needs;

/// How many times to cut and compile again. rustc reports errors in stages, and one cut may cause
/// errors in the code that used what was cut.
pub const MOST_ROUNDS: usize = 12;

/// A copy of a crate, from which the teacher's code is cut.
#[derive(Debug)]
pub struct Pruning {
    copy: TempDir,
    /// For each error, what to tell a student whose test reaches the code that it cut.
    pub causes: Vec<String>,
    /// The name of each item that is gone, with the index of its cause.
    gone: Vec<(String, usize)>,
    /// The functions whose bodies were cut, and which are therefore no longer as they were handed out.
    blanked: Vec<Entry>,
    changed_files: Vec<String>,
}

/// The cause, among `causes`, of the cut body that a test has reached, if it reached one. `scratch`
/// was the test's temporary folder.
pub fn cause_reached<'a>(scratch: &Path, causes: &'a [String]) -> Option<&'a String> {
    let is_marked = |at: &usize| {
        scratch
            .join(format!("{}{at}", cuts::MARK))
            .symlink_metadata()
            .is_ok()
    };
    (0..causes.len()).find(is_marked).map(|at| &causes[at])
}

impl Pruning {
    /// Copies `folder`. The crates that it depends on were cut for these earlier `causes`.
    pub fn new(folder: &Path, causes: &[String]) -> anyhow::Result<Self> {
        let copy = temporary::folder()?;
        copy_or_nothing(folder, copy.path()).map_err(temporary::trouble)?;
        Ok(Self {
            copy,
            causes: causes.to_vec(),
            gone: Vec::new(),
            blanked: Vec::new(),
            changed_files: Vec::new(),
        })
    }

    pub fn folder(&self) -> &Path {
        self.copy.path()
    }

    pub fn has_changed(&self, file: &str) -> bool {
        self.changed_files.iter().any(|changed| changed == file)
    }

    /// Whether `error` is about something that was cut, so that cargo would not report it.
    pub fn has_caused(&self, error: &CompileError) -> bool {
        words(error.headline()).any(|word| self.gone.iter().any(|(name, _)| name == word))
    }

    /// Cuts out the code that has these `errors`. If some of it is not the teacher's, this cuts
    /// nothing, and returns the first such error.
    pub fn cut<'e>(
        &mut self,
        errors: &'e [CompileError],
        assignment: &Assignment,
        needs: &Needs,
    ) -> anyhow::Result<Option<&'e CompileError>> {
        let files = sources_in(self.folder());
        let outline = with_deep_stack(|| outline_of(&files));
        let source = |entry: &Entry| files.text(&entry.file).unwrap_or_default();
        let blanked = self.blanked.clone();
        let may_cut = |entry: &Entry| {
            blanked.iter().any(|earlier| earlier.is_same_item(entry))
                || is_the_teachers(entry, &source(entry)[entry.bytes.clone()], assignment)
        };

        let mut cuts = Cuts::new(&outline, &files, &may_cut);
        for error in errors {
            if !error.is_in_the_source() {
                return Ok(Some(error));
            }
            for place in error.places() {
                let Some(at) = outline.position_at(&place.file_name, place.byte_start) else {
                    return Ok(Some(error));
                };
                let entry = &outline.entries[at];
                let blame = Blame::new(error, source(entry), place, entry);
                // If a module is missing, each name that is imported from it has a cause of its own.
                let is_imported = |(_, inner): &(usize, &Entry)| {
                    inner.kind == Kind::Import && !inner.name.is_empty() && entry.contains(inner)
                };
                let imports = outline.entries.iter().enumerate().filter(is_imported);
                let imports = imports.map(|(at, import)| {
                    (
                        at,
                        Blame {
                            marked: &import.name,
                            ..blame
                        },
                    )
                });
                for (at, blame) in imports.chain([(at, blame)]) {
                    if !cuts.add(at, place.byte_start, self.cause_for(&blame, needs)) {
                        return Ok(Some(error));
                    }
                }
            }
        }

        self.gone.extend(cuts.removed_names());
        self.blanked.extend(cuts.blanked_entries().cloned());
        for (path, text) in cuts.apply() {
            fs::write(self.folder().join(&path), text).map_err(temporary::trouble)?;
            self.changed_files.push(path);
        }
        Ok(None)
    }

    /// The index of the cause of `blame`. An error about an item that is gone has the same cause as its
    /// removal.
    fn cause_for(&mut self, blame: &Blame<'_>, needs: &Needs) -> usize {
        if let Some(&(_, cause)) = self.gone.iter().find(|(name, _)| blame.is_about(name)) {
            return cause;
        }
        self.causes.push(printable(&needs.explain(blame)));
        self.causes.len() - 1
    }
}

/// The Rust files of `folder` that are safe to parse.
fn sources_in(folder: &Path) -> Tree {
    let mut files = Tree::default();
    for entry in WalkDir::new(folder).into_iter().flatten() {
        if let Ok(path) = entry.path().strip_prefix(folder)
            && path.extension().is_some_and(|kind| kind == "rs")
            && let Ok(text) = fs::read_to_string(entry.path())
            && too_deep_at(&text).is_none()
        {
            // Three spaces take as many bytes as a byte order mark does, so rustc's offsets stay right.
            let path = path.to_string_lossy().replace('\\', "/");
            files.insert(&path, text.replace('\u{feff}', "   "));
        }
    }
    files
}

/// The outline of those `files` that parse. A submission may have a stray file that does not.
fn outline_of(files: &Tree) -> Outline {
    let outlines = files
        .paths()
        .filter_map(|file| Outline::of(files, |path| path == file).ok());
    Outline {
        entries: outlines.flat_map(|outline| outline.entries).collect(),
    }
}

/// Whether `entry`, whose text is `code`, is a test's or is just as it was handed out.
fn is_the_teachers(entry: &Entry, code: &str, assignment: &Assignment) -> bool {
    let is_an_export = entry.kind == Kind::Import && entry.is_public;
    if is_below(&entry.file, "tests") || is_an_export {
        return true;
    }
    // A student's copy does not know what its other files held when they were handed out.
    if assignment.is_student_copy() {
        return assignment.settings.is_whole(&entry.file);
    }
    let given = tokens(
        assignment
            .starter
            .files
            .text(&entry.file)
            .unwrap_or_default(),
    );
    let own = tokens(code.trim_end_matches(','));
    if entry.parts.is_empty() {
        return !own.is_empty() && given.windows(own.len()).any(|part| part == own);
    }
    // An earlier round may have cut parts from a type, so its tokens need only be in the same order.
    let mut rest = given.iter();
    own.iter().all(|token| rest.any(|other| other == token))
}
