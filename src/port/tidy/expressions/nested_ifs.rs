//! An `if` that holds only another `if` joins it, with `&&` or as `else if`.

use crate::port::rust::{Expr, Operator};

pub fn tidy(value: &Expr) -> Option<Expr> {
    let Expr::If(test, then, otherwise) = value else {
        return None;
    };
    if let Some(otherwise) = otherwise {
        let inner = otherwise
            .inside_braces()
            .filter(|inner| matches!(inner, Expr::If(..)))?;
        return Some(Expr::If(
            test.clone(),
            then.clone(),
            Some(Box::new(inner.clone())),
        ));
    }
    // Each side of `&&` ends its own borrows, just as each `if` did.
    if let [only] = &then[..]
        && let Expr::If(inner_test, inner_then, None) = only.as_expression()?
    {
        let both = test.clone().binary(Operator::And, (**inner_test).clone());
        return Some(Expr::If(Box::new(both), inner_then.clone(), None));
    }
    None
}

#[test]
fn an_if_with_an_else_is_not_joined() {
    crate::port::tidy::check_body(
        "if a || b { if let Some(c) = c { go(c); } }
         if a { if b { go(); } } else { if c { stop(); } }",
        expect_test::expect![[r#"
            fn f() {
                if (a || b) && let Some(c) = c {
                    go(c);
                }
                if a {
                    if b {
                        go();
                    }
                } else if c {
                    stop();
                }
            }
        "#]],
    );
}
