//! The files of a crate, held in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Context;
use hmac_sha256::Hash as Sha256;

/// Each file's contents, by its path from the crate's root. A path has `/` on every system.
#[derive(Debug, Clone, Default)]
pub struct Tree(BTreeMap<String, Vec<u8>>);

impl Tree {
    pub fn insert(&mut self, path: &str, contents: impl Into<Vec<u8>>) {
        self.0.insert(path.to_owned(), contents.into());
    }

    pub fn retain(&mut self, keep: impl Fn(&str) -> bool) {
        self.0.retain(|path, _| keep(path));
    }

    /// A copy of the files for whose paths `keep` is true.
    pub fn only(&self, keep: impl Fn(&str) -> bool) -> Self {
        self.iter().filter(|(path, _)| keep(path)).collect()
    }

    pub fn has(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    pub fn bytes(&self, path: &str) -> Option<&[u8]> {
        self.0.get(path).map(Vec::as_slice)
    }

    pub fn text(&self, path: &str) -> Option<&str> {
        str::from_utf8(self.bytes(path)?).ok()
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, bytes)| (&path[..], &bytes[..]))
    }

    /// Each Rust file's path and text.
    pub fn sources(&self) -> impl Iterator<Item = (&str, &str)> {
        let paths = self.paths().filter(|path| path.ends_with(".rs"));
        paths.filter_map(|path| Some((path, self.text(path)?)))
    }

    pub fn write(&self, root: &Path) -> anyhow::Result<()> {
        self.iter()
            .try_for_each(|(path, bytes)| write(root, path, bytes))
    }

    pub fn digest(&self) -> String {
        digest(
            self.iter()
                .flat_map(|(path, bytes)| [path.as_bytes(), bytes]),
        )
    }
}

impl<'a, Contents: Into<Vec<u8>>> FromIterator<(&'a str, Contents)> for Tree {
    fn from_iter<I: IntoIterator<Item = (&'a str, Contents)>>(files: I) -> Self {
        let own = |(path, contents): (&str, Contents)| (path.to_owned(), contents.into());
        Self(files.into_iter().map(own).collect())
    }
}

/// Writes the file `path` under `root`, and creates any folders that it needs.
pub fn write(root: &Path, path: &str, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let path = root.join(path);
    fs::create_dir_all(path.parent().unwrap_or(root))
        .and_then(|()| fs::write(&path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// The SHA-256 of `parts`, in hexadecimal. The length of each part is hashed too, so `["ab", "c"]`
/// and `["a", "bc"]` differ.
pub fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.as_ref().len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher
        .finalize()
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// A hash of `text` that ignores its spaces and line endings.
pub fn digest_of_words(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    digest([text.replace([' ', '\t', '\r', '\n', '\u{feff}'], "")])
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Whether `path` lies somewhere below `folder`.
pub fn is_below(path: &str, folder: &str) -> bool {
    path.strip_prefix(folder)
        .is_some_and(|rest| rest.starts_with('/'))
}
