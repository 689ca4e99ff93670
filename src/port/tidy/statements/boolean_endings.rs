//! A function that ends with `if test { return true; } false` ends with the test itself.

use crate::port::rust::{Expr, Item, Node, Stmt, StmtKind, boolean};

pub fn tidy(item: &mut Item) {
    if let Some(Node::Block(body)) = item.code_mut()
        && let [.., early, last] = &body[..]
        && let Some(test) = only_test(early, last)
    {
        body.pop();
        let at = body.len() - 1;
        body[at].kind = StmtKind::Value(test);
    }
}

fn only_test(early: &Stmt, last: &Stmt) -> Option<Expr> {
    let Expr::If(test, then, None) = early.as_expression()? else {
        return None;
    };
    let otherwise = last.as_value()?.as_boolean()?;
    let [only] = &then[..] else { return None };
    if test.has_let() || *only.as_expression()? != boolean(!otherwise).returned() {
        return None;
    }
    let test = (**test).clone();
    Some(if otherwise { test.negated() } else { test })
}

#[test]
fn the_test_is_the_result() {
    crate::port::tidy::check_body(
        "if is_dead { return false; } if a == b { return false; } true",
        expect_test::expect![[r#"
            fn f() {
                if is_dead {
                    return false;
                }
                a != b
            }
        "#]],
    );
}
