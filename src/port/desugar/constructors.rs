//! Puts the field initialisers into each constructor, at the point where Java runs them: after the
//! superclass's constructor, and before the written body.

use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    for class in world.class_ids() {
        let mut initializers = std::mem::take(&mut world.classes[class].sugar.initializers);
        // javac inlines a constant's value wherever it is used. So the superclass's constructor can
        // already see it, and it is stored first.
        let has_superclass = world.classes[class].superclass.is_some();
        let constants: Vec<Stmt> = initializers
            .extract_if(.., |step| has_superclass && sets_a_constant(world, step))
            .collect();

        for id in world.constructors_of(class) {
            if world.delegates(id) {
                continue;
            }
            let body = &mut world.methods[id].body;
            if let Some((first, written)) = body.split_first() {
                let first = first.as_steps();
                *body = [&constants, first, &initializers, written].concat();
            }
        }
    }
}

fn sets_a_constant(world: &World, step: &Stmt) -> bool {
    let Some(Assign { target, value, .. }) = step.assignment() else {
        return false;
    };
    let is_constant = |part: &Expr| match &part.kind {
        ExprKind::Literal(literal) => *literal != Literal::Null,
        ExprKind::Static(field) => world.fields[*field].is_final,
        ExprKind::Convert(_) | ExprKind::Format(_) => true,
        ExprKind::Unary(..) | ExprKind::Binary(..) => true,
        _ => false,
    };
    let is_final = |field: FieldId| world.fields[field].is_final;
    (target.ty.is_text() || target.ty.primitive().is_some() && target.ty.null.is_none())
        && target.own_field().is_some_and(is_final)
        && Part::Expr(value).expressions().all(is_constant)
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::port::tests::java_text::{Passes, check};

    const PASSES: Passes = &[super::desugar];

    #[test]
    fn first_values_come_between_the_superclass_and_the_body() {
        check(
            PASSES,
            "class Base {}
            class A extends Base {
                int first = 1;
                { first++; }
                final int limit = 9;
                A() { this(2); }
                A(int n) { first = n; }
            }",
            expect![[r#"
                class Base {}
                class A {
                    int first;
                    int limit;
                    A() { A.init(2); }
                    A(int n) {
                        this.limit = 9;
                        Base.init();
                        this.first = 1;
                        { this.first = previous + 1; }
                        this.first = n;
                    }
                }
            "#]],
        );
    }
}
