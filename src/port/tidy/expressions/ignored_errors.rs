//! An error that no arm looks at need not be converted first.

use crate::port::rust::{Arm, Expr, Pattern};

pub fn tidy(value: &Expr) -> Option<Expr> {
    match value {
        Expr::Match(subject, arms) if arms.iter().all(ignores_the_error) => Some(
            subject
                .receiver_of("map_err")?
                .clone()
                .matched(arms.clone()),
        ),
        // `|message| Error::Bad(message)` is `Error::Bad`.
        _ => match value.as_method("map_err")? {
            (_, [Expr::Closure(closure)])
                if let Expr::Call(variant, arguments) = &closure.body
                    && arguments[0].as_variable().is_some() =>
            {
                Some(value.with_argument(0, (**variant).clone()))
            }
            _ => None,
        },
    }
}

fn ignores_the_error(arm: &Arm) -> bool {
    matches!(&arm.pattern, Pattern::Variant(path, inner)
        if path.is("Ok") || inner[..] == [Pattern::Wildcard])
}

#[test]
fn an_error_that_is_shown_is_converted() {
    crate::port::tidy::check_body(
        "match parse().map_err(|text| Error::Bad(text)) { Ok(n) => show(n), Err(_) => show(0) }
         match parse().map_err(|text| Error::Bad(text)) { Ok(n) => show(n), Err(e) => show(e) }",
        expect_test::expect![[r#"
            fn f() {
                match parse() {
                    Ok(n) => show(n),
                    Err(_) => show(0),
                }
                match parse().map_err(Error::Bad) {
                    Ok(n) => show(n),
                    Err(e) => show(e),
                }
            }
        "#]],
    );
}
