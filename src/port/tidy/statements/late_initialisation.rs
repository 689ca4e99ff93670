//! A variable is declared where it gets its value. An `if` or a `match` that only chooses that
//! value becomes the value.

use crate::port::rust::{Arm, Block, Expr, Let, Macro, Replacement, Stmt, StmtKind};

pub fn tidy(statements: &[Stmt]) -> Option<Replacement> {
    let (first, rest) = statements.split_first()?;
    let declared = first.as_let()?;
    let name = declared.pattern.as_variable()?;
    if !declared.value.as_ref().is_none_or(is_placeholder) {
        return None;
    }
    let (skipped, assignment) = rest.iter().enumerate().find(|(_, statement)| {
        statement.mentions(name)
            || statement
                .as_let()
                .is_some_and(|other| other.pattern == declared.pattern)
    })?;
    let assigning = assignment.as_expression()?;
    let value = value_for(name, assigning).filter(|value| !value.mentions(name))?;
    let is_the_blocks_value = skipped + 1 == rest.len() && assignment.as_value().is_some();
    if is_the_blocks_value {
        return None;
    }
    let declaration = Stmt {
        kind: StmtKind::Let(Let {
            value: Some(value),
            ..declared.clone()
        }),
        origin: assignment.origin,
    };
    let before = rest[..skipped].iter().cloned();
    Some(Replacement::of(skipped + 2, before.chain([declaration])))
}

/// Whether it is a first value that can be left out, because making it does nothing.
fn is_placeholder(value: &Expr) -> bool {
    match value {
        Expr::Literal(_) => true,
        Expr::Path(path) => path.is("None"),
        _ => value.is_call("String::new") || value.is_call("Vec::new"),
    }
}

/// `code` as a value, if each way through it ends by assigning to the variable `name`.
fn value_for(name: &str, code: &Expr) -> Option<Expr> {
    match code {
        Expr::Assign(place, None, value) if place.as_variable() == Some(name) => {
            Some((**value).clone())
        }
        Expr::Block(None, block) => block_for(name, block).map(Expr::of_block),
        Expr::If(test, then, Some(otherwise)) => {
            let otherwise = Box::new(value_for(name, otherwise)?);
            Some(Expr::If(
                test.clone(),
                block_for(name, then)?,
                Some(otherwise),
            ))
        }
        Expr::Match(subject, arms) => {
            let arm_for = |arm: &Arm| {
                let body = value_for(name, &arm.body)?;
                Some(Arm {
                    body,
                    ..arm.clone()
                })
            };
            let arms: Option<Vec<Arm>> = arms.iter().map(arm_for).collect();
            Some(Expr::Match(subject.clone(), arms?))
        }
        _ => None,
    }
}

fn block_for(name: &str, block: &[Stmt]) -> Option<Block> {
    let (last, before) = block.split_last()?;
    match last.as_expression()? {
        Expr::Return(_) | Expr::Macro(Macro::Panic | Macro::Unreachable, ..) => {
            Some(block.to_vec())
        }
        code => {
            let kind = StmtKind::Value(value_for(name, code)?);
            Some([before, &[Stmt { kind, ..*last }]].concat())
        }
    }
}

#[test]
fn every_branch_must_give_a_value() {
    crate::port::tidy::check_body(
        "let size: i32; warn(); if is_big { size = 9; } else { log(); size = 1; }
         let mut sign = 0; match size { 0 => { return; } _ => { sign = 1; } }
         let mut bonus = 0; if is_big { bonus = 5; }
         let mut total = 0; total = total + size;
         show(sign, bonus, total);",
        expect_test::expect![[r#"
            fn f() {
                warn();
                let size: i32 = if is_big {
                    9
                } else {
                    log();
                    1
                };
                let sign = match size {
                    0 => return,
                    _ => 1,
                };
                let mut bonus = 0;
                if is_big {
                    bonus = 5;
                }
                let mut total = 0;
                total += size;
                show(sign, bonus, total);
            }
        "#]],
    );
}
