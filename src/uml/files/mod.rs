//! Reading and writing files with care. The rest of the crate uses these too.

pub mod read;
mod replace;

use std::fs;
use std::path::{self, Path, PathBuf};

pub use read::{decode_unicode, read_bytes, read_text, read_toml};
pub use replace::replace;

pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// One spelling for a folder, so that two paths to it compare equal.
pub fn real_folder(folder: &Path) -> PathBuf {
    let folder = Path::new(".").join(folder);
    let real = fs::canonicalize(&folder).or_else(|_| path::absolute(&folder));
    real.unwrap_or(folder)
}
