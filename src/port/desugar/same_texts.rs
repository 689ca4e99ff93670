//! `==` on two strings. Java interns string literals, so if both sides can only be literals, `==`
//! compares their contents. Otherwise the answer is known only if they differ.

use crate::port::ir::*;
use crate::port::library::{self, Owner};

pub fn desugar(world: &mut World) {
    let computed = world.flows.computed_texts();
    let is_literal = |value: &Expr| {
        value.literal().is_some()
            || !value.is_computed_text()
                && value
                    .bare()
                    .ty
                    .null
                    .is_some_and(|var| !computed.contains(&var))
    };
    super::change_bodies(world, |world, home, body| {
        PartMut::Block(body).change_expressions(|value| {
            let ExprKind::Same(left, right) = &value.kind else {
                return;
            };
            if !left.ty.is_text() {
                return;
            }
            if is_literal(left.bare()) && is_literal(right.bare()) {
                value.kind = ExprKind::Equals(left.clone(), right.clone());
                return;
            }
            let text = world.nullable(Kind::Text, world.classes[home.class].origin);
            value.kind = ExprKind::Library(LibraryCall {
                row: library::rows(Owner::Static("new"), "SameText")
                    .next()
                    .expect("the library has this function"),
                subject: world.library_type(Lib::Optional, vec![Ty::TEXT]),
                receiver: None,
                arguments: [left, right]
                    .map(|side| world.converted(side.bare().clone(), &text))
                    .into(),
            });
        });
    });
}
