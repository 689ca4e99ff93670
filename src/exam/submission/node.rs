//! A file or a folder, which reads the same on disk as in a zip.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::iter;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::archive::Entry;
use super::code_page::{CodePage, decode_name};
use super::fault::{Fault, is_students_error};
use super::id::Id;
use super::kind::{Kind, has_extension, is_archive_name};
use super::shape::Shape;
use crate::exam::account::Account;
use crate::exam::grade::{Problem, Status, printable_name};
use crate::exam::temporary;

/// How many folders deep [`Node::descendants`] goes.
const DEEPEST_FOLDER: usize = 8;

/// The largest size of a zip inside another zip. It leaves room for a `target` folder that the
/// student forgot to delete.
const LARGEST_INNER_ZIP: u64 = 512 << 20;

/// Cargo's folders, which can be huge and never hold the answer.
const SKIPPED_FOLDERS: [&str; 2] = ["target", "vendor"];
/// The files that macOS and Windows leave in a folder. Names that begin with `._` are ignored too.
const LITTER: [&str; 4] = ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"];

#[derive(Debug, Clone)]
pub struct Node {
    pub name: String,
    /// The path to this node, including any zips on the way.
    pub origin: String,
    pub kind: Kind,
    /// Whether this is a folder that we made, of all the files that one sender uploaded.
    pub is_upload: bool,
    /// How many folders and zips lie between it and the path that the user named.
    pub depth: usize,
    /// What the platform says about the student to whose work this node belongs.
    pub account: Option<Arc<Account>>,
    /// What is being looked for.
    pub shape: Arc<Shape>,
    code_page: Option<CodePage>,
    place: Place,
}

#[derive(Debug, Clone)]
enum Place {
    Disk(PathBuf),
    Zip(Entry),
    /// A folder that is not on disk or in a zip. We make it to hold files that belong together.
    Gathered(Rc<[Node]>),
}

impl Node {
    /// Opens a path that the user named. The path may be a symbolic link, but no link inside it is
    /// ever followed.
    pub fn open(path: &Path, shape: &Arc<Shape>, code_page: Option<CodePage>) -> io::Result<Self> {
        let real = path.canonicalize()?;
        let name = path.file_name().or(real.file_name()).unwrap_or_default();
        Ok(Self {
            name: decode_name(name.as_encoded_bytes(), code_page),
            // What is inside is added with `/`, so Windows' own separator would give a mixture.
            origin: printable_name(&path.to_string_lossy().replace(MAIN_SEPARATOR, "/")),
            kind: Kind::of(real.metadata()?.file_type()),
            is_upload: false,
            depth: 0,
            account: None,
            shape: Arc::clone(shape),
            code_page,
            place: Place::Disk(real),
        })
    }

    /// A folder in this place that holds only `children`.
    pub fn as_folder_of(&self, children: Vec<Self>) -> Self {
        Self {
            kind: Kind::Folder,
            place: Place::Gathered(children.into()),
            ..self.clone()
        }
    }

    /// A folder in this place that holds the `files` of one `sender`.
    pub fn as_upload(&self, sender: &str, files: Vec<Self>) -> Self {
        let inside = |file: Self| Self {
            depth: self.depth + 1,
            ..file
        };
        Self {
            name: sender.to_owned(),
            is_upload: true,
            ..self.as_folder_of(files.into_iter().map(inside).collect())
        }
    }

    pub fn id(&self) -> Id {
        if self.is_upload {
            Id::Name(printable_name(&self.name))
        } else {
            Id::from_name(&self.name, self.kind, &self.shape.suffix)
        }
    }

    /// Whether `other` is this node. The kind is compared too, because a folder that we gather for
    /// a student has the same origin as its first file.
    pub fn is(&self, other: &Self) -> bool {
        (&self.origin, self.kind) == (&other.origin, other.kind)
    }

    /// What this folder holds, sorted by name, without the files in `LITTER`.
    pub fn children(&self) -> Result<Vec<Self>, Problem> {
        let mut children = match &self.place {
            _ if self.kind != Kind::Folder => Vec::new(),
            Place::Disk(path) => self.list(path).map_err(|error| self.unreadable(&error))?,
            Place::Zip(folder) => folder
                .children()
                .map(|(name, entry)| self.holding(name, entry.kind(), Place::Zip(entry)))
                .collect(),
            Place::Gathered(children) => children.to_vec(),
        };
        children.retain(|child| !child.name.starts_with("._") && !LITTER.contains(&&*child.name));
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    /// The child of this name, in another letter case if need be, as Windows and macOS find it.
    pub fn child(&self, name: &str) -> Option<Self> {
        let mut children = self.children().ok()?;
        children.retain(|child| child.name.eq_ignore_ascii_case(name));
        children.into_iter().min_by_key(|child| child.name != name)
    }

    /// This node and everything below it, except what is inside a zip or inside a skipped folder.
    pub fn descendants(&self) -> impl Iterator<Item = Self> + use<> {
        let mut waiting = vec![(self.clone(), DEEPEST_FOLDER)];
        iter::from_fn(move || {
            let (node, depth) = waiting.pop()?;
            if depth > 0 && !node.is_skipped() {
                let children = node.children().unwrap_or_default().into_iter().rev();
                waiting.extend(children.map(|child| (child, depth - 1)));
            }
            Some(node)
        })
    }

    /// Whether this is a source file or an archive, or a folder that has one at any depth.
    pub fn holds_code(&self) -> bool {
        let is_code = |node: Self| node.is_archive() || node.has_extension(&["rs", "java"]);
        self.descendants()
            .filter(|node| !node.is_skipped())
            .any(is_code)
    }

    pub fn is_hidden(&self) -> bool {
        self.name.starts_with('.') && !self.is_upload
    }

    /// Whether the search for answers skips this node.
    pub fn is_skipped(&self) -> bool {
        self.is_hidden() || SKIPPED_FOLDERS.contains(&&*self.name) && !self.is_upload
    }

    pub fn is_archive(&self) -> bool {
        self.kind == Kind::File && is_archive_name(&self.name)
    }

    pub fn has_extension(&self, extensions: &[&str]) -> bool {
        has_extension(&self.name, extensions)
    }

    /// Returns this node if it is a folder. If it is a zip, opens it and returns its contents as a
    /// folder.
    pub fn enter(&self) -> Result<Self, Fault> {
        let file = match (&self.place, self.kind) {
            (_, Kind::Folder) => return Ok(self.clone()),
            (_, Kind::Link) => return Err(self.refuse_link().into()),
            (Place::Disk(path), Kind::File) => File::open(path),
            (_, Kind::File) => {
                let mut file = temporary::file()?;
                if self.copy_to(&mut file, LARGEST_INNER_ZIP)? > LARGEST_INNER_ZIP {
                    let limit = LARGEST_INNER_ZIP >> 20;
                    let message =
                        format!("the zip is over the limit of {limit} MiB; leave out `target`");
                    return Err(Status::Refused.because(message).into());
                }
                file.rewind().map(|()| file)
            }
        };
        let file = file.map_err(|error| self.copy_fault(error))?;
        Ok(Self {
            kind: Kind::Folder,
            place: Place::Zip(Entry::root(file, &self.name, self.code_page)?),
            ..self.clone()
        })
    }

    /// Copies this file, and returns its size. It stops one byte past `limit`, so the caller can
    /// see that the file is too large.
    pub fn copy_to(&self, output: &mut impl Write, limit: u64) -> Result<u64, Fault> {
        let mut copy = |input: &mut dyn Read| io::copy(&mut input.take(limit + 1), output);
        let copied = match &self.place {
            _ if self.kind == Kind::Link => return Err(self.refuse_link().into()),
            Place::Disk(path) => File::open(path).and_then(|mut file| copy(&mut file)),
            Place::Zip(entry) => entry.read(copy),
            Place::Gathered(_) => Err(io::ErrorKind::IsADirectory.into()),
        };
        copied.map_err(|error| self.copy_fault(error))
    }

    pub fn refuse_link(&self) -> Problem {
        let name = &self.name;
        Status::Refused.because(format!("{name} is a link; hand in the real files"))
    }

    /// Whose fault it is that this file could not be copied.
    pub fn copy_fault(&self, error: io::Error) -> Fault {
        if is_students_error(&error) {
            Fault::Student(self.unreadable(&error))
        } else {
            Fault::Machine(
                temporary::trouble(error).context(format!("cannot copy {}", self.origin)),
            )
        }
    }

    pub fn unreadable(&self, error: &io::Error) -> Problem {
        Status::Unreadable.because(format!("cannot read {}: {error}", self.name))
    }

    fn list(&self, path: &Path) -> io::Result<Vec<Self>> {
        let child = |entry: io::Result<fs::DirEntry>| {
            let entry = entry?;
            let name = decode_name(entry.file_name().as_encoded_bytes(), self.code_page);
            Ok(self.holding(
                &name,
                Kind::of(entry.file_type()?),
                Place::Disk(entry.path()),
            ))
        };
        fs::read_dir(path)?.map(child).collect()
    }

    fn holding(&self, name: &str, kind: Kind, place: Place) -> Self {
        let folder = self.origin.trim_end_matches('/');
        Self {
            name: name.to_owned(),
            origin: format!("{folder}/{}", printable_name(name)),
            kind,
            is_upload: false,
            depth: self.depth + 1,
            account: self.account.clone(),
            shape: Arc::clone(&self.shape),
            code_page: self.code_page,
            place,
        }
    }
}
