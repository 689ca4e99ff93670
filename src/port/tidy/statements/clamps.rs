//! An `if` that only holds a number within a limit becomes `max`, `min` or `clamp`.

use crate::port::rust::{Expr, Operator, Replacement, Stmt, integer};
use crate::port::tidy::Types;

pub fn tidy(statements: &[Stmt], types: &Types<'_>) -> Option<Replacement> {
    let Expr::If(test, then, otherwise) = statements[0].as_expression()? else {
        return None;
    };
    let (number, beyond, limit) = reset(test, then)?;
    let (method, limits) = match (beyond, otherwise.as_deref()) {
        (Operator::Less, None) => ("max", vec![limit]),
        (Operator::Greater, None) => ("min", vec![limit]),
        (Operator::Less, Some(Expr::If(test, then, None))) => match reset(test, then)? {
            // `clamp` panics if its limits are the wrong way round.
            (again, Operator::Greater, high) if again == number && limit <= high => {
                ("clamp", vec![limit, high])
            }
            _ => return None,
        },
        _ => return None,
    };
    types.is(number, "i32").then(|| {
        let held = number
            .clone()
            .method(method, limits.into_iter().map(integer));
        Replacement::of(1, [number.clone().assign(held).with_semicolon()])
    })
}

/// The parts of `if place < limit { place = limit; }`, whichever its comparison is.
fn reset<'a>(test: &'a Expr, then: &[Stmt]) -> Option<(&'a Expr, Operator, i64)> {
    let (Expr::Binary(place, beyond, limit), [only]) = (test, then) else {
        return None;
    };
    let resets = *only.as_expression()? == place.clone().assign((**limit).clone());
    (resets && place.is_plain_place()).then_some((place, *beyond, limit.as_integer()?))
}

#[test]
fn a_number_is_held_within_its_limits() {
    crate::port::tidy::check(
        "fn f(mut hp: i32, mut pow: i32) {
             if hp < 0 { hp = 0; } else if hp > 9 { hp = 9; }
             if pow < 1 { pow = 1; }
             show(hp, pow);
         }",
        expect_test::expect![[r#"
            fn f(mut hp: i32, mut pow: i32) {
                hp = hp.clamp(0, 9);
                pow = pow.max(1);
                show(hp, pow);
            }
        "#]],
    );
}
