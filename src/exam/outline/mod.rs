//! The items of a crate as a flat list, each with the names that it mentions.
//!
//! This knows only syntax, and no types. So where a name could mean several items, it means all of
//! them.

mod mentions;
mod reach;
mod reading;

use std::ops::Range;

use super::syntax;
use super::tree::Tree;
pub use mentions::{Before, Mention, mentions_in};

#[derive(Debug, Default)]
pub struct Outline {
    /// In the order of the source. An entry comes before those inside it.
    pub entries: Vec<Entry>,
}

/// An item, a member of a trait or an `impl`, or a part of a `use`.
#[derive(Debug, Clone)]
pub struct Entry {
    pub file: String,
    pub modules: Vec<String>,
    /// An `impl` has the name of its type. A `use` of several names has none.
    pub name: String,
    pub kind: Kind,
    pub owner: Option<Owner>,
    pub is_public: bool,
    /// The lines of its doc comment.
    pub docs: Vec<String>,
    /// Its declaration, without its body, its members and its private fields.
    pub heading: String,
    pub bytes: Range<usize>,
    pub body: Option<Range<usize>>,
    /// Each derive, named field and variant of a type, with the comma after it.
    pub parts: Vec<Range<usize>>,
    /// Those of a trait or an `impl` are only from its heading.
    pub mentions: Vec<Mention>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Kind {
    Function {
        has_receiver: bool,
    },
    /// A struct or an enum.
    Type {
        derives: Vec<String>,
        private_fields: Vec<String>,
    },
    /// Its heading does not have its `supertraits`.
    Trait {
        supertraits: Vec<String>,
    },
    Impl {
        of_trait: Option<String>,
    },
    /// `type Name = ..`, or `use .. as Name`.
    Alias,
    /// A constant, a static or the definition of a macro.
    Value,
    MacroCall,
    Import,
}

/// The trait or the `impl` that an entry is a member of.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Owner {
    pub name: String,
    /// The trait that declares the member, if it is not an inherent one.
    pub declared_in: Option<String>,
    pub heading: String,
    pub bytes: Range<usize>,
}

impl Outline {
    /// The outline of each Rust file in `files` whose path `is_wanted`.
    pub fn of(files: &Tree, is_wanted: impl Fn(&str) -> bool) -> anyhow::Result<Self> {
        let mut entries = Vec::new();
        for (path, source) in files.sources().filter(|(path, _)| is_wanted(path)) {
            let syntax = syntax::parse(path, source)?;
            entries.extend(reading::entries(path, source, &syntax));
        }
        Ok(Self { entries })
    }

    /// The index of the innermost entry that has this `byte` of a `file`.
    pub fn position_at(&self, file: &str, byte: usize) -> Option<usize> {
        let has_it = |entry: &Entry| entry.file == file && entry.bytes.contains(&byte);
        self.entries.iter().rposition(has_it)
    }

    pub fn has_trait(&self, name: &str) -> bool {
        let is_it = |entry: &Entry| entry.name == name && matches!(entry.kind, Kind::Trait { .. });
        self.entries.iter().any(is_it)
    }
}

impl Entry {
    /// Such as `Square`, `Square::area` or `parse`.
    pub fn path(&self) -> String {
        match &self.owner {
            Some(owner) => format!("{}::{}", owner.name, self.name),
            None => self.name.clone(),
        }
    }

    pub fn is_type_or_trait(&self) -> bool {
        matches!(self.kind, Kind::Type { .. } | Kind::Trait { .. })
    }

    /// Whether it is a member of an `impl` of a trait.
    pub fn implements_a_member(&self) -> bool {
        let owner = self.owner.as_ref();
        owner.is_some_and(|owner| {
            owner
                .declared_in
                .as_ref()
                .is_some_and(|_| owner.is_an_impl())
        })
    }

    /// Whether `other` is this entry, or lies inside it.
    pub fn contains(&self, other: &Self) -> bool {
        self.file == other.file
            && self.bytes.start <= other.bytes.start
            && other.bytes.end <= self.bytes.end
    }

    /// Whether `other` is the same item, in another version of the source.
    pub fn is_same_item(&self, other: &Self) -> bool {
        let place = |entry: &Self| entry.owner.as_ref().map(|owner| owner.heading.clone());
        (&self.file, &self.modules, &self.heading) == (&other.file, &other.modules, &other.heading)
            && place(self) == place(other)
    }
}

impl Owner {
    fn is_an_impl(&self) -> bool {
        self.heading.starts_with("impl")
    }
}
