//! A file or a folder, which reads the same on disk as in a zip.

use std::fs::{self, File, FileType};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use super::archive::Entry;
use crate::exam::grade::{Problem, Status, printable_name};

/// The most that a zip inside a zip may hold. That leaves room for a forgotten `target` folder.
const LARGEST_INNER_ZIP: u64 = 512 << 20;

const ARCHIVE_EXTENSIONS: [&str; 9] = ["zip", "jar", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];

#[derive(Debug, Clone)]
pub struct Node {
    pub name: String,
    /// The way here, through any zips.
    pub origin: String,
    pub kind: Kind,
    place: Place,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Folder,
    File,
    /// A symbolic link, a device or a pipe. None is ever opened.
    Link,
}

#[derive(Debug, Clone)]
enum Place {
    Disk(PathBuf),
    Zip(Entry),
}

impl Node {
    /// What the user named. This is the only link that is followed.
    pub fn open(path: &Path) -> io::Result<Self> {
        let real = path.canonicalize()?;
        let name = path.file_name().or(real.file_name()).unwrap_or_default();
        Ok(Self {
            name: name.to_string_lossy().into_owned(),
            origin: printable_name(&path.to_string_lossy()),
            kind: Kind::of(real.metadata()?.file_type()),
            place: Place::Disk(real),
        })
    }

    /// What this folder holds, by name, without hidden files and the litter of macOS.
    pub fn children(&self) -> Result<Vec<Self>, Problem> {
        let mut children = match &self.place {
            _ if self.kind != Kind::Folder => Vec::new(),
            Place::Disk(path) => self.list(path).map_err(|error| self.unreadable(error))?,
            Place::Zip(folder) => folder
                .children()
                .map(|(name, entry)| self.holding(name, entry.kind(), Place::Zip(entry)))
                .collect(),
        };
        children.retain(|child| !child.name.starts_with('.') && child.name != "__MACOSX");
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    pub fn child(&self, name: &str) -> Option<Self> {
        let children = self.children().ok()?;
        children.into_iter().find(|child| child.name == name)
    }

    pub fn is_archive(&self) -> bool {
        self.kind == Kind::File && is_archive_name(&self.name)
    }

    pub fn has_extension(&self, extensions: &[&str]) -> bool {
        has_extension(&self.name, extensions)
    }

    /// This folder, or the folder that this zip holds.
    pub fn enter(&self) -> Result<Self, Problem> {
        let file = match (&self.place, self.kind) {
            (_, Kind::Folder) => return Ok(self.clone()),
            (_, Kind::Link) => return Err(self.refuse_link()),
            (Place::Disk(path), Kind::File) => File::open(path),
            (Place::Zip(_), Kind::File) => {
                let mut file = tempfile::tempfile().map_err(|error| self.unreadable(error))?;
                if self.copy_to(&mut file, LARGEST_INNER_ZIP)? > LARGEST_INNER_ZIP {
                    let limit = LARGEST_INNER_ZIP >> 20;
                    return Err(Status::Refused.because(format!(
                        "the zip is over the limit of {limit} MiB; leave out `target`"
                    )));
                }
                file.rewind().map(|()| file)
            }
        };
        let file = file.map_err(|error| self.unreadable(error))?;
        Ok(Self {
            kind: Kind::Folder,
            place: Place::Zip(Entry::root(file, &self.name)?),
            ..self.clone()
        })
    }

    /// Copies this file, and returns its size. It stops one byte past `limit`.
    pub fn copy_to(&self, output: &mut impl Write, limit: u64) -> Result<u64, Problem> {
        let mut copy = |input: &mut dyn Read| io::copy(&mut input.take(limit + 1), output);
        let copied = match &self.place {
            _ if self.kind == Kind::Link => return Err(self.refuse_link()),
            Place::Disk(path) => File::open(path).and_then(|mut file| copy(&mut file)),
            Place::Zip(entry) => entry.read(copy),
        };
        copied.map_err(|error| self.unreadable(error))
    }

    pub fn unreadable(&self, error: io::Error) -> Problem {
        Status::Unreadable.because(format!("cannot read {}: {error}", self.name))
    }

    pub fn refuse_link(&self) -> Problem {
        let name = &self.name;
        Status::Refused.because(format!("{name} is a link; hand in the real files"))
    }

    fn list(&self, path: &Path) -> io::Result<Vec<Self>> {
        let child = |entry: fs::DirEntry| {
            let (name, kind) = (entry.file_name(), Kind::of(entry.file_type()?));
            Ok(self.holding(&name.to_string_lossy(), kind, Place::Disk(entry.path())))
        };
        fs::read_dir(path)?.map(|entry| child(entry?)).collect()
    }

    fn holding(&self, name: &str, kind: Kind, place: Place) -> Self {
        let folder = self.origin.trim_end_matches('/');
        Self {
            name: name.to_owned(),
            origin: format!("{folder}/{}", printable_name(name)),
            kind,
            place,
        }
    }
}

impl Kind {
    fn of(file_type: FileType) -> Self {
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
