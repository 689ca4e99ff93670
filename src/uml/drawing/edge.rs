//! One arrow of a diagram, which may stand for several relations.

use super::NodeId;
use crate::uml::printable::printable;
use crate::uml::{Relation, RelationKind};

/// An arrow that stands for more fields than this names only the first few.
const MAX_LABEL_LINES: usize = 3;

/// An arrow.
#[derive(Debug, Hash)]
pub struct Edge {
    pub from: NodeId,
    pub to: NodeId,
    pub kind: EdgeKind,
    pub label: Vec<String>,
    pub multiplicity: Option<String>,
}

/// The kinds of [`RelationKind`], in the same order, and the line from a type to one nested in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum EdgeKind {
    Generalization,
    Realization,
    Nesting,
    Composition,
    Aggregation,
    Association,
    Dependency,
}

impl EdgeKind {
    pub fn is_inheritance(self) -> bool {
        matches!(self, Self::Generalization | Self::Realization)
    }
}

impl From<RelationKind> for EdgeKind {
    fn from(kind: RelationKind) -> Self {
        match kind {
            RelationKind::Generalization => Self::Generalization,
            RelationKind::Realization => Self::Realization,
            RelationKind::Composition => Self::Composition,
            RelationKind::Aggregation => Self::Aggregation,
            RelationKind::Association => Self::Association,
            RelationKind::Dependency => Self::Dependency,
        }
    }
}

impl Edge {
    pub fn nesting(outer: NodeId, inner: NodeId) -> Self {
        Self {
            from: outer,
            to: inner,
            kind: EdgeKind::Nesting,
            label: Vec::new(),
            multiplicity: None,
        }
    }

    /// One arrow for all the fields that hold the same type in the same way.
    pub fn merging((from, to): (NodeId, NodeId), kind: EdgeKind, relations: &[&Relation]) -> Self {
        let first = &relations[0].multiplicity;
        let shared = first
            .as_ref()
            .filter(|_| relations.iter().all(|other| other.multiplicity == *first));
        let line = |relation: &&Relation| {
            let name = relation.label.as_ref()?;
            // A tuple's bare `0` would look like a multiplicity.
            let dot = if name.parse::<usize>().is_ok() {
                "."
            } else {
                ""
            };
            Some(printable(&match &relation.multiplicity {
                Some(count) if shared.is_none() => format!("{dot}{name} [{count}]"),
                _ => format!("{dot}{name}"),
            }))
        };
        let mut label: Vec<String> = relations.iter().filter_map(line).collect();
        if label.len() > MAX_LABEL_LINES {
            let rest = label.split_off(MAX_LABEL_LINES - 1);
            label.push(format!("and {} more", rest.len()));
        }
        let multiplicity = shared.map(|count| printable(&count.to_string()));
        Self {
            from,
            to,
            kind,
            label,
            multiplicity,
        }
    }
}
