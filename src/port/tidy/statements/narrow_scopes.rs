//! A variable without a first value, which only one `if` or one loop needs, is declared in there.

use crate::port::rust::{Block, Expr, LoopHead, Replacement, Stmt};

pub fn tidy(statements: &[Stmt]) -> Option<Replacement> {
    let (declaration, rest) = statements.split_first()?;
    let declared = declaration
        .as_let()
        .filter(|declared| declared.value.is_none())?;
    let name = declared.pattern.as_variable()?;
    let mut users = (0..rest.len()).filter(|&at| rest[at].mentions(name));
    let (Some(at), None) = (users.next(), users.next()) else {
        return None;
    };
    let inside = moved_into(rest[at].as_value()?, declaration, name)?;
    let user = Stmt {
        origin: rest[at].origin,
        ..inside.without_semicolon()
    };
    Some(Replacement::of(
        at + 2,
        rest[..at].iter().cloned().chain([user]),
    ))
}

/// `code`, with the `declaration` of `name` in each of its blocks that needs it.
fn moved_into(code: &Expr, declaration: &Stmt, name: &str) -> Option<Expr> {
    let declaring = |block: &Block| {
        let is_needed = block.iter().any(|statement| statement.mentions(name));
        let mut block = block.clone();
        block.splice(..0, is_needed.then(|| declaration.clone()));
        block
    };
    match code {
        _ if !code.mentions(name) => Some(code.clone()),
        Expr::Block(None, block) => Some(Expr::Block(None, declaring(block))),
        Expr::If(test, then, otherwise) if !test.mentions(name) => {
            let otherwise = match otherwise {
                Some(branch) => Some(Box::new(moved_into(branch, declaration, name)?)),
                None => None,
            };
            Some(Expr::If(test.clone(), declaring(then), otherwise))
        }
        // No round can read what the one before has left, because the first would have no value.
        Expr::Loop(label, head, body) => match &**head {
            LoopHead::While(first) | LoopHead::For(_, first) if first.mentions(name) => None,
            _ => Some(Expr::Loop(label.clone(), head.clone(), declaring(body))),
        },
        _ => None,
    }
}

#[test]
fn each_branch_gets_a_variable_of_its_own() {
    crate::port::tidy::check_body(
        "let mut damage: i32;
         if is_strong { damage = 9; hit(damage); } else if is_weak { damage = 1; hit(damage); }",
        expect_test::expect![[r#"
            fn f() {
                if is_strong {
                    let damage: i32 = 9;
                    hit(damage);
                } else if is_weak {
                    let damage: i32 = 1;
                    hit(damage);
                }
            }
        "#]],
    );
}
