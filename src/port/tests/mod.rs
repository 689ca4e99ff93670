//! Tests of all the stages before cargo's checks.

mod accounting;
pub mod java_text;
mod renaming;
mod snapshots;

use std::path::{Path, PathBuf};

use super::{Decisions, Draft, Project};
use crate::uml::{Source, parallel};

const COURSEWORKS: [&str; 5] = ["canteen", "football", "laundry", "parking", "spreadsheet"];

fn in_tests(path: &str) -> PathBuf {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    tests.join(path)
}

/// The project in `folder`, and the first draft of its crate.
fn drafted(folder: &Path) -> (Project, Draft) {
    parallel::with_deep_stack(|| {
        let project = Project::read(&Source::new(folder), Path::new("ported")).unwrap();
        let draft = Draft::new(&project, &Decisions::default());
        (project, draft)
    })
}
