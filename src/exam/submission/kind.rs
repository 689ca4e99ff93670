//! What sort of thing a name in a folder or a zip stands for.

use std::fs::FileType;

const ARCHIVE_EXTENSIONS: [&str; 9] = ["zip", "jar", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Folder,
    File,
    /// A symbolic link, a device or a pipe. The grader never opens any of these.
    Link,
}

impl Kind {
    pub fn of(file_type: FileType) -> Self {
        if file_type.is_dir() {
            Self::Folder
        } else if file_type.is_file() {
            Self::File
        } else {
            Self::Link
        }
    }
}

pub fn is_archive_name(name: &str) -> bool {
    has_extension(name, &ARCHIVE_EXTENSIONS)
}

pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    extensions.contains(&extension.to_ascii_lowercase().as_str())
}
