//! Tests of all the stages before cargo's checks.

mod accounting;
pub mod java_text;
mod renaming;
mod snapshots;

use std::path::{Path, PathBuf};

use super::{Decisions, Draft, Project};
use crate::support::parallel;
use crate::uml::Source;

const COURSEWORKS: [&str; 6] = [
    "arena",
    "canteen",
    "football",
    "laundry",
    "parking",
    "spreadsheet",
];

fn in_tests(path: &str) -> PathBuf {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    tests.join(path)
}

pub fn read(folder: &Path) -> Project {
    parallel::with_deep_stack(|| Project::read(&Source::new(folder), Path::new("ported")).unwrap())
}

fn drafted(project: &Project) -> Draft<'_> {
    parallel::with_deep_stack(|| Draft::new(project, &Decisions::default()))
}
