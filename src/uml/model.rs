//! What a crate's source says about its types. Serialised, this is the JSON format.

use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Error;

/// The types of a crate and how they relate.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Model {
    /// Sorted by id.
    pub types: Vec<Type>,
    /// Every fact, including those that pictures hide. Sorted by the ids at their ends.
    pub relations: Vec<Relation>,
}

impl Model {
    /// A caller may have edited the model, so this is checked before anything is drawn.
    pub(super) fn check(&self) -> Result<(), Error> {
        let ids: HashSet<&String> = self.types.iter().map(|item| &item.id).collect();
        let mut ends = self.relations.iter().flat_map(|it| [&it.from, &it.to]);
        match ends.find(|end| !ids.contains(end)) {
            Some(stray) => Err(Error::Dangling(stray.clone())),
            None => Ok(()),
        }
    }
}

/// A struct, enum, union or trait.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Type {
    /// The path of its definition without the crate's name, such as `gear::Sword`.
    pub id: String,
    /// The keyword that declares it.
    pub kind: TypeKind,
    /// Who can name it.
    #[serde(default)]
    pub visibility: Visibility,
    /// Its parameters as written, such as `<T: Clone>`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub generics: String,
    /// Other crates' traits that it extends or has an `impl` of, such as `Display`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub external_traits: Vec<String>,
    /// In the order of the source, except that those from macros come last.
    #[serde(default)]
    pub members: Vec<Member>,
    /// Whether it is only a neighbour of the view, shown without its members.
    #[serde(default, skip_serializing_if = "is_false")]
    pub stub: bool,
}

impl Type {
    /// The last part of the id.
    pub fn name(&self) -> &str {
        split_id(&self.id).1
    }

    /// The id without its last part: empty at the crate's root.
    pub fn module(&self) -> &str {
        split_id(&self.id).0
    }
}

fn split_id(id: &str) -> (&str, &str) {
    id.rsplit_once("::").unwrap_or(("", id))
}

/// The keyword that declares a [`Type`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TypeKind {
    /// `struct`
    Struct,
    /// `enum`
    Enum,
    /// `union`
    Union,
    /// `trait`
    Trait,
}

/// Who can name a type or a member.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Visibility {
    /// `pub`, a variant or a member of a trait: UML's `+`.
    #[default]
    Public,
    /// `pub(crate)`, `pub(super)` or `pub(in path)`: UML's `~`.
    Restricted,
    /// No `pub`: UML's `-`.
    Private,
}

/// One line inside a type's box.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Member {
    /// Its name, or its position in a tuple struct.
    pub name: String,
    /// What sort of member it is.
    pub kind: MemberKind,
    /// Who can name it.
    pub visibility: Visibility,
    /// The whole line, such as `hp: i32` or `hp(&self) -> i32`.
    pub signature: String,
    /// Whether it is a constant, or a function with no `self`.
    #[serde(rename = "static", default, skip_serializing_if = "is_false")]
    pub is_static: bool,
    /// Whether a trait declares it with no default.
    #[serde(rename = "abstract", default, skip_serializing_if = "is_false")]
    pub is_abstract: bool,
}

/// What sort of thing a [`Member`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum MemberKind {
    /// A field of a struct or union.
    Field,
    /// A variant of an enum.
    Variant,
    /// An associated constant.
    Const,
    /// An associated type.
    Type,
    /// An associated function.
    Method,
}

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
    pub(super) fn is_inheritance(self) -> bool {
        matches!(self, Self::Generalization | Self::Realization)
    }
}

/// How many values a field holds.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Multiplicity {
    /// Exactly one.
    #[serde(rename = "1")]
    One,
    /// One or none.
    #[serde(rename = "0..1")]
    Optional,
    /// Any number.
    #[serde(rename = "*")]
    Many,
    /// An array's length: a number, or the name of a constant.
    #[serde(untagged)]
    Length(String),
}

impl fmt::Display for Multiplicity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::One => "1",
            Self::Optional => "0..1",
            Self::Many => "*",
            Self::Length(length) => length,
        })
    }
}

fn is_false(flag: &bool) -> bool {
    !flag
}
