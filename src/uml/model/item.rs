//! One type of a model.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::docs::first_sentence;
use super::{Change, Extras, ItemPath, Language, Member, Unsaved, is_false};

/// A struct, enum, union or trait; or a Java class, interface, enum, record or annotation.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Type {
    /// The path of its definition, such as `gear::Sword`, or its Java name, such as
    /// `gear.Sword.Hilt`. It begins with the crate's name only in a model of several crates.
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
    /// Its members, in the order of the source, except that those from macros come last.
    #[serde(default)]
    pub members: Vec<Member>,
    /// Whether it is only a neighbour of the view, shown without its members.
    #[serde(default, skip_serializing_if = "is_false")]
    pub stub: bool,
    /// Whether the view is about this type.
    #[serde(rename = "focus", default, skip_serializing_if = "is_false")]
    pub is_focus: bool,
    /// Its file, relative to what was read and with `/`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The line of its name, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The first sentence of its docs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub docs: Option<String>,
    #[serde(skip)]
    pub(crate) whole_docs: Unsaved<Arc<str>>,
    /// The paths by which another crate can name it. This is `None` for Java and in an older model.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub public_paths: Option<Vec<String>>,
    /// Its other names: type aliases, re-exports inside the crate, and `#[doc(alias)]`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    /// The `external_traits` again, each with the crate that it comes from if the source says so.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub external_paths: Vec<String>,
    /// The traits that `#[derive]` names, in the same form as `external_paths`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub derives: Vec<String>,
    /// For a trait, the types that have it by a blanket impl, such as `T: Display`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blanket_impls: Vec<String>,
    /// For a trait, the implementors that have no box, such as `String` and `&T`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub foreign_implementors: Vec<String>,
    /// What its declaration says beyond its kind, name and parameters.
    #[serde(flatten)]
    pub extras: Extras,
    /// Each supertype and implemented trait with its arguments, such as `Iterator<Item = u8>`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parents: Vec<String>,
    /// For a trait, what its trait objects implement, such as `Display for dyn Shape`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dyn_impls: Vec<String>,
    /// For a sealed Java type, the names of the types that may extend it. This is `None` for any
    /// other type, and in an older model.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub permits: Option<Vec<String>>,
    /// How it has changed, in a comparison.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub change: Option<Change>,
    /// The changes that none of its members and arrows shows, such as `moved from gear::Sword`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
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
            is_focus: false,
            file: None,
            line: None,
            docs: None,
            whole_docs: Unsaved::default(),
            public_paths: None,
            aliases: Vec::new(),
            external_paths: Vec::new(),
            derives: Vec::new(),
            blanket_impls: Vec::new(),
            foreign_implementors: Vec::new(),
            extras: Extras::default(),
            parents: Vec::new(),
            dyn_impls: Vec::new(),
            permits: None,
            change: None,
            notes: Vec::new(),
        }
    }

    /// This type with docs, which are in Markdown.
    pub(crate) fn documented(self, docs: &str) -> Self {
        Self {
            docs: first_sentence(docs),
            whole_docs: Unsaved(docs.trim().into()),
            ..self
        }
    }

    /// Such as `src/gear.rs:12`.
    pub(crate) fn place(&self) -> Option<String> {
        Some(format!("{}:{}", self.file.as_ref()?, self.line?))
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

    /// The words that declare it, such as `struct` or `abstract class`.
    pub(crate) fn declared_as(&self) -> &'static str {
        if self.is_abstract {
            "abstract class"
        } else {
            self.kind.keyword()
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
    /// Rust's `type`. An alias has a box only in a comparison.
    Alias,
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

impl TypeKind {
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Struct => "struct",
            Self::Enum => "enum",
            Self::Union => "union",
            Self::Trait => "trait",
            Self::Class => "class",
            Self::Interface => "interface",
            Self::Record => "record",
            Self::Annotation => "annotation",
            Self::Alias => "type",
        }
    }

    /// The verb that a box's heading puts before the traits or interfaces of a type of this kind.
    pub(crate) fn verb_for_traits(self) -> &'static str {
        match self {
            Self::Trait => "requires",
            Self::Interface => "extends",
            _ => "implements",
        }
    }
}
