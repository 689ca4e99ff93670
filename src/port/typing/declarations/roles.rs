//! Recognises the methods that mean something to Java or to JUnit.

use crate::java::program as java;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::called_name;
use crate::port::typing::junit::only_lists_cases;
use crate::port::typing::junit::{annotation, repetitions, runs_after_all};
use crate::port::typing::types::is_named;

pub fn role_of(world: &World, class: ClassId, method: &java::Method, node: Node<'_>) -> Role {
    let types: Vec<_> = (method.parameters.iter())
        .map(|parameter| &parameter.of_type)
        .collect();
    let is_comparable = || (world.library_interfaces(class)).any(|name| name == "Comparable");
    let is_static = method.modifiers.is_static;
    match (method.name.as_str(), types.as_slice()) {
        _ if method.result.is_none() => Role::Constructor,
        _ if let Some(role) = test_role(world, class, method, node) => role,
        ("main", [java::Type::Array(item)]) if is_static && is_named(item, "String") => Role::Main,
        _ if is_static => Role::Plain,
        ("toString", []) => Role::ToString,
        ("hashCode", []) => Role::HashCode,
        ("equals", [only]) if is_named(only, "Object") => Role::Equals,
        ("compareTo", [_]) if is_comparable() => Role::CompareTo,
        _ => Role::Plain,
    }
}

fn test_role(world: &World, class: ClassId, method: &java::Method, node: Node<'_>) -> Option<Role> {
    if !world.classes[class].is_test {
        return None;
    }
    let has = |names: &[&str]| names.iter().any(|name| annotation(node, name).is_some());
    // JUnit 3 knows its methods by their names.
    let root = &world.classes[world.root_class(class)];
    let is_old = root.library_superclass.as_deref() == Some("TestCase");
    let is_old_and =
        |start| is_old && method.name.starts_with(start) && method.parameters.is_empty();
    // Rust can run nothing after all the tests. So an `@AfterAll` with checks becomes a test with a
    // gap, and its checks are not silently lost.
    let is_test = has(&["Test", "RepeatedTest", "TestFactory"])
        || is_old_and("test")
        || runs_after_all(node) && has_checks(node);

    if is_test {
        Some(Role::Test {
            is_ignored: has(&["Ignore", "Disabled"]),
            repetitions: repetitions(node).unwrap_or(1),
            turn: turn_of(node),
        })
    } else if has(&["Before", "BeforeEach"]) || is_old_and("setUp") {
        Some(Role::BeforeEach)
    } else if has(&["BeforeClass", "BeforeAll"]) {
        Some(Role::BeforeAll)
    } else if has(&["After", "AfterEach"]) || is_old_and("tearDown") {
        Some(Role::AfterEach)
    } else if method.modifiers.is_static && only_lists_cases(node) {
        Some(Role::Inlined)
    } else {
        None
    }
}

fn has_checks(method: Node<'_>) -> bool {
    let mut called = method.descendants().filter_map(called_name);
    called.any(|name| name.starts_with("assert") || name == "fail")
}

/// The number by which `test` is put in order among the tests of its class. Those with the same number go by their names.
fn turn_of(test: Node<'_>) -> Option<i64> {
    let class = test.parent()?.parent()?;
    let order = annotation(class, "TestMethodOrder")
        .or(annotation(class, "FixMethodOrder"))?
        .text();
    if order.contains("OrderAnnotation") {
        let number = annotation(test, "Order")
            .and_then(|order| order.list("arguments").next()?.text().parse().ok());
        return Some(number.unwrap_or(i64::from(i32::MAX / 2)));
    }
    ["MethodName", "Alphanumeric", "NAME_ASCENDING"]
        .iter()
        .any(|name| order.contains(name))
        .then_some(0)
}
