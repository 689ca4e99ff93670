//! The cases in which the Rust for a call of Java's library would not behave as the Java does.

use crate::port::analysis::effects::Location;
use crate::port::analysis::views::Change;
use crate::port::ir::*;
use crate::port::library::{self, Owner, Row};
use crate::port::library::{Effect, Hole, Slot};
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Macro};

impl Function<'_> {
    /// If the call changes a collection that Java does not let it change, returns a panic to use in
    /// place of the call.
    pub(super) fn refusal(&mut self, call: &LibraryCall) -> Lowered<Option<rust::Expr>> {
        let (Some(receiver), Effect::Changes) = (call.receiver.as_deref(), call.row.effect) else {
            return Ok(None);
        };
        if self.change(receiver, call.row.keeps_size())? == Change::Works {
            return Ok(None);
        }
        for lambda in call.arguments.iter().filter(|argument| is_lambda(argument)) {
            self.omit(
                Part::Expr(lambda),
                "Java throws before it calls this lambda",
            );
        }
        let mut code = Macro::Panic.saying("UnsupportedOperationException");
        let operands = [receiver].into_iter().chain(&call.arguments);
        for operand in operands.filter(|operand| !is_lambda(operand)).rev() {
            code = self.despite(operand, code)?;
        }
        Ok(Some(code))
    }

    /// What happens when `collection` is changed. It is a gap if that is not certain.
    pub fn change(&self, collection: &Expr, keeps_size: bool) -> Lowered<Change> {
        let (views, hierarchy) = (&self.facts.views, &self.facts.hierarchy);
        match views.change(self.world, hierarchy, collection, keeps_size) {
            Change::IsDoubtful => Err(Topic::Views.gap(
                "the port may have only a copy of this collection, or Java may refuse to change it",
            )),
            // `read_only_checks` has put a check before it.
            Change::MayThrow => Ok(Change::Works),
            certain => Ok(certain),
        }
    }

    /// Whether the last argument can be null, or is a lambda that can give null.
    pub(super) fn ends_with_null(&self, call: &LibraryCall) -> bool {
        call.arguments.last().is_some_and(|last| match &last.kind {
            ExprKind::Lambda(lambda) => self.facts.is_optional(&lambda.result),
            _ if call.row.parameters == [Slot::MaybeText] => {
                self.facts.is_optional(&last.bare().ty)
            }
            _ => self.facts.is_optional(&last.ty),
        })
    }

    /// Returns a gap if the Rust for the call would not behave as the Java does.
    pub(super) fn check_row(&self, call: &LibraryCall) -> Lowered<()> {
        self.check_arguments(call)?;
        self.check_contents(call)?;
        self.check_comparisons(call)?;
        self.check_callbacks(call)
    }

    fn check_arguments(&self, call: &LibraryCall) -> Lowered<()> {
        if matches!(
            call.row.name,
            "computeIfAbsent" | "computeIfPresent" | "merge" | "putIfAbsent"
        ) && self.ends_with_null(call)
        {
            return Err(Topic::Maps.gap("Java takes a null in this map for a missing value"));
        }
        for (position, argument) in call.arguments.iter().enumerate() {
            if is_lambda(argument)
                && call.row.effect == Effect::Changes
                && self.uses_receiver(Part::Expr(argument), call)
            {
                return Err(Topic::ChangingLists
                    .gap("this lambda uses the collection while that is being changed"));
            }
            let holes = [Hole::Argument(position), Hole::Negated(position)];
            let uses = (self.context.templates).count(call.row.rust, |hole| holes.contains(&hole));
            if uses != 1 && !is_lambda(argument) && self.context.has_effects(argument) {
                return Err(Topic::Order.gap("put this argument in a variable first"));
            }
        }
        Ok(())
    }

    /// Returns a gap if Rust's collection would find or order its contents in another way.
    fn check_contents(&self, call: &LibraryCall) -> Lowered<()> {
        let LibraryCall { row, subject, .. } = call;
        let item = subject.arguments().first();
        let is_keyed =
            matches!(subject.lib(), Some(Lib::Set | Lib::Map)) && row.name != "Collection";
        if (row.compares_items() || is_keyed) && item.is_some_and(Ty::has_only_identity) {
            return Err(Topic::Identity
                .gap("Rust's `==` on these items is not the same as Java's `equals`"));
        }
        let has_table = |ty: &Ty| {
            ty.parts()
                .iter()
                .any(|part| matches!(part.lib(), Some(Lib::Set | Lib::Map)))
        };
        if item.is_some_and(has_table) && (row.name == "HashCode" || is_keyed) {
            return Err(Topic::Maps.gap("the hash code of a set or a map is not ported"));
        }
        let is_table = matches!(subject.lib(), Some(Lib::Set | Lib::Map));
        if let Some(item) =
            item.filter(|_| row.compares_items() || row.name == "HashCode" || is_table)
        {
            self.check_comparable(item)?;
        }

        Ok(())
    }

    /// Java's library may call the program's code in another order, or another number of times,
    /// than Rust's does. This returns a gap if that could make a difference.
    fn check_callbacks(&self, call: &LibraryCall) -> Lowered<()> {
        let LibraryCall { row, subject, .. } = call;
        let is_natural = self.uses_natural_order(row);
        let natural = is_natural.then(|| {
            let item = Box::new(ExprKind::Previous.typed(subject.arguments()[0].clone()));
            ExprKind::Compare(item.clone(), item).typed(Ty::INT)
        });
        let given = (call.arguments.first()).filter(|_| row.parameters == [Slot::Comparator]);
        if let Some(order) = natural.as_ref().or(given) {
            let reads_itself =
                row.effect == Effect::Changes && self.uses_receiver(Part::Expr(order), call);
            if reads_itself {
                return Err(Topic::Sorting
                    .gap("this comparison may read the collection that is being sorted"));
            }
            if self.has_lasting_effects(order) {
                return Err(Topic::Sorting
                    .gap("this comparison does more than compare, and Rust sorts in other steps"));
            }
        }
        if row.name == "replaceAll"
            && row.effect == Effect::Changes
            && self.is_watched()
            && self.facts.throws.may_raise_caught_panic(
                self.world,
                &self.facts.hierarchy,
                Part::Expr(&call.arguments[0]),
            )
        {
            return Err(Topic::ChangingLists
                .gap("if this lambda throws, Java keeps the items that it has replaced"));
        }
        if let Some(stream) = call.receiver.as_deref().filter(|_| row.name == "count")
            && (Part::Expr(stream).expressions())
                .any(|step| is_lambda(step) && self.has_lasting_effects(step))
        {
            return Err(Topic::Streams
                .gap("to count a stream, Java may skip its steps, and these have effects"));
        }
        Ok(())
    }

    /// Whether `callback` makes a change that can still be seen after it has run. A field that is
    /// set only while its object is built does not count.
    pub fn has_lasting_effects(&self, callback: &Expr) -> bool {
        let writes = self.facts.footprint(Part::Expr(callback)).writes;
        writes.into_iter().any(|location| match location {
            Location::Field(field) => self.plan.construction.is_assigned_later(field),
            Location::Variable(_) => false,
            Location::Contents(group) => self.may_outlast_a_lambda(group),
            Location::Outside | Location::Output => true,
        })
    }

    /// The row of `removeIf` that leaves the list as it was if the test throws, if a `catch` could see that.
    pub(super) fn whole_or_nothing(&self, call: &LibraryCall) -> Option<&'static Row> {
        let is_array_list = self
            .facts
            .classes_of(&call.subject)
            .iter()
            .all(|class| class == "ArrayList");
        let may_fail = || {
            self.facts.throws.may_raise_caught_panic(
                self.world,
                &self.facts.hierarchy,
                Part::Expr(&call.arguments[0]),
            )
        };
        let is_needed = call.row.name == "removeIf"
            && self.facts.is_vec(&call.subject)
            && is_array_list
            && self.is_watched()
            && may_fail();
        library::rows(Owner::Library(Lib::List), "removeIf")
            .last()
            .filter(|_| is_needed)
    }

    /// Whether a field, or a variable that a lambda is given or uses, may hold a collection of this `group`.
    fn may_outlast_a_lambda(&self, group: Group) -> bool {
        let has_it = |ty: &Ty| {
            ty.parts()
                .into_iter()
                .filter_map(Ty::group)
                .any(|own| self.world.flows.leader(own) == group)
        };
        let is_given = |lambda: &Expr| {
            let inside = Part::Expr(lambda)
                .all()
                .skip(1)
                .filter(|part| matches!(part, Part::Stmt(_)));
            let own: Vec<LocalId> = inside.flat_map(Part::declared).collect();
            Part::Expr(lambda).expressions().any(|value| {
                value.local().is_some_and(|local| !own.contains(&local)) && has_it(&value.ty)
            })
        };
        let is_generic = self
            .world
            .type_arguments()
            .into_iter()
            .any(|(ty, _)| has_it(ty));
        is_generic
            || self.world.fields.values().any(|field| has_it(&field.ty))
            || self
                .world
                .expressions()
                .filter(|value| is_lambda(value))
                .any(is_given)
    }
}

fn is_lambda(value: &Expr) -> bool {
    matches!(value.kind, ExprKind::Lambda(_))
}
