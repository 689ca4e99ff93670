//! A `loop` that starts with `let Some(x) = next() else { break };` becomes a `while let`.

use crate::port::rust::{Expr, LoopHead};

pub fn tidy(value: &Expr) -> Option<Expr> {
    let Expr::Loop(label, head, body) = value else {
        return None;
    };
    let (first, rest) = body.split_first().filter(|_| **head == LoopHead::Forever)?;
    let test = first.as_let()?;
    let [leave] = test.otherwise.as_deref()? else {
        return None;
    };
    let Expr::Break(target, None) = leave.as_expression()? else {
        return None;
    };
    // What a `while let` borrows from a cell stays borrowed until the end of its body.
    let next = test.value.clone().filter(|next| !next.borrows_a_cell())?;
    (target.is_none() || target == label).then(|| {
        let head = LoopHead::While(Expr::Let(test.pattern.clone(), Box::new(next)));
        Expr::Loop(label.clone(), Box::new(head), rest.to_vec())
    })
}
