//! Simplifies comparisons: `!(a == b)`, `&a == &b`, `Ord::cmp(&a, &b) as i32 > 0` and `text == ""`.

use crate::port::rust::{Access, Expr, Operator, Prefix};
use crate::port::tidy::Types;

pub fn tidy(value: &Expr, types: &Types<'_>) -> Option<Expr> {
    if let Some(test) = value.without_prefix(Prefix::Not) {
        return Some(opposite(test, types)).filter(|simpler| simpler != value);
    }
    if let Some(test) = without_sign(value) {
        return Some(test);
    }
    let Expr::Binary(left, operator @ (Operator::Equal | Operator::NotEqual), right) = value else {
        return None;
    };
    if right.as_text() == Some("") {
        let is_empty = left.clone().method("is_empty", []);
        return Some(if *operator == Operator::Equal {
            is_empty
        } else {
            is_empty.negated()
        });
    }
    let [left, right] = [left, right].map(|side| side.without_prefix(Prefix::Borrow(Access::Read)));
    Some(left?.clone().binary(*operator, right?.clone()))
}

/// `Ord::cmp(&a, &b) as i32 > 0` is `a > b`.
fn without_sign(value: &Expr) -> Option<Expr> {
    let Expr::Binary(sign, operator, zero) = value else {
        return None;
    };
    let Expr::Cast(order, _) = &**sign else {
        return None;
    };
    let test = match operator {
        _ if zero.as_integer() != Some(0) => return None,
        Operator::Equal => "is_eq",
        Operator::NotEqual => "is_ne",
        Operator::Less => "is_lt",
        Operator::LessOrEqual => "is_le",
        Operator::Greater => "is_gt",
        Operator::GreaterOrEqual => "is_ge",
        _ => return None,
    };
    // `==` would run `equals`, and not `compareTo`.
    if let Some([left, right]) = order.arguments_of("Ord::cmp")
        && !matches!(test, "is_eq" | "is_ne")
        && let [Some(left), Some(right)] =
            [left, right].map(|side| side.without_prefix(Prefix::Borrow(Access::Read)))
    {
        return Some(left.clone().binary(*operator, right.clone()));
    }
    (order.is_call("Ord::cmp") || order.is_call("java::compare_doubles"))
        .then(|| order.clone().method(test, []))
}

/// The test that holds exactly when `test` does not.
fn opposite(test: &Expr, types: &Types<'_>) -> Expr {
    use Operator::*;

    let Expr::Binary(left, operator, right) = test else {
        return test.clone().negated();
    };
    let operator = match operator {
        Equal => NotEqual,
        NotEqual => Equal,
        // NaN is neither less than a number, nor greater or equal.
        _ if !types.is_whole(left) && !types.is_whole(right) => return test.clone().negated(),
        Less => GreaterOrEqual,
        LessOrEqual => Greater,
        Greater => LessOrEqual,
        GreaterOrEqual => Less,
        _ => return test.clone().negated(),
    };
    Expr::Binary(left.clone(), operator, right.clone())
}

#[test]
fn an_order_is_turned_round_only_where_there_is_no_nan() {
    crate::port::tidy::check_body(
        r#"show(!(a == b), !(a > 0), !(a > b), &a == &b, name != "")"#,
        expect_test::expect![[r#"
            fn f() {
                show(a != b, a <= 0, !(a > b), a == b, !name.is_empty())
            }
        "#]],
    );
}

#[test]
fn an_order_needs_no_sign() {
    crate::port::tidy::check_body(
        "show(Ord::cmp(&a, &b) as i32 > 0, Ord::cmp(&a, &b) as i32 == 0, Ord::cmp(&a, &b) as i32 + 0)",
        expect_test::expect![[r#"
            fn f() {
                show(a > b, Ord::cmp(&a, &b).is_eq(), Ord::cmp(&a, &b) as i32 + 0)
            }
        "#]],
    );
}
