//! Which types have `Debug`. A struct derives it if it can, so that `assert_eq!` can show what differs.

use std::collections::{HashMap, HashSet};

use super::Context;
use crate::port::analysis::Facts;
use crate::port::analysis::ownership::{Form, Plan};
use crate::port::ir::*;

/// The families that cannot derive `Debug`.
pub fn opaque_families(facts: &Facts, plan: &Plan) -> HashSet<ClassId> {
    let (world, family) = (&facts.world, |class| facts.hierarchy.family(class));
    let mut opaque = HashSet::new();
    let mut held: HashMap<ClassId, HashSet<ClassId>> = HashMap::new();
    // The families whose fields may lead back to the same object, where `Debug` would never end.
    let mut linked = HashSet::new();
    for (id, class) in world.classes.iter() {
        let parts: Vec<&Ty> = world
            .stored_fields(id)
            .flat_map(|field| world.fields[field].ty.parts())
            .collect();
        let is_foreign = !class.parameters.is_empty()
            || class.is_test && world.ancestors(id).len() == 1
            || facts.hierarchy.has_lambdas(id);
        if is_foreign || !parts.iter().all(|part| has_own_debug(facts, part)) {
            opaque.insert(family(id));
        }
        if plan.has_cells(id) || parts.iter().any(|part| plan.form(part) == Form::Guarded) {
            linked.insert(family(id));
        }
        let objects = parts
            .into_iter()
            .filter_map(Ty::class)
            .filter(|&class| !world.is_enum(class));
        held.entry(family(id))
            .or_default()
            .extend(objects.map(family));
    }

    let reached_from = |start: ClassId| {
        let (mut reached, mut to_visit) = (HashSet::new(), vec![start]);
        while let Some(next) = to_visit.pop() {
            to_visit.extend(held[&next].iter().filter(|&&inner| reached.insert(inner)));
        }
        reached
    };
    opaque.extend(
        linked
            .into_iter()
            .filter(|&start| reached_from(start).contains(&start)),
    );
    let holds_opaque =
        |start: &ClassId| opaque.contains(start) || !reached_from(*start).is_disjoint(&opaque);
    held.keys().copied().filter(holds_opaque).collect()
}

/// Whether `ty` has `Debug`, if its arguments and its fields have it.
fn has_own_debug(facts: &Facts, ty: &Ty) -> bool {
    match ty.kind {
        Kind::Primitive(_) | Kind::Text | Kind::Class(..) | Kind::Thrown => true,
        Kind::Library(Lib::Set | Lib::Map, ..) => facts.order(ty).is_some(),
        Kind::Library(Lib::Queue, ..) if facts.is_heap(ty) => false,
        Kind::Library(lib, ..) => {
            lib.is_sequence()
                || lib.is_immutable()
                || matches!(lib, Lib::Builder | Lib::Optional | Lib::Entry)
        }
        _ => false,
    }
}

impl Context<'_> {
    pub fn has_debug(&self, class: ClassId) -> bool {
        !self.opaque.contains(&self.facts.hierarchy.family(class))
    }

    pub fn can_be_debugged(&self, ty: &Ty) -> bool {
        let has_debug = |part: &&Ty| {
            part.class()
                .is_none_or(|class| self.world.is_enum(class) || self.has_debug(class))
        };
        ty.parts()
            .iter()
            .all(|part| has_own_debug(self.facts, part) && has_debug(part))
    }
}
