//! A suggested mark for code that does not compile: the functions that rustc blames are blanked,
//! and the rest is graded.

pub mod functions;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::compile::Build;
use super::findings::Attempt;
use super::state::Grader;
use crate::exam::diagram::Judgement;
use crate::exam::grade::{Suggestion, printable_name};
use crate::exam::starter::unwritten_value;
use crate::exam::syntax::Edits;
use crate::exam::temporary;
use crate::scaffold::place::copy_or_nothing;
use functions::{Function, functions_in};

/// How many times to blank functions and compile again. One round is not enough, because rustc
/// reports errors in stages: syntax first, then names, then types, and so on.
const MOST_ROUNDS: usize = 6;
/// A signature with more bytes than this is not parsed, so that untrusted source cannot overflow
/// the parser's stack.
const LONGEST_SIGNATURE: usize = 500;

impl Grader {
    /// Grades a copy of the answer with its broken functions blanked. Returns `None` if blanking
    /// functions does not make it compile, as when an error is outside every function.
    pub(super) fn salvage(
        &self,
        folder: &Path,
        failed: &Build,
        judgement: &Judgement,
        attempt: &mut Attempt,
    ) -> anyhow::Result<Option<Suggestion>> {
        let copy = temporary::folder()?;
        copy_or_nothing(folder, copy.path()).map_err(temporary::trouble)?;
        let library = copy.path().join(self.assignment.manifest.library().root);
        for root in [library, copy.path().join("src/main.rs")] {
            // A blanked function leaves things unused, which must not be an error.
            if let Ok(source) = fs::read_to_string(&root) {
                fs::write(root, source.replace("#![deny(", "#![warn("))
                    .map_err(temporary::trouble)?;
            }
        }
        let (mut blanked, mut places) = (BTreeSet::new(), places_of_errors(failed));
        for _ in 0..MOST_ROUNDS {
            let before = blanked.len();
            places.retain(|file, _| {
                self.assignment.settings.is_handed_in(file) && !file.contains("..")
            });
            for (file, bytes) in &places {
                blanked.extend(blank_functions_at(copy.path(), file, bytes)?);
            }
            if blanked.len() == before {
                break;
            }

            let output = temporary::folder()?;
            let build = self.compile(copy.path(), output.path(), attempt)?;
            if build.problem.is_none() {
                let verdicts = self.verdicts(&build, judgement, attempt)?;
                let name =
                    |(file, line, name)| printable_name(&format!("`{name}` ({file}:{line})"));
                return Ok(Some(Suggestion {
                    blanked: blanked.into_iter().map(name).collect(),
                    verdicts: verdicts.into_iter().map(|(verdict, _)| verdict).collect(),
                    is_counted: false,
                }));
            }
            places = places_of_errors(&build);
        }
        Ok(None)
    }
}

/// For each file, the byte offsets of its errors.
fn places_of_errors(build: &Build) -> BTreeMap<String, Vec<usize>> {
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for span in build.errors.iter().filter_map(|error| error.place()) {
        let in_file = places.entry(span.file_name.clone()).or_default();
        in_file.push(span.byte_start);
    }
    places
}

/// Blanks each function of `file` that has an error at one of these `bytes`, or a bracket without a
/// partner. Returns the file, the line and the name of each.
fn blank_functions_at(
    root: &Path,
    file: &str,
    bytes: &[usize],
) -> anyhow::Result<Vec<(String, usize, String)>> {
    let Ok(source) = fs::read_to_string(root.join(file)) else {
        return Ok(Vec::new());
    };
    // Three spaces take as many bytes as a byte order mark does, so rustc's offsets stay right.
    let source = source.replace('\u{feff}', "   ");
    let is_blamed = |it: &Function| {
        it.is_unbalanced
            || bytes
                .iter()
                .any(|byte| (it.start..it.body.end).contains(byte))
    };

    let (mut edits, mut blanked) = (Edits::default(), Vec::new());
    for function in functions_in(&source).into_iter().filter(is_blamed) {
        let signature = Some(&source[function.start..function.body.start]);
        let signature = signature
            .filter(|it| it.len() <= LONGEST_SIGNATURE)
            .and_then(|it| syn::parse_str(it).ok());
        let value = signature.map(|it| unwritten_value(&it, None, &[], &BTreeSet::new()));
        let value = value
            .as_deref()
            .and_then(|it| it.lines().last())
            .unwrap_or("todo!()");
        // The new body has as many lines as the old one, so every later line keeps its number.
        let lines = "\n".repeat(source[function.body.clone()].matches('\n').count());
        edits.replace(function.body, format!("{{ {value}{lines} }}"));

        let line = source[..function.start].matches('\n').count() + 1;
        blanked.push((file.to_owned(), line, function.name));
    }
    fs::write(root.join(file), edits.apply(&source)).map_err(temporary::trouble)?;
    Ok(blanked)
}
