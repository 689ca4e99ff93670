//! Some exceptions of the library have no message. If the program may ask one for it, a message can be null.

use std::collections::HashMap;

use crate::port::analysis::call_order::callees_first;
use crate::port::analysis::hierarchy::Hierarchy;
use crate::port::analysis::throws::Throws;
use crate::port::ir::*;
use crate::port::library::exceptions::SILENT;

pub fn desugar(world: &mut World) {
    let parts = world
        .methods
        .values()
        .flat_map(|method| Part::Block(&method.body).all());
    let watched: Vec<(Vec<Exception>, &[Stmt], Origin)> =
        parts.filter_map(with_error_in_use).collect();
    if watched.is_empty() {
        return;
    }
    let hierarchy = Hierarchy::new(world);
    let throws = Throws::new(
        world,
        &hierarchy,
        &callees_first(world, &hierarchy),
        &HashMap::new(),
    );
    let origin = watched.into_iter().find_map(|(classes, body, origin)| {
        let caught = throws.caught_panics(world, &hierarchy, &classes, body);
        SILENT
            .iter()
            .any(|name| caught.contains(&Exception::Library(name)))
            .then_some(origin)
    });
    if let Some(origin) = origin {
        world.flows.add_null(world.message, origin);
    }
}

/// The classes that `part` catches and then looks at, the code that may throw them, and its line.
fn with_error_in_use(part: Part<'_>) -> Option<(Vec<Exception>, &[Stmt], Origin)> {
    let Part::Stmt(statement) = part else {
        return None;
    };
    let (classes, body) = match &statement.kind {
        StmtKind::Try(java) => {
            let is_used = |catch: &&Catch| {
                Part::Block(&catch.body)
                    .expressions()
                    .any(|value| value.is_local(catch.binding))
            };
            (
                java.catches
                    .iter()
                    .filter(is_used)
                    .flat_map(|catch| catch.classes.clone())
                    .collect(),
                &java.body,
            )
        }
        StmtKind::Declare(_, Some(value))
            if let ExprKind::AssertThrows(class, body) = &value.bare().kind =>
        {
            (vec![*class], body)
        }
        _ => return None,
    };
    (!classes.is_empty()).then_some((classes, body, statement.origin))
}
