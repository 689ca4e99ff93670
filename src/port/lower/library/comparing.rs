//! Rust's collections assume that `==` is symmetric, that it agrees with `cmp`, and that no item is
//! NaN. Where the items may break that, a call gets a longer template, or a gap.

use crate::port::analysis::orders::Order;
use crate::port::ir::*;
use crate::port::library::{Hole, Row, Slot};
use crate::port::lower::{Function, Lowered};

impl Function<'_> {
    pub(super) fn exact_template(&self, call: &LibraryCall) -> Option<&'static str> {
        let LibraryCall { row, subject, .. } = call;
        let is_whole = |number: &Expr| {
            number.literal().is_some()
                || !number
                    .bare()
                    .ty
                    .primitive()
                    .is_some_and(Primitive::is_floating)
        };
        match (row.rust, &call.arguments[..]) {
            ("f64::powf($0, $1)", [_, exponent]) if !is_whole(exponent) => {
                return Some("java::pow($0, $1)");
            }
            ("$r.replace($0, $1)", [sought, _])
                if !matches!(sought.literal(), Some(Literal::Text(text))
                if !text.is_empty()) =>
            {
                return Some("java::replace_text($t, $0, $1)");
            }
            _ => {}
        }
        let (lib, item) = (subject.lib()?, subject.arguments().first()?);
        let is_double = item.is(Primitive::Double) && !self.facts.is_optional(item);
        Some(match (row.name, row.parameters) {
            ("Collection", [Slot::Items]) if self.facts.is_heap(subject) => "$new.with_items($0)",
            ("Collection" | "Map", [_]) if self.is_specially_ordered(subject) => {
                "java::extended($new, $0)"
            }
            ("Capacity", _)
                if self.is_specially_ordered(subject)
                    || self.facts.is_heap(subject)
                    || self.facts.order(subject) == Some(Order::Sorted) =>
            {
                "$new"
            }
            ("mapValues", _)
                if self
                    .facts
                    .order(subject)
                    .is_some_and(Order::uses_hash_codes) =>
            {
                "$r.map_values($0)"
            }
            ("Collection", [Slot::Items]) if self.sorts_objects(subject) => "java::sorted_set($0)",
            ("removeAll", _) if self.sorts_objects(subject) => "java::remove_all(&mut $p, $0)",
            ("contains", _) if lib.is_sequence() && is_double => {
                "$r.iter().any(|item| java::compare_doubles(*item, *$0).is_eq())"
            }
            ("contains", _) if lib.is_sequence() && self.has_two_equals(item) => {
                "$r.iter().any(|item| $0 == item)"
            }
            // The items of a `DoubleStream` are not boxed.
            ("min", []) if lib == Lib::Stream && is_double => "java::least_double($r)",
            _ => return None,
        })
    }

    pub(super) fn check_comparisons(&self, call: &LibraryCall) -> Lowered<()> {
        let LibraryCall { row, subject, .. } = call;
        let is_natural = self.uses_natural_order(row);
        if is_natural
            && self.facts.is_optional(&subject.arguments()[0])
            && !matches!(row.name, "sort" | "sorted")
        {
            return Err(
                Topic::Sorting.gap("these items may be null, and Java cannot put a null in order")
            );
        }
        let has_comparator = |ty: &Ty| {
            ty.group().is_some_and(|group| {
                self.world
                    .flows
                    .facts(group)
                    .orderings
                    .contains(&Ordering::Custom)
            })
        };
        let is_copy = matches!(row.name, "Collection" | "Map")
            && self
                .world
                .flows
                .own_ordering(subject.group().expect("it is a collection"))
                == Some(Ordering::Sorted);
        let mut sources = call
            .arguments
            .iter()
            .flat_map(|source| Part::Expr(source).expressions());
        if is_natural && has_comparator(subject)
            || is_copy && sources.any(|source| has_comparator(&source.ty))
        {
            return Err(
                Topic::Sorting.gap("Java may use the comparator of a sorted collection here")
            );
        }
        if self.facts.is_heap(subject)
            && (row.rust_for_heap().is_none()
                || self
                    .facts
                    .classes_of(subject)
                    .iter()
                    .any(|class| class != "PriorityQueue"))
        {
            return Err(
                Topic::Lists.gap("this use of a queue that may be a `PriorityQueue` is not ported")
            );
        }
        let is_searched = |ty: &Ty| ty.lib() == Some(Lib::Set) && has_comparator(ty);
        let listed = call
            .arguments
            .first()
            .filter(|_| matches!(row.name, "removeAll" | "retainAll"));
        if listed.is_some_and(|listed| is_searched(subject) || is_searched(&listed.bare().ty)) {
            return Err(Topic::Sorting.gap(
                "Java may search this sorted set with its comparator, and not with `equals`",
            ));
        }
        let item = subject.arguments().first().and_then(Ty::class);
        let has = |role| {
            item.is_some_and(|class| {
                self.world
                    .special(class, &role)
                    .is_some_and(|id| self.world.methods[id].span.is_some())
            })
        };
        if row.name == "distinct"
            && has(Role::Equals)
            && !has(Role::HashCode)
            && item.is_some_and(|class| self.world.classes[class].kind != ClassKind::Record)
        {
            return Err(Topic::Identity.gap(
                "these items have `equals` and no `hashCode`, so Java may keep two that are equal",
            ));
        }

        if listed.is_some_and(|listed| self.sorts_objects(&listed.bare().ty)) {
            return Err(Topic::Sorting
                .gap("Java may search this sorted set with `compareTo`, and not with `equals`"));
        }
        Ok(())
    }

    /// Whether `row` puts items in the order of their own `compareTo`.
    pub(super) fn uses_natural_order(&self, row: &Row) -> bool {
        let templates = &self.context.templates;
        templates.count(row.rust, |hole| hole == Hole::Order) > 0
    }

    /// Whether `ty` is the type of a new set or map that must be told its order.
    fn is_specially_ordered(&self, ty: &Ty) -> bool {
        let own = ty
            .group()
            .and_then(|group| self.world.flows.own_ordering(group));
        self.facts.order(ty) == Some(Order::Chosen) && own.is_some_and(|own| own != Ordering::Hash)
    }

    /// Whether `ty` is a sorted set whose order is the program's own.
    fn sorts_objects(&self, ty: &Ty) -> bool {
        ty.lib() == Some(Lib::Set)
            && self.facts.order(ty) == Some(Order::Sorted)
            && ty.arguments()[0]
                .class()
                .is_some_and(|class| !self.world.is_enum(class))
    }

    /// Whether `a.equals(b)` and `b.equals(a)` may run different methods for two such items.
    fn has_two_equals(&self, item: &Ty) -> bool {
        let Some(class) = item.class().filter(|&class| self.context.is_open(class)) else {
            return false;
        };
        let is_overriding = |method: &Method| {
            method.role == Role::Equals
                && method.class != class
                && self.world.is_subtype(method.class, class)
        };
        self.world.methods.values().any(is_overriding)
    }
}
