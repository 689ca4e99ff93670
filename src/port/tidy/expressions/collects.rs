//! An iterator becomes a list through `.collect()`, and a list needs no second collecting.

use crate::port::rust::{Expr, Provider, Type};

/// The methods whose result is surely an iterator.
#[rustfmt::skip]
const ADAPTERS: [&str; 9] = [
    "chars", "cloned", "filter", "flat_map", "into_iter", "map", "rev", "skip", "take",
];

pub fn tidy(value: &Expr) -> Option<Expr> {
    if let Some([items]) = value.arguments_of("Vec::from_iter") {
        return list_of(items);
    }
    // Collecting the copies of a new list's items only makes that list again.
    let list = copied_list(value.receiver_of("collect")?)?;
    (is_new_list(list) && *value == collected(value.receiver_of("collect")?)).then(|| list.clone())
}

fn list_of(items: &Expr) -> Option<Expr> {
    let source = items
        .receiver_of("into_iter")
        .or(copied_list(items))
        .unwrap_or(items);
    if is_new_list(source) {
        return Some(source.clone());
    }
    // For a slice this would be `to_vec`, but the tree cannot tell a slice from a set.
    let may_be_slice = copied_list(items).is_some();
    let is_iterator = ADAPTERS.iter().any(|name| items.is_method(name));
    (is_iterator && !may_be_slice).then(|| collected(items))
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
