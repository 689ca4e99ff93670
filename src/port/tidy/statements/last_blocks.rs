//! A block that always returns needs no braces, and nothing after it can run.

use crate::port::rust::{Expr, Replacement, Stmt};

pub fn tidy(statements: &[Stmt]) -> Option<Replacement> {
    let (first, rest) = statements.split_first()?;
    let Expr::Block(None, inner) = first.as_expression()? else {
        return None;
    };
    let returns = matches!(inner.last()?.as_expression()?, Expr::Return(_));
    (returns && !rest.iter().any(Stmt::is_todo))
        .then(|| Replacement::of(statements.len(), inner.clone()))
}

#[test]
fn what_follows_a_block_that_returns_goes() {
    crate::port::tidy::check_body(
        "{ let size = measure(); return size + size; } 0",
        expect_test::expect![[r#"
            fn f() {
                let size = measure();
                size + size
            }
        "#]],
    );
}
