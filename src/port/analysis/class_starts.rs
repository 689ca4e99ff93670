//! Finding the classes for which it matters at what moment their static fields get their first
//! values.
//!
//! Java gives the fields their values when the class is first used, but a `thread_local!` gets its
//! value only when it is read. The program can see the difference if that code has an effect, or
//! depends on something that changes.

use std::collections::HashSet;

use super::effects::{Effects, Footprint, Location};
use super::hierarchy::Hierarchy;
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
    let mut classes = HashSet::from_iter(loose.map(|(id, _)| id));
    for field in world.fields.values().filter(|it| it.is_static) {
        let body = field.source.map_or(&[][..], |it| &world.methods[it].body);
        if is_visible(
            world,
            &changing,
            &effects.of(world, hierarchy, Part::Block(body)),
        ) {
            classes.insert(field.class);
        }
    }
    classes
}

fn is_visible(world: &World, changing: &HashSet<FieldId>, footprint: &Footprint) -> bool {
    let all = || footprint.reads.iter().chain(&footprint.writes);
    let statics = all().filter_map(|it| match it {
        Location::Field(field) if world.fields[*field].is_static => Some(*field),
        _ => None,
    });
    let statics = Vec::from_iter(statics);
    // Another static field may hold an object whose contents change, such as the state of a random
    // number generator.
    let is_object = |field: &FieldId| {
        let ty = &world.fields[*field].ty;
        ty.lib().is_some() || ty.class().is_some_and(|it| !world.is_enum(it))
    };
    let looks_inside = all().any(|it| match it {
        Location::Field(field) => !world.fields[*field].is_static && footprint.reads.contains(it),
        Location::Contents(group) => world.flows.facts(*group).is_changed,
        Location::Outside => true,
        Location::Variable(_) | Location::Output => false,
    });
    footprint.writes.contains(&Location::Output)
        || statics.iter().any(|it| changing.contains(it))
        || looks_inside && statics.iter().any(is_object)
}

/// The static fields that are assigned, other than by `if (field == null) field = ...`.
fn changing_statics(world: &World) -> HashSet<FieldId> {
    let mut assigned = Vec::from_iter(world.expressions().filter_map(assigned_static));
    for part in world
        .methods
        .values()
        .flat_map(|it| Part::Block(&it.body).all())
    {
        if let Part::Stmt(Stmt {
            kind: StmtKind::If(test, then, _),
            ..
        }) = part
            && let ExprKind::IsNull(tested) = &test.bare().kind
            && let ExprKind::Static(field) = tested.kind
            && let [
                Stmt {
                    kind: StmtKind::Expr(only),
                    ..
                },
            ] = then.as_slice()
            && assigned_static(only) == Some(field)
            && let Some(at) = assigned.iter().position(|it| *it == field)
        {
            assigned.swap_remove(at);
        }
    }
    assigned.into_iter().collect()
}

fn assigned_static(value: &Expr) -> Option<FieldId> {
    match &value.kind {
        ExprKind::Assign(it) if let ExprKind::Static(field) = it.target.kind => Some(field),
        _ => None,
    }
}
