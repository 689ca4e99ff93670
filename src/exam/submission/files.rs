//! The private copy of one answer, and the limits on its size.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::fault::Fault;
use super::kind::{Kind, has_extension};
use super::node::Node;
use crate::exam::grade::{Problem, Status};
use crate::exam::picture_format::PICTURE_EXTENSIONS;
use crate::exam::tree::{Tree, digest, file_name};
use crate::exam::{temporary, tokens};

const MOST_FILES: usize = 200;
const MOST_BYTES: u64 = 32 << 20;
pub const MOST_SOURCE_BYTES: u64 = 1 << 20;

/// A private copy of the files that count, which is deleted when dropped.
#[derive(Debug)]
pub struct Files {
    folder: TempDir,
    paths: Vec<String>,
    bytes: u64,
    source_bytes: u64,
}

impl Files {
    pub(super) fn new() -> anyhow::Result<Self> {
        Ok(Self {
            folder: temporary::folder()?,
            paths: Vec::new(),
            bytes: 0,
            source_bytes: 0,
        })
    }

    /// A copy of files that are trusted to be within the limits.
    pub fn of_tree(tree: &Tree) -> anyhow::Result<Self> {
        let mut files = Self::new()?;
        tree.write(files.folder())?;
        files.paths.extend(tree.paths().map(str::to_owned));
        Ok(files)
    }

    pub fn to_tree(&self) -> anyhow::Result<Tree> {
        let read = |(path, copy)| Ok((path, fs::read(copy).map_err(temporary::trouble)?));
        self.iter().map(read).collect()
    }

    /// A hash of each file's name and contents.
    pub(super) fn digests(&self) -> anyhow::Result<BTreeSet<String>> {
        let files = self.to_tree()?;
        let hash = |(path, bytes)| digest([file_name(path).to_lowercase().as_bytes(), bytes]);
        Ok(files.iter().map(hash).collect())
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Each file's path in the submission, and where its copy is.
    pub fn iter(&self) -> impl Iterator<Item = (&str, PathBuf)> {
        let paths = self.paths.iter();
        paths.map(|path| (path.as_str(), self.folder().join(path)))
    }

    /// Each Rust file's path in the submission, and its text.
    pub fn sources(&self) -> impl Iterator<Item = (&str, String)> {
        self.iter()
            .filter(|(path, _)| has_extension(path, &["rs"]))
            .filter_map(|(path, copy)| Some((path, tokens::read_source(&copy).ok()?)))
    }

    pub(super) fn has_picture(&self) -> bool {
        let is_picture = |path: &String| has_extension(path, &PICTURE_EXTENSIONS);
        self.paths.iter().any(is_picture)
    }

    /// Copies the file or folder `node` to `path`, without its hidden files.
    pub(super) fn add(&mut self, node: &Node, path: &str) -> Result<(), Fault> {
        if node.kind == Kind::Folder {
            let add_child = |child: &Node| self.add(child, &format!("{path}/{}", child.name));
            let children = node.children()?;
            let mut visible = children.iter().filter(|child| !child.is_hidden());
            return visible.try_for_each(add_child);
        }

        let copy = self.folder().join(path);
        let mut output = fs::create_dir_all(copy.parent().unwrap_or(self.folder()))
            .and_then(|()| File::create(&copy))
            .map_err(|error| node.copy_fault(error))?;
        let size = node.copy_to(&mut output, MOST_BYTES - self.bytes)?;
        self.paths.push(path.to_owned());
        self.bytes += size;
        if node.has_extension(&["rs"]) {
            self.source_bytes += size;
        }
        Ok(self.check_limits(path)?)
    }

    fn check_limits(&self, last: &str) -> Result<(), Problem> {
        let limit = if self.source_bytes > MOST_SOURCE_BYTES {
            format!("{} MiB of Rust source", MOST_SOURCE_BYTES >> 20)
        } else if self.bytes > MOST_BYTES {
            format!("{} MiB", MOST_BYTES >> 20)
        } else if self.paths.len() > MOST_FILES {
            format!("{MOST_FILES} files")
        } else {
            return Ok(());
        };
        Err(Status::Refused.because(format!(
            "{last} takes the submission over the limit of {limit}; leave out what is not needed"
        )))
    }
}
