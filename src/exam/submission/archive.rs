//! A zip's flat list of names, read as a tree.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Component, Path};
use std::rc::Rc;

use zip::ZipArchive;
use zip::result::ZipError;

use super::code_page::{CodePage, decode_name};
use super::kind::{Kind, has_extension};
use crate::exam::grade::{Problem, Status};

const MOST_ENTRIES: usize = 200_000;
const DEEPEST_PATH: usize = 32;

const ADVICE: &str = "hand in the zip that `penguin exam pack` writes";

/// The first bytes of other archive formats, which students sometimes rename to `.zip`.
const OTHER_FORMATS: [(&[u8], &str); 3] = [
    (b"Rar!", "RAR"),
    (b"7z\xbc\xaf", "7z"),
    (b"\x1f\x8b", "gzip"),
];

/// A file or a folder in an open zip.
#[derive(Debug, Clone)]
pub struct Entry {
    zip: Rc<RefCell<ZipArchive<BufReader<File>>>>,
    tree: Rc<Tree>,
}

#[derive(Debug, Clone, Default)]
struct Tree {
    /// The kind of the entry and its index in the zip, unless it is a folder.
    leaf: Option<(Kind, usize)>,
    children: BTreeMap<String, Rc<Tree>>,
}

impl Entry {
    /// Opens the zip in `file`, which was handed in as `name`.
    pub fn root(file: File, name: &str, code_page: Option<CodePage>) -> Result<Self, Problem> {
        let unopened = |error| explain(name, &error);
        if let Some(format) = other_format(&file) {
            let message = format!("{name} is not a zip but a {format} archive; {ADVICE}");
            return Err(Status::NotAZip.because(message));
        }
        let zip = ZipArchive::new(BufReader::new(file)).map_err(unopened)?;

        let listed = (0..zip.len()).map(|index| zip.by_index_data(index));
        let listed: Vec<_> = listed.collect::<Result<_, _>>().map_err(unopened)?;

        let mut root = Tree::default();
        // We count the nodes of the tree ourselves. One name can imply many folders, so the zip's
        // own count of entries would not limit the size of the tree.
        let mut entries = 0;
        for (index, entry) in listed.into_iter().enumerate() {
            // The zip's flag for UTF-8 is ignored, because macOS writes UTF-8 names without setting it.
            // Some Windows tools write backslashes in a zip's paths.
            let path = decode_name(entry.name_raw(), code_page).replace('\\', "/");
            let tree = split(&path)?.into_iter().fold(&mut root, |tree, part| {
                entries += usize::from(!tree.children.contains_key(part));
                Rc::make_mut(tree.children.entry(part.to_owned()).or_default())
            });
            if entries > MOST_ENTRIES {
                return Err(Status::Refused.because(format!(
                    "the zip is over the limit of {MOST_ENTRIES} entries; leave out `target`"
                )));
            }
            if entry.is_symlink() {
                tree.leaf = Some((Kind::Link, index));
            } else if !path.ends_with('/') {
                tree.leaf = Some((Kind::File, index));
            }
        }
        let (zip, tree) = (Rc::new(RefCell::new(zip)), Rc::new(root));
        Ok(Self { zip, tree })
    }

    pub fn kind(&self) -> Kind {
        match self.tree.leaf {
            // Some tools list a folder with no slash at its end.
            Some((Kind::File, _)) if !self.tree.children.is_empty() => Kind::Folder,
            Some((kind, _)) => kind,
            None => Kind::Folder,
        }
    }

    pub fn children(&self) -> impl Iterator<Item = (&str, Self)> {
        self.tree.children.iter().map(|(name, tree)| {
            let (zip, tree) = (Rc::clone(&self.zip), Rc::clone(tree));
            (name.as_str(), Self { zip, tree })
        })
    }

    /// Calls `reader` with the contents of this file.
    pub fn read<T>(&self, reader: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> io::Result<T> {
        let (_, index) = self.tree.leaf.ok_or(io::ErrorKind::IsADirectory)?;
        let mut zip = self.zip.borrow_mut();
        if zip.by_index_data(index)?.encrypted() {
            return Err(io::Error::other(
                "the zip has a password; make it again without one",
            ));
        }
        let mut file = zip.by_index(index)?;
        reader(&mut file)
    }
}

/// Splits `path` into names that are safe to join to a folder. It refuses a path that leads out of
/// the zip, or is too deep.
fn split(path: &str) -> Result<Vec<&str>, Problem> {
    let is_plain = |part: &&str| {
        matches!(
            Path::new(part).components().next(),
            Some(Component::Normal(_))
        )
    };
    let parts: Vec<&str> = path
        .split('/')
        .filter(|part| !matches!(*part, "" | "."))
        .collect();
    let has_drive = matches!(path.as_bytes(), [_, b':', b'/', ..]);
    let fault = if path.starts_with('/') || has_drive || !parts.iter().all(is_plain) {
        "leads out of the zip".to_owned()
    } else if parts.len() > DEEPEST_PATH {
        format!("is over the limit of {DEEPEST_PATH} folders deep")
    } else {
        return Ok(parts);
    };
    Err(Status::Refused.because(format!("a path {fault}: {path}")))
}

fn other_format(mut file: &File) -> Option<&'static str> {
    let mut start = [0; 4];
    file.read_exact(&mut start).ok()?;
    let known = OTHER_FORMATS
        .iter()
        .find(|(magic, _)| start.starts_with(magic));
    known.map(|&(_, format)| format)
}

fn explain(name: &str, error: &ZipError) -> Problem {
    if has_extension(name, &["zip"]) {
        Status::Unreadable.because(format!("the zip is corrupt ({error}); {ADVICE}"))
    } else {
        Status::NotAZip.because(format!("{name} is not a zip; {ADVICE}"))
    }
}
