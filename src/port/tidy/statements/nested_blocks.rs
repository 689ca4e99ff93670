//! A block that declares nothing needs no braces inside another block.

use crate::port::rust::{Expr, Replacement, Stmt, StmtKind};

pub fn tidy(statements: &[Stmt]) -> Option<Replacement> {
    let Expr::Block(None, inner) = statements[0].as_expression()? else {
        return None;
    };
    let is_the_value = statements.len() == 1 && statements[0].as_value().is_some();
    let has_no_value = match inner.last().map(|last| &last.kind) {
        Some(StmtKind::Value(last)) => matches!(last, Expr::If(_, _, None) | Expr::Loop(..)),
        _ => true,
    };
    // At the end of a block, the variables of the inner block go out of scope at the same point.
    let declares = inner.iter().any(|statement| statement.as_let().is_some());
    (is_the_value || has_no_value && !declares).then(|| Replacement::of(1, inner.clone()))
}

#[test]
fn braces_stay_where_they_end_a_scope() {
    crate::port::tidy::check_body(
        "{ start(); } { let guard = lock(); work(guard); } { let rest = 1; stop(rest) }",
        expect_test::expect![[r#"
            fn f() {
                start();
                {
                    let guard = lock();
                    work(guard);
                }
                let rest = 1;
                stop(rest)
            }
        "#]],
    );
}
