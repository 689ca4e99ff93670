//! The choices that a view offers.

use serde::Deserialize;

use crate::uml::{Relation, RelationKind};

/// Which members a view lists.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Members {
    /// Every member.
    #[default]
    All,
    /// Those marked `pub`, variants, and the members of traits.
    Public,
    /// No members: only the names of the types.
    None,
}

/// Which types just outside a view appear in it, by name only.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stubs {
    /// Those at either end of an arrow.
    #[default]
    All,
    /// Those that the view's types point to.
    Outgoing,
    /// None.
    None,
}

/// A kind of arrow, or a group of kinds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Arrows {
    /// Generalizations and realizations.
    Inheritance,
    /// Every arrow that stands for a field.
    Fields,
    /// The arrows of one kind.
    #[serde(untagged)]
    Only(RelationKind),
}

impl Arrows {
    pub(super) fn has(self, relation: &Relation) -> bool {
        match self {
            Self::Inheritance => relation.kind.is_inheritance(),
            Self::Fields => relation.is_of_a_field(),
            Self::Only(kind) => relation.kind == kind,
        }
    }
}

/// Which way a view follows arrows, from its focus or its modules to their neighbours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Direction {
    /// Both ways.
    #[default]
    Both,
    /// To the types that point at it: its implementors, its holders and its users.
    In,
    /// To the types that it points at.
    Out,
}
