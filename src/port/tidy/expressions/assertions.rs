//! `assert_eq!(test, true)` becomes `assert!(test)`, and `assert_eq!` borrows its operands by itself.

use crate::port::rust::{Access, Expr, Macro, Prefix};

pub fn tidy(value: &Expr) -> Option<Expr> {
    let Expr::Macro(name @ (Macro::AssertEq | Macro::AssertNe), operands, message) = value else {
        return None;
    };
    if let [Some(left), Some(right)] =
        [0, 1].map(|side| operands[side].without_prefix(Prefix::Borrow(Access::Read)))
        && [left, right]
            .iter()
            .all(|side| side.without_prefix(Prefix::Dereference).is_none())
    {
        return Some(Expr::Macro(
            *name,
            vec![left.clone(), right.clone()],
            message.clone(),
        ));
    }
    let (test, expected) = match &operands[..] {
        [test, other] | [other, test] if let Some(expected) = other.as_boolean() => {
            (test, expected)
        }
        _ => return None,
    };
    let must_hold = expected == (*name == Macro::AssertEq);
    let test = if must_hold {
        test.clone()
    } else {
        test.clone().negated()
    };
    Some(Expr::Macro(Macro::Assert, vec![test], message.clone()))
}

#[test]
fn a_comparison_with_false_is_negated() {
    crate::port::tidy::check_body(
        "assert_eq!(is_open(), true); assert_eq!(false, a == b); assert_eq!(a, b);",
        expect_test::expect![[r#"
            fn f() {
                assert!(is_open());
                assert!(a != b);
                assert_eq!(a, b);
            }
        "#]],
    );
}
