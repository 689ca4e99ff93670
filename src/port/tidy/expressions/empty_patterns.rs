//! `if let Some(_) = option` becomes `if option.is_some()`, and likewise for a `Result`.

use crate::port::rust::{Expr, Pattern};

pub fn tidy(value: &Expr) -> Option<Expr> {
    match value {
        // The borrow in an `if let` lasts through its block, but nothing there can be using it.
        Expr::Let(pattern, option) if *pattern == Pattern::Wildcard.inside("Some") => {
            Some(option.clone().method("is_some", []))
        }
        Expr::Let(pattern, result) if *pattern == Pattern::Wildcard.inside("Err") => {
            Some(result.clone().method("is_err", []))
        }
        Expr::Let(pattern, result) if *pattern == Pattern::UNIT.inside("Ok") => {
            Some(result.clone().method("is_ok", []))
        }
        Expr::Matches(result, pattern, None) if *pattern == Pattern::Wildcard.inside("Err") => {
            Some(result.clone().method("is_err", []))
        }
        _ => None,
    }
}

#[test]
fn a_value_that_is_not_used_is_only_tested_for() {
    crate::port::tidy::check_body(
        "if let Some(card) = &slot { count += 1; }",
        expect_test::expect![[r#"
            fn f() {
                if slot.is_some() {
                    count += 1;
                }
            }
        "#]],
    );
}
