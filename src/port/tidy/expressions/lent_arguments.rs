//! A function that takes a `&str` or a slice needs no new `String` or `Vec` to be made for it.

use super::arrays::as_array;
use crate::port::rust::{self, Access, Expr, Prefix, Signature, Type};
use crate::port::tidy::Signatures;

/// The helpers whose first parameter is a `&str` or a slice.
#[rustfmt::skip]
const TAKING_A_VIEW: [&str; 24] = [
    "java::char_at", "java::chars", "java::compare_text", "java::copy_of_range",
    "java::equals_ignoring_case", "java::index_of", "java::last_index_of", "java::length",
    "java::format", "java::matches", "java::parse", "java::parse_floating", "java::position",
    "java::read_date", "java::replace_all", "java::replace_first",
    "java::split", "java::split_at_spaces", "java::split_by_pattern",
    "java::substring", "java::substring_from", "java::trim",
    "java::try_parse", "java::try_parse_floating",
];

pub fn tidy(call: &Expr, signatures: &Signatures) -> Option<Expr> {
    let (Expr::Call(_, arguments) | Expr::MethodCall(_, _, arguments)) = call else {
        return None;
    };
    // These two take a `&mut` slice, and Rust looks through a `RefMut` by itself.
    if (call.is_call("java::paste") || call.is_method("shuffle"))
        && let Some(lent) = arguments[0].without_prefix(Prefix::Borrow(Access::Write))
        && let Some(guard) = lent.without_prefix(Prefix::Dereference)
        && guard.is_method("borrow_mut")
    {
        return Some(call.with_argument(0, guard.clone().borrowed(Access::Write)));
    }
    let (position, simpler) = arguments
        .iter()
        .enumerate()
        .find_map(|(position, argument)| {
            let view = simpler_view(argument, signatures)
                .filter(|_| takes_a_view(call, position, signatures));
            let object =
                || lent_guard(argument).filter(|_| takes_a_struct(call, position, signatures));
            Some((position, view.or_else(object)?))
        })?;
    Some(call.with_argument(position, simpler))
}

fn simpler_view(argument: &Expr, signatures: &Signatures) -> Option<Expr> {
    let lent = argument.without_prefix(Prefix::Borrow(Access::Read))?;
    if lent.is_call("String::new") {
        return Some(rust::text(""));
    }
    if let Some(text) = lent.receiver_of("to_owned") {
        let called = signatures.called_by(text);
        let is_static = |signature: &&Signature| signature.result == Type::StaticText;
        let is_str = text.as_text().is_some()
            || text.is_call("java::trim")
            || text.is_method("constant_name")
            || !called.is_empty() && called.iter().all(is_static);
        return is_str.then(|| text.clone());
    }
    let simpler = match lent.without_prefix(Prefix::Dereference) {
        // Rust looks through a `Ref` by itself.
        Some(guard) if guard.is_method("borrow") || matches!(guard, Expr::Path(_)) => guard.clone(),
        _ => as_array(lent)?,
    };
    Some(simpler.borrowed(Access::Read))
}

/// Whether `call` wants a `&str` or a slice at this `position`.
fn takes_a_view(call: &Expr, position: usize, signatures: &Signatures) -> bool {
    match &signatures.parameter_types(call, position)[..] {
        [] if call.is_method("join") || call.is_method("push_str") => true,
        [] => position == 0 && TAKING_A_VIEW.iter().any(|helper| call.is_call(helper)),
        types => types.iter().all(|ty| ty.is_some_and(is_view)),
    }
}

/// `&cell.borrow()` for `&*cell.borrow()`, and likewise with `mut`.
fn lent_guard(argument: &Expr) -> Option<Expr> {
    let Expr::Prefix(Prefix::Borrow(access), lent) = argument else {
        return None;
    };
    let guard = lent.without_prefix(Prefix::Dereference)?;
    (guard.is_method(&access.method("borrow")) || matches!(guard, Expr::Path(_)))
        .then(|| guard.clone().borrowed(*access))
}

/// Rust looks through a guard for a struct, but not for a trait object or a type parameter.
fn takes_a_struct(call: &Expr, position: usize, signatures: &Signatures) -> bool {
    let is_struct = |ty: &Option<&Type>| {
        matches!(ty, Some(Type::Reference(_, lent))
        if signatures.members_of(lent).is_some())
    };
    let types = signatures.parameter_types(call, position);
    !types.is_empty() && types.iter().all(is_struct)
}

fn is_view(ty: &Type) -> bool {
    let Type::Reference(Access::Read, lent) = ty else {
        return false;
    };
    matches!(**lent, Type::Slice(_)) || **lent == Type::named("str")
}

#[test]
fn a_parameter_that_needs_a_string_gets_one() {
    crate::port::tidy::check(
        r#"impl Shop { fn sell(&self, _name: &str, _sizes: &[i32]) {
               self.sell(&"hat".to_owned(), &vec![1]);
               java::position(&*names.borrow(), &"hat".to_owned());
           } }"#,
        expect_test::expect![[r#"
            impl Shop {
                fn sell(&self, _name: &str, _sizes: &[i32]) {
                    self.sell("hat", &[1]);
                    java::position(&names.borrow(), &"hat".to_owned());
                }
            }
        "#]],
    );
}
