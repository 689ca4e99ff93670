//! rustc's incremental cache of the tests, from compiling them against the solution.
//!
//! Most of the work of compiling the tests is the same for every answer, and rustc repeats only the
//! part that differs. Each submission gets its own copy, so nothing that one student's build leaves
//! can reach another.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::exam::grader::toolchain::{INCREMENTAL, Task};
use crate::exam::temporary;
use crate::scaffold::place::copy_or_nothing;

#[derive(Debug)]
pub struct IncrementalCache(TempDir);

impl IncrementalCache {
    pub fn new() -> anyhow::Result<Self> {
        temporary::folder().map(Self)
    }

    /// Takes the cache from the solution's `output`.
    pub fn keep(&self, output: &Path) {
        // The cache only saves time, so an error in moving or copying it is ignored.
        let _ = fs::rename(output.join(INCREMENTAL), self.0.path().join(INCREMENTAL));
    }

    pub fn lend(&self, task: &Task<'_>) {
        let place = Path::new(INCREMENTAL).join(&task.target.name);
        let _ = copy_or_nothing(&self.0.path().join(&place), &task.output.join(&place));
    }
}
