//! A `String` that has just been made needs no `to_string`, and no `format!` around it. An empty one
//! is `String::new()`.

use super::formats::plainly_shown;
use crate::port::rust::{Access, Expr, Macro, Piece, Prefix, call, text};
use crate::port::tidy::Types;

pub fn tidy(value: &Expr, types: &Types<'_>) -> Option<Expr> {
    if value.receiver_of("to_owned").and_then(Expr::as_text) == Some("") {
        return Some(call("String::new", []));
    }
    if let Some([borrowed]) = value.arguments_of("str::to_owned") {
        let lent = borrowed.without_prefix(Prefix::Borrow(Access::Read));
        let is_literal = borrowed.as_text().is_some();
        return match lent {
            Some(string) if is_new_string(string, types) => Some(string.clone()),
            _ => is_literal.then(|| borrowed.clone().method("to_owned", [])),
        };
    }
    let shown = match value {
        Expr::Macro(Macro::Format, _, pieces) => match &pieces[..] {
            [only] if let Some(shown) = plainly_shown(only) => shown,
            _ => return Some(text(&only_text(pieces)?).method("to_owned", [])),
        },
        _ => value.receiver_of("to_string")?,
    };
    is_new_string(shown, types).then(|| shown.clone())
}

fn only_text(pieces: &[Piece]) -> Option<String> {
    let words = |piece: &Piece| match piece {
        Piece::Text(words) => Some(words.clone()),
        Piece::Value(..) => None,
    };
    pieces.iter().map(words).collect()
}

fn is_new_string(value: &Expr, types: &Types<'_>) -> bool {
    match value {
        Expr::Macro(Macro::Format, ..) => true,
        _ if let Some((_, [default, _])) = value.as_method("map_or") => {
            is_new_string(default, types)
        }
        _ if let Some(original) = value.receiver_of("to_owned") => original.as_text().is_some(),
        Expr::Call(..) | Expr::MethodCall(..) => {
            value.is_method("to_string") || types.is(value, "String")
        }
        _ => false,
    }
}

#[test]
fn a_variable_is_still_copied() {
    crate::port::tidy::check(
        r#"fn f(name: String) {
               show(format!("{}", java::fixed(price, 2)), name.to_string().to_string(), format!("hi"))
           }"#,
        expect_test::expect![[r#"
            fn f(name: String) {
                show(java::fixed(price, 2), name.to_string(), "hi".to_owned())
            }
        "#]],
    );
}
