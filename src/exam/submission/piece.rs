//! One piece of work, and the path that leads to it.

use std::sync::Arc;

use super::files::Files;
use super::id::{Id, stem_of};
use super::kind::Kind;
use super::node::Node;
use crate::exam::account::{Account, Contents};
use crate::exam::grade::Problem;

/// An answer, or something that was handed in instead of one. Nobody has yet asked whose it is.
#[derive(Debug)]
pub struct Piece {
    pub path: Vec<Step>,
    pub origin: String,
    pub account: Option<Arc<Account>>,

    pub files: Result<Files, Problem>,
    pub contents: Contents,
    /// The path of a file that may hold the answer, and is not among `files`.
    pub unread: Option<String>,
    /// Whether it holds no answer, and nothing shows that it was handed in by itself. A folder
    /// `screenshots` is like that, and so is the folder of a student who wrote only a report.
    pub is_faint: bool,
}

/// A folder, a zip or a file on a path.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Step {
    pub origin: String,
    pub stem: String,
    pub id: Id,
    pub role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// A folder above the path that the user named.
    Parent,
    Folder,
    File,
    /// All the files that a platform has from one sender.
    Upload,
}

impl Step {
    pub fn of(node: &Node) -> Self {
        let role = match node.kind {
            _ if node.is_upload => Role::Upload,
            Kind::Folder => Role::Folder,
            Kind::File | Kind::Link => Role::File,
        };
        Self {
            origin: node.origin.clone(),
            stem: stem_of(&node.name, node.kind).to_owned(),
            id: node.id(),
            role,
        }
    }

    /// The folders that the user wrote before the name of `node`.
    pub fn parents_of(node: &Node) -> Vec<Self> {
        let origin = node.origin.trim_end_matches('/');
        let folders = origin.match_indices('/').map(|(end, _)| &origin[..end]);
        let parent = |folder: &str| {
            let name = folder.rsplit('/').next()?;
            (!matches!(name, "" | "." | "..")).then(|| Self {
                origin: folder.to_owned(),
                stem: name.to_owned(),
                id: Id::from_name(name, Kind::Folder, &node.shape.suffix),
                role: Role::Parent,
            })
        };
        folders.filter_map(parent).collect()
    }
}
