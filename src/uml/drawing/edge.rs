//! One arrow of a diagram, which may stand for several relations.

use super::NodeId;
use crate::support::printable::printable;
use crate::uml::{Change, Relation, RelationKind};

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
    pub emphasis: Emphasis,
}

/// Why an arrow stands out. Its label says so too, for a reader who cannot see the colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Emphasis {
    Plain,
    Heavy,
    Cycle,
    Change(Change),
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
    pub fn plain(from: NodeId, to: NodeId, kind: EdgeKind) -> Self {
        Self {
            from,
            to,
            kind,
            label: Vec::new(),
            multiplicity: None,
            emphasis: Emphasis::Plain,
        }
    }

    /// One arrow for all the fields that hold the same type in the same way. With `names_all`,
    /// which is for a box that does not list these fields, the label names every field.
    pub fn merging(from: NodeId, to: NodeId, relations: &[&Relation], names_all: bool) -> Self {
        let Relation {
            kind,
            change,
            multiplicity: first,
            ..
        } = relations[0];
        let shared = first
            .as_ref()
            .filter(|_| relations.iter().all(|other| other.multiplicity == *first));
        let line = |relation: &&Relation| {
            let name = relation.label.as_ref()?;
            // A tuple's field is written `.0`, because a bare `0` would look like a multiplicity.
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
        if label.len() > MAX_LABEL_LINES && !names_all {
            let rest = label.split_off(MAX_LABEL_LINES - 1);
            label.push(format!("and {} more", rest.len()));
        }
        label.extend(change.map(|it| format!("«{}»", it.word())));
        Self {
            from,
            to,
            kind: EdgeKind::from(*kind),
            label,
            multiplicity: shared.map(|count| printable(&count.to_string())),
            emphasis: change.map_or(Emphasis::Plain, Emphasis::Change),
        }
    }
}
