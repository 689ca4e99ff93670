//! A test is already a `bool`. It needs no `== true`, and no `if` to make one of it.

use crate::port::rust::{Expr, Operator, Stmt};

pub fn tidy(value: &Expr) -> Option<Expr> {
    let (test, is_kept) = match value {
        Expr::Binary(left, operator @ (Operator::Equal | Operator::NotEqual), right) => {
            let (test, other) = match (left.as_boolean(), right.as_boolean()) {
                (_, Some(other)) => (left, other),
                (Some(other), _) => (right, other),
                _ => return None,
            };
            (test, other == (*operator == Operator::Equal))
        }
        Expr::If(test, then, Some(otherwise)) if !test.has_let() => {
            let otherwise = match &**otherwise {
                Expr::Block(None, block) => only_boolean(block)?,
                other => other.as_boolean()?,
            };
            (test, only_boolean(then).filter(|&then| then != otherwise)?)
        }
        _ => return None,
    };
    Some(if is_kept {
        (**test).clone()
    } else {
        test.clone().negated()
    })
}

fn only_boolean(block: &[Stmt]) -> Option<bool> {
    match block {
        [only] => only.as_value()?.as_boolean(),
        _ => None,
    }
}

#[test]
fn a_test_stands_for_itself() {
    crate::port::tidy::check_body(
        "show(a == true, a != true, if a == b { false } else { true })",
        expect_test::expect![[r#"
            fn f() {
                show(a, !a, a != b)
            }
        "#]],
    );
}
