//! Converts tree-sitter's nodes for types and names into our own types.

use std::sync::OnceLock;

use super::node::Node;
use crate::java::program::{Named, Primitive, Type, TypeParameter, Variance};

/// The type that `node` is, if it is one.
pub fn type_of(node: Node<'_>) -> Option<Type> {
    Some(match node.kind() {
        "void_type" | "boolean_type" | "integral_type" | "floating_point_type" => Type::Primitive(
            Primitive::ALL
                .into_iter()
                .find(|it| it.keyword() == node.text())?,
        ),
        "array_type" => with_dimensions(type_of(node.field("element")?)?, node),
        "annotated_type" => node.children().find_map(type_of)?,
        "wildcard" => {
            let variance = match node.child("super") {
                Some(_) => Variance::Super,
                None => Variance::Extends,
            };
            Type::Wildcard(
                node.children()
                    .find_map(type_of)
                    .map(|it| (variance, Box::new(it))),
            )
        }
        _ => Type::Named(named(node)?),
    })
}

/// The types among the children of `node`.
pub fn types_in(node: Node<'_>) -> impl Iterator<Item = Type> {
    node.children().filter_map(type_of)
}

/// Wraps `element` in one array for each `[]` that `node` has, as in `int grid[][]`.
pub fn with_dimensions(element: Type, node: Node<'_>) -> Type {
    let brackets = node.field("dimensions").into_iter().flat_map(Node::tokens);
    brackets
        .filter(|it| it.kind() == "[")
        .fold(element, |inner, _| Type::Array(Box::new(inner)))
}

fn named(node: Node<'_>) -> Option<Named> {
    match node.kind() {
        "type_identifier" => Some(Named {
            path: vec![node.text().to_owned()],
            arguments: Vec::new(),
            meaning: OnceLock::new(),
        }),
        "scoped_type_identifier" => node
            .children()
            .filter_map(named)
            .reduce(|mut outer, inner| {
                outer.path.extend(inner.path);
                Named {
                    path: outer.path,
                    ..inner
                }
            }),
        "generic_type" => Some(Named {
            arguments: types_in(node.child("type_arguments")?).collect(),
            ..node.children().find_map(named)?
        }),
        _ => None,
    }
}

/// The type parameters of a class or a method.
pub fn type_parameters(owner: Node<'_>) -> Vec<TypeParameter> {
    let parameter = |node: Node<'_>| {
        Some(TypeParameter {
            name: node.child("type_identifier")?.text().to_owned(),
            bounds: node
                .child("type_bound")
                .into_iter()
                .flat_map(types_in)
                .collect(),
        })
    };
    owner
        .list("type_parameters")
        .filter_map(parameter)
        .collect()
}

/// The names in a path such as `a.b.c`. A node that is not a path gives an empty list.
pub fn path(node: Node<'_>) -> Vec<String> {
    match node.kind() {
        "identifier" => vec![node.text().to_owned()],
        "scoped_identifier" => node.children().flat_map(path).collect(),
        _ => Vec::new(),
    }
}
