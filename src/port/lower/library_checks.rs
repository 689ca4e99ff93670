//! What a call of Java's library needs, and the cases in which its Rust would not behave as the
//! Java does.

use super::{Lowered, Lowerer};
use crate::port::analysis::effects::Location;
use crate::port::analysis::views::Change;
use crate::port::ir::*;
use crate::port::library::{Effect, Slot};

/// The methods that change a list, but not its size.
const REPLACING: [&str; 6] = ["fill", "reverse", "set", "shuffle", "sort", "swap"];

impl Lowerer<'_> {
    /// If the call changes a collection that Java does not let it change, returns a panic to use in
    /// place of the call.
    pub(super) fn refusal(&mut self, call: &LibraryCall) -> Lowered<Option<String>> {
        let Some(receiver) = call
            .receiver
            .as_deref()
            .filter(|_| call.row.effect == Effect::Changes)
        else {
            return Ok(None);
        };
        if self.change(receiver, REPLACING.contains(&call.row.name))? == Change::Works {
            return Ok(None);
        }
        let mut code = "panic!(\"UnsupportedOperationException\")".to_owned();
        let evaluated = [receiver].into_iter().chain(&call.arguments);
        for value in evaluated
            .filter(|it| !matches!(it.kind, ExprKind::Lambda(_)))
            .rev()
        {
            code = self.despite(value, &code)?;
        }
        Ok(Some(code))
    }

    /// What happens when `collection` is changed. It is a gap if that is not certain.
    pub(super) fn change(&self, collection: &Expr, keeps_size: bool) -> Lowered<Change> {
        match self
            .facts
            .views
            .change(self.world, &self.facts.hierarchy, collection, keeps_size)
        {
            Change::IsDoubtful => Err(Topic::Views
                .gap("this may be a view of another collection, or one that cannot be changed")),
            certain => Ok(certain),
        }
    }

    /// Whether the last argument can be null, or is a lambda that can give null.
    pub(super) fn ends_with_null(&self, call: &LibraryCall) -> bool {
        call.arguments.last().is_some_and(|it| match &it.kind {
            ExprKind::Lambda(lambda) => self.is_optional(&lambda.result),
            _ => self.is_optional(&it.ty),
        })
    }

    fn check_arguments(&self, call: &LibraryCall) -> Lowered<()> {
        if matches!(call.row.name, "computeIfAbsent" | "merge" | "putIfAbsent")
            && self.ends_with_null(call)
        {
            return Err(Topic::Maps.gap("Java takes a null in this map for a missing value"));
        }
        for (at, argument) in call.arguments.iter().enumerate() {
            let (footprint, mark) = (self.footprint(Part::Expr(argument)), format!("${at}"));
            if matches!(argument.kind, ExprKind::Lambda(_))
                && call.row.effect == Effect::Changes
                && self.uses_receiver(Part::Expr(argument), call)
            {
                return Err(Topic::ChangingLists
                    .gap("this lambda uses the collection while that is being changed"));
            }
            let count = call.row.rust.matches(&mark).count()
                + call.row.rust.matches(&format!("$not{at}")).count();
            if count != 1 && !footprint.writes.is_empty() {
                return Err(Topic::Order.gap("put this argument in a variable first"));
            }
        }
        Ok(())
    }

    /// Java's library may call the program's code in another order, or another number of times,
    /// than Rust's does. This returns a gap if that could make a difference.
    fn check_callbacks(&self, call: &LibraryCall) -> Lowered<()> {
        let LibraryCall { row, subject, .. } = call;
        let item = subject.arguments().first();
        let is_keyed =
            matches!(subject.lib(), Some(Lib::Set | Lib::Map)) && row.name != "Collection";
        if (row.compares_items() || is_keyed) && item.is_some_and(Ty::has_only_identity) {
            return Err(Topic::Identity
                .gap("Java compares these items by identity, and not by their contents"));
        }

        let natural = item.filter(|_| row.rust.contains("$order")).map(|item| {
            let value = Box::new(ExprKind::Previous.typed(item.clone()));
            ExprKind::Compare(value.clone(), value).typed(Ty::INT)
        });
        let given = call
            .arguments
            .first()
            .filter(|_| row.parameters == [Slot::Comparator]);
        if let Some(order) = natural.as_ref().or(given) {
            let writes = self.footprint(Part::Expr(order)).writes;
            let reads_itself =
                row.effect == Effect::Changes && self.uses_receiver(Part::Expr(order), call);
            if reads_itself || writes.iter().any(|it| self.outlives_a_call(it)) {
                return Err(Topic::Sorting
                    .gap("this comparison does more than compare, and Rust sorts in other steps"));
            }
        }

        let steps = call.receiver.as_deref().filter(|_| row.name == "count");
        let lambdas = steps
            .into_iter()
            .flat_map(|it| Part::Expr(it).expressions());
        let mut lambdas = lambdas.filter(|it| matches!(it.kind, ExprKind::Lambda(_)));
        if lambdas.any(|it| {
            self.footprint(Part::Expr(it))
                .writes
                .iter()
                .any(|it| self.outlives_a_call(it))
        }) {
            return Err(Topic::Streams
                .gap("to count a stream, Java may skip its steps, and these have effects"));
        }

        let is_sized = row.parameters == [Slot::Capacity]
            && matches!(subject.lib(), Some(Lib::Set | Lib::Map));
        if is_sized
            && self
                .collection_name(subject)
                .is_some_and(|it| it.starts_with("java::Hash"))
        {
            return Err(
                Topic::Maps.gap("this capacity changes the order in which Java gives the contents")
            );
        }
        Ok(())
    }

    /// Whether a write to `location` can still be seen after the call that makes it. A field that
    /// is set only while its object is built does not count.
    fn outlives_a_call(&self, location: &Location) -> bool {
        match *location {
            Location::Field(field) => self.construction.is_assigned_later(field),
            Location::Variable(_) => false,
            Location::Contents(_) | Location::Outside | Location::Output => true,
        }
    }

    /// Checks that the call can be ported, and records what it needs of its items, such as sharing
    /// or `PartialEq`.
    pub(super) fn check_row(&mut self, call: &LibraryCall, result: &Ty) -> Lowered<()> {
        self.check_arguments(call)?;
        self.check_callbacks(call)?;
        let LibraryCall { row, subject, .. } = call;
        if row.effect == Effect::Copies || row.name == "fill" {
            let copied = if row.name == "keySet" {
                &subject.arguments()[..1]
            } else {
                subject.arguments()
            };
            copied.iter().for_each(|it| self.share(it));
        }
        self.demands
            .looked_up
            .extend(subject.class().filter(|_| row.name == "valueOf"));
        if row.compares_items() {
            self.demand_bound(&subject.arguments()[0], "PartialEq");
        }
        for ty in [subject, result] {
            let is_ours = self
                .collection_name(ty)
                .is_some_and(|it| it.starts_with("java::") && it.contains("Hash"));
            if let Some(key) = ty
                .arguments()
                .first()
                .filter(|_| is_ours || row.name == "HashCode")
            {
                self.demands.needs_hash_codes = true;
                self.demand_bound(key, "java::HashCode");
                self.demand_bound(key, "PartialEq");
            }
        }
        Ok(())
    }
}
