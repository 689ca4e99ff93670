//! A number that is parsed where a `try` may catch a bad one is parsed into a `Result`. Anywhere else a
//! bad number is a panic, and so it is where an `Err` could not be passed on.

use crate::port::analysis::call_order::reached_from;
use crate::port::analysis::hierarchy::Hierarchy;
use crate::port::analysis::throws::{catches, guarded_block};
use crate::port::ir::*;
use crate::port::library::{self, Owner};

pub fn desugar(world: &mut World) {
    if !world
        .expressions()
        .any(|value| matches!(&value.kind, ExprKind::Library(call) if is_parse(call)))
    {
        return;
    }
    let hierarchy = Hierarchy::new(world);
    let parts = || {
        world
            .methods
            .values()
            .flat_map(|method| Part::Block(&method.body).all())
    };
    let guarded = parts().filter_map(|part| {
        guarded_block(part).filter(|(classes, _)| takes_bad_numbers(world, classes))
    });
    let watched = reached_from(
        world,
        &hierarchy,
        guarded.map(|(_, body)| Part::Block(body)),
    );

    let is_special = |role: &Role| {
        matches!(
            role,
            Role::Initializer(_) | Role::ToString | Role::Equals | Role::HashCode | Role::CompareTo
        )
    };
    let special = world
        .methods
        .values()
        .filter(|method| is_special(&method.role))
        .map(|method| Part::Block(&method.body));
    let lambdas = parts().filter(
        |part| matches!(part, Part::Expr(value) if matches!(value.kind, ExprKind::Lambda(_))),
    );
    let mut passing_on = &watched - &reached_from(world, &hierarchy, special.chain(lambdas));
    passing_on.retain(|&id| {
        !is_special(&world.methods[id].role)
            && !world.methods[id]
                .overrides
                .iter()
                .any(|&upper| hierarchy.has_lambdas(world.methods[upper].class))
    });

    super::change_bodies(world, |world, home, body| {
        use_results(
            world,
            PartMut::Block(body),
            home.method.is_some_and(|id| passing_on.contains(&id)),
        );
    });
}

fn takes_bad_numbers(world: &World, classes: &[Exception]) -> bool {
    classes
        .iter()
        .any(|&class| catches(world, class, Exception::Library("NumberFormatException")))
}

fn is_parse(call: &LibraryCall) -> bool {
    call.row.rust.starts_with("java::parse") && call.arguments.len() == 1
}

fn use_results(world: &World, mut code: PartMut<'_>, mut is_caught: bool) {
    let is_guard = guarded_block(code.as_part())
        .is_some_and(|(classes, _)| takes_bad_numbers(world, &classes));
    if let PartMut::Expr(value) = &mut code {
        match &mut value.kind {
            // An `Err` cannot leave a closure.
            ExprKind::Lambda(_) => is_caught = false,
            ExprKind::Library(call) if is_caught && is_parse(call) => {
                let mut tried = library::rows(Owner::Static("new"), "Parse");
                call.row = tried
                    .find(|row| row.result == call.row.result)
                    .unwrap_or(call.row);
            }
            _ => {}
        }
    }
    // The guarded block is the first part of its statement.
    for (position, part) in code.children().into_iter().enumerate() {
        use_results(world, part, is_caught || is_guard && position == 0);
    }
}

#[test]
fn only_a_parse_whose_failure_is_caught_changes() {
    let java = "class A { void f(String text) {
        try { Integer.parseInt(text); watched(text); } catch (IllegalArgumentException e) { Integer.parseInt(text); }
        try { Integer.parseInt(text); } catch (IllegalStateException e) {} }
        void watched(String text) { Integer.parseInt(text); } }";
    crate::port::tests::java_text::check(
        &[desugar],
        java,
        expect_test::expect![[r#"
        class A {
            f(String text) {
                try {
                    library.Parse(text);
                    this.watched(text);
                } catch { library.parseInt(text); }
                try { library.parseInt(text); } catch {}
            }
            watched(String text) { library.Parse(text); }
        }
    "#]],
    );
}
