//! Nothing runs after a `panic!` or an `exit`. Java does not know that of `fail` and `System.exit`.

use crate::port::rust::{Expr, Macro, Replacement, Stmt};

pub fn tidy(statements: &[Stmt]) -> Option<Replacement> {
    let (first, rest) = statements.split_first()?;
    let stop = first.as_expression()?;
    let never_returns =
        matches!(stop, Expr::Macro(Macro::Panic, ..)) || stop.is_call("std::process::exit");
    (never_returns && !rest.iter().all(Stmt::is_comment))
        .then(|| Replacement::of(statements.len(), [first.clone()]))
}

#[test]
fn what_follows_an_exit_goes() {
    crate::port::tidy::check_body(
        "if is_done() { std::process::exit(0); show(); } show();",
        expect_test::expect![[r#"
            fn f() {
                if is_done() {
                    std::process::exit(0);
                }
                show();
            }
        "#]],
    );
}
