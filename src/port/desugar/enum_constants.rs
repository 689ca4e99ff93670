//! A constant of a Java enum can override a method. That method becomes a switch over `this`.

use crate::port::ir::*;

const NEVER_RUNS: &str = "every constant overrides this method";

pub fn desugar(world: &mut World) {
    for class in world.class_ids() {
        for method in world.classes[class].methods.clone() {
            let constants = world.classes[class].sugar.constants.iter_mut();
            let versions: Vec<_> = constants
                .map(|constant| take_version(constant, method))
                .collect();
            if versions.iter().any(Option::is_some) {
                switch_over_this(world, method, versions);
            }
        }
    }
}

fn take_version(constant: &mut EnumConstant, method: MethodId) -> Option<Vec<Stmt>> {
    let position = constant.methods.iter().position(|&(id, _)| id == method)?;
    Some(constant.methods.remove(position).1)
}

/// Makes `method` run the body that `versions` has for the constant, or else its own body.
pub fn switch_over_this(world: &mut World, method: MethodId, versions: Vec<Option<Vec<Stmt>>>) {
    let Method { class, origin, .. } = world.methods[method];
    let (subject, count) = (world.this(class), versions.len());
    let arm = |(position, version): (usize, Option<Vec<Stmt>>)| {
        Some(Arm {
            cases: vec![ExprKind::Constant(class, position).typed(subject.ty.clone())],
            body: version?,
        })
    };
    let mut arms: Vec<Arm> = versions.into_iter().enumerate().filter_map(arm).collect();

    let body = std::mem::take(&mut world.methods[method].body);
    if arms.len() < count {
        let cases = Vec::new();
        arms.push(Arm { cases, body });
    } else if body.iter().any(|statement| !statement.span.is_empty()) {
        let reason = NEVER_RUNS;
        world.omissions.push(Omission { origin, reason });
    }
    let labels = arms.iter().map(|arm| Part::Block(&arm.body).unused_label());
    let switch = Switch {
        label: labels.max_by_key(|label| label.0).unwrap_or(Label(1)),
        subject,
        arms,
        is_exhaustive: true,
    };
    world.methods[method].body = vec![StmtKind::Switch(switch).at(origin)];
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::port::tests::java_text::{Passes, check};

    const PASSES: Passes = &[super::desugar];

    #[test]
    fn the_method_of_the_enum_is_the_default() {
        check(
            PASSES,
            "enum Sign {
                PLUS, MINUS { int of(int x) { return -1 * x; } };
                int of(int n) { return n; }
            }",
            expect![[r#"
                class Sign {
                    of(int n) {
                        switch (this) {
                            case MINUS -> { return -1 * n; }
                            default -> { return n; }
                        }
                    }
                }
            "#]],
        );
    }
}
