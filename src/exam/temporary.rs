//! The temporary folder, in which all grading happens. Its trouble is never a student's.

use std::env;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use tempfile::TempDir;

/// Several times what the grading of one submission writes.
const ROOM_MIB: u64 = 16;

/// A new folder, which is deleted when dropped.
pub fn folder() -> anyhow::Result<TempDir> {
    tempfile::tempdir().map_err(trouble)
}

/// A new file, which is deleted when closed.
pub fn file() -> anyhow::Result<File> {
    tempfile::tempfile().map_err(trouble)
}

/// Where what is worth keeping between runs goes. Anything there may be deleted at any time.
pub fn cache() -> Option<PathBuf> {
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"]
        .into_iter()
        .filter_map(env::var_os);
    let home = env::home_dir().map(|home| home.join(".cache"));
    let caches = named
        .map(PathBuf::from)
        .chain(home)
        .find(|path| path.is_absolute())?;
    Some(caches.join("penguin-impact"))
}

/// An error if the disk is nearly full.
///
/// It writes a file to find out, because a count of free blocks knows nothing of quotas.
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
