//! The static fields that all threads can share, because they hold plain data that never changes.

use std::collections::HashSet;

use crate::port::analysis::Facts;
use crate::port::analysis::call_order::bodies_behind;
use crate::port::analysis::class_starts::is_constant;
use crate::port::analysis::effects::Location;
use crate::port::analysis::orders::Order;
use crate::port::analysis::ownership::{Cell, Form, Plan, Pointer};
use crate::port::ir::*;

pub fn globals(facts: &Facts, plan: &Plan) -> HashSet<FieldId> {
    let mut globals = HashSet::new();
    for (id, field) in facts
        .world
        .fields
        .iter()
        .filter(|(_, field)| field.is_static)
    {
        let is_fixed = plan.cell(id) == Cell::None
            && plan.form(&field.ty) == Form::Value
            && is_plain_data(facts, plan, &field.ty, &mut HashSet::new());
        if is_fixed
            && field
                .source
                .is_some_and(|source| is_same_in_every_thread(facts, source, &globals))
        {
            globals.insert(id);
        }
    }
    globals
}

/// Whether `ty` has no `Rc`, no cell and no trait object in it.
fn is_plain_data(facts: &Facts, plan: &Plan, ty: &Ty, seen: &mut HashSet<ClassId>) -> bool {
    let world = &facts.world;
    ty.parts().into_iter().all(|part| match part.kind {
        _ if matches!(plan.pointer(part), Some(Pointer::Rc | Pointer::RcRefCell)) => false,
        Kind::Primitive(_) | Kind::Text => true,
        Kind::Library(lib, ..) if lib.is_immutable() => true,
        _ if facts.order(part) == Some(Order::Chosen) || facts.is_heap(part) => false,
        Kind::Library(lib, ..) => !lib.is_handle() && lib != Lib::Stream,
        Kind::Class(class, _) => {
            let mut fields = world
                .superclasses(class)
                .flat_map(|owner| world.stored_fields(owner));
            !facts.hierarchy.is_open(class)
                && !plan.has_cells(class)
                && (!seen.insert(class)
                    || fields
                        .all(|field| is_plain_data(facts, plan, &world.fields[field].ty, seen)))
        }
        _ => false,
    })
}

/// Whether the method `source` is fully ported, and uses nothing outside itself but constants and the `globals`.
fn is_same_in_every_thread(facts: &Facts, source: MethodId, globals: &HashSet<FieldId>) -> bool {
    let is_local = |location: &Location| match *location {
        Location::Field(field) => {
            !facts.world.fields[field].is_static
                || globals.contains(&field)
                || is_constant(&facts.world, field)
        }
        Location::Contents(_) | Location::Variable(_) => true,
        Location::Outside | Location::Output => false,
    };
    let used = facts.footprint(Part::Block(&facts.world.methods[source].body));
    used.reads.iter().chain(&used.writes).all(is_local)
        && !bodies_behind(&facts.world, &facts.hierarchy, &[source]).any(Part::has_gap)
}
