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

/// The relative path from `folder` to `file`, with `/` between its names.
pub fn relative(folder: &Path, file: &Path) -> String {
    let (folder, file) = (names_in(folder), names_in(file));
    let shared = folder.iter().zip(&file).take_while(|(a, b)| a == b).count();
    let mut way = vec![String::from(".."); folder.len() - shared];
    way.extend_from_slice(&file[shared..]);
    way.join("/")
}

fn names_in(path: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for part in path::absolute(Path::new(".").join(path))
        .unwrap_or_default()
        .components()
    {
        match part {
            path::Component::CurDir => {}
            path::Component::ParentDir => _ = names.pop(),
            _ => names.push(part.as_os_str().display().to_string()),
        }
    }
    names
}

/// The canonical path of a folder, so that two paths to the same folder compare equal.
pub fn real_folder(folder: &Path) -> PathBuf {
    let folder = Path::new(".").join(folder);
    let real = fs::canonicalize(&folder).or_else(|_| path::absolute(&folder));
    real.unwrap_or(folder)
}
