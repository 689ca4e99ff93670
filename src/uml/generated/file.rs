//! One file that is drawn from the source.

use std::fs;
use std::path::PathBuf;

use crate::support::files::{folder_of, replace};
use crate::uml::Error;
use crate::uml::picture::same_pixels;
use crate::uml::text::json;

/// What a file should hold.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct GeneratedFile {
    /// Where it belongs.
    pub path: PathBuf,
    /// Its contents.
    pub bytes: Vec<u8>,
    /// Whether the file on disk may be replaced even if it lacks our mark.
    pub(in crate::uml) needs_no_mark: bool,
}

impl GeneratedFile {
    /// A file that has not been written yet.
    pub fn new(path: impl Into<PathBuf>, bytes: Vec<u8>) -> Self {
        Self {
            path: path.into(),
            bytes,
            needs_no_mark: false,
        }
    }

    /// Whether the file on disk already has these contents. Line endings and PNG compression are
    /// ignored, and so are the files, lines and docs of the types in a JSON model.
    pub fn is_current(&self) -> bool {
        self.is_like(json::is_the_same_design)
    }

    pub(super) fn is_written(&self) -> bool {
        self.is_like(|_, _| false)
    }

    fn is_like(&self, is_near_enough: fn(&str, &str) -> bool) -> bool {
        // Reading a pipe or a device could take for ever.
        if !self.path.is_file() {
            return false;
        }
        let Ok(old) = fs::read(&self.path) else {
            return false;
        };
        match (str::from_utf8(&old), str::from_utf8(&self.bytes)) {
            (Ok(old), Ok(new)) => old.lines().eq(new.lines()) || is_near_enough(old, new),
            _ => old == self.bytes || same_pixels(&old, &self.bytes),
        }
    }

    /// Writes the file unless it already has these contents, and returns whether it was written.
    ///
    /// A reader sees the old file or the new one, never a half-written one. Missing folders are
    /// created. A read-only file or folder is an error, and is not changed.
    pub fn write(&self) -> Result<bool, Error> {
        if self.is_written() {
            return Ok(false);
        }
        let unwritable = |cause| Error::Write {
            path: self.path.clone(),
            cause,
        };
        fs::create_dir_all(folder_of(&self.path))
            .and_then(|()| replace(&self.path, self.bytes.as_slice()))
            .map_err(unwritable)?;
        Ok(true)
    }
}
