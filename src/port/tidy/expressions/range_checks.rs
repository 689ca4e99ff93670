//! Two comparisons of one variable with constants become one test of a range.

use crate::port::rust::{Access, Expr, Operator, inclusive_range, range};
use crate::port::tidy::Types;

pub fn tidy(value: &Expr, types: &Types<'_>) -> Option<Expr> {
    let Expr::Binary(left, joint @ (Operator::And | Operator::Or), right) = value else {
        return None;
    };
    match &**left {
        // `a || b || c` is `(a || b) || c`, and the pair may be `b` and `c`.
        Expr::Binary(earlier, operator, middle) if operator == joint => Some(
            earlier
                .clone()
                .binary(*joint, range_check(middle, *joint, right, types)?),
        ),
        _ => range_check(left, *joint, right, types),
    }
}

fn range_check(first: &Expr, joint: Operator, second: &Expr, types: &Types<'_>) -> Option<Expr> {
    in_order(first, joint, second, types).or_else(|| in_order(second, joint, first, types))
}

fn in_order(lower: &Expr, joint: Operator, upper: &Expr, types: &Types<'_>) -> Option<Expr> {
    use Operator::*;

    let (Expr::Binary(subject, above, low), Expr::Binary(again, below, high)) = (lower, upper)
    else {
        return None;
    };
    let is_constant = |bound: &Expr| matches!(bound, Expr::Literal(_) | Expr::Path(_));
    if subject != again
        || subject.as_variable().is_none()
        || !is_constant(low)
        || !is_constant(high)
    {
        return None;
    }
    // NaN is outside every range, although it is neither below nor above it.
    if joint == Or
        && ![subject, low, high]
            .iter()
            .any(|number| types.is_whole(number))
    {
        return None;
    }
    let (low, high) = ((**low).clone(), (**high).clone());
    let allowed = match (above, joint, below) {
        (GreaterOrEqual, And, LessOrEqual) | (Less, Or, Greater) => inclusive_range(low, high),
        (GreaterOrEqual, And, Less) | (Less, Or, GreaterOrEqual) => range(Some(low), Some(high)),
        _ => return None,
    };
    let is_inside = allowed.method("contains", [subject.clone().borrowed(Access::Read)]);
    Some(if joint == And {
        is_inside
    } else {
        is_inside.negated()
    })
}

#[test]
fn a_number_that_may_be_nan_keeps_its_comparisons() {
    crate::port::tidy::check_body(
        "show(row < 0 || row > 7 || column < 0 || column >= 8, x >= 0.0 && x < 1.0, x < 0.0 || x > 1.0)",
        expect_test::expect![[r#"
            fn f() {
                show(!(0..=7).contains(&row) || !(0..8).contains(&column), (0.0..1.0).contains(&x), x < 0.0 || x > 1.0)
            }
        "#]],
    );
}
