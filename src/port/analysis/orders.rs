//! The iteration order that each set and map must have.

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
    /// Each one gets its order when it is made, perhaps from a comparator.
    Chosen,
}

impl Order {
    /// Whether the collection is one of the helpers that call Java's `hashCode`.
    pub fn uses_hash_codes(self) -> bool {
        matches!(self, Self::Hashed | Self::Linked | Self::Chosen)
    }
}

impl Facts {
    /// The order of a set or a map. It is `None` if the program depends on an order that is not ported.
    pub fn order(&self, ty: &Ty) -> Option<Order> {
        let Kind::Library(Lib::Set | Lib::Map, arguments, group) = &ty.kind else {
            return None;
        };
        let (facts, key) = (self.world.flows.facts(*group), &arguments[0]);
        let all = |wanted| facts.orderings.iter().all(|ordering| *ordering == wanted);
        let any = |wanted| facts.orderings.contains(&wanted);
        let is_floating = key.primitive().is_some_and(Primitive::is_floating);
        let has_plain_keys =
            (key.is_text() || self.is_copy(key)) && !is_floating && !self.is_optional(key);
        Some(if any(Ordering::Unknown) && facts.is_iterated {
            return None;
        } else if !facts.is_iterated && has_plain_keys && !any(Ordering::Custom) {
            Order::Unseen
        } else if all(Ordering::Hash) || all(Ordering::Unknown) {
            Order::Hashed
        } else if all(Ordering::Insertion) {
            Order::Linked
        } else if all(Ordering::Sorted) && !is_floating {
            Order::Sorted
        } else {
            Order::Chosen
        })
    }

    /// Whether `ty` is a queue that may be a `PriorityQueue`.
    pub fn is_heap(&self, ty: &Ty) -> bool {
        self.classes_of(ty)
            .iter()
            .any(|class| class == "PriorityQueue")
    }

    /// The classes of the library with which a collection of this type may have been made.
    pub fn classes_of(&self, ty: &Ty) -> &[String] {
        ty.group()
            .map_or(&[], |group| &self.world.flows.facts(group).classes)
    }
}
