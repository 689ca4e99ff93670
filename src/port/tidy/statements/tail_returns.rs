//! The last thing that a function or a closure does needs no `return`.

use crate::port::rust::{Block, Expr, Item, Node, StmtKind};

pub fn tidy(item: &mut Item) {
    if let Some(Node::Block(body)) = item.code_mut() {
        tidy_block(body);
    }
    item.for_each_node(|node| {
        if let Node::Expr(Expr::Closure(closure)) = node {
            tidy_tail(&mut closure.body);
        }
    });
}

fn tidy_block(block: &mut Block) {
    let Some(last) = block.iter().rposition(|statement| !statement.is_comment()) else {
        return;
    };
    match &mut block[last].kind {
        StmtKind::Effect(Expr::Return(Some(value))) => {
            block[last].kind = StmtKind::Value((**value).clone());
        }
        StmtKind::Effect(Expr::Return(None)) => {
            block.remove(last);
        }
        StmtKind::Value(value) => tidy_tail(value),
        _ => {}
    }
}

fn tidy_tail(tail: &mut Expr) {
    match tail {
        Expr::Return(Some(value)) => *tail = (**value).clone(),
        Expr::Block(None, block) => tidy_block(block),
        Expr::If(_, then, otherwise) => {
            tidy_block(then);
            if let Some(otherwise) = otherwise {
                tidy_tail(otherwise);
            }
        }
        Expr::Match(_, arms) => {
            for arm in arms {
                tidy_tail(&mut arm.body);
            }
        }
        _ => {}
    }
}

#[test]
fn only_an_early_return_stays() {
    crate::port::tidy::check_body(
        "if is_empty { return 0; } match size { 1 => { return 1; } _ => return 2 }",
        expect_test::expect![[r#"
            fn f() {
                if is_empty {
                    return 0;
                }
                match size {
                    1 => 1,
                    _ => 2,
                }
            }
        "#]],
    );
}
