//! A number needs no `_i64` where rustc can tell its type, and a length needs no cast on its way to one.

use crate::port::rust::{Entry, Expr, Literal, Macro, Operator, Prefix, Type, integer};
use crate::port::tidy::Signatures;

pub fn tidy(value: &Expr, signatures: &Signatures) -> Option<Expr> {
    match value {
        Expr::Binary(_, Operator::ShiftLeft | Operator::ShiftRight, _) => None,
        Expr::Binary(left, operator, right) if has_a_type(left) => {
            Some(left.clone().binary(*operator, plain(right)?))
        }
        Expr::Binary(left, operator, right) if has_a_type(right) => {
            Some(plain(left)?.binary(*operator, (**right).clone()))
        }
        Expr::Assign(place, operator, number) => Some(Expr::Assign(
            place.clone(),
            *operator,
            Box::new(plain(number)?),
        )),
        Expr::Macro(Macro::AssertEq | Macro::AssertNe, operands, _) if has_a_type(&operands[0]) => {
            Some(value.with_argument(1, plain(&operands[1])?))
        }
        Expr::Struct(entries) => {
            let (position, entry) =
                entries
                    .iter()
                    .enumerate()
                    .find_map(|(position, entry)| match entry {
                        Entry::Field(name, number) => {
                            Some((position, Entry::Field(name.clone(), plain(number)?)))
                        }
                        Entry::Comment(_) => None,
                    })?;
            Some(Expr::Struct(
                [&entries[..position], &[entry], &entries[position + 1..]].concat(),
            ))
        }
        Expr::Cast(inner, wider) if [Type::named("i64"), Type::named("f64")].contains(wider) => {
            match &**inner {
                Expr::Cast(length, int)
                    if length.is_method("len") && *int == Type::named("i32") =>
                {
                    Some(length.clone().cast(wider.clone()))
                }
                _ => None,
            }
        }
        Expr::Call(_, arguments) | Expr::MethodCall(_, _, arguments) => {
            let (position, number) = arguments
                .iter()
                .enumerate()
                .find_map(|(position, argument)| Some((position, plain(argument)?)))?;
            let types = signatures.parameter_types(value, position);
            (!types.is_empty() && types.iter().all(|&ty| ty == Some(&Type::named("i64"))))
                .then(|| value.with_argument(position, number))
        }
        _ => None,
    }
}

fn plain(number: &Expr) -> Option<Expr> {
    match number {
        Expr::Literal(Literal::I64(number)) => Some(integer(*number)),
        _ => None,
    }
}

/// Whether rustc knows the type of `number` without looking at what is around it.
fn has_a_type(number: &Expr) -> bool {
    match number {
        Expr::Variable(_)
        | Expr::Field(..)
        | Expr::Cast(..)
        | Expr::Call(..)
        | Expr::MethodCall(..)
        | Expr::Try(_) => true,
        Expr::Prefix(Prefix::Negate | Prefix::Dereference, inner) | Expr::Binary(inner, ..) => {
            has_a_type(inner)
        }
        _ => false,
    }
}

#[test]
fn two_literals_keep_their_suffixes() {
    crate::port::tidy::check_body(
        "show(total + 1_i64, 2_i64 * 3_i64,  items.len() as i32 as f64);",
        expect_test::expect![[r#"
            fn f() {
                show(total + 1, 2_i64 * 3_i64, items.len() as f64);
            }
        "#]],
    );
}
