//! A list that is only looped over can be an array, which needs no allocation.

use crate::port::rust::{Expr, LoopHead};

pub fn tidy(value: &Expr) -> Option<Expr> {
    match value {
        Expr::Loop(label, head, body) if let LoopHead::For(item, items) = &**head => {
            let head = LoopHead::For(item.clone(), as_array(items)?);
            Some(Expr::Loop(label.clone(), Box::new(head), body.clone()))
        }
        Expr::MethodCall(list, method, arguments) if method.is("iter") || method.is("join") => {
            Some(as_array(list)?.invoke(method.clone(), arguments.clone()))
        }
        _ => None,
    }
}

/// The array with the items of a `vec![..]`.
pub fn as_array(list: &Expr) -> Option<Expr> {
    match list {
        Expr::Vec(items) => Some(Expr::Array(items.clone())),
        _ => None,
    }
}

#[test]
fn a_list_that_is_kept_stays_a_vec() {
    crate::port::tidy::check_body(
        "for size in vec![1, 2] { keep(vec![size], vec![3].iter()); }",
        expect_test::expect![[r#"
            fn f() {
                for size in [1, 2] {
                    keep(vec![size], [3].iter());
                }
            }
        "#]],
    );
}
