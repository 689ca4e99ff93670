//! The files of one answer that count: the module `penguin`, and its diagram.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::Context;
use tempfile::TempDir;

use super::node::{Kind, Node};
use crate::exam::grade::{Problem, Status};

const MOST_FILES: usize = 200;
const MOST_BYTES: u64 = 32 << 20;
const MOST_SOURCE_BYTES: u64 = 1 << 20;

/// Where one answer's files are.
#[derive(Debug)]
pub struct Project {
    /// The folder `penguin`.
    module: Option<Node>,
    /// A `penguin.rs` beside that folder, in place of its `mod.rs`.
    module_file: Option<Node>,
    uml: Option<Node>,
}

/// A private copy of the files that count, which is deleted when dropped.
#[derive(Debug)]
pub struct Files {
    folder: TempDir,
    paths: Vec<String>,
    bytes: u64,
    source_bytes: u64,
}

/// Copies the files that count from the crate in `folder`.
pub fn copy_crate(folder: &Path) -> anyhow::Result<Files> {
    let shown = folder.display();
    let node = Node::open(folder).with_context(|| format!("cannot open {shown}"))?;
    let project = Project::at(&node).with_context(|| {
        format!("{shown} has no src/penguin; name the folder that `penguin exam new` made")
    })?;
    Ok(project.copy(&node)?)
}

impl Project {
    /// The answer in `folder`, which may be a crate, its `src` or its `src/penguin`.
    pub fn at(folder: &Node) -> Option<Self> {
        let has = |folder: &Node, name| folder.child(name).is_some();
        let (module, module_file) = match folder.child("src") {
            Some(link) if link.kind == Kind::Link => (Some(link), None),
            // The Java handout has a `src/penguin` too.
            Some(src) => module_in(&src, |module| {
                let files = module.children().unwrap_or_default();
                module.kind == Kind::Link || files.iter().any(|file| file.has_extension(&["rs"]))
            }),
            None if has(folder, "mod.rs") && has(folder, "penguin_type.rs") => {
                (Some(folder.clone()), None)
            }
            None => module_in(folder, |module| has(module, "mod.rs")),
        };
        (module.is_some() || module_file.is_some()).then(|| Self {
            module,
            module_file,
            uml: folder.child("uml"),
        })
    }

    /// Copies this answer, which was found in `folder`.
    pub fn copy(&self, folder: &Node) -> Result<Files, Problem> {
        let mut files = Files {
            folder: tempfile::tempdir().map_err(|error| folder.unreadable(error))?,
            paths: Vec::new(),
            bytes: 0,
            source_bytes: 0,
        };
        if let Some(module) = &self.module {
            files.add(module, "src/penguin")?;
        }
        if let Some(file) = &self.module_file {
            files.add(file, "src/penguin.rs")?;
        }
        if let Some(uml) = self.uml.as_ref().filter(|uml| uml.kind != Kind::File) {
            for file in uml.enter()?.children()? {
                if file.has_extension(&["png", "jpg", "jpeg", "puml", "svg"]) {
                    files.add(&file, &format!("uml/{}", file.name))?;
                }
            }
        }
        Ok(files)
    }
}

/// The folder `penguin` in `src`, if it is Rust, and any `penguin.rs` beside it.
fn module_in(src: &Node, is_rust: impl Fn(&Node) -> bool) -> (Option<Node>, Option<Node>) {
    let (folder, file) = (src.child("penguin"), src.child("penguin.rs"));
    (
        folder.filter(|folder| file.is_some() || is_rust(folder)),
        file,
    )
}

impl Files {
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
            .filter(|(path, _)| path.ends_with(".rs"))
            .filter_map(|(path, copy)| Some((path, fs::read_to_string(copy).ok()?)))
    }

    fn add(&mut self, node: &Node, path: &str) -> Result<(), Problem> {
        if node.kind == Kind::Folder {
            let add_child = |child: &Node| self.add(child, &format!("{path}/{}", child.name));
            return node.children()?.iter().try_for_each(add_child);
        }

        let copy = self.folder().join(path);
        let mut output = fs::create_dir_all(copy.parent().unwrap_or(self.folder()))
            .and_then(|()| File::create(&copy))
            .map_err(|error| node.unreadable(error))?;
        let size = node.copy_to(&mut output, MOST_BYTES - self.bytes)?;
        self.paths.push(path.to_owned());
        self.bytes += size;
        if node.has_extension(&["rs"]) {
            self.source_bytes += size;
        }
        self.check_limits(path)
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
