//! One character is added to a string with `push`.

use crate::port::rust::{Access, Expr, Literal, Prefix};
use crate::port::tidy::Types;

pub fn tidy(value: &Expr, types: &Types<'_>) -> Option<Expr> {
    let (string, [added]) = value.as_method("push_str")? else {
        return None;
    };
    Some(
        string
            .clone()
            .method("push", [only_character(added, types)?]),
    )
}

fn only_character(text: &Expr, types: &Types<'_>) -> Option<Expr> {
    if let Some(literal) = text.as_text() {
        return Some(Expr::Literal(Literal::Char(literal.parse().ok()?)));
    }
    let lent = text.without_prefix(Prefix::Borrow(Access::Read))?;
    let shown = lent.receiver_of("to_string")?;
    types.is(shown, "char").then(|| shown.clone())
}

#[test]
fn a_longer_text_is_still_a_string() {
    crate::port::tidy::check_body(
        r#"text.push_str("é"); text.push_str("ab"); text.push_str(&java::char_at(name, 0).to_string());"#,
        expect_test::expect![[r#"
            fn f() {
                text.push('é');
                text.push_str("ab");
                text.push(java::char_at(name, 0));
            }
        "#]],
    );
}
