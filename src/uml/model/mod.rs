//! What a crate's source says about its types. Serialised, this is the JSON format.

mod builder;
mod call;
mod member;
mod multiplicity;
mod path;
mod relation;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Error;
pub use builder::{Added, ModelBuilder};
pub use call::{Call, Parameter};
pub use member::{Member, MemberKind};
pub use multiplicity::Multiplicity;
pub use path::ItemPath;
pub use relation::{Relation, RelationKind};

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
    /// A public type with no members.
    pub(crate) fn new(path: &ItemPath<'_>, kind: TypeKind) -> Self {
        Self {
            id: path.to_string(),
            kind,
            visibility: Visibility::Public,
            generics: String::new(),
            external_traits: Vec::new(),
            members: Vec::new(),
            stub: false,
        }
    }

    /// The last part of the id.
    pub fn name(&self) -> &str {
        ItemPath::split_last(&self.id).1
    }

    /// The id without its last part: empty at the crate's root.
    pub fn module(&self) -> &str {
        ItemPath::split_last(&self.id).0
    }

    pub(crate) fn path(&self) -> ItemPath<'_> {
        ItemPath::parse(&self.id)
    }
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

fn is_false(flag: &bool) -> bool {
    !flag
}
