//! A counter that runs up to a length, and is only used as an index, is a `usize`.

use crate::port::rust::{self, Expr, LoopHead, Node, Operator, Piece, Stmt, Type};
use crate::port::tidy::Signatures;
use crate::port::tidy::variables::free::declared_in;

pub fn tidy(value: &Expr, signatures: &Signatures) -> Option<Expr> {
    let Expr::Loop(label, head, body) = value else {
        return None;
    };
    let LoopHead::For(
        pattern,
        Expr::Range {
            start: Some(start),
            end: Some(end),
            is_inclusive: false,
        },
    ) = &**head
    else {
        return None;
    };
    let (counter, length) = (
        pattern.as_variable()?,
        uncast(end, "i32").filter(|length| length.is_method("len"))?,
    );
    start
        .as_integer()
        .filter(|&first| first >= 0 && !declared_in(body, signatures).contains(counter))?;

    let parts = || body.iter().flat_map(Stmt::all);
    let is_index =
        |part: &&Expr| uncast(part, "usize").is_some_and(|number| is_position(number, counter));
    let shown = parts().flat_map(|part| match part {
        Expr::Macro(_, _, pieces) => &pieces[..],
        _ => &[],
    });
    let harmless = parts().filter(is_index).count()
        + shown
            .filter_map(Piece::value)
            .filter(|number| is_position(number, counter))
            .count();
    if harmless
        != parts()
            .filter(|part| part.as_variable() == Some(counter))
            .count()
    {
        return None;
    }

    let mut body = body.clone();
    Node::Block(&mut body).walk(&mut |node| {
        if let Node::Expr(part) = node
            && let Some(number) =
                uncast(part, "usize").filter(|number| is_position(number, counter))
        {
            *part = number.clone();
        }
    });
    let positions = rust::range(Some((**start).clone()), Some(length.clone()));
    Some(Expr::Loop(
        label.clone(),
        Box::new(LoopHead::For(pattern.clone(), positions)),
        body,
    ))
}

/// Whether `number` is the `counter`, or a little more.
fn is_position(number: &Expr, counter: &str) -> bool {
    match number {
        Expr::Binary(left, Operator::Add, step) => {
            is_position(left, counter) && step.as_integer().is_some_and(|step| step >= 0)
        }
        _ => number.as_variable() == Some(counter),
    }
}

fn uncast<'a>(value: &'a Expr, to: &'static str) -> Option<&'a Expr> {
    match value {
        Expr::Cast(number, ty) if *ty == Type::named(to) => Some(number),
        _ => None,
    }
}

#[test]
fn a_counter_that_is_also_a_number_stays_one() {
    crate::port::tidy::check_body(
        "for i in 1..a.len() as i32 { show(a[i as usize], b[(i + 1) as usize]); } for i in 1..a.len() as i32 { show(a[i as usize] * i); }",
        expect_test::expect![[r#"
            fn f() {
                for (i, item) in a.iter().enumerate().skip(1) {
                    show(*item, b[i + 1]);
                }
                for i in 1..a.len() as i32 {
                    show(a[i as usize] * i);
                }
            }
        "#]],
    );
}
