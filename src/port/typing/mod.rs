//! Type checking, from a resolved Java program to the [`World`]. This is the part of javac that we
//! need.
//!
//! First `declarations` enters every class and member. Then a [`BodyTyper`] types each body. A
//! statement that cannot be typed becomes a gap, and the rest of its method is kept.

mod accounting;
mod anywhere;
mod body;
mod declarations;
mod expressions;
mod junit;
mod library;
mod members;
mod sources;
mod statements;
#[cfg(test)]
mod tests;
mod types;

use super::ir::*;
use crate::java::program::Program;
use crate::java::syntax::Node;
use accounting::Ledger;
use body::BodyTyper;
use sources::Sources;

type Typed<T = Expr> = Result<T, Gap>;

pub fn world(program: &Program) -> World {
    let mut sources = Sources::new(program);
    let mut world = declarations::declare(&mut sources);
    let mut ledger = Ledger::default();
    // A class inside a method comes after the class of that method, whose variables it may use.
    for class in world.class_ids() {
        members::type_class(&sources, &mut world, &mut ledger, class);
    }
    ledger.check_members(&sources, &mut world);
    world
}

/// The child of `node` with this field name, which the grammar says must be there.
fn part<'a>(node: Node<'a>, name: &str) -> Typed<Node<'a>> {
    node.field(name).ok_or_else(|| unsupported(node))
}

fn first_child(node: Node<'_>) -> Typed<Node<'_>> {
    node.children().next().ok_or_else(|| unsupported(node))
}

/// The name of the method, if `node` is a call.
fn called_name(node: Node<'_>) -> Option<&str> {
    let name = node.field("name")?;
    (node.kind() == "method_invocation").then(|| name.text())
}

/// The names in `a.b.c`. It is empty if `node` is more than names and dots.
fn dotted_name(node: Node<'_>) -> Vec<&str> {
    match node.kind() {
        "identifier" | "type_identifier" => vec![node.text()],
        "field_access" | "scoped_identifier" | "scoped_type_identifier" => {
            let parts: Vec<_> = node.children().map(dotted_name).collect();
            if parts.iter().any(Vec::is_empty) {
                return Vec::new();
            }
            parts.concat()
        }
        _ => Vec::new(),
    }
}

fn unsupported(node: Node<'_>) -> Gap {
    Topic::Libraries.gap(format!(
        "this kind of {} is not ported",
        node.kind().replace('_', " ")
    ))
}
