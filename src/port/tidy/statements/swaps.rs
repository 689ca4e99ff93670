//! Three statements that swap two places become `std::mem::swap`.

use crate::port::rust::{Access, Expr, Replacement, Stmt, call};

pub fn tidy(statements: &[Stmt]) -> Option<Replacement> {
    let [keep, overwrite, restore, rest @ ..] = statements else {
        return None;
    };
    let kept = keep.as_let().filter(|kept| kept.ty.is_none())?;
    let (spare, first) = (kept.pattern.as_variable()?, kept.value.as_ref()?);
    let (overwritten, second) = assignment(overwrite)?;
    let (restored, value) = assignment(restore)?;
    let is_swap = (overwritten, restored) == (first, second) && value.as_variable() == Some(spare);
    let are_variables = first.as_variable().is_some() && second.as_variable().is_some();
    let is_spare_needed = rest.iter().any(|statement| statement.mentions(spare));
    (is_swap && are_variables && first != second && !is_spare_needed).then(|| {
        let places = [first, second].map(|place| place.clone().borrowed(Access::Write));
        Replacement::of(3, [call("std::mem::swap", places).with_semicolon()])
    })
}

fn assignment(statement: &Stmt) -> Option<(&Expr, &Expr)> {
    match statement.as_expression()? {
        Expr::Assign(place, None, value) => Some((place, value)),
        _ => None,
    }
}

#[test]
fn two_variables_are_swapped() {
    crate::port::tidy::check_body(
        "let spare = start; start = end; end = spare;",
        expect_test::expect![[r#"
            fn f() {
                std::mem::swap(&mut start, &mut end);
            }
        "#]],
    );
}
