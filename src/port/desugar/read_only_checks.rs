//! A change to a collection that is sometimes one of those which Java does not let the program change.
//!
//! A Rust collection does not know which kind it is. So the size of each such collection is noted when it is made,
//! and a change stops only if its collection has one of the noted sizes.

use std::collections::HashSet;

use crate::port::analysis::call_order::callees_first;
use crate::port::analysis::effects::Effects;
use crate::port::analysis::hierarchy::Hierarchy;
use crate::port::analysis::views::{Change, Views};
use crate::port::ir::*;
use crate::port::library::{self, Owner};

pub fn desugar(world: &mut World) {
    let is_restricted = |collection: &Expr| {
        collection
            .ty
            .group()
            .is_some_and(|group| world.flows.facts(group).is_restricted)
    };
    if !world
        .expressions()
        .filter_map(changed_by)
        .any(|(collection, _)| is_restricted(collection))
    {
        return;
    }
    let hierarchy = Hierarchy::new(world);
    let effects = Effects::new(world, &hierarchy, &callees_first(world, &hierarchy));
    let (views, mut checked) = (Views::new(world, &hierarchy, &effects), HashSet::new());
    super::change_bodies(world, |world, home, body| {
        PartMut::Block(body).change_expressions(|value| {
            let Some((collection, keeps_size)) = changed_by(value) else {
                return;
            };
            if views.change(world, &hierarchy, collection, keeps_size) != Change::MayThrow {
                return;
            }
            if !effects
                .of(world, &hierarchy, Part::Expr(collection))
                .writes
                .is_empty()
            {
                value.kind = ExprKind::Unported(Topic::Views.gap(
                    "this collection may be one that cannot be changed; put it in a variable first",
                ));
                return;
            }
            checked.extend(collection.ty.group().map(|group| world.flows.leader(group)));
            let owner = Owner::Library(collection.ty.lib().expect("it is a collection"));
            let size = super::library_call(owner, ("size", &[]), collection.clone(), Vec::new())
                .typed(Ty::INT);
            *value = value.clone().after(vec![helper(
                "CheckChangeable",
                size,
                world.classes[home.class].origin,
            )]);
        });
    });
    super::change_bodies(world, |world, home, body| {
        PartMut::Block(body).change_expressions(|value| {
            if let ExprKind::Restricted(Restriction::ReadOnly | Restriction::FixedSize, inner) =
                &value.kind
                && value
                    .ty
                    .group()
                    .is_some_and(|group| checked.contains(&world.flows.leader(group)))
            {
                let size = Expr::int(size_of(inner).map_or(-1, |size| size as i64));
                *value = value.clone().after(vec![helper(
                    "NoteReadOnly",
                    size,
                    world.classes[home.class].origin,
                )]);
            }
        });
    });
}

/// The collection that `value` changes, and whether that keeps its size.
fn changed_by(value: &Expr) -> Option<(&Expr, bool)> {
    let ExprKind::Library(call) = &value.kind else {
        return None;
    };
    Some((
        call.receiver.as_deref().filter(|_| call.row.changes())?,
        call.row.keeps_size(),
    ))
}

/// The size of a `collection` whose items are written out.
fn size_of(collection: &Expr) -> Option<usize> {
    match &collection.bare().kind {
        ExprKind::Items(items) => Some(items.len()),
        ExprKind::Library(call)
            if let ("Collection" | "Map", [items]) = (call.row.name, &call.arguments[..]) =>
        {
            size_of(items)
        }
        _ => None,
    }
}

fn helper(name: &str, size: Expr, origin: Origin) -> Stmt {
    let row = library::rows(Owner::Static("new"), name)
        .next()
        .expect("the library has this function");
    let call = LibraryCall {
        row,
        subject: Ty::VOID,
        receiver: None,
        arguments: vec![size],
    };
    StmtKind::Expr(ExprKind::Library(call).typed(Ty::VOID)).at(origin)
}
