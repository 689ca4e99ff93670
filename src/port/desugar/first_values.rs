//! Removes dead initialisers. Java programmers often give a variable a first value that nothing
//! reads, as in `Shape shape = null;`. Rust checks definite assignment, so that value can go, and a
//! null with it.

use crate::port::ir::*;

pub fn desugar(world: &mut World) {
    super::change_bodies(world, |world, _, body| {
        PartMut::Block(body).change_all(&mut |part| {
            let PartMut::Block(block) = part else { return };
            for position in 0..block.len() {
                if let StmtKind::Declare(local, Some(value)) = &block[position].kind
                    && let Some(literal) = value.literal()
                    && is_replaced_first(*local, &block[position + 1..])
                {
                    if let (Literal::Null, Some(null)) = (literal, value.bare().ty.null) {
                        world.flows.remove_null(null);
                    }
                    block[position].kind = StmtKind::Declare(*local, None);
                }
            }
        });
    });
}

fn is_replaced_first(variable: LocalId, scope: &[Stmt]) -> bool {
    // The body of a `try` may become a closure, which cannot give a variable its first value.
    let is_awkward = |part: Part<'_>| {
        let is_closure = matches!(
            part,
            Part::Stmt(Stmt {
                kind: StmtKind::Try(_),
                ..
            }) | Part::Expr(Expr {
                kind: ExprKind::AssertThrows(..),
                ..
            })
        );
        is_closure && part.assigns(variable)
    };
    let scope = Part::Block(scope);
    scope.assigns(variable)
        && !scope.has_gap()
        && !scope.all().any(is_awkward)
        && is_set_after(variable, scope).is_some()
}

/// Whether `variable` is definitely assigned after `code`. It is `None` if `code` may read it
/// before that.
fn is_set_after(variable: LocalId, code: Part<'_>) -> Option<bool> {
    let check = |part| is_set_after(variable, part);
    let is_set = match code {
        Part::Block(statements) => {
            for statement in statements {
                if check(Part::Stmt(statement))? {
                    return Some(true);
                }
            }
            false
        }
        Part::Stmt(statement) => match &statement.kind {
            _ if let Some(store) = statement.assignment()
                && store.target.is_local(variable)
                && !store.is_compound() =>
            {
                check(Part::Expr(&store.value)).map(|_| true)?
            }
            StmtKind::Block(None, body) => check(Part::Block(body))?,
            StmtKind::If(test, then, otherwise) => {
                check(Part::Expr(test))?
                    | (check(Part::Block(then))? & check(Part::Block(otherwise))?)
            }
            StmtKind::Switch(switch) => {
                check(Part::Expr(&switch.subject))?;
                let arms: Vec<bool> = switch
                    .arms
                    .iter()
                    .map(|arm| check(Part::Block(&arm.body)))
                    .collect::<Option<_>>()?;
                switch.is_exhaustive && !arms.contains(&false) && !code.breaks_out_of(switch.label)
            }
            _ => code
                .children()
                .into_iter()
                .try_for_each(|part| check(part).map(drop))
                .map(|()| false)?,
        },
        Part::Expr(_) if code.expressions().any(|value| value.is_local(variable)) => return None,
        Part::Expr(_) => false,
    };
    Some(is_set || matches!(code, Part::Stmt(_)) && code.never_completes())
}

#[test]
fn a_first_value_stays_if_one_way_keeps_it() {
    let java = r#"class A { String f(int n) {
        String all = null; if (n > 0) { all = "a"; } else if (n < 0) { all = "b"; } else { return ""; }
        String some = null; if (n > 0) { some = "a"; }
        int sum = 0; for (int i = 0; i < n; i++) { sum += i; }
        return all + some + sum; } }"#;
    crate::port::tests::java_text::check(
        &[desugar],
        java,
        expect_test::expect![[r#"
        class A {
            f(int n) {
                String all;
                if (n > 0) { all = "a"; } else {
                    if (n < 0) { all = "b"; } else { return ""; }
                }
                String some = null;
                if (n > 0) { some = "a"; }
                int sum = 0;
                for (int i = 0; i < n; i = previous + 1) { sum = previous + i; }
                return "{all}{some}{sum}";
            }
        }
    "#]],
    );
}
