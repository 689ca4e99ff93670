//! A stream is written to with `write!` and `writeln!`, as any other is in Rust.

use crate::port::rust::{Access, Expr, Macro, Piece, Prefix};

pub fn tidy(value: &Expr) -> Option<Expr> {
    let (stream, [text]) = value.as_method("print").or(value.as_method("println"))? else {
        return None;
    };
    let mut pieces = match text
        .without_prefix(Prefix::Borrow(Access::Read))
        .unwrap_or(text)
    {
        Expr::Macro(Macro::Format, _, pieces) => pieces.clone(),
        other if let Some(literal) = other.as_text() => vec![literal.into()],
        other => vec![
            other
                .receiver_of("to_string")
                .unwrap_or(other)
                .clone()
                .into(),
        ],
    };
    let mut ends_line = value.is_method("println");
    if !ends_line
        && let Some(Piece::Text(last)) = pieces.last_mut()
        && last.ends_with('\n')
    {
        last.pop();
        ends_line = true;
    }
    Some(Expr::Macro(
        if ends_line {
            Macro::Writeln
        } else {
            Macro::Write
        },
        vec![stream.clone()],
        pieces,
    ))
}

#[test]
fn a_last_newline_goes_into_the_name() {
    crate::port::tidy::check_body(
        r#"out.println(&format!("{}!", name)); out.print("one\n"); out.print(&text); out.println("");"#,
        expect_test::expect![[r#"
            fn f() {
                writeln!(out, "{name}!");
                writeln!(out, "one");
                write!(out, "{text}");
                writeln!(out);
            }
        "#]],
    );
}
