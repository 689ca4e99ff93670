//! The path of a type or a module, as a list of names.

use std::fmt;

use super::Language;

/// A path such as `gear::Sword` or `gear.Sword`. No other code knows how its names are joined.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ItemPath<'a> {
    pub language: Language,
    pub names: Vec<&'a str>,
}

impl<'a> ItemPath<'a> {
    pub fn parse(text: &'a str, language: Language) -> Self {
        let names = text
            .split(language.separator())
            .filter(|_| !text.is_empty());
        Self {
            language,
            names: names.collect(),
        }
    }

    /// Parses a path that a user has typed, with either `::` or `.` between its names.
    pub fn parse_any(text: &'a str) -> Self {
        Self::parse(
            text,
            if text.contains("::") {
                Language::Rust
            } else {
                Language::Java
            },
        )
    }

    /// The module and the name in the id of a Rust type.
    pub fn split_last(id: &str) -> (&str, &str) {
        id.rsplit_once(Language::Rust.separator())
            .unwrap_or(("", id))
    }

    /// The path of the first `length` names.
    pub fn start(&self, length: usize) -> Self {
        Self {
            names: self.names[..length].to_vec(),
            ..*self
        }
    }

    /// The whole path, and each shorter ending of it.
    pub fn endings(&self) -> impl Iterator<Item = Self> {
        (0..self.names.len()).map(|skipped| Self {
            names: self.names[skipped..].to_vec(),
            ..*self
        })
    }
}

impl fmt::Display for ItemPath<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.names.join(self.language.separator()))
    }
}

/// The name without its arguments: `Iterator` for `Iterator<Item = u8>`.
pub fn parent_name(parent: &str) -> &str {
    parent.split(['<', '(', ' ']).next().unwrap_or(parent)
}

pub fn last_name(path: &str) -> &str {
    ItemPath::parse_any(path).names.pop().unwrap_or(path)
}
