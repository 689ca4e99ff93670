//! What source code says about its types. Serialised, this is the JSON format.

mod builder;
mod call;
mod docs;
mod extras;
mod item;
mod language;
mod member;
mod multiplicity;
mod path;
mod relation;
mod unsaved;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Error;
pub use builder::{Added, ModelBuilder};
pub use call::{Call, Parameter};
pub use extras::Extras;
pub use item::{Type, TypeKind, Visibility};
pub use language::Language;
pub use member::{Member, MemberKind};
pub use multiplicity::Multiplicity;
pub use path::{ItemPath, last_name, parent_name};
pub use relation::{Relation, RelationKind};
pub use unsaved::Unsaved;

/// The types of a crate or a Java project, and how they relate.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Model {
    /// Sorted by id.
    pub types: Vec<Type>,
    /// Every fact, including those that pictures hide. Sorted by the ids at their ends.
    pub relations: Vec<Relation>,
    /// The `type` items, sorted by id, each with its target as its clause. Only a comparison reads
    /// them. This is `None` for Java, for a part of a project, and in an older model.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub type_aliases: Option<Vec<Type>>,
    /// The path of every module or package, even of one that has no types.
    #[serde(skip)]
    pub(crate) modules: Unsaved<Vec<String>>,
    /// The name of the crate, if it is the model of one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The crates whose names the ids begin with, if it is the model of several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub crates: Vec<String>,
    /// Whether the model records derives, blanket impls and similar details. Models that the first
    /// release saved do not.
    #[serde(rename = "detailed", default, skip_serializing_if = "is_false")]
    pub is_detailed: bool,
    /// Whether a view has left out some types, members or arrows of the project.
    #[serde(rename = "partial", default, skip_serializing_if = "is_false")]
    pub is_partial: bool,
}

impl Model {
    pub(super) fn language(&self) -> Language {
        self.types.first().map(Type::language).unwrap_or_default()
    }

    /// A model of the same project, with other types and relations, and no aliases.
    pub(super) fn with(&self, types: Vec<Type>, relations: Vec<Relation>) -> Self {
        Self {
            types,
            relations,
            type_aliases: None,
            modules: Unsaved::default(),
            name: self.name.clone(),
            crates: self.crates.clone(),
            is_detailed: self.is_detailed,
            is_partial: self.is_partial,
        }
    }

    /// How many types, members, libraries' traits and arrows it has in all.
    pub(super) fn size(&self) -> usize {
        let of_type =
            |it: &Type| 1 + it.members.len() + it.external_traits.len() + it.derives.len();
        self.types.iter().map(of_type).sum::<usize>() + self.relations.len()
    }

    /// Removes the file, the line and the docs of each type. An edit can change these without
    /// changing the design.
    pub(super) fn forget_places(&mut self) {
        for item in &mut self.types {
            (item.file, item.line, item.docs) = (None, None, None);
        }
    }

    /// Checks that both ends of every arrow are in the model. A caller may have edited the model,
    /// so this runs before anything is drawn.
    pub(super) fn check(&self) -> Result<(), Error> {
        let ids: HashSet<&String> = self.types.iter().map(|item| &item.id).collect();
        let mut ends = self.relations.iter().flat_map(|it| [&it.from, &it.to]);
        match ends.find(|end| !ids.contains(end)) {
            Some(stray) => Err(Error::Dangling(stray.clone())),
            None => Ok(()),
        }
    }
}

/// How a type, a member or an arrow has changed, in a comparison.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Change {
    /// Only the new design has it.
    Added,
    /// Only the old design has it.
    Removed,
    /// Both have it, in different forms.
    Changed,
}

impl Change {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Added => "added",
            Self::Removed => "removed",
            Self::Changed => "changed",
        }
    }
}

fn is_false(flag: &bool) -> bool {
    !flag
}
