//! A function that takes a `&str` or a slice needs no new `String` or `Vec` to be made for it.

use super::arrays::as_array;
use crate::port::rust::{self, Access, Expr, Prefix, Signature, Type};
use crate::port::tidy::Signatures;

/// The helpers whose first parameter is a `&str` or a slice.
#[rustfmt::skip]
const TAKING_A_VIEW: [&str; 19] = [
    "java::char_at", "java::chars", "java::compare_text", "java::copy_of_range",
    "java::equals_ignoring_case", "java::index_of", "java::last_index_of", "java::length",
    "java::format", "java::matches", "java::parse", "java::parse_floating", "java::position",
    "java::replace_matches", "java::split", "java::split_by_pattern",
    "java::substring", "java::substring_from", "java::trim",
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
            let simpler = simpler_view(argument, signatures)?;
            takes_a_view(call, position, arguments.len(), signatures).then_some((position, simpler))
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
        Some(guard) if guard.is_method("borrow") => guard.clone(),
        _ => as_array(lent)?,
    };
    Some(simpler.borrowed(Access::Read))
}

/// Whether `call` wants a `&str` or a slice at this `position`, of its `count` arguments.
fn takes_a_view(call: &Expr, position: usize, count: usize, signatures: &Signatures) -> bool {
    // A method that is called by its path has `self` as one more argument, so count from the end.
    let has_view = |signature: &&Signature| {
        let parameter = signature.parameters.iter().nth_back(count - 1 - position);
        parameter.is_some_and(|(_, ty)| is_view(ty))
    };
    match &signatures.called_by(call)[..] {
        [] if call.is_method("join") || call.is_method("push_str") => true,
        [] => position == 0 && TAKING_A_VIEW.iter().any(|helper| call.is_call(helper)),
        called => called.iter().all(has_view),
    }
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
