//! The extra methods that the lowered bodies call, and that the Java does not have. They are added
//! to their traits and impls when all the bodies have been lowered, so that the crate has only
//! those that it uses.

use std::collections::BTreeSet;

use crate::port::ir::*;
use crate::port::rust::Access;

#[derive(Default)]
pub struct Wanted {
    pub helpers: BTreeSet<Helper>,
    /// The classes whose fields are changed through their trait.
    pub mutable_states: BTreeSet<ClassId>,
    /// The traits whose objects are asked for their exact struct.
    pub downcasts: BTreeSet<ClassId>,
    /// The methods that lend something which a caller changes.
    pub mutable_twins: BTreeSet<MethodId>,
    /// Whether an `Error` is asked for its class, or is shown.
    pub names_errors: bool,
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
