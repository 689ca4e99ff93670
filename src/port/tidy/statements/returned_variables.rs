//! A variable that is declared only to be the value of its block is not needed.

use crate::port::rust::{Expr, Item, ItemKind, Replacement, Stmt, StmtKind};

/// The variable that a function returns has its type from the signature.
pub fn drop_result_type(item: &mut Item) {
    if let ItemKind::Function(signature, Some(body)) = &mut item.kind
        && let [.., declaration, last] = &mut body[..]
        && let StmtKind::Let(declared) = &mut declaration.kind
        && last
            .as_value()
            .and_then(Expr::as_variable)
            .is_some_and(|name| declared.pattern.as_variable() == Some(name))
    {
        declared.ty.take_if(|ty| *ty == signature.result);
    }
}

pub fn tidy(statements: &[Stmt]) -> Option<Replacement> {
    let [declaration, last] = statements else {
        return None;
    };
    // A declared type may convert the value, or tell rustc what it is.
    let declared = declaration
        .as_let()
        .filter(|declared| declared.ty.is_none())?;
    let is_returned = last.as_value()?.as_variable()? == declared.pattern.as_variable()?;
    let value = declared.value.as_ref().filter(|_| is_returned)?;
    Some(Replacement::of(2, value.clone().into_block()))
}

#[test]
fn the_value_takes_the_place_of_its_name() {
    crate::port::tidy::check_body(
        "let area = width * height; area",
        expect_test::expect![[r#"
        fn f() {
            width * height
        }
    "#]],
    );
}
