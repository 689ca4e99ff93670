//! A length needs no cast to be compared with a number. If that number is zero, it is `is_empty`.

use crate::port::rust::{Expr, Macro, Operator, Type};

pub fn tidy(value: &Expr) -> Option<Expr> {
    use Operator::*;

    match value {
        Expr::Macro(Macro::AssertEq | Macro::AssertNe, operands, _) => {
            let length = uncast(&operands[0], &operands[1])?;
            Some(value.with_argument(0, length.clone()))
        }
        Expr::Binary(
            length,
            operator @ (Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual),
            limit,
        ) => {
            if let Some(length) = uncast(length, limit) {
                return Some(length.clone().binary(*operator, (**limit).clone()));
            }
            let is_empty = length.receiver_of("len")?.clone().method("is_empty", []);
            match (operator, limit.as_integer()?) {
                (Equal | LessOrEqual, 0) | (Less, 1) => Some(is_empty),
                (NotEqual | Greater, 0) | (GreaterOrEqual, 1) => Some(is_empty.negated()),
                _ => None,
            }
        }
        _ => None,
    }
}

/// The `x.len()` of `x.len() as i32`, if the `other` side can be a `usize` too.
fn uncast<'a>(length: &'a Expr, other: &Expr) -> Option<&'a Expr> {
    let Expr::Cast(length, ty) = length else {
        return None;
    };
    let is_length = length.is_method("len") && *ty == Type::named("i32");
    (is_length && other.as_integer()? >= 0).then_some(length)
}

#[test]
fn only_zero_means_empty() {
    crate::port::tidy::check_body(
        "show((a.len() as i32) <= 0, a.len() >= 1, a.len() as i32 > 1, a.len() as i32 > -1);
         assert_eq!(a.len() as i32, 2);",
        expect_test::expect![[r#"
            fn f() {
                show(a.is_empty(), !a.is_empty(), a.len() > 1, a.len() as i32 > -1);
                assert_eq!(a.len(), 2);
            }
        "#]],
    );
}
