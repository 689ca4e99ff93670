//! The classes that are declared inside code: local and anonymous ones. Only a translation needs
//! them. Each is treated as a member of the class around it.

use super::Nest;
use super::declarations::{add_member, kind_of};
use super::node::Node;
use super::types::type_of;
use crate::java::program::{Declaration, Nesting, Type};

/// The library's functional interfaces whose anonymous classes can become lambdas.
#[rustfmt::skip]
const FUNCTIONS: [&str; 11] = [
    "BiConsumer", "BiFunction", "BiPredicate", "BinaryOperator", "Comparator", "Consumer",
    "Function", "Predicate", "Runnable", "Supplier", "UnaryOperator",
];

/// Adds the local and anonymous classes to `nest`, and does the same for every class inside it.
pub fn add_local_classes(root: Node<'_>, nest: &mut Nest) {
    let class = root.covering(&nest.declared.span);
    let mut found = Vec::new();
    for member in class.members().filter(|it| kind_of(*it).is_none()) {
        let is_static = member.kind() == "static_initializer"
            || member.kind() == "constant_declaration"
            || member
                .child("modifiers")
                .is_some_and(|it| it.tokens().any(|it| it.kind() == "static"));
        for mut local in classes_in(member) {
            local.declared.modifiers.is_static |= is_static;
            found.push(local);
        }
    }

    let written: Vec<_> = found.iter().map(|it| it.declared.name.clone()).collect();
    for (at, mut local) in found.into_iter().enumerate() {
        let name = &written[at];
        let count = |names: &[String]| names.iter().filter(|it| *it == name).count();
        if local.declared.nesting == Nesting::Anonymous && count(&written) > 1 {
            local.declared.name = format!("{name}{}", count(&written[..=at]));
        } else if count(&written) > 1 {
            // Two local classes with the same name would clash as members, so both are left out.
            continue;
        }
        if nest
            .inner
            .iter()
            .all(|it| it.declared.name != local.declared.name)
        {
            nest.inner.push(local);
        }
    }
    for inner in &mut nest.inner {
        add_local_classes(root, inner);
    }
}

/// The local and anonymous classes in `node`, except those that are inside another such class.
fn classes_in(node: Node<'_>) -> Vec<Nest> {
    if kind_of(node).is_some() {
        let mut holder = Nest::default();
        add_member(&mut holder, node);
        for local in &mut holder.inner {
            local.declared.nesting = Nesting::Local;
        }
        return holder.inner;
    }
    let is_creation = node.kind() == "object_creation_expression";
    let mut found = Vec::new();
    for child in node.children() {
        match child.kind() {
            "class_body"
                if is_creation && !is_like_a_lambda(node, child) && !only_fills(node, child) =>
            {
                found.extend(anonymous(node, child))
            }
            "class_body" if !is_creation => {}
            _ => found.extend(classes_in(child)),
        }
    }
    found
}

fn is_like_a_lambda(creation: Node<'_>, body: Node<'_>) -> bool {
    let parent = creation.field("type").and_then(type_of);
    matches!(parent, Some(Type::Named(parent)) if FUNCTIONS.contains(&parent.name()))
        && body.children().count() == 1
        && body.child("method_declaration").is_some()
        && body.descendants().all(|it| it.kind() != "this")
}

/// Whether `creation` is a collection with a block that fills it, as in `new HashMap<>() {{ put(1, 2); }}`.
fn only_fills(creation: Node<'_>, body: Node<'_>) -> bool {
    const COLLECTIONS: [&str; 8] = [
        "ArrayList",
        "HashMap",
        "HashSet",
        "LinkedHashMap",
        "LinkedHashSet",
        "LinkedList",
        "TreeMap",
        "TreeSet",
    ];
    let parent = creation.field("type").and_then(type_of);
    matches!(parent, Some(Type::Named(parent)) if COLLECTIONS.contains(&parent.name()))
        && body.children().map(Node::kind).eq(["block"])
        && body.descendants().all(|part| part.kind() != "this")
}

fn anonymous(creation: Node<'_>, body: Node<'_>) -> Option<Nest> {
    let Type::Named(parent) = type_of(creation.field("type")?)? else {
        return None;
    };
    let mut nest = Nest {
        declared: Declaration {
            name: format!("Anonymous{}", parent.name()),
            nesting: Nesting::Anonymous,
            // The parent may be a class or an interface. That is known only after its name is
            // resolved.
            interfaces: vec![parent],
            position: Some(creation.line()),
            span: creation.span(),
            ..Declaration::default()
        },
        inner: Vec::new(),
    };
    for member in body.children() {
        add_member(&mut nest, member);
    }
    Some(nest)
}
