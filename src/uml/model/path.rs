//! The path of a type or a module, as a list of names.

use std::fmt;

const SEPARATOR: &str = "::";

/// A path such as `gear::Sword`. No other code knows how its names are joined.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ItemPath<'a> {
    pub names: Vec<&'a str>,
}

impl<'a> ItemPath<'a> {
    pub fn parse(text: &'a str) -> Self {
        let names = text.split(SEPARATOR).filter(|_| !text.is_empty());
        Self {
            names: names.collect(),
        }
    }

    /// The module and the name in the id of a type.
    pub fn split_last(id: &str) -> (&str, &str) {
        id.rsplit_once(SEPARATOR).unwrap_or(("", id))
    }

    /// The path of the first `length` names.
    pub fn start(&self, length: usize) -> Self {
        Self {
            names: self.names[..length].to_vec(),
        }
    }

    /// The whole path, and each shorter ending of it.
    pub fn endings(&self) -> impl Iterator<Item = Self> {
        (0..self.names.len()).map(|skipped| Self {
            names: self.names[skipped..].to_vec(),
        })
    }
}

impl fmt::Display for ItemPath<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.names.join(SEPARATOR))
    }
}
