//! The classes whose first use does something that the rest of the program can see.
//!
//! Java sets up a class at that moment. A `thread_local!` gets its value only when it is read, so
//! the port must stop wherever such a class is used.

use std::collections::HashSet;

use super::effects::{Effects, Location};
use super::hierarchy::Hierarchy;
use crate::port::ir::*;

pub fn with_visible_start(
    world: &World,
    hierarchy: &Hierarchy,
    effects: &Effects,
) -> HashSet<ClassId> {
    let statics = Vec::from_iter(world.fields.iter().filter(|(_, it)| it.is_static));
    let holds = |field: &Field, group| {
        field
            .ty
            .parts()
            .into_iter()
            .filter_map(Ty::group)
            .any(|it| world.flows.leader(it) == group)
    };
    let mut classes = HashSet::from_iter(
        world
            .classes
            .iter()
            .filter(|(_, it)| it.has_loose_start)
            .map(|(id, _)| id),
    );
    for &(own, field) in &statics {
        let is_visible = |location: &Location| match *location {
            Location::Output => true,
            Location::Field(written) => world.fields[written].is_static,
            Location::Contents(group) => statics
                .iter()
                .any(|&(id, other)| id != own && holds(other, group)),
            Location::Variable(_) | Location::Outside => false,
        };
        let bodies = field.source.map(|it| Part::Block(&world.methods[it].body));
        if bodies.is_some_and(|it| {
            effects
                .of(world, hierarchy, it)
                .writes
                .iter()
                .any(is_visible)
        }) {
            classes.insert(field.class);
        }
    }
    classes
}
