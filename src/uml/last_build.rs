//! What the build script saw when it last ran, so that it can stop at once if no type has changed.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::rust::syntax::skim::skim;
use crate::support::lexer::{Kind, Lexer};
use crate::support::parallel;
use crate::uml::input;

/// Some file systems keep a modification time only to this precision.
const COARSEST_CLOCK: Duration = Duration::from_secs(2);

#[derive(Serialize, Deserialize)]
pub struct LastBuild {
    /// The files that cargo was told to watch.
    pub watched: Vec<PathBuf>,
    inputs: Vec<Input>,
    /// The files for which any change counts.
    outputs: Vec<(PathBuf, Option<Stamp>)>,
}

/// A file that the diagrams are drawn from.
#[derive(Serialize, Deserialize)]
struct Input {
    path: PathBuf,
    /// It is `None` if the file was so new that another edit could get the same modification time.
    stamp: Option<Stamp>,
    outline: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Stamp {
    modified: SystemTime,
    length: u64,
}

impl LastBuild {
    pub fn load(path: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(path).ok()?).ok()
    }

    /// Errors are ignored. Without the file, the next run only has to read everything again.
    pub fn save(&self, path: &Path) {
        fs::write(path, serde_json::to_vec(self).unwrap_or_default()).ok();
    }

    /// The state after a run that `started` at that time, unless an input has been edited since.
    pub fn now(
        watched: Vec<PathBuf>,
        inputs: &[PathBuf],
        outputs: Vec<PathBuf>,
        started: SystemTime,
    ) -> Option<Self> {
        let inputs = parallel::map(inputs, |path| {
            let outline = outline_of(path);
            let stamp = Stamp::of(path);
            let is_older = |age| stamp.is_none_or(|stamp| stamp.modified + age < started);
            let stamp = stamp.filter(|_| is_older(COARSEST_CLOCK));
            is_older(Duration::ZERO).then(|| Input {
                path: path.clone(),
                stamp,
                outline,
            })
        });
        let stamped = |path: PathBuf| (path.clone(), Stamp::of(&path));
        Some(Self {
            watched,
            inputs: inputs.into_iter().collect::<Option<_>>()?,
            outputs: outputs.into_iter().map(stamped).collect(),
        })
    }

    /// Whether a run now would draw just what that one drew. It reads only the edited files.
    pub fn is_current(&self) -> bool {
        let is_same = |input: &Input| {
            input.stamp.is_some() && input.stamp == Stamp::of(&input.path)
                || input.outline == outline_of(&input.path)
        };
        self.outputs
            .iter()
            .all(|(path, stamp)| *stamp == Stamp::of(path))
            && self.inputs.iter().all(is_same)
    }
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok()?;
        Some(Self {
            modified: metadata.modified().ok()?,
            length: metadata.len(),
        })
    }
}

/// A hash of what a diagram can show of a file. For Rust, that leaves out the bodies of methods,
/// the free functions, the comments and the numbers of the lines.
fn outline_of(path: &Path) -> Option<u64> {
    let (text, mut hasher) = (input::read_text(path).ok()?, DefaultHasher::new());
    if path.extension().is_some_and(|kind| kind == "rs") {
        without_free_functions(&skim(&text)).hash(&mut hasher);
    } else {
        text.hash(&mut hasher);
    }
    Some(hasher.finish())
}

/// The tokens of `skimmed` source, without each function outside a type whose body is empty.
fn without_free_functions(skimmed: &str) -> Vec<&str> {
    let (mut kept, mut item_start, mut depth) = (Vec::new(), 0, 0_usize);
    for token in Lexer::new(skimmed).filter(|token| token.kind != Kind::Comment) {
        kept.push(token.text);
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth == 0 && matches!(token.text, "}" | ";") {
            let item = &kept[item_start..];
            let is_a_function = item
                .windows(2)
                .any(|pair| pair[0] == "fn" && pair[1] != "(");
            if is_a_function && item.ends_with(&["{", "}"]) {
                kept.truncate(item_start);
            }
            item_start = kept.len();
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the diagrams stay current when a file with one type gets this `addition`.
    fn stays_current(addition: &str) -> bool {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("lib.rs");
        let source = |body| format!("struct A; impl A {{ fn f() {{ {body} }} }}");
        fs::write(&file, source(1)).unwrap();
        let started = SystemTime::now() + Duration::from_secs(1);
        let last = LastBuild::now(Vec::new(), std::slice::from_ref(&file), Vec::new(), started);

        fs::write(&file, source(2) + addition).unwrap();
        last.unwrap().is_current()
    }

    #[test]
    fn only_an_edit_that_a_diagram_could_show_counts() {
        for addition in ["", "\n// A comment.", "#[inline] pub fn g(a: A) -> A { a }"] {
            assert!(stays_current(addition), "{addition}");
        }
        for addition in [
            "struct B {}",
            "impl A { fn g() {} }",
            "impl From<fn()> for A {}",
            "fn g() { impl Copy for A {} }",
            "m! { fn g() {} }",
            "use b::B;",
            "mod b;",
        ] {
            assert!(!stays_current(addition), "{addition}");
        }
    }
}
