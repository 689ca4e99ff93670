//! Converts tree-sitter's nodes for fields, methods and modifiers into our own types.

use super::node::Node;
use super::types::{path, type_of, type_parameters, types_in, with_dimensions};
use crate::java::program::{Access, ClassKind, Field, Method, Modifiers, Parameter, Type};

/// One field for each name in a declaration such as `int a, b[];`.
pub fn fields(node: Node<'_>, owner: ClassKind) -> Vec<Field> {
    let written = node
        .field("type")
        .filter(|it| !node.is_garbled() && !is_statement(it.text()));
    let Some(shared_type) = written.and_then(type_of) else {
        return Vec::new();
    };
    let mut modifiers = modifiers(node, owner);
    modifiers.is_static |= owner.is_interface();
    modifiers.is_final |= owner.is_interface();
    let field = |declarator: Node<'_>| {
        Some(Field {
            modifiers: modifiers.clone(),
            name: declarator.field("name")?.text().to_owned(),
            of_type: with_dimensions(shared_type.clone(), declarator),
            span: Some(declarator.span()),
        })
    };
    node.children()
        .filter(|it| it.kind() == "variable_declarator")
        .filter_map(field)
        .collect()
}

/// A method, a constructor, or an element of an annotation.
pub fn method(node: Node<'_>, owner: ClassKind) -> Option<Method> {
    let result = node.field("type").and_then(type_of);
    let mut modifiers = modifiers(node, owner);
    modifiers.is_abstract |= owner == ClassKind::Interface && node.field("body").is_none();
    if owner == ClassKind::Enum && result.is_none() {
        modifiers.access = Access::Private;
    }
    Some(Method {
        modifiers,
        name: node
            .field("name")
            .filter(|it| !is_statement(it.text()))?
            .text()
            .to_owned(),
        span: node.span(),
        type_parameters: type_parameters(node),
        parameters: parameters(node),
        result: result.map(|it| with_dimensions(it, node)),
        throws: node
            .child("throws")
            .into_iter()
            .flat_map(types_in)
            .collect(),
    })
}

/// Whether `text` starts with a keyword of a statement. When the parser recovers from an error, it
/// may mistake such a keyword for a name.
fn is_statement(text: &str) -> bool {
    let word = text.split('.').next().unwrap_or(text);
    matches!(
        word,
        "this"
            | "super"
            | "return"
            | "if"
            | "else"
            | "for"
            | "while"
            | "switch"
            | "catch"
            | "throw"
            | "new"
    )
}

/// The parameters of a method, or the components of a record.
pub fn parameters(owner: Node<'_>) -> Vec<Parameter> {
    owner.list("parameters").filter_map(parameter).collect()
}

fn parameter(node: Node<'_>) -> Option<Parameter> {
    let of_type = type_of(node.field("type")?)?;
    let is_variadic = node.kind() == "spread_parameter";
    let (declarator, of_type) = if is_variadic {
        (
            node.child("variable_declarator")?,
            Type::Array(Box::new(of_type)),
        )
    } else {
        (node, with_dimensions(of_type, node))
    };
    let name = declarator.field("name")?.text().to_owned();
    Some(Parameter {
        name,
        of_type,
        is_variadic,
    })
}

/// The modifiers of `node`, which is a member of a type of the kind `owner`.
pub fn modifiers(node: Node<'_>, owner: ClassKind) -> Modifiers {
    let mut modifiers = Modifiers::default();
    if owner.is_interface() {
        modifiers.access = Access::Public;
    }
    for modifier in node.child("modifiers").into_iter().flat_map(Node::children) {
        match modifier.text() {
            "public" => modifiers.access = Access::Public,
            "protected" => modifiers.access = Access::Protected,
            "private" => modifiers.access = Access::Private,
            "static" => modifiers.is_static = true,
            "final" => modifiers.is_final = true,
            "sealed" => modifiers.is_sealed = true,
            "abstract" => modifiers.is_abstract = true,
            _ => modifiers
                .annotations
                .extend(modifier.field("name").map(path)),
        }
    }
    modifiers
}
