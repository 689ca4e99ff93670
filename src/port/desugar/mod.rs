//! From typed Java to simpler typed Java, one pass at a time.
//!
//! Afterwards all code is in a method, no class captures anything from the code around it, and an
//! enum has constants but no fields.

mod abstract_bases;
mod cast_patterns;
mod caught_parses;
mod class_starts;
mod constant_fields;
mod constructor_calls;
mod constructors;
mod default_methods;
mod early_fields;
mod enum_constants;
mod enum_fields;
mod filled_arrays;
mod first_values;
mod fixtures;
mod for_each;
mod generic_methods;
mod helper_methods;
mod inner_classes;
mod iterators;
mod main_arguments;
mod missing_orders;
mod nulls;
mod object_calls;
mod object_methods;
mod read_loops;
mod read_only_checks;
mod records;
mod same_texts;
mod silent_exceptions;

mod setters;
mod static_state;
mod test_variables;
mod variable_uses;

use super::ir::*;
use super::library::{self, Owner, Slot};

/// The passes, in the order in which they run.
const PASSES: &[fn(&mut World)] = &[
    // These move code into methods, where the later passes find it.
    constant_fields::desugar,
    constructors::desugar,
    enum_constants::desugar,
    enum_fields::desugar,
    main_arguments::desugar,
    static_state::desugar,
    fixtures::desugar,
    same_texts::desugar,
    // These add, move or remove members.
    generic_methods::desugar,
    inner_classes::desugar,
    test_variables::desugar,
    abstract_bases::desugar,
    helper_methods::desugar,
    records::desugar,
    default_methods::desugar,
    object_calls::desugar,
    object_methods::desugar,
    missing_orders::desugar,
    // These change the inside of a body.
    for_each::desugar,
    iterators::desugar,
    cast_patterns::desugar,
    caught_parses::desugar,
    read_loops::desugar,
    first_values::desugar,
    filled_arrays::desugar,
    setters::desugar,
    constructor_calls::desugar,
    early_fields::desugar,
    // These ask what all the other code does.
    read_only_checks::desugar,
    class_starts::desugar,
    silent_exceptions::desugar,
    nulls::desugar,
    // These take notes about the finished code.
    variable_uses::count,
    World::note_equated_type_arguments,
];

pub fn desugar(world: &mut World) {
    for pass in PASSES {
        pass(world);
    }
}

/// Where a body is.
#[derive(Clone, Copy)]
struct Home {
    class: ClassId,
    /// It is `None` for a static block.
    method: Option<MethodId>,
}

/// Calls `change` on the body of each method and each static block. The world lacks that body in
/// the meantime.
fn change_bodies(world: &mut World, mut change: impl FnMut(&mut World, Home, &mut Vec<Stmt>)) {
    for class in world.class_ids() {
        for id in world.classes[class].methods.clone() {
            let (mut body, method) = (std::mem::take(&mut world.methods[id].body), Some(id));
            change(world, Home { class, method }, &mut body);
            world.methods[id].body = body;
        }
        let mut blocks = std::mem::take(&mut world.classes[class].sugar.static_blocks);
        for StaticBlock { body, .. } in &mut blocks {
            let method = None;
            change(world, Home { class, method }, body);
        }
        world.classes[class].sugar.static_blocks = blocks;
    }
}

/// The call of the library's method that has this `name` and these `parameters`.
fn library_call(
    owner: Owner<'_>,
    (name, parameters): (&str, &[Slot]),
    receiver: Expr,
    arguments: Vec<Expr>,
) -> ExprKind {
    let row = library::rows(owner, name).find(|row| row.parameters == parameters);
    ExprKind::Library(LibraryCall {
        row: row.expect("the library has this method"),
        subject: receiver.ty.clone(),
        receiver: Some(Box::new(receiver)),
        arguments,
    })
}

/// `Objects.hashCode(value)`
fn hash_of(world: &mut World, value: Expr) -> Expr {
    world.note_hashed(&value.ty);
    let subject = world.library_type(Lib::Entry, vec![value.ty.clone(); 2]);
    let row = library::rows(Owner::Static("new"), "HashCode")
        .next()
        .expect("the library has this function");
    ExprKind::Library(LibraryCall {
        row,
        subject,
        receiver: None,
        arguments: vec![value],
    })
    .typed(Ty::INT)
}
