//! Which of the things in a folder could be a student's work.

use super::id::Source;
use super::kind::Kind;
use super::node::Node;
use super::platform;

/// What a folder of a class holds.
#[derive(Debug)]
pub struct Contents {
    /// The things that could be a student's work. All the files that a platform names after one
    /// student are one entry.
    pub entries: Vec<Node>,
    /// The things that could not be a student's work, such as a platform's `index.html`.
    pub strays: Vec<Node>,
}

impl Contents {
    pub fn of(folder: &Node) -> Self {
        let children = platform::gather(folder.children().unwrap_or_default());
        let (entries, strays) = children.into_iter().partition(|child| match child.kind {
            _ if child.is_skipped() => false,
            Kind::File => is_handed_in(child) || child.id().is_long_number(),
            Kind::Folder | Kind::Link => true,
        });
        Self { entries, strays }
    }
}

/// Whether `entry` is an archive, or is named as a student's work.
pub fn is_handed_in(entry: &Node) -> bool {
    entry.is_archive() || entry.id().source != Source::Name
}

/// Whether `entry` is named as a student's work is, or holds code.
pub fn is_work(entry: &Node) -> bool {
    is_handed_in(entry)
        || entry.name.starts_with(|first: char| first.is_ascii_digit())
        || entry.holds_code()
}
