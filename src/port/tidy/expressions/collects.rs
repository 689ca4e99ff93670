//! An iterator becomes a list through `.collect()`, and a list needs no second collecting.

use crate::port::rust::{Expr, Provider, Type};
use crate::port::tidy::Types;

/// The methods whose result is surely an iterator.
#[rustfmt::skip]
const ADAPTERS: [&str; 9] = [
    "chars", "cloned", "filter", "flat_map", "into_iter", "map", "rev", "skip", "take",
];

pub fn tidy(value: &Expr, types: &Types<'_>) -> Option<Expr> {
    if let Some((copy, separator)) = value.as_method("join") {
        return Some(
            copy.receiver_of("to_vec")?
                .clone()
                .method("join", separator.to_vec()),
        );
    }
    let items = match value.arguments_of("Vec::from_iter") {
        Some([items]) => items,
        _ => value
            .receiver_of("collect")
            .filter(|items| *value == collected(items))?,
    };
    let copied = copied_list(items);
    let source = items.receiver_of("into_iter").or(copied).unwrap_or(items);
    match copied {
        _ if is_new_list(source) => Some(source.clone()),
        Some(list) if types.is_list(list) => Some(list.clone().method("to_vec", [])),
        // Clippy would want `to_vec` if this is a slice, but a set has no such method.
        Some(_) => None,
        None if ADAPTERS.iter().any(|name| items.is_method(name)) => {
            Some(collected(items)).filter(|list| list != value)
        }
        None => None,
    }
}

/// The `list` of `list.iter().cloned()`.
fn copied_list(items: &Expr) -> Option<&Expr> {
    items.receiver_of("cloned")?.receiver_of("iter")
}

fn is_new_list(value: &Expr) -> bool {
    match value {
        Expr::Vec(_) => true,
        _ if let Some(inner) = value.inside_braces() => is_new_list(inner),
        _ if let Some(items) = value.receiver_of("collect") => *value == collected(items),
        _ => value.is_call("Vec::from_iter") || value.is_method("to_vec"),
    }
}

/// `items.collect::<Vec<_>>()`
fn collected(items: &Expr) -> Expr {
    let mut collect = Provider::Library.method("collect");
    collect.segment.arguments.push(Type::Inferred.inside("Vec"));
    items.clone().invoke(collect, [])
}

#[test]
fn a_list_is_collected_once() {
    crate::port::tidy::check_body(
        "keep(Vec::from_iter(Vec::from_iter(ages.keys().cloned()).into_iter()));
         keep(vec![1].iter().cloned().collect::<Vec<_>>());",
        expect_test::expect![[r#"
            fn f() {
                keep(ages.keys().cloned().collect::<Vec<_>>());
                keep(vec![1]);
            }
        "#]],
    );
}
