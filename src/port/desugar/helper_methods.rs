//! A helper that never uses its object becomes a static method. A constructor can then call it before
//! the object exists, which is when Rust checks arguments.

use std::collections::{HashMap, HashSet};

use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    let mut helpers = candidates(world);
    loop {
        let needs_object =
            |id: &MethodId| uses_this(Part::Block(&world.methods[*id].body), &helpers);
        let rest: HashSet<MethodId> = helpers
            .iter()
            .copied()
            .filter(|id| !needs_object(id))
            .collect();
        if rest.len() == helpers.len() {
            break;
        }
        helpers = rest;
    }

    for &id in &helpers {
        world.methods[id].is_static = true;
    }
    for method in world.methods.values_mut() {
        PartMut::Block(&mut method.body).change_expressions(|value| {
            if let ExprKind::Call(call) = &mut value.kind
                && helpers.contains(&call.method)
            {
                (call.receiver, call.is_super) = (None, false);
            }
        });
    }
}

/// The methods that are only ever called on `this`, and that are private or are called by a constructor.
fn candidates(world: &World) -> HashSet<MethodId> {
    let (mut called, mut excluded) = (HashMap::new(), HashSet::new());
    for caller in world.methods.values() {
        excluded.extend(caller.overrides.iter().copied());
        for value in Part::Block(&caller.body).expressions() {
            let ExprKind::Call(call) = &value.kind else {
                continue;
            };
            if call.receiver.as_deref().is_some_and(Expr::is_this) {
                *called.entry(call.method).or_insert(false) |= caller.role == Role::Constructor;
            } else {
                excluded.insert(call.method);
            }
        }
    }
    let is_candidate = |&(id, is_for_constructor): &(MethodId, bool)| {
        let method = &world.methods[id];
        let class = &world.classes[method.class];
        let is_alone = method.role == Role::Plain
            && !method.is_abstract
            && method.overrides.is_empty()
            && !excluded.contains(&id);
        let is_simple = class.parameters.is_empty()
            && class.kind == ClassKind::Class
            && class.sugar.static_blocks.is_empty();
        is_alone && is_simple && (method.is_private || is_for_constructor)
    };
    called
        .into_iter()
        .filter(is_candidate)
        .map(|(id, _)| id)
        .collect()
}

/// Whether `code` needs `this` for more than to call the `helpers`. Code that is not ported might.
fn uses_this(code: Part<'_>, helpers: &HashSet<MethodId>) -> bool {
    let mut inside = code.children();
    match code {
        Part::Stmt(Stmt {
            kind: StmtKind::Unported(_),
            ..
        }) => return true,
        Part::Expr(value) => match &value.kind {
            ExprKind::This | ExprKind::Unported(_) => return true,
            ExprKind::Call(call) if helpers.contains(&call.method) => _ = inside.remove(0),
            _ => {}
        },
        _ => {}
    }
    inside.into_iter().any(|part| uses_this(part, helpers))
}

#[test]
fn only_a_helper_with_no_use_for_this_is_static() {
    let java = "
        class Age {
            int years;
            Age(int years) { check(years); this.years = years; log(); }
            void check(int years) { if (isBad(years)) { check(0); } }
            private boolean isBad(int years) { return years < 0; }
            private void log() { isBad(years); }
        }";
    crate::port::tests::java_text::check(
        &[desugar],
        java,
        expect_test::expect![[r#"
        class Age {
            int years;
            Age(int years) {
                Age.check(years);
                this.years = years;
                this.log();
            }
            check(int years) {
                if (Age.isBad(years)) { Age.check(0); }
            }
            isBad(int years) { return years < 0; }
            log() { Age.isBad(this.years); }
        }
    "#]],
    );
}
