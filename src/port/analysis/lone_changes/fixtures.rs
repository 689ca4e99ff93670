//! A set-up often puts one object in a field and also inside another field's object. A test that
//! never uses the second field cannot see that alias, so in that test the first field counts as
//! alone (unaliased).

use std::collections::{HashMap, HashSet};

use super::{Alone, Walk, keeps_this_private, value_holders};
use crate::port::analysis::Facts;
use crate::port::analysis::effects::Location;
use crate::port::analysis::reach::{Holding, Reach};
use crate::port::ir::*;

/// For each test that is the only code to know its fixture, the fields that are alone when it starts.
pub fn alone_at_start(facts: &Facts) -> HashMap<MethodId, Alone> {
    let Facts {
        world, hierarchy, ..
    } = facts;
    let mut found = HashMap::new();
    let statics = world.fields.values().filter(|field| field.is_static);
    let in_statics = Reach::of(world, hierarchy, statics.map(|field| &field.ty));
    for (class, _) in world.classes.iter().filter(|(_, class)| class.is_test) {
        let &[constructor] = &world.constructors_of(class)[..] else {
            continue;
        };
        if !keeps_this_private(facts, constructor, false)
            || world.special(class, &Role::AfterEach).is_some()
            || !world.methods[constructor].parameters.is_empty()
        {
            continue;
        }
        let mut unshared = Alone::new();
        Walk::new(facts, true).block(&mut world.methods[constructor].body.clone(), &mut unshared);
        unshared.retain(|held| matches!(held, Location::Field(_)));

        let inside: HashMap<FieldId, Reach> = world
            .stored_fields(class)
            .map(|field| {
                (
                    field,
                    Reach::inside(world, hierarchy, &world.fields[field].ty),
                )
            })
            .collect();
        for (id, test) in world.methods_of(class).filter(|(id, method)| {
            matches!(method.role, Role::Test { .. }) && facts.is_inlined_test(*id)
        }) {
            let named: HashSet<FieldId> = value_holders(Part::Block(&test.body))
                .filter_map(|held| {
                    if let Location::Field(field) = held {
                        Some(field)
                    } else {
                        None
                    }
                })
                .collect();
            let is_out_of_sight = |&&field: &&FieldId| {
                let Some(own) = Holding::of(world, hierarchy, &world.fields[field].ty) else {
                    return false;
                };
                let may_hold_it = |&other: &FieldId| {
                    inside[&other].has(own)
                        || other != field
                            && Holding::of(world, hierarchy, &world.fields[other].ty) == Some(own)
                };
                !in_statics.has(own) && !named.iter().any(may_hold_it)
            };
            let out_of_sight = named
                .iter()
                .filter(is_out_of_sight)
                .map(|&field| Location::Field(field));
            found.insert(id, out_of_sight.chain(unshared.iter().copied()).collect());
        }
    }
    found
}
