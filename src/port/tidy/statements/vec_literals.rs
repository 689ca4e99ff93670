//! A new list and the pushes that follow it become one `vec![..]`.

use crate::port::rust::{Expr, Let, Replacement, Stmt, StmtKind};
use crate::port::tidy::Signatures;

pub fn tidy(statements: &[Stmt], signatures: &Signatures) -> Option<Replacement> {
    let (first, rest) = statements.split_first()?;
    let declared = first.as_let()?;
    let name = declared.pattern.as_variable()?;
    declared.value.as_ref()?.arguments_of("Vec::new")?;

    let (mut comments, mut items, mut count) = (Vec::new(), Vec::new(), 1);
    for statement in rest {
        match pushed_item(name, statement) {
            // In one literal, a borrow for one item would last while the next is made.
            Some(item) if !signatures.may_borrow_a_cell(item) => items.push(item.clone()),
            None if statement.is_comment() && items.is_empty() => comments.push(statement.clone()),
            _ => break,
        }
        count += 1;
    }
    if items.is_empty() {
        return None;
    }
    let declaration = StmtKind::Let(Let {
        value: Some(Expr::Vec(items)),
        ..declared.clone()
    });
    Some(Replacement::of(
        count,
        comments.into_iter().chain([declaration.into()]),
    ))
}

fn pushed_item<'a>(list: &str, statement: &'a Stmt) -> Option<&'a Expr> {
    match statement.as_expression()?.as_method("push")? {
        (receiver, [item]) if receiver.as_variable() == Some(list) && !item.mentions(list) => {
            Some(item)
        }
        _ => None,
    }
}

#[test]
fn an_item_that_reads_the_list_is_still_pushed() {
    crate::port::tidy::check_body(
        "let mut sizes: Vec<usize> = Vec::new();
         sizes.push(1); sizes.push(2); sizes.push(sizes.len());",
        expect_test::expect![[r#"
            fn f() {
                let mut sizes: Vec<usize> = vec![1, 2];
                sizes.push(sizes.len());
            }
        "#]],
    );
}
