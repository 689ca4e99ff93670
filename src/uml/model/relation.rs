//! The arrows of a model.

use serde::{Deserialize, Serialize};

use super::{Change, Multiplicity};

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
    /// How it has changed, in a comparison.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub change: Option<Change>,
}

impl Relation {
    pub(crate) fn new(from: &str, to: &str, kind: RelationKind) -> Self {
        Self {
            from: from.to_owned(),
            to: to.to_owned(),
            kind,
            label: None,
            multiplicity: None,
            change: None,
        }
    }

    /// Whether it stands for a field. This includes the dependency on `Store` that comes from a
    /// field of type `S`, where `S: Store`.
    pub(crate) fn is_of_a_field(&self) -> bool {
        self.label.is_some() || self.kind != RelationKind::Dependency && !self.kind.is_inheritance()
    }

    /// Whether it is a dependency that comes only from signatures and bounds, and not from a field.
    pub(crate) fn is_mere_use(&self) -> bool {
        self.kind == RelationKind::Dependency && self.label.is_none()
    }

    /// The name of the field, or of the variant, that it starts from.
    pub(crate) fn member(&self) -> Option<&str> {
        self.label.as_ref()?.split('.').next()
    }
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
    /// A type that is met only in signatures, or the bound on the type of a field.
    Dependency,
}

impl RelationKind {
    pub(crate) fn is_inheritance(self) -> bool {
        matches!(self, Self::Generalization | Self::Realization)
    }
}
