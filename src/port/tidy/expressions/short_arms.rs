//! An arm that does one thing needs no braces.

use crate::port::rust::{Expr, Macro, StmtKind, Type};
use crate::port::tidy::Signatures;

pub fn tidy(value: &Expr, signatures: &Signatures) -> Option<Expr> {
    let Expr::Match(subject, arms) = value else {
        return None;
    };
    let mut shorter = arms.clone();
    for arm in &mut shorter {
        if let Expr::Block(None, block) = &arm.body
            && let [only] = &block[..]
            && let StmtKind::Effect(effect) = &only.kind
            && gives_nothing(effect, signatures)
        {
            arm.body = effect.clone();
        }
    }
    (shorter != *arms).then(|| Expr::Match(subject.clone(), shorter))
}

/// Whether `effect` means the same without its semicolon.
fn gives_nothing(effect: &Expr, signatures: &Signatures) -> bool {
    match effect {
        Expr::Assign(..) | Expr::Break(..) | Expr::Continue(_) | Expr::Return(_) => true,
        Expr::Macro(name, ..) => !matches!(name, Macro::Format | Macro::Write | Macro::Todo),
        _ => {
            let called = signatures.called_by(effect);
            !called.is_empty()
                && called
                    .iter()
                    .all(|signature| signature.result == Type::UNIT)
        }
    }
}

#[test]
fn a_call_that_may_have_a_value_keeps_its_semicolon() {
    crate::port::tidy::check_body(
        "match key() { 1 => { return; } 2 => { items().pop(); } _ => {} } show();",
        expect_test::expect![[r#"
            fn f() {
                match key() {
                    1 => return,
                    2 => {
                        items().pop();
                    }
                    _ => {}
                }
                show();
            }
        "#]],
    );
}
