//! The methods that can run inside a `try` which catches the JVM's own exceptions, such as a bad
//! index. Only there can a program tell which of two such exceptions comes first.

use std::collections::HashSet;

use super::Facts;
use super::call_graph::{Callee, callees};
use super::throws::guarded_block;
use crate::port::ir::*;

pub fn watched_methods(facts: &Facts) -> HashSet<MethodId> {
    let world = &facts.world;
    let body = |id: MethodId| Part::Block(&world.methods[id].body);
    let parts = facts.call_order.iter().flat_map(|&id| body(id).all());
    let mut to_visit: Vec<Part<'_>> = parts
        .filter_map(guarded_block)
        .filter(|(classes, body)| facts.catches_panics(classes, body))
        .map(|(_, body)| Part::Block(body))
        .collect();
    let has_stored_lambda = |id: &MethodId| {
        body(*id)
            .expressions()
            .any(|value| matches!(value.kind, ExprKind::Stored(_)))
    };

    let (mut seen, mut watched) = (HashSet::new(), HashSet::new());
    while let Some(code) = to_visit.pop() {
        for callee in code
            .all()
            .flat_map(|part| callees(facts, part))
            .filter(|&callee| seen.insert(callee))
        {
            let methods = match callee {
                Callee::Method(id) => vec![id],
                Callee::Stored => facts
                    .call_order
                    .iter()
                    .copied()
                    .filter(has_stored_lambda)
                    .collect(),
            };
            to_visit.extend(
                methods
                    .into_iter()
                    .filter(|&id| watched.insert(id))
                    .map(body),
            );
        }
    }
    watched
}
