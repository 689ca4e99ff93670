//! Inlines a constructor's call of a setter that only stores its argument, and moves that store as
//! early as it can. Rust can then give the field its value when it makes the struct.

use crate::port::analysis::call_order::callees_first;
use crate::port::analysis::construction::stored_field;
use crate::port::analysis::effects::{Effects, Location};
use crate::port::analysis::hierarchy::Hierarchy;
use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    let hierarchy = Hierarchy::new(world);
    let effects = Effects::new(world, &hierarchy, &callees_first(world, &hierarchy));
    let constructors = world
        .methods
        .iter()
        .filter(|(_, method)| method.role == Role::Constructor);
    let constructors: Vec<MethodId> = constructors.map(|(id, _)| id).collect();
    for id in constructors {
        let mut body = world.methods[id].body.clone();
        for position in 0..body.len() {
            let Some(store) = as_store(world, &hierarchy, id, &body[position]) else {
                continue;
            };
            let own = effects.of(world, &hierarchy, Part::Expr(&store));
            body[position].kind = StmtKind::Expr(store);
            let Some(field) = stored_field(&body[position]) else {
                continue;
            };

            let can_pass = |earlier: &Stmt| {
                let theirs = effects.of(world, &hierarchy, Part::Stmt(earlier));
                let is_call = matches!(&earlier.kind, StmtKind::Expr(value)
                    if matches!(value.kind, ExprKind::Call(_)));
                let uses_field = [&theirs.reads, &theirs.writes]
                    .iter()
                    .any(|used| used.contains(&Location::Field(field)));
                is_call && !uses_field && theirs.writes.is_disjoint(&own.reads)
            };
            // If the object has escaped, other code could see the field after an exception.
            let is_own = |location: &Location| match *location {
                Location::Field(field) => {
                    !world.fields[field].is_static
                        && world.is_subtype(world.methods[id].class, world.fields[field].class)
                }
                Location::Variable(_) | Location::Outside | Location::Output => true,
                Location::Contents(_) => false,
            };
            if !effects
                .of(world, &hierarchy, Part::Block(&body[..position]))
                .writes
                .iter()
                .all(is_own)
            {
                continue;
            }
            let passed = body[..position]
                .iter()
                .rev()
                .take_while(|earlier| can_pass(earlier))
                .count();
            body[position - passed..=position].rotate_right(1);
        }
        world.methods[id].body = body;
    }
}

/// `this.field = value`, if `statement` is `setField(value)` and that does nothing else.
fn as_store(
    world: &World,
    hierarchy: &Hierarchy,
    constructor: MethodId,
    statement: &Stmt,
) -> Option<Expr> {
    let StmtKind::Expr(Expr {
        kind: ExprKind::Call(call),
        ..
    }) = &statement.kind
    else {
        return None;
    };
    let ([argument], setter) = (call.arguments.as_slice(), &world.methods[call.method]) else {
        return None;
    };
    let mut code = setter
        .body
        .iter()
        .filter(|statement| !matches!(statement.kind, StmtKind::Comment(_)));
    let StmtKind::Expr(store) = &code.next().filter(|_| code.next().is_none())?.kind else {
        return None;
    };
    let ExprKind::Assign(Assign { target, value, .. }) = &store.kind else {
        return None;
    };

    let is_own =
        call.receiver.as_deref()?.is_this() && setter.class == world.methods[constructor].class;
    let only_stores = target.own_field().is_some()
        && matches!(&value.kind, ExprKind::Convert(inner) if matches!(inner.kind, ExprKind::Local(_)))
        && value.bare().ty.is_same(&target.ty);
    let is_simple = argument.local().is_some()
        || matches!(
            argument.bare().kind,
            ExprKind::Literal(_) | ExprKind::Constant(..)
        );
    if !is_own
        || !only_stores
        || !is_simple
        || hierarchy.targets(call).len() > 1
        || value.bare().ty.null.is_none() != target.ty.null.is_none()
    {
        return None;
    }
    let value = Box::new(ExprKind::Convert(Box::new(argument.clone())).typed(target.ty.clone()));
    Some(
        ExprKind::Assign(Assign {
            target: target.clone(),
            value,
            is_postfix: false,
        })
        .typed(store.ty.clone()),
    )
}

#[test]
fn only_a_setter_that_just_stores_is_replaced() {
    let java = "
        class Cat {
            String name; int lives, age;
            Cat(String name, int lives) { setLives(lives); setName(name); setAge(0); }
            void setName(String name) { this.name = name; }
            void setLives(int lives) { this.lives = Math.max(lives, age); }
            void setAge(int age) { this.age = age; }
        }";
    crate::port::tests::java_text::check(
        &[super::constructors::desugar, desugar],
        java,
        expect_test::expect![[r#"
            class Cat {
                String name;
                int lives;
                int age;
                Cat(String name, int lives) {
                    this.name = name;
                    this.setLives(lives);
                    this.age = 0;
                }
                setName(String name) { this.name = name; }
                setLives(int lives) { this.lives = library.max(lives, this.age); }
                setAge(int age) { this.age = age; }
            }
        "#]],
    );
}
