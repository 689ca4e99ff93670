//! A chain of `if`s that compare one place with constants becomes a `match`.

use crate::port::rust::{Arm, Expr, Literal, Operator, Pattern, block};
use crate::port::tidy::Signatures;

pub fn tidy(chain: &Expr, signatures: &Signatures) -> Option<Expr> {
    let Expr::If(test, ..) = chain else {
        return None;
    };
    let (subject, _) = comparison(test)?;
    let (mut arms, mut rest) = (Vec::new(), Some(chain));
    while let Some(Expr::If(test, then, otherwise)) = rest
        && let Some((compared, constants)) = comparison(test)
        && compared == subject
    {
        arms.push((constants, Expr::of_block(then.clone())));
        rest = otherwise.as_deref();
    }
    // The end of the chain has been tidied first, so it may be a `match` already.
    let mut fallback = rest.cloned();
    if let Some(Expr::Match(compared, later)) = rest
        && **compared == *subject
        && later.iter().all(|arm| arm.guard.is_none())
    {
        fallback = None;
        for Arm { pattern, body, .. } in later.iter().cloned() {
            match pattern {
                Pattern::Wildcard => {
                    fallback = Some(body).filter(|body| *body != block(Vec::new()))
                }
                Pattern::Or(constants) => arms.push((constants, body)),
                constant => arms.push((vec![constant], body)),
            }
        }
    }
    as_match(subject, arms, fallback, signatures)
}

fn as_match(
    subject: &Expr,
    arms: Vec<(Vec<Pattern>, Expr)>,
    fallback: Option<Expr>,
    signatures: &Signatures,
) -> Option<Expr> {
    let constants: Vec<&Pattern> = arms.iter().flat_map(|(constants, _)| constants).collect();
    let variant_count = |constant: &Pattern| match constant {
        Pattern::Path(variant) => signatures.variant_count(variant),
        _ => None,
    };
    let is_literal = |constant: &&Pattern| matches!(constant, Pattern::Literal(_));
    let are_variants = constants
        .iter()
        .all(|constant| variant_count(constant).is_some());
    let is_long =
        are_variants && arms.len() >= 2 || constants.iter().all(is_literal) && arms.len() >= 3;
    let has_repeats = (1..constants.len()).any(|at| constants[..at].contains(&constants[at]));
    let is_complete = variant_count(constants[0]) == Some(constants.len());
    // rustc would warn of an arm that nothing can reach.
    if !is_long || has_repeats || is_complete && fallback.is_some() {
        return None;
    }
    let last = Arm::new(Pattern::Wildcard, fallback.unwrap_or(block(Vec::new())));
    let arms = arms
        .into_iter()
        .map(|(constants, body)| Arm::new(Pattern::any_of(constants), body));
    Some(
        subject
            .clone()
            .matched(arms.chain((!is_complete).then_some(last))),
    )
}

/// The `place` and the constants of `place == A || place == B`.
fn comparison(test: &Expr) -> Option<(&Expr, Vec<Pattern>)> {
    match test {
        Expr::Binary(left, Operator::Or, right) => {
            let ((place, first), (again, second)) = (comparison(left)?, comparison(right)?);
            (place == again).then(|| (place, [first, second].concat()))
        }
        Expr::Binary(place, Operator::Equal, constant) if is_only_a_read(place) => {
            let pattern = match &**constant {
                Expr::Path(path) => Pattern::Path(path.clone()),
                Expr::Literal(literal @ (Literal::Integer(_) | Literal::Char(_))) => {
                    Pattern::Literal(literal.clone())
                }
                _ => return None,
            };
            Some((place, vec![pattern]))
        }
        _ => None,
    }
}

/// Whether reading it once is the same as reading it for each test.
fn is_only_a_read(place: &Expr) -> bool {
    match place.as_method("get") {
        Some((cell, [])) => cell.is_plain_place(),
        _ => place.is_plain_place(),
    }
}

#[test]
fn a_chain_over_one_variable_is_a_match() {
    crate::port::tidy::check_body(
        "if n == 1 { a(); } else if n == 2 || n == 3 { b(); } else if n == 4 { c(); } else if n == 5 { d(); }
         if n == 1 { a(); } else if m == 2 { b(); } else if n == 3 { c(); }",
        expect_test::expect![[r#"
            fn f() {
                match n {
                    1 => {
                        a();
                    }
                    2 | 3 => {
                        b();
                    }
                    4 => {
                        c();
                    }
                    5 => {
                        d();
                    }
                    _ => {}
                }
                if n == 1 {
                    a();
                } else if m == 2 {
                    b();
                } else if n == 3 {
                    c();
                }
            }
        "#]],
    );
}
