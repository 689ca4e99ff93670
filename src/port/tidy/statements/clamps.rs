//! Two tests that hold a variable between two constants become `clamp`.

use crate::port::rust::{Expr, Operator, Replacement, Stmt, integer};
use crate::port::tidy::Types;

pub fn tidy(statements: &[Stmt], types: &Types<'_>) -> Option<Replacement> {
    let Expr::If(first_test, first, Some(otherwise)) = statements[0].as_expression()? else {
        return None;
    };
    let Expr::If(second_test, second, None) = &**otherwise else {
        return None;
    };
    let (number, low) = limit(first_test, Operator::Less, first)?;
    let (again, high) = limit(second_test, Operator::Greater, second)?;
    // `clamp` panics if its limits are the wrong way round.
    (number == again && low <= high && types.is(number, "i32")).then(|| {
        let clamped = number
            .clone()
            .method("clamp", [integer(low), integer(high)]);
        Replacement::of(1, [number.clone().assign(clamped).with_semicolon()])
    })
}

/// The `place` and the `limit` of `if place < limit { place = limit; }`.
fn limit<'a>(test: &'a Expr, beyond: Operator, then: &[Stmt]) -> Option<(&'a Expr, i64)> {
    let (Expr::Binary(place, operator, limit), [only]) = (test, then) else {
        return None;
    };
    let resets = *only.as_expression()? == place.clone().assign((**limit).clone());
    (*operator == beyond && resets && place.is_plain_place())
        .then_some((place, limit.as_integer()?))
}

#[test]
fn a_number_is_clamped() {
    crate::port::tidy::check(
        "fn f(mut hp: i32) { if hp < 0 { hp = 0; } else if hp > 9 { hp = 9; } show(hp); }",
        expect_test::expect![[r#"
            fn f(mut hp: i32) {
                hp = hp.clamp(0, 9);
                show(hp);
            }
        "#]],
    );
}
