//! Finds the classes for which the program can observe when static initialisation runs. The port
//! calls that initialisation the "start" of the class.
//!
//! Java gives the fields their values when the class is first used, but a `thread_local!` gets its
//! value only when it is read. The program can see the difference if that code has an effect, or
//! depends on something that changes.

use std::collections::{HashMap, HashSet};

use super::effects::{Effects, Footprint, Location};
use super::hierarchy::Hierarchy;
use super::reach::{Holding, Reach};
use crate::port::ir::*;

/// The same as [`with_visible_start`], for a program that has not been analysed yet.
pub fn visible_in(world: &World) -> HashSet<ClassId> {
    let hierarchy = Hierarchy::new(world);
    let call_order = super::call_order::callees_first(world, &hierarchy);
    with_visible_start(
        world,
        &hierarchy,
        &Effects::new(world, &hierarchy, &call_order),
    )
}

pub fn with_visible_start(
    world: &World,
    hierarchy: &Hierarchy,
    effects: &Effects,
) -> HashSet<ClassId> {
    let changing = changing_statics(world);
    let loose = world.classes.iter().filter(|(_, it)| it.has_loose_start);
    let mut classes: HashSet<_> = loose.map(|(id, _)| id).collect();
    for (id, field) in world.fields.iter().filter(|(_, field)| field.is_static) {
        let body = field
            .source
            .map_or(&[][..], |source| &world.methods[source].body);
        let footprint = effects.of(world, hierarchy, Part::Block(body));
        // In Java, a field that is declared further down has no value yet.
        let is_later = |location: &Location| match *location {
            Location::Field(other) => {
                other > id
                    && world.fields[other].is_static
                    && world.fields[other].class == field.class
                    && !is_constant(world, other)
            }
            _ => false,
        };
        if is_visible(world, hierarchy, &changing, &footprint)
            || footprint.reads.iter().any(is_later)
            || is_in_a_circle(world, hierarchy, effects, field.class, &footprint)
        {
            classes.insert(field.class);
        }
    }
    classes
}

/// Whether static initialisation is cyclic: static code with this `footprint` reads a field of
/// another class whose own static code leads back to `class`.
fn is_in_a_circle(
    world: &World,
    hierarchy: &Hierarchy,
    effects: &Effects,
    class: ClassId,
    footprint: &Footprint,
) -> bool {
    let read_in = |footprint: &Footprint| -> Vec<FieldId> {
        let statics = footprint
            .reads
            .iter()
            .filter_map(|location| match *location {
                Location::Field(field)
                    if world.fields[field].is_static && !is_constant(world, field) =>
                {
                    Some(field)
                }
                _ => None,
            });
        statics.collect()
    };
    let (mut seen, mut to_visit) = (HashSet::new(), read_in(footprint));
    to_visit.retain(|&field| world.fields[field].class != class);
    while let Some(field) = to_visit.pop() {
        let Field {
            class: owner,
            source,
            ..
        } = world.fields[field];
        if owner == class {
            return true;
        }
        if let Some(source) = source.filter(|_| seen.insert(field)) {
            to_visit.extend(read_in(&effects.of(
                world,
                hierarchy,
                Part::Block(&world.methods[source].body),
            )));
        }
    }
    false
}

fn is_visible(
    world: &World,
    hierarchy: &Hierarchy,
    changing: &HashSet<FieldId>,
    footprint: &Footprint,
) -> bool {
    let all = || footprint.reads.iter().chain(&footprint.writes);
    let statics = all().filter_map(|it| match it {
        Location::Field(field) if world.fields[*field].is_static => Some(*field),
        _ => None,
    });
    let statics: Vec<_> = statics.into_iter().collect();
    // Another static field may hold an object whose contents change, such as the state of a random
    // number generator.
    let is_object = |field: &FieldId| {
        let ty = &world.fields[*field].ty;
        ty.lib().is_some() || ty.class().is_some_and(|it| !world.is_enum(it))
    };
    let held = Reach::of(
        world,
        hierarchy,
        statics.iter().map(|&field| &world.fields[field].ty),
    );
    let looks_inside = all().any(|it| match it {
        Location::Field(field) => {
            !world.fields[*field].is_static
                && footprint.reads.contains(it)
                && held.has(Holding::Family(
                    hierarchy.family(world.fields[*field].class),
                ))
        }
        Location::Contents(group) => {
            world.flows.facts(*group).is_changed && held.has(Holding::Group(*group))
        }
        Location::Outside => true,
        Location::Variable(_) | Location::Output => false,
    });
    footprint.writes.contains(&Location::Output)
        || statics.iter().any(|it| changing.contains(it))
        || looks_inside && statics.iter().any(is_object)
}

/// The static fields that are assigned. A lazily made singleton does not count, as long as nothing but
/// the method that makes it can see that it is null.
fn changing_statics(world: &World) -> HashSet<FieldId> {
    let mut assigned: Vec<FieldId> = world.expressions().filter_map(assigned_static).collect();
    let mut readers: HashMap<FieldId, HashSet<MethodId>> = HashMap::new();
    let mut lazy = Vec::new();
    for (id, method) in world.methods.iter() {
        for part in Part::Block(&method.body).all() {
            match part {
                Part::Stmt(statement) => lazy.extend(made_lazily(statement)),
                Part::Expr(value) if let ExprKind::Static(field) = value.kind => {
                    _ = readers.entry(field).or_default().insert(id)
                }
                _ => {}
            }
        }
    }
    for field in lazy.into_iter().filter(|field| readers[field].len() == 1) {
        if let Some(position) = assigned.iter().position(|&other| other == field) {
            assigned.swap_remove(position);
        }
    }
    assigned.into_iter().collect()
}

/// The field, if `statement` is `if (field == null) field = ...`.
fn made_lazily(statement: &Stmt) -> Option<FieldId> {
    let StmtKind::If(test, then, _) = &statement.kind else {
        return None;
    };
    let (ExprKind::IsNull(tested), [only]) = (&test.bare().kind, then.as_slice()) else {
        return None;
    };
    let StmtKind::Expr(store) = &only.kind else {
        return None;
    };
    assigned_static(store)
        .filter(|&field| matches!(tested.kind, ExprKind::Static(own) if own == field))
}

/// Whether this static field is a compile-time constant. Reading such a field does not initialise
/// its class.
pub fn is_constant(world: &World, field: FieldId) -> bool {
    is_constant_within(world, field, DEEPEST_CONSTANT)
}

/// Constants of different classes can name each other in a cycle, so the search has a limit.
const DEEPEST_CONSTANT: usize = 8;

fn is_constant_within(world: &World, field: FieldId, depth: usize) -> bool {
    use ExprKind::{Binary, Conditional, Convert, Format, Literal, Static, Unary};
    let is_known = |part: &Expr| match part.kind {
        Static(other) => depth > 0 && is_constant_within(world, other, depth - 1),
        Unary(..) | Binary(..) | Conditional(..) | Literal(_) | Convert(_) | Format(_) => true,
        _ => false,
    };
    let Field {
        ty,
        is_final,
        source,
        ..
    } = &world.fields[field];
    let value = source.and_then(|source| only_result(&world.methods[source].body));
    *is_final
        && (ty.is_text() || ty.primitive().is_some())
        && value.is_some_and(|value| Part::Expr(value).expressions().all(is_known))
}

fn assigned_static(value: &Expr) -> Option<FieldId> {
    match &value.kind {
        ExprKind::Assign(it) if let ExprKind::Static(field) = it.target.kind => Some(field),
        _ => None,
    }
}
