//! A folder of generated files, which may hold the user's own files too.

pub mod block;
mod file;
pub mod marks;
pub mod record;

use std::fs;
use std::path::{Path, PathBuf};

use super::{Error, Warning};
pub use file::GeneratedFile;

/// Several diagrams, not yet written.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Generated {
    /// The diagrams, and where they belong.
    pub files: Vec<GeneratedFile>,
    /// Warnings about what the diagrams may lack, without repeats.
    pub warnings: Vec<Warning>,
    /// Files that an earlier run wrote, and that are no longer wanted.
    pub leftovers: Vec<PathBuf>,
    /// The lists of written files, from which the next run finds its leftovers.
    pub(super) records: Vec<GeneratedFile>,
}

impl Generated {
    /// Removes the leftovers and writes the files. Returns the paths of the files that changed.
    ///
    /// If a file that `penguin uml` did not make is in the way, nothing is touched.
    pub fn write(&self) -> Result<Vec<&Path>, Error> {
        let stale: Vec<_> = self
            .files
            .iter()
            .filter(|file| !file.needs_no_mark && !file.is_written())
            .collect();
        if let Some(file) = stale.iter().find(|file| marks::is_foreign(&file.path)) {
            let message = "`penguin uml` did not make this file, and will not replace it; \
                           move it or delete it";
            return Err(Error::input(&file.path, message));
        }
        // Leftovers are removed first. On a file system that ignores case, a leftover `Cart.svg` is
        // the same file as a new `cart.svg`.
        for path in &self.leftovers {
            fs::remove_file(path).map_err(|cause| Error::Write {
                path: path.clone(),
                cause,
            })?;
        }
        let mut written = Vec::new();
        for file in &self.files {
            if file.write()? {
                written.push(file.path.as_path());
            }
        }
        for record in &self.records {
            // Errors are ignored, so that a read-only folder whose diagrams are current is not a
            // failure.
            record.write().ok();
        }
        Ok(written)
    }

    pub(super) fn warn(&mut self, warnings: impl IntoIterator<Item = Warning>) {
        for warning in warnings {
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.files.extend(other.files);
        self.leftovers.extend(other.leftovers);
        self.records.extend(other.records);
        self.warn(other.warnings);
    }
}
