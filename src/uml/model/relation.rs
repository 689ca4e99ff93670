//! The arrows of a model.

use serde::{Deserialize, Serialize};

use super::Multiplicity;

/// An arrow between two types.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Relation {
    /// The id of the subtrait, implementor, holder or user.
    pub from: String,
    /// The id of the supertrait, trait, held type or used type.
    pub to: String,
    /// What the arrow means.
    pub kind: RelationKind,
    /// The name of the field or variant, if the arrow stands for one.
    pub label: Option<String>,
    /// How many that field holds.
    pub multiplicity: Option<Multiplicity>,
}

/// What an arrow means, from the strongest tie to the weakest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RelationKind {
    /// A supertrait.
    Generalization,
    /// An `impl` of a trait.
    Realization,
    /// A field that owns: by value, in a `Box` or in a container.
    Composition,
    /// A field that shares: in an `Rc` or an `Arc`.
    Aggregation,
    /// A field that only points: a reference, a pointer or a `Weak`.
    Association,
    /// A type that is met only in signatures.
    Dependency,
}

impl RelationKind {
    pub(crate) fn is_inheritance(self) -> bool {
        matches!(self, Self::Generalization | Self::Realization)
    }
}
