//! The temporary folder, in which all grading happens. An error there is always blamed on the
//! machine, and never on a student.

use std::env;
use std::fs::File;
use std::io::{self, Read};

use tempfile::TempDir;

/// The free space that the grader needs. It is several times what grading one submission writes.
const ROOM_MIB: u64 = 16;

/// A new folder, which is deleted when dropped.
pub fn folder() -> anyhow::Result<TempDir> {
    tempfile::tempdir().map_err(trouble)
}

/// A new file, which is deleted when closed.
pub fn file() -> anyhow::Result<File> {
    tempfile::tempfile().map_err(trouble)
}

/// Returns an error if the disk is nearly full.
///
/// It writes a file to find out, because the count of free blocks does not take the user's quota
/// into account.
pub fn check_room() -> anyhow::Result<()> {
    let mut filler = io::repeat(1).take(ROOM_MIB << 20);
    io::copy(&mut filler, &mut file()?).map_err(trouble)?;
    Ok(())
}

/// `error`, with where it happened and what to do about it.
pub fn trouble(error: io::Error) -> anyhow::Error {
    anyhow::anyhow!(
        "cannot work in the temporary folder {}: {error}; it needs {ROOM_MIB} MiB of room and the \
         right to write, so free some space or set TMPDIR to another folder",
        env::temp_dir().display()
    )
}
