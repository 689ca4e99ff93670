//! From a resolved Java program to the [`World`]: this is the part of javac that we need.
//!
//! A statement that cannot be typed becomes a gap, and the rest of its method is kept.

mod assignments;
mod calls;
mod comments;
mod comparators;
mod constructors;
mod conversions;
mod creation;
mod declarations;
mod enums;
mod exceptions;
mod expressions;
mod format;
mod implicit;
mod junit;
mod lambdas;
mod library_calls;
mod library_specials;
mod literals;
mod loops;
mod names;
mod object_methods;
mod operators;
mod overloads;
mod overrides;
mod statements;
mod switches;
mod types;

use std::collections::{HashMap, HashSet};

use super::ir::*;
use crate::java::program::{self as java, Program};
use crate::java::resolve::Scopes;
use crate::java::syntax::Node;

type Typed<T = Expr> = Result<T, Gap>;

pub fn world(program: &Program) -> World {
    let mut typer = Typer {
        program,
        scopes: Scopes::new(program),
        world: World::default(),
        sources: HashMap::new(),
        field_nodes: HashMap::new(),
        body: None,
    };
    typer.declare_all();
    typer.link_overrides();
    typer.link_messages();
    let methods = Vec::from_iter(typer.world.methods.iter().map(|(id, _)| id));
    for method in methods {
        typer.type_method(method);
    }
    typer.world
}

struct Typer<'a> {
    program: &'a Program,
    scopes: Scopes<'a>,
    world: World,
    /// The declaration of each method that is written in the source.
    sources: HashMap<MethodId, &'a java::Method>,
    /// The declarator of each field that is written in the source.
    field_nodes: HashMap<FieldId, Node<'a>>,
    body: Option<Body<'a>>,
}

/// What is known at one place inside a method.
struct Body<'a> {
    class: ClassId,
    is_static: bool,
    type_parameters: &'a [java::TypeParameter],
    /// The variables in scope, each with the number of loops around its declaration.
    variables: Vec<(String, LocalId, usize)>,
    /// The variables that cannot be null here.
    non_null: HashSet<LocalId>,
    targets: Vec<Target>,
    labels: usize,
    loops: usize,
    /// The type of `return`. A lambda may leave it to its first `return` to say.
    result: Option<Ty>,
    origin: Origin,
}

/// A statement that `break`, `continue` or `yield` can lead out of.
struct Target {
    label: Label,
    name: Option<String>,
    kind: TargetKind,
}

enum TargetKind {
    Loop,
    Switch,
    Block,
    /// A switch that gives a value, of this type if that is known.
    Value(Option<Ty>),
}

impl<'a> Typer<'a> {
    fn type_method(&mut self, id: MethodId) {
        let method = &self.world.methods[id];
        let source = self.sources.get(&id).copied();
        let named = |&local: &LocalId| (self.world.locals[local].name.clone(), local, 0);
        self.body = Some(Body {
            class: method.class,
            is_static: method.is_static,
            type_parameters: source.map_or(&[], |it| &it.type_parameters),
            variables: method.parameters.iter().map(named).collect(),
            non_null: HashSet::new(),
            targets: Vec::new(),
            labels: 0,
            loops: 0,
            result: Some(method.result.clone()),
            origin: method.origin,
        });
        let node = source.map(|it| self.node_at(method.class, &it.span));
        let block = node.and_then(|it| it.field("body"));
        let body = match method.role.clone() {
            _ if !method.body.is_empty() => return,
            Role::Constructor => self.constructor_body(id, node),
            Role::Initializer(field) => self.initializer_body(field),
            Role::Test { .. } => self.test_body(node),
            _ if self.world.is_enum(method.class) => self.enum_method_body(id, block),
            _ => block.map(|it| self.block(it)).unwrap_or_default(),
        };
        self.world.methods[id].body = body;
    }

    fn body(&self) -> &Body<'a> {
        self.body.as_ref().expect("a method is being typed")
    }

    fn body_mut(&mut self) -> &mut Body<'a> {
        self.body.as_mut().expect("a method is being typed")
    }

    fn node_at(&self, class: ClassId, span: &std::ops::Range<usize>) -> Node<'a> {
        let syntax = self.program.unit_of(class).syntax.as_ref();
        syntax
            .expect("a translation keeps the syntax")
            .root()
            .covering(span)
    }

    fn class_node(&self, class: ClassId) -> Node<'a> {
        self.node_at(class, &self.program.classes[class].declared.span)
    }

    /// The members of a class as they are written, with an enum's constants.
    fn member_nodes(&self, class: ClassId) -> Vec<Node<'a>> {
        let flatten = |node: Node<'a>| match node.kind() {
            "enum_body_declarations" => node.children().collect(),
            _ => vec![node],
        };
        self.class_node(class)
            .list("body")
            .flat_map(flatten)
            .collect()
    }

    /// A statement that has no source of its own.
    fn implied(&self, kind: StmtKind) -> Stmt {
        Stmt {
            kind,
            origin: self.body().origin,
            span: 0..0,
        }
    }
}

/// A part that the grammar guarantees.
fn part<'a>(node: Node<'a>, name: &str) -> Typed<Node<'a>> {
    node.field(name).ok_or_else(|| unsupported(node))
}

fn first_child(node: Node<'_>) -> Typed<Node<'_>> {
    node.children().next().ok_or_else(|| unsupported(node))
}

fn unsupported(node: Node<'_>) -> Gap {
    Chapter::Structs.gap(format!(
        "this kind of {} is not ported",
        node.kind().replace('_', " ")
    ))
}

fn unknown(what: impl std::fmt::Display) -> Gap {
    Chapter::Structs.gap(format!("`{what}` belongs to a library that is not ported"))
}
