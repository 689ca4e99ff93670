//! `let x = find(); let Some(x) = x else { .. };` becomes `let Some(x) = find() else { .. };`.

use crate::port::rust::{Expr, Pattern, Replacement, Stmt};

pub fn tidy(statements: &[Stmt]) -> Option<Replacement> {
    let (first, second) = (statements[0].as_let()?, statements.get(1)?.as_let()?);
    let (name, value) = (first.pattern.as_variable()?, first.value.as_ref()?);
    let (Pattern::Variant(_, fields), Some(otherwise)) = (&second.pattern, &second.otherwise)
    else {
        return None;
    };

    // The pattern hides the variable, so only the `else` could still need it.
    let takes_over = second.value.as_ref()?.as_variable() == Some(name)
        && fields.first()?.as_variable() == Some(name);
    let is_needed = otherwise.iter().any(|statement| statement.mentions(name));
    let is_call = matches!(value, Expr::Call(..) | Expr::MethodCall(..) | Expr::Try(_));
    // These methods are not generic, so they need no written type.
    let has_own_type = first.ty.is_none()
        || ["read_line", "pop", "pop_front"]
            .iter()
            .any(|name| value.is_method(name));
    (takes_over && !is_needed && is_call && has_own_type).then(|| {
        Replacement::of(
            2,
            [Stmt::bind_or(
                second.pattern.clone(),
                value.clone(),
                otherwise.clone(),
            )],
        )
    })
}

#[test]
fn a_variable_that_is_only_checked_is_not_declared_twice() {
    crate::port::tidy::check_body(
        "let sled = find(); let Some(sled) = sled else { return; };
         let name = ask(); let Some(known) = name else { return; };
         lend(sled, known, name)",
        expect_test::expect![[r#"
            fn f() {
                let Some(sled) = find() else {
                    return;
                };
                let name = ask();
                let Some(known) = name else {
                    return;
                };
                lend(sled, known, name)
            }
        "#]],
    );
}
