//! A `main` that has no use for its arguments takes none.

use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    let is_needless = |(id, method): (MethodId, &Method)| {
        let &[arguments] = &method.parameters[..] else {
            return None;
        };
        let is_a_use = |value: &Expr| {
            value.is_local(arguments)
                || matches!(&value.kind, ExprKind::Call(call) if call.method == id)
        };
        let in_blocks = world
            .classes
            .values()
            .flat_map(|class| &class.sugar.static_blocks)
            .flat_map(|block| Part::Block(&block.body).expressions());
        (method.role == Role::Main && !world.expressions().chain(in_blocks).any(is_a_use))
            .then_some(id)
    };
    for id in world
        .methods
        .iter()
        .filter_map(is_needless)
        .collect::<Vec<_>>()
    {
        world.methods[id].parameters.clear();
    }
}
