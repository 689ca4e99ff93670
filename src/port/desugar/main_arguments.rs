//! A `main` that has no use for its arguments takes none.

use std::collections::HashSet;

use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    let blocks = world
        .classes
        .values()
        .flat_map(|class| &class.sugar.static_blocks);
    let in_blocks = blocks.flat_map(|block| Part::Block(&block.body).expressions());
    let (mut read, mut called) = (HashSet::new(), HashSet::new());
    for value in world.expressions().chain(in_blocks) {
        read.extend(value.local());
        if let ExprKind::Call(call) = &value.kind {
            called.insert(call.method);
        }
    }
    for (id, method) in world.methods.iter_mut() {
        if method.role == Role::Main && !called.contains(&id) {
            method
                .parameters
                .retain(|arguments| read.contains(arguments));
        }
    }
}
