//! Puts the set-up methods of a test class around the code of its constructor, so that each test gets a new object
//! that is ready to use.

use std::collections::HashSet;

use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    let called = world.called_methods();
    for class in world.class_ids() {
        let [mut first, last] =
            [Role::BeforeAll, Role::BeforeEach].map(|role| set_up(world, class, &role, &called));
        // If the tests have a fixed order, each test runs the earlier ones first. The class must be
        // set up only once for them all.
        let has_turns = world
            .methods_of(class)
            .any(|(_, method)| matches!(method.role, Role::Test { turn: Some(_), .. }));
        if has_turns
            && !first.is_empty()
            && world
                .methods_of(class)
                .all(|(_, method)| method.role != Role::BeforeAll || method.is_static)
        {
            let body = first
                .drain(..)
                .map(|call| Stmt {
                    span: usize::MAX..usize::MAX,
                    ..call
                })
                .collect();
            world.classes[class].sugar.static_blocks.push(StaticBlock {
                body,
                fields: Vec::new(),
            });
        }
        for constructor in world.constructors_of(class) {
            let body = &mut world.methods[constructor].body;
            if !first.is_empty() || !last.is_empty() {
                *body = [&first[..], body, &last].concat();
            }
        }
        for id in world.classes[class].methods.clone() {
            if !called.contains(&id) && can_be_inlined(world, id) {
                let method = &mut world.methods[id];
                (method.role, method.body) = (Role::Inlined, Vec::new());
            }
        }
    }
}

/// Whether `id` sets up each test, and its code can go into the constructor as it is.
fn can_be_inlined(world: &World, id: MethodId) -> bool {
    let Method { role, class, .. } = &world.methods[id];

    *role == Role::BeforeEach
        && !world.classes[*class].kind.is_interface()
        && world.classes[*class].superclass.is_none()
        && world
            .classes
            .values()
            .all(|other| other.superclass != Some(*class))
}

fn set_up(world: &World, class: ClassId, role: &Role, called: &HashSet<MethodId>) -> Vec<Stmt> {
    // The superclass's constructor has run the methods that the superclass has.
    let parent = world.classes[class].superclass;
    let mut owners = world.ancestors(class);
    owners.retain(|&owner| parent.is_none_or(|parent| !world.is_subtype(parent, owner)));
    owners.reverse();

    let mut steps = Vec::new();
    for (id, method) in owners.iter().flat_map(|&owner| world.methods_of(owner)) {
        if method.role != *role || !method.overrides.is_empty() {
            continue;
        }
        if !called.contains(&id) && can_be_inlined(world, id) {
            steps.extend_from_slice(&method.body);
        } else {
            let receiver = (!method.is_static).then(|| world.this(class));
            steps.push(StmtKind::Expr(world.call(id, receiver)).at(method.origin));
        }
    }

    steps
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::port::tests::java_text::{Passes, check};

    const PASSES: Passes = &[crate::port::desugar::constructors::desugar, super::desugar];

    #[test]
    fn the_constructor_runs_the_set_up() {
        check(
            PASSES,
            "import org.junit.jupiter.api.*;
            class ATest {
                int n;
                @BeforeEach void setUp() { n = 1; }
                @BeforeAll static void once() {}
                @Test void test() {}
            }",
            expect![[r#"
                class ATest {
                    int n;
                    setUp() {}
                    once() {}
                    test() {}
                    new() {
                        ATest.once();
                        this.n = 1;
                    }
                }
            "#]],
        );
    }
}
