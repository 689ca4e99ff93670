//! What source code says about its types. Serialised, this is the JSON format.

mod builder;
mod call;
mod language;
mod member;
mod multiplicity;
mod path;
mod relation;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Error;
pub use builder::{Added, ModelBuilder};
pub use call::{Call, Parameter};
pub use language::Language;
pub use member::{Member, MemberKind};
pub use multiplicity::Multiplicity;
pub use path::ItemPath;
pub use relation::{Relation, RelationKind};

/// The types of a crate or a Java project, and how they relate.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Model {
    /// Sorted by id.
    pub types: Vec<Type>,
    /// Every fact, including those that pictures hide. Sorted by the ids at their ends.
    pub relations: Vec<Relation>,
}

impl Model {
    pub(super) fn language(&self) -> Language {
        self.types.first().map(Type::language).unwrap_or_default()
    }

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

/// A struct, enum, union or trait; or a Java class, interface, enum, record or annotation.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Type {
    /// The path of its definition without the crate's name, such as `gear::Sword`, or
    /// its Java name, such as `gear.Sword.Hilt`.
    pub id: String,
    /// The keyword that declares it.
    pub kind: TypeKind,
    /// Who can name it.
    #[serde(default)]
    pub visibility: Visibility,
    /// The package of a Java type, which is empty for the default package. A Rust type has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub package: Option<String>,
    /// The id of the Java type that it is nested in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outer: Option<String>,
    /// Whether it is an abstract class.
    #[serde(rename = "abstract", default, skip_serializing_if = "is_false")]
    pub is_abstract: bool,
    /// The library's class that it extends, such as `JFrame`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub external_superclass: Option<String>,
    /// Its parameters as written, such as `<T: Clone>`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub generics: String,
    /// The traits or interfaces of libraries that it extends or implements, such as `Display`.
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
            package: None,
            outer: None,
            is_abstract: false,
            external_superclass: None,
            generics: String::new(),
            external_traits: Vec::new(),
            members: Vec::new(),
            stub: false,
        }
    }

    /// The id without its module or package. A nested Java type has a name such as `Map.Entry`.
    pub fn name(&self) -> &str {
        match &self.package {
            Some(package) => {
                let rest = self
                    .id
                    .strip_prefix(package)
                    .and_then(|it| it.strip_prefix('.'));
                rest.unwrap_or(&self.id)
            }
            None => ItemPath::split_last(&self.id).1,
        }
    }

    /// The id without its name: empty at the crate's root, or in the default package.
    pub fn module(&self) -> &str {
        self.package
            .as_deref()
            .unwrap_or_else(|| ItemPath::split_last(&self.id).0)
    }

    /// The language of its source.
    pub fn language(&self) -> Language {
        match self.package {
            Some(_) => Language::Java,
            None => Language::Rust,
        }
    }

    pub(crate) fn path(&self) -> ItemPath<'_> {
        ItemPath::parse(&self.id, self.language())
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
    /// Java's `class`
    Class,
    /// Java's `interface`
    Interface,
    /// Java's `record`
    Record,
    /// Java's `@interface`
    Annotation,
}

/// Who can name a type or a member.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Visibility {
    /// `pub`, a variant or a member of a trait: UML's `+`.
    #[default]
    Public,
    /// `pub(crate)`, `pub(super)` or `pub(in path)`, or Java's access within a package: UML's `~`.
    Restricted,
    /// No `pub`, or Java's `private`: UML's `-`.
    Private,
    /// Java's `protected`: UML's `#`.
    Protected,
}

fn is_false(flag: &bool) -> bool {
    !flag
}
