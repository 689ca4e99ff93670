//! A `match` of which only one arm does anything becomes an `if let`.

use crate::port::rust::{Expr, Literal, Operator, Pattern, only_if};

pub fn tidy(value: &Expr) -> Option<Expr> {
    let Expr::Match(subject, arms) = value else {
        return None;
    };
    let arm = match &arms[..] {
        [arm, other] if other.is_idle() && catches_the_rest(&other.pattern, &arm.pattern) => arm,
        [other, arm] if other.is_idle() && are_ok_and_err(&other.pattern, &arm.pattern) => arm,
        _ => return None,
    };
    let (None, Expr::Block(None, body)) = (&arm.guard, &arm.body) else {
        return None;
    };
    let test = match &arm.pattern {
        Pattern::Literal(literal @ (Literal::Integer(_) | Literal::Char(_))) => subject
            .clone()
            .binary(Operator::Equal, Expr::Literal(literal.clone())),
        pattern => Expr::Let(pattern.clone(), subject.clone()),
    };
    (!body.is_empty()).then(|| only_if(test, body.clone()))
}

fn catches_the_rest(last: &Pattern, first: &Pattern) -> bool {
    *last == Pattern::Wildcard || are_ok_and_err(first, last)
}

fn are_ok_and_err(first: &Pattern, second: &Pattern) -> bool {
    matches!((first, second), (Pattern::Variant(ok, _), Pattern::Variant(err, _))
        if ok.is("Ok") && err.is("Err"))
}

#[test]
fn an_arm_that_does_nothing_is_left_out() {
    crate::port::tidy::check_body(
        "match outcome { Ok(()) => {} Err(error) => { warn(error); } }
         match outcome { Ok(()) => {} Err(error) => { stop(); } }
         match choice { 1 => { go(); } _ => {} }",
        expect_test::expect![[r#"
            fn f() {
                if let Err(error) = outcome {
                    warn(error);
                }
                if outcome.is_err() {
                    stop();
                }
                if choice == 1 {
                    go();
                }
            }
        "#]],
    );
}
