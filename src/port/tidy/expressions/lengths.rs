//! A length that is compared with zero becomes `is_empty`.

use crate::port::rust::{Expr, Operator};

pub fn tidy(value: &Expr) -> Option<Expr> {
    use Operator::*;

    let Expr::Binary(length, operator, limit) = value else {
        return None;
    };
    let collection = match &**length {
        Expr::Cast(length, _) => length.receiver_of("len")?,
        length => length.receiver_of("len")?,
    };
    let is_empty = collection.clone().method("is_empty", []);
    match (operator, limit.as_integer()?) {
        (Equal | LessOrEqual, 0) | (Less, 1) => Some(is_empty),
        (NotEqual | Greater, 0) | (GreaterOrEqual, 1) => Some(is_empty.negated()),
        _ => None,
    }
}

#[test]
fn only_zero_means_empty() {
    crate::port::tidy::check_body(
        "show((a.len() as i32) <= 0, a.len() >= 1, a.len() > 1)",
        expect_test::expect![[r#"
            fn f() {
                show(a.is_empty(), !a.is_empty(), a.len() > 1)
            }
        "#]],
    );
}
