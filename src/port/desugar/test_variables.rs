//! A field of a test class that each test sets for itself is a variable of that test. One that only the
//! set-up uses is a variable of the set-up.

use std::collections::{BTreeSet, HashMap};

use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    let (called, mut users) = (world.called_methods(), users_of_fields(world));
    for class in world
        .class_ids()
        .into_iter()
        .filter(|&class| world.classes[class].is_test)
        .collect::<Vec<_>>()
    {
        // Code that is not ported may use any of them.
        let has_gap = world
            .methods_of(class)
            .any(|(_, method)| Part::Block(&method.body).has_gap());
        for field in world
            .instance_fields(class)
            .into_iter()
            .filter(|_| !has_gap)
        {
            let tests = users.remove(&field).unwrap_or_default();
            if tests.iter().any(|test| called.contains(test)) || !is_set_first(world, field, &tests)
            {
                continue;
            }
            for id in tests {
                let Field { name, ty, .. } = &world.fields[field];
                let local = world.new_local(&name.clone(), ty.clone());
                let body = &mut world.methods[id].body;
                PartMut::Block(body).change_expressions(|value| {
                    if is_field(value, field) {
                        value.kind = ExprKind::Local(local);
                    }
                });
                declare(body, local);
            }
            world.classes[class].fields.retain(|&other| other != field);
        }
    }
}

/// The methods that use each field.
fn users_of_fields(world: &World) -> HashMap<FieldId, BTreeSet<MethodId>> {
    let mut users: HashMap<FieldId, BTreeSet<MethodId>> = HashMap::new();
    for (id, method) in world.methods.iter() {
        for value in Part::Block(&method.body).expressions() {
            if let ExprKind::Field(_, field) = value.kind {
                users.entry(field).or_default().insert(id);
            }
        }
    }
    users
}

/// Whether each of the `users` of `field` is a test or a set-up that starts by setting it.
fn is_set_first(world: &World, field: FieldId, users: &BTreeSet<MethodId>) -> bool {
    let Field { name, class, .. } = &world.fields[field];
    let uses = |code: Part<'_>| code.expressions().any(|value| is_field(value, field));
    let is_foreign = |value: &Expr| match &value.kind {
        ExprKind::Field(owner, own) => {
            *own == field && owner.ty.class().filter(|_| owner.is_this()) != Some(*class)
        }
        ExprKind::Lambda(_) => uses(Part::Expr(value)),
        _ => false,
    };
    let sets_it = |method: &Method| {
        let scope = scope_of(&method.body);
        let store = scope
            .iter()
            .find(|step| uses(Part::Stmt(step)))
            .and_then(Stmt::assignment);
        let is_first_store = store.is_some_and(|store| {
            is_field(&store.target, field)
                && !store.is_compound()
                && !uses(Part::Expr(&store.value))
        });
        let is_own_test =
            matches!(method.role, Role::Test { .. } | Role::Constructor) && method.class == *class;
        is_first_store && is_own_test && !Part::Block(scope).expressions().any(is_foreign)
    };
    // The object around a `@Nested` test has a set-up of its own to run.
    !name.starts_with('$') && users.iter().all(|&id| sets_it(&world.methods[id]))
}

fn is_field(value: &Expr, field: FieldId) -> bool {
    matches!(value.kind, ExprKind::Field(_, own) if own == field)
}

/// The statements of a test. They are inside one check if the whole test expects an exception.
fn scope_of(body: &[Stmt]) -> &[Stmt] {
    match body {
        [only]
            if let StmtKind::Expr(Expr {
                kind: ExprKind::AssertThrows(_, inner),
                ..
            }) = &only.kind =>
        {
            inner
        }
        _ => body,
    }
}

/// Turns the first assignment to `local` into its declaration.
fn declare(body: &mut [Stmt], local: LocalId) {
    if let [
        Stmt {
            kind:
                StmtKind::Expr(Expr {
                    kind: ExprKind::AssertThrows(_, inner),
                    ..
                }),
            ..
        },
    ] = body
    {
        return declare(inner, local);
    }
    for step in body {
        if let Some(store) = step
            .assignment()
            .filter(|store| store.target.is_local(local))
        {
            step.kind = StmtKind::Declare(local, Some((*store.value).clone()));
            return;
        }
    }
}

#[test]
fn a_field_that_one_test_only_reads_stays() {
    let java = "import org.junit.jupiter.api.*;
        class ATest { String own, kept;
            @Test void first() { own = \"a\"; kept = own; }
            @Test void second() { own = kept; } }";
    crate::port::tests::java_text::check(
        &[desugar],
        java,
        expect_test::expect![[r#"
        class ATest {
            String kept;
            first() {
                String own = "a";
                this.kept = own;
            }
            second() { String own = this.kept; }
        }
    "#]],
    );
}
