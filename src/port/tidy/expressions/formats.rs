//! Literals and nested `format!` calls among the arguments of a format are inlined into its string.

use crate::port::rust::{Expr, Literal, Macro, Piece, Specification};

pub fn tidy(value: &Expr) -> Option<Expr> {
    let Expr::Macro(name, arguments, pieces) = value else {
        return None;
    };
    let (at, inlined) = (0..pieces.len()).find_map(|at| Some((at, inlined(&pieces[at..])?)))?;
    let pieces = [&pieces[..at], &inlined, &pieces[at + 1..]].concat();
    Some(Expr::Macro(*name, arguments.clone(), pieces))
}

/// The pieces that can stand for the first of `pieces`.
fn inlined(pieces: &[Piece]) -> Option<Vec<Piece>> {
    let text = match plainly_shown(&pieces[0])? {
        Expr::Literal(Literal::Text(text)) => text.clone(),
        Expr::Literal(Literal::Char(character)) => character.to_string(),
        Expr::Literal(Literal::Boolean(value)) => value.to_string(),
        // An inner `format!` shows its values before the later ones are evaluated.
        Expr::Macro(Macro::Format, _, inner) => {
            let mut later = pieces[1..].iter().filter_map(Piece::value);
            return later.all(Expr::is_plain_place).then(|| inner.clone());
        }
        _ => return None,
    };
    Some(vec![Piece::Text(text)])
}

/// The value of a plain `{}`.
pub fn plainly_shown(piece: &Piece) -> Option<&Expr> {
    match piece {
        Piece::Value(value, specification) if *specification == Specification::default() => {
            Some(value)
        }
        _ => None,
    }
}

#[test]
fn a_format_before_a_call_stays_apart() {
    crate::port::tidy::check_body(
        r#"println!("{}{}", 'a', format!("<{}>", name));
           println!("{}{}", format!("<{}>", name), rename());"#,
        expect_test::expect![[r#"
            fn f() {
                println!("a<{name}>");
                println!("{}{}", format!("<{name}>"), rename());
            }
        "#]],
    );
}
