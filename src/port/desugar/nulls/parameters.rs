//! A method that dereferences a parameter before it does anything else throws at once if it is given
//! a null. So its callers can throw instead, and the parameter needs no `Option`.

use std::collections::{HashMap, HashSet};

use super::Survey;
use super::dereferences::{Lookahead, WholeMethod};
use crate::port::ir::*;

pub fn check_at_calls(world: &mut World, survey: &Survey) {
    // Methods that override each other have one signature, so all of them must agree.
    let mut relatives: HashMap<MethodId, Vec<MethodId>> = HashMap::new();
    for (id, _) in world.methods.iter() {
        let signature = survey.hierarchy.signature(id);
        relatives.entry(signature).or_default().push(id);
    }
    // A call with a written `null` is usually a test of what the method does with it.
    let nulls = world
        .expressions()
        .filter(|value| value.literal() == Some(&Literal::Null));
    let given_null: HashSet<NullVar> = nulls.filter_map(|null| null.ty.null).collect();
    // Passing a parameter on to such a method dereferences it too, so the callees come first.
    for &id in &survey.call_order {
        // Only a body can show that a parameter is needed.
        if world.methods[id].is_abstract {
            continue;
        }
        let relatives = &relatives[&survey.hierarchy.signature(id)];
        for position in 0..world.methods[id].parameters.len() {
            let parameter = |&id: &MethodId| world.methods[id].parameters[position];
            let type_of = |id| &world.locals[parameter(id)].ty;
            let vars: Vec<NullVar> = relatives.iter().filter_map(|id| type_of(id).null).collect();
            if survey.may_be_null(type_of(&id))
                && !vars.iter().any(|var| given_null.contains(var))
                && (relatives.iter()).all(|id| is_needed(world, survey, *id, parameter(id), &vars))
            {
                world.flows.rule_out(vars);
            }
        }
    }
}

/// Whether the method `id` can do nothing with a null in the parameter `variable`.
fn is_needed(
    world: &World,
    survey: &Survey,
    id: MethodId,
    variable: LocalId,
    relatives: &[NullVar],
) -> bool {
    let method = &world.methods[id];
    if method.is_abstract {
        return world.only_abstract_method(method.class).is_none();
    }
    // The parameter for a captured variable shares its type with that variable and with a field.
    let fields = world.classes[method.class].fields.iter();
    let mut vars = fields.map(|&field| world.fields[field].ty.null);
    let lookahead = Lookahead {
        world,
        survey,
        variable,
        whole: Some(WholeMethod {
            is_constructor: method.role == Role::Constructor,
            relatives,
        }),
    };
    lookahead.throws_at_once(&method.body)
        && !Part::Block(&method.body).assigns(variable)
        && vars.all(|var| var != world.locals[variable].ty.null)
}
