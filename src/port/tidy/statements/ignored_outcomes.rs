//! A result whose `match` does nothing in any arm is discarded with `let _`.

use crate::port::rust::{Arm, Expr, Replacement, Stmt};

pub fn tidy(statements: &[Stmt]) -> Option<Replacement> {
    let [declaration, handling, rest @ ..] = statements else {
        return None;
    };
    let declared = declaration
        .as_let()
        .filter(|declared| declared.ty.is_none())?;
    let name = declared.pattern.as_variable()?;
    let Expr::Match(subject, arms) = handling.as_expression()? else {
        return None;
    };
    let is_ignored = subject.as_variable() == Some(name)
        && arms.iter().all(Arm::is_idle)
        && !rest.iter().any(|statement| statement.mentions(name));
    let outcome = declared.value.as_ref().filter(|_| is_ignored)?;
    Some(Replacement::of(2, [Stmt::discard(outcome.clone())]))
}

#[test]
fn an_empty_catch_needs_no_match() {
    crate::port::tidy::check_body(
        "let outcome = save(); match outcome { Ok(()) => {} Err(error) => {} }",
        expect_test::expect![[r#"
            fn f() {
                let _ = save();
            }
        "#]],
    );
}
