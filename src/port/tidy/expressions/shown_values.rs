//! A value that is only shown needs no cast and no copy, unless another value of the same format
//! may change it.

use crate::port::rust::{Access, Expr, Piece, Stmt, Type};
use crate::port::tidy::variables::free::is_only_read_in;
use crate::port::tidy::{Signatures, Types};

pub fn tidy(value: &Expr, types: &Types<'_>, signatures: &Signatures) -> Option<Expr> {
    let Expr::Macro(name, arguments, pieces) = value else {
        return None;
    };
    let stays = |place: &Expr| {
        let root = place.all().find(|part| part.as_variable().is_some());
        root.is_some_and(|root| is_never_changed(root, value, types, signatures))
    };
    let plainer = |piece: &Piece| match piece {
        Piece::Value(shown, specification) => {
            let plain = without_copy(shown, types)
                .filter(|place| stays(place))
                .cloned();
            Some(Piece::Value(
                plain.or_else(|| without_conversion(shown))?,
                *specification,
            ))
        }
        Piece::Text(_) => None,
    };
    let (at, piece) = (0..pieces.len()).find_map(|at| Some((at, plainer(&pieces[at])?)))?;
    let mut pieces = pieces.clone();
    pieces[at] = piece;
    Some(Expr::Macro(*name, arguments.clone(), pieces))
}

/// The place of which `shown` is a copy, if that place is in no cell.
fn without_copy<'a>(shown: &'a Expr, types: &Types<'_>) -> Option<&'a Expr> {
    if let Some(inner) = shown.inside_braces() {
        return inner.as_variable().and(Some(inner));
    }
    let is_place =
        |part: &Expr| matches!(part, Expr::Variable(_) | Expr::Index(..) | Expr::Literal(_));
    let original = shown.receiver_of("to_string")?;
    (types.is(original, "String") && original.all().all(is_place)).then_some(original)
}

fn is_never_changed(
    root: &Expr,
    format: &Expr,
    types: &Types<'_>,
    signatures: &Signatures,
) -> bool {
    // A `&mut` is lent again just by naming it.
    let is_lent = matches!(types.of(root), Some(Type::Reference(Access::Write, _)));
    let code = format.clone().into_block();
    !is_lent
        && root
            .as_variable()
            .is_some_and(|name| is_only_read_in(&code, name, signatures))
}

fn without_conversion(shown: &Expr) -> Option<Expr> {
    match shown {
        Expr::Cast(length, ty) if length.is_method("len") && *ty == Type::named("i32") => {
            Some((**length).clone())
        }
        _ => as_literals(shown),
    }
}

/// A text that is always one of some literals, as a `&str`.
fn as_literals(text: &Expr) -> Option<Expr> {
    let in_block = |block: &[Stmt]| match block {
        [only] => as_literals(only.as_value()?),
        _ => None,
    };
    match text {
        Expr::Block(None, block) => in_block(block),
        Expr::If(test, then, Some(otherwise)) => {
            let (then, otherwise) = (in_block(then)?, as_literals(otherwise)?);
            Some(Expr::If(
                test.clone(),
                then.into_block(),
                Some(Box::new(otherwise)),
            ))
        }
        _ => text
            .receiver_of("to_owned")
            .filter(|literal| literal.as_text().is_some())
            .cloned(),
    }
}

#[test]
fn a_variable_that_changes_is_still_copied() {
    crate::port::tidy::check_body(
        r#"println!("{} {} {}", { a }, { b }, bump(&mut b));
           println!("{} {}", hand.len() as i32, if is_last { "".to_owned() } else { ",".to_owned() });"#,
        expect_test::expect![[r#"
            fn f() {
                println!("{a} {} {}", { b }, bump(&mut b));
                println!("{} {}", hand.len(), if is_last {
                    ""
                } else {
                    ","
                });
            }
        "#]],
    );
}
