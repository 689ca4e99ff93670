//! A variable that only counts the rounds of a `for` loop comes from the loop itself.

use crate::port::rust::{
    Expr, LoopHead, Operator, Pattern, Piece, Prefix, Replacement, Stmt, integer, range, variable,
};

pub fn tidy(statements: &[Stmt]) -> Option<Replacement> {
    let (first, rest) = statements.split_first()?;
    let declared = first.as_let().filter(|declared| declared.ty.is_none())?;
    let counter = declared.pattern.as_variable()?;
    let start = declared.value.as_ref()?.as_integer()?;

    let skipped = rest
        .iter()
        .position(|statement| statement.mentions(counter))?;
    let Expr::Loop(label, head, body) = rest[skipped].as_expression()? else {
        return None;
    };
    let LoopHead::For(item, items) = &**head else {
        return None;
    };
    let (last, body) = body.split_last()?;
    let step = Expr::Assign(
        Box::new(variable(counter)),
        Some(Operator::Add),
        Box::new(integer(1)),
    );
    let parts = || body.iter().flat_map(Stmt::all);
    let is_read_later = rest[skipped + 1..]
        .iter()
        .any(|statement| statement.mentions(counter));
    if last.as_expression() != Some(&step)
        || is_read_later
        || items.mentions(counter)
        || parts().any(|part| disturbs(counter, part))
    {
        return None;
    }

    // `enumerate` counts in `usize`, which makes no difference to a number that is only shown.
    let mentions = parts()
        .filter(|part| part.as_variable() == Some(counter))
        .count();
    let is_only_shown = mentions
        == parts()
            .map(|part| times_shown(counter, part))
            .sum::<usize>();
    let counted = if start == 0 && is_only_shown && items.is_method("iter") {
        items.clone().method("enumerate", [])
    } else {
        range(Some(integer(start)), None).method("zip", [items.clone()])
    };
    let pair = Pattern::Tuple(vec![Pattern::variable(counter), item.clone()]);
    let head = Box::new(LoopHead::For(pair, counted));
    let counting = Expr::Loop(label.clone(), head, body.to_vec()).without_semicolon();
    let before = rest[..skipped].iter().cloned();
    Some(Replacement::of(skipped + 2, before.chain([counting])))
}

/// Whether `part` may skip the step of the counter, or change the counter itself.
fn disturbs(counter: &str, part: &Expr) -> bool {
    match part {
        Expr::Continue(_) => true,
        Expr::Assign(place, ..) | Expr::Prefix(Prefix::Borrow(_), place) => {
            place.as_variable() == Some(counter)
        }
        _ => false,
    }
}

fn times_shown(counter: &str, part: &Expr) -> usize {
    let Expr::Macro(_, _, pieces) = part else {
        return 0;
    };
    let shown = pieces.iter().filter_map(Piece::value);
    shown
        .filter(|value| value.as_variable() == Some(counter))
        .count()
}

#[test]
fn a_counter_stays_if_a_round_can_skip_it() {
    crate::port::tidy::check_body(
        r#"let mut i = 0; for hero in heroes.iter() { println!("{} {}", i, hero); i += 1; }
           let mut rank = 1; for hero in &heroes { hero.award(rank); rank += 1; }
           let mut n = 0; for hero in &heroes { if hero.is_out(n) { continue; } n += 1; }"#,
        expect_test::expect![[r#"
            fn f() {
                for (i, hero) in heroes.iter().enumerate() {
                    println!("{i} {hero}");
                }
                for (rank, hero) in (1..).zip(&heroes) {
                    hero.award(rank);
                }
                let mut n = 0;
                for hero in &heroes {
                    if hero.is_out(n) {
                        continue;
                    }
                    n += 1;
                }
            }
        "#]],
    );
}
