//! What the bodies need of the declarations.

use std::collections::{BTreeMap, BTreeSet};

use crate::port::ir::*;
use crate::port::rust::{Access, Path};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Demands {
    /// The variables through which something is changed.
    pub changed: BTreeSet<Variable>,
    /// The parameters that are needed by value.
    pub taken: BTreeSet<Variable>,
    /// The top classes whose objects need an `Rc` of themselves.
    pub self_referring: BTreeSet<ClassId>,
    pub helpers: BTreeSet<Helper>,
    /// The helpers that are called on an object which has the same helper from another trait.
    pub ambiguous: BTreeSet<Helper>,
    /// For a family and one of its type parameters, a trait that the argument must have.
    pub bounds: BTreeSet<(ClassId, String, Ability)>,
    /// The interfaces that lambdas implement.
    pub functional: BTreeSet<ClassId>,
    /// The enums whose constants are looked up by name.
    pub looked_up: BTreeSet<ClassId>,
    /// The classes that have a method with no Rust. Every use of such a class must stop.
    pub forgotten: BTreeMap<ClassId, Gap>,
    pub needs_hash_codes: bool,
    /// Whether an `Error` is asked for its class, or is shown.
    pub names_errors: bool,
}

/// A variable that something can be demanded of. A parameter is identified by its method's
/// signature and its position, because all overrides must pass it in the same way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variable {
    Receiver(MethodId),
    Parameter(MethodId, usize),
    Local(LocalId),
}

/// A method that is added to a trait.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Helper {
    /// The class of that trait.
    pub host: ClassId,
    pub kind: HelperKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HelperKind {
    /// A cast such as `as_fighter` or `as_fighter_mut`.
    Cast(ClassId, Access),
    /// `into_fighter`, which takes and gives a pointer.
    Into(ClassId),
    /// `self` as a trait object.
    Upcast(Access),
    ClassName,
}

/// What every Java object can do, but a Rust type parameter can do only with a bound.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ability {
    Equals,
    Show,
    Hash,
}

impl Demands {
    /// How a variable is borrowed: mutably if anything is known to be changed through it.
    pub fn access_through(&self, variable: Variable) -> Access {
        Access::when(self.changed.contains(&variable))
    }

    pub fn has_more_variables_than(&self, before: &Self) -> bool {
        self.changed.len() + self.taken.len() > before.changed.len() + before.taken.len()
    }

    /// What the type parameter `name` of this `family` must be able to do.
    pub fn abilities(&self, family: ClassId, name: &str) -> Vec<Ability> {
        let all = self.bounds.iter();
        all.filter(|(owner, parameter, _)| *owner == family && parameter == name)
            .map(|&(_, _, ability)| ability)
            .collect()
    }
}

impl Ability {
    pub fn path(self) -> Path {
        Path::from(match self {
            Self::Equals => "PartialEq",
            Self::Show => "fmt::Display",
            Self::Hash => "java::HashCode",
        })
    }
}
