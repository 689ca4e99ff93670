//! `i32::max(a, b)` becomes `a.max(b)`. That needs rustc to know the type of `a` already.

use crate::port::rust::{Expr, Type};
use crate::port::tidy::Types;

#[rustfmt::skip]
const METHODS: [&str; 22] = [
    "abs", "acos", "asin", "atan", "atan2", "cbrt", "ceil", "cos", "exp", "floor", "hypot", "ln",
    "log10", "max", "min", "powf", "signum", "sin", "sqrt", "tan", "to_degrees", "to_radians",
];

/// Whether a number has a method of this name, which gives a number of the same type.
pub fn keeps_its_type(name: &str) -> bool {
    METHODS.contains(&name)
}

pub fn tidy(value: &Expr, types: &Types<'_>) -> Option<Expr> {
    let Expr::Call(function, arguments) = value else {
        return None;
    };
    let Expr::Path(path) = &**function else {
        return None;
    };
    let (name, mut arguments) = (path.last_name(), arguments.clone());
    let number = ["i32", "i64", "f32", "f64"]
        .into_iter()
        .find(|&ty| path.segments[0].name == ty)?;
    if ["max", "min"].contains(&name) && matches!(arguments[..], [Expr::Literal(_), _]) {
        arguments.reverse();
    }
    let (first, rest) = arguments.split_first()?;
    let is_certain = types.of(first) == Some(Type::named(number));
    (keeps_its_type(name) && is_certain).then(|| first.clone().method(name, rest.to_vec()))
}

#[test]
fn a_number_of_unknown_type_keeps_the_path() {
    crate::port::tidy::check(
        "fn f(hp: i32, x: f64) { let guess = 2; show(i32::max(0, hp), f64::sqrt(x * x), i32::abs(guess)) }",
        expect_test::expect![[r#"
            fn f(hp: i32, x: f64) {
                let guess = 2;
                show(hp.max(0), (x * x).sqrt(), i32::abs(guess))
            }
        "#]],
    );
}
