//! The order in which each set and map has to give its contents.

use super::Facts;
use crate::port::ir::*;

/// The kind of set or map, by the order in which it gives its contents.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Nothing depends on the order, so it is std's `HashSet` or `HashMap`.
    Unseen,
    Sorted,
    /// The order of Java's own hash table.
    Hashed,
    Linked,
    /// A set that is sometimes sorted, and otherwise has no order that Java promises.
    Mixed,
}

impl Order {
    /// Whether the collection is one of the helpers that call Java's `hashCode`.
    pub fn uses_hash_codes(self) -> bool {
        matches!(self, Self::Hashed | Self::Linked)
    }
}

impl Facts {
    /// The order of a set or a map. It is `None` for one that may be of several kinds with
    /// different orders, if the program depends on that order.
    pub fn order(&self, ty: &Ty) -> Option<Order> {
        let Kind::Library(lib @ (Lib::Set | Lib::Map), arguments, group) = &ty.kind else {
            return None;
        };
        let (facts, key) = (self.world.flows.facts(*group), &arguments[0]);
        let all = |wanted| facts.orderings.iter().all(|ordering| *ordering == wanted);
        let has_plain_keys = key.is_text()
            || self.is_copy(key) && !key.primitive().is_some_and(Primitive::is_floating);
        // Without a `hashCode`, Java promises no order at all.
        let has_no_hash = |class| self.world.special(class, &Role::HashCode).is_none();
        if !facts.is_iterated && has_plain_keys && !self.is_optional(key) {
            Some(Order::Unseen)
        } else if all(Ordering::Hash) {
            Some(Order::Hashed)
        } else if all(Ordering::Insertion) {
            Some(Order::Linked)
        } else if all(Ordering::Sorted) {
            Some(Order::Sorted)
        } else {
            (*lib == Lib::Set && key.class().is_some_and(has_no_hash)).then_some(Order::Mixed)
        }
    }
}
