//! Reading and writing files with care.

mod replace;

use std::fs;
use std::path::{self, Component, MAIN_SEPARATOR, Path, PathBuf, Prefix};

pub use replace::replace;

pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// The relative path from `folder` to `file`, with `/` between its names. There is none from one
/// Windows drive to another, and then the path is absolute.
pub fn relative(folder: &Path, file: &Path) -> String {
    let (from, to) = (names_in(folder), names_in(file));
    let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        let whole: PathBuf = to.into_iter().collect();
        return whole.to_string_lossy().replace(MAIN_SEPARATOR, "/");
    }
    let mut way = vec![String::from(".."); from.len() - shared];
    way.extend_from_slice(&to[shared..]);
    way.join("/")
}

fn names_in(path: &Path) -> Vec<String> {
    let absolute = path::absolute(Path::new(".").join(path)).unwrap_or_default();
    let mut names = Vec::new();
    for part in ordinary(&absolute).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = names.pop(),
            _ => names.push(part.as_os_str().display().to_string()),
        }
    }
    names
}

/// The canonical path of a folder, so that two paths to the same folder compare equal.
pub fn real_folder(folder: &Path) -> PathBuf {
    let folder = Path::new(".").join(folder);
    let real = fs::canonicalize(&folder).or_else(|_| path::absolute(&folder));
    ordinary(&real.unwrap_or(folder))
}

/// `path` without the `\\?\` that Windows puts before a canonical path. That prefix is not
/// understood in a pattern, and people do not expect it in a message.
pub fn ordinary(path: &Path) -> PathBuf {
    let mut parts = path.components();
    let Some(Component::Prefix(prefix)) = parts.next() else {
        return path.to_owned();
    };
    let start = match prefix.kind() {
        Prefix::VerbatimDisk(letter) => format!("{}:", char::from(letter)),
        Prefix::VerbatimUNC(server, share) => {
            format!(r"\\{}\{}", server.display(), share.display())
        }
        _ => return path.to_owned(),
    };
    let mut ordinary = PathBuf::from(start);
    ordinary.extend(parts);
    ordinary
}

#[cfg(all(test, windows))]
mod tests {
    use super::*;

    #[test]
    fn a_canonical_path_loses_its_prefix() {
        let text_of = |path| ordinary(Path::new(path)).display().to_string();
        assert_eq!(text_of(r"\\?\C:\labs\one"), r"C:\labs\one");
        assert_eq!(text_of(r"\\?\UNC\school\home\one"), r"\\school\home\one");
        assert_eq!(text_of(r"labs\one"), r"labs\one");
    }

    #[test]
    fn a_path_is_relative_only_on_the_same_drive() {
        let from_labs = |file| relative(Path::new(r"C:\labs"), Path::new(file));
        assert_eq!(from_labs(r"\\?\C:\labs\src\lib.rs"), "src/lib.rs");
        assert_eq!(from_labs(r"D:\src\lib.rs"), "D:/src/lib.rs");
    }
}
