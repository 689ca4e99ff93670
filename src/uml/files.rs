//! Reading files within a limit, and replacing them atomically.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Error;
use super::picture::same_pixels;

const MAX_FILE_MIB: u64 = 32;

/// What a file should hold.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct GeneratedFile {
    /// Where it belongs.
    pub path: PathBuf,
    /// Its contents.
    pub bytes: Vec<u8>,
}

impl GeneratedFile {
    /// A file that has not been written yet.
    pub fn new(path: impl Into<PathBuf>, bytes: Vec<u8>) -> Self {
        Self {
            path: path.into(),
            bytes,
        }
    }

    /// Whether the file on disk already says this. Line endings and PNG compression do not count.
    pub fn is_current(&self) -> bool {
        // Reading a pipe or a device could take for ever.
        if !self.path.is_file() {
            return false;
        }
        let Ok(old) = fs::read(&self.path) else {
            return false;
        };
        match (str::from_utf8(&old), str::from_utf8(&self.bytes)) {
            (Ok(old), Ok(new)) => old.lines().eq(new.lines()),
            _ => old == self.bytes || same_pixels(&old, &self.bytes),
        }
    }

    /// Writes the file unless it is current, and returns whether it did.
    ///
    /// A reader finds the old file or the new one, never a part. Missing folders are created, and
    /// a read-only file or folder is left alone.
    pub fn write(&self) -> Result<bool, Error> {
        if self.is_current() {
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

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// Reads a UTF-8 file, without its byte order mark.
pub(super) fn read_text(path: &Path) -> Result<String, Error> {
    let unreadable = |cause| Error::Read {
        path: path.to_owned(),
        cause,
    };
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(Error::input(path, "this is not a regular file; name one"));
    }
    if metadata.len() > MAX_FILE_MIB << 20 {
        let message = format!("the file is over the limit of {MAX_FILE_MIB} MiB; split it");
        return Err(Error::input(path, message));
    }
    let mut text = String::from_utf8(fs::read(path).map_err(unreadable)?)
        .map_err(|_| Error::input(path, "the file is not UTF-8, as Rust requires; save it so"))?;
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    // With CR alone for a line ending, the first comment would swallow the file.
    Ok(if text.contains('\n') {
        text
    } else {
        text.replace('\r', "\n")
    })
}

/// Gives `path` these contents in one step.
pub(crate) fn replace(path: &Path, mut contents: impl Read) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A rename would put a file in the place of `/dev/null` or a pipe.
        return io::copy(&mut contents, &mut fs::File::create(path)?).map(drop);
    }
    // A link stays a link: its target is what gets replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = folder_of(&path);

    // Windows marks customised folders read-only, and means nothing by it.
    let folder_is_locked = cfg!(unix) && fs::metadata(folder)?.permissions().readonly();
    if folder_is_locked || old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }

    // `File::create_new` gives the usual permissions, where a temporary file would be private.
    let mut new = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    io::copy(&mut contents, &mut new)?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.persist(path)?;
    Ok(())
}
