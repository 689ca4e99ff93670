//! Finds the Java files of a project, however an IDE or a build tool has laid it out.

mod archive;
pub mod encoding;
pub mod roles;

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::uml::input::read_bytes;
use crate::uml::{Error, Fault};

const MAX_FILES: usize = 50_000;
const MAX_FILE_MIB: u64 = 8;
const MAX_PROJECT_MIB: u64 = 256;

/// Files that only the top of a Java project has.
const PROJECT_FILES: [&str; 7] = [
    "pom.xml",
    "build.gradle",
    "build.gradle.kts",
    "build.xml",
    ".classpath",
    "package.bluej",
    "project.greenfoot",
];

pub struct SourceFile {
    /// For a file in a zip, this is the zip's path followed by the file's path inside the zip.
    pub path: PathBuf,
    pub size: u64,
    /// The contents of a file in a zip.
    unpacked: Option<Vec<u8>>,
}

impl SourceFile {
    pub fn read(&self) -> Result<Vec<u8>, Fault> {
        match &self.unpacked {
            Some(bytes) => Ok(bytes.clone()),
            None => read_bytes(&self.path, MAX_FILE_MIB).map_err(|it| it.into_fault(&self.path)),
        }
    }
}

/// Whether [`read`](super::read) is the reader for `path`. A folder with a Cargo.toml is Rust.
pub fn is_java(path: &Path) -> bool {
    if path.is_dir() {
        !path.join("Cargo.toml").exists() && walk(path).flatten().any(|it| is_source(it.path()))
    } else {
        has_extension(path, "java") || is_archive(path)
    }
}

/// Whether `folder` is clearly a Java project, and not a part of a crate that has some Java in it.
pub fn is_project_root(folder: &Path) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_marked = PROJECT_FILES.iter().any(|name| folder.join(name).exists())
        || entries.any(|it| is_source(&it.path()))
        || is_java(&folder.join("src"));
    is_marked && is_java(folder)
}

/// The source files at `path`, sorted, and a fault for each file or folder that was skipped.
pub fn files(path: &Path) -> Result<(Vec<SourceFile>, Vec<Fault>), Error> {
    let (files, faults) = files_where(path, &is_source)?;
    if files.is_empty() && faults.is_empty() {
        let message = "there is no .java file in it; name a project with its source";
        return Err(Error::input(path, message));
    }
    Ok((files, faults))
}

/// Like [`files`], but for any kind of file. `is_wanted` gets each file's [`SourceFile::path`].
pub fn files_where(
    path: &Path,
    is_wanted: &dyn Fn(&Path) -> bool,
) -> Result<(Vec<SourceFile>, Vec<Fault>), Error> {
    let metadata = fs::metadata(path).map_err(Error::reading(path))?;
    let mut found = Found {
        root: path,
        is_wanted,
        files: Vec::new(),
        faults: Vec::new(),
        bytes: 0,
    };
    if metadata.is_dir() {
        found.add_folder()?;
    } else if is_archive(path) && metadata.is_file() {
        archive::unpack(&mut found)?;
    } else {
        found.add(path.to_owned(), metadata.len(), None)?;
    }

    found.files.sort_by(|a, b| a.path.cmp(&b.path));
    Ok((found.files, found.faults))
}

struct Found<'a> {
    root: &'a Path,
    is_wanted: &'a dyn Fn(&Path) -> bool,
    files: Vec<SourceFile>,
    faults: Vec<Fault>,
    bytes: u64,
}

impl Found<'_> {
    fn add_folder(&mut self) -> Result<(), Error> {
        for entry in walk(self.root) {
            match entry {
                Ok(entry) if (self.is_wanted)(entry.path()) && !entry.file_type().is_dir() => {
                    let size = entry.metadata().map_or(0, |it| it.len());
                    self.add(entry.into_path(), size, None)?;
                }
                Ok(_) => {}
                // A link to one of its own parent folders leads to no new files.
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => {
                    let path = error.path().unwrap_or(self.root);
                    if path.is_dir() || (self.is_wanted)(path) {
                        let message = format!("it cannot be read ({error}). Check its permissions");
                        self.faults.push(Fault::new(path, None, message));
                    }
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, path: PathBuf, size: u64, unpacked: Option<Vec<u8>>) -> Result<(), Error> {
        self.bytes += size.min(MAX_FILE_MIB << 20);
        if self.files.len() == MAX_FILES || self.bytes > MAX_PROJECT_MIB << 20 {
            let message = format!(
                "the project is over the limit of {MAX_FILES} files or {MAX_PROJECT_MIB} MiB; \
                 name one of its folders"
            );
            return Err(Error::input(self.root, message));
        }
        if size > MAX_FILE_MIB << 20 {
            let message = format!("the file is over the limit of {MAX_FILE_MIB} MiB; split it");
            self.faults.push(Fault::new(path, None, message));
        } else {
            self.files.push(SourceFile {
                path,
                size,
                unpacked,
            });
        }
        Ok(())
    }
}

fn walk(folder: &Path) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> {
    let is_wanted =
        |it: &DirEntry| it.depth() == 0 || !is_clutter(&it.file_name().to_string_lossy());
    WalkDir::new(folder)
        .follow_links(true)
        .into_iter()
        .filter_entry(is_wanted)
}

/// Whether a file or folder of this name belongs to a tool, as `.git` and macOS's `._Main.java` do.
fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || matches!(name, "__MACOSX" | "node_modules")
}

fn is_source(path: &Path) -> bool {
    has_extension(path, "java")
}

fn is_archive(path: &Path) -> bool {
    has_extension(path, "zip") || has_extension(path, "jar")
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case(extension))
}
