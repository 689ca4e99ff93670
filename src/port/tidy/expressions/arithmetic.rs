//! `x = x + 1` becomes `x += 1`, and `x * -1` becomes `-x`.

use crate::port::rust::{Expr, Literal, Operator, Prefix};

pub fn tidy(value: &Expr) -> Option<Expr> {
    match value {
        Expr::Assign(place, None, value) if place.is_plain_place() => compound(place, value),
        Expr::Binary(left, Operator::Multiply, right) => {
            let negative = |number: &Expr| Expr::Prefix(Prefix::Negate, Box::new(number.clone()));
            match (is_minus_one(left), is_minus_one(right)) {
                (true, false) => Some(negative(right)),
                (false, true) => Some(negative(left)),
                _ => None,
            }
        }
        _ => None,
    }
}

fn compound(place: &Expr, value: &Expr) -> Option<Expr> {
    use Operator::*;

    let Expr::Binary(left, operator, right) = value else {
        return None;
    };
    let other = match operator {
        And | Or | Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual => return None,
        _ if **left == *place => right,
        Add | Multiply if **right == *place => left,
        _ => return None,
    };
    // `x += y` reads `x` after it has evaluated `y`, so `y` must not be able to change it.
    let is_harmless = |part: &Expr| match part {
        Expr::Call(..) | Expr::Assign(..) => false,
        Expr::MethodCall(..) => part.is_method("len"),
        _ => true,
    };
    let assignment = || Expr::Assign(Box::new(place.clone()), Some(*operator), other.clone());
    other.all().all(is_harmless).then(assignment)
}

fn is_minus_one(value: &Expr) -> bool {
    matches!(
        value,
        Expr::Literal(Literal::Integer(-1) | Literal::F64(-1.0))
    ) || value.without_prefix(Prefix::Negate).is_some_and(|number| {
        matches!(
            number,
            Expr::Literal(Literal::Integer(1) | Literal::F64(1.0))
        )
    })
}

#[test]
fn a_call_could_change_the_place_first() {
    crate::port::tidy::check_body(
        "a = a - b * -1; a = b + a; a = b - a; self.a = self.a + self.next();",
        expect_test::expect![[r#"
            fn f() {
                a -= -b;
                a += b;
                a = b - a;
                self.a = self.a + self.next();
            }
        "#]],
    );
}
