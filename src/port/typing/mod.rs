//! From a resolved Java program to the [`World`]: this is the part of javac that we need.
//!
//! A statement that cannot be typed becomes a gap, and the rest of its method is kept.

mod accounting;
mod anywhere;
mod declarations;
mod expressions;
mod junit;
mod library;
mod rewrites;
mod statements;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use super::ir::*;
use crate::java::program::{self as java, Program};
use crate::java::resolve::Scopes;
use crate::java::syntax::Node;
use accounting::Ledger;
use anywhere::Anywhere;

type Typed<T = Expr> = Result<T, Gap>;

/// Facts that change the declarations, but that are found only when the bodies are typed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Needs {
    /// The inner classes that use the object around them.
    outer_objects: BTreeSet<ClassId>,
    /// The classes that may be asked for their hash. A record gets a `hashCode` only then.
    hashed: BTreeSet<ClassId>,
    /// The classes whose static code must run at the very moment when Java runs it.
    pub timed_starts: BTreeSet<ClassId>,
}

/// Types the whole program, and adds what it finds to `needs`. If `needs` has grown, the caller
/// must call this again.
pub fn world(program: &Program, needs: &mut Needs) -> World {
    let mut typer = Typer {
        program,
        scopes: Scopes::new(program),
        world: World::default(),
        needs,
        sources: HashMap::new(),
        field_nodes: HashMap::new(),
        surroundings: HashMap::new(),
        starts: HashMap::new(),
        anywhere: Anywhere::in_program(program),
        classes_by_place: classes_by_place(program),
        ledger: Ledger::default(),
        body: None,
    };
    typer.declare_all();
    typer.link_overrides();
    typer.link_messages();
    // A class inside a method is typed after that method, because it may use the method's
    // variables.
    let classes = typer.world.classes.values();
    for method in Vec::from_iter(classes.flat_map(|it| it.methods.clone())) {
        typer.type_method(method);
    }
    typer.omit_enum_construction();
    typer.account_for_members();
    typer.note_equated_type_arguments();
    typer.world
}

fn classes_by_place(program: &Program) -> HashMap<(UnitId, Range<usize>), ClassId> {
    let classes = program.classes.iter();
    classes
        .map(|(id, class)| ((class.unit, class.declared.span.clone()), id))
        .collect()
}

struct Typer<'a> {
    program: &'a Program,
    scopes: Scopes<'a>,
    world: World,
    needs: &'a mut Needs,
    /// The declaration of each method that is written in the source.
    sources: HashMap<MethodId, &'a java::Method>,
    /// The declarator of each field that is written in the source.
    field_nodes: HashMap<FieldId, Node<'a>>,
    surroundings: HashMap<ClassId, rewrites::inner_classes::Surroundings>,
    /// The method that runs the static code of each class in `Needs::timed_starts`.
    starts: HashMap<ClassId, MethodId>,
    anywhere: Anywhere,
    /// Each class, by its file and its bytes.
    classes_by_place: HashMap<(UnitId, Range<usize>), ClassId>,
    ledger: Ledger,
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
    /// The variables that were declared without a value.
    without_value: HashSet<LocalId>,
    /// The variables that are declared as `Object`, and have the type of their value here.
    narrowed: HashSet<LocalId>,
    /// The casts that an `instanceof` pattern has already made. The key is the byte at which the
    /// cast starts, and the value is the variable that holds its result.
    casts: HashMap<usize, LocalId>,
    /// For each variable that is an `Iterator` in Java and an index here, the list that it goes
    /// through.
    indices: HashMap<LocalId, Expr>,
    targets: Vec<Target>,
    labels: usize,
    loops: usize,
    /// The type that a `return` gives. In a lambda, it may be `None` until the first `return`
    /// decides it.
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
            without_value: HashSet::new(),
            narrowed: HashSet::new(),
            casts: HashMap::new(),
            indices: HashMap::new(),
            targets: Vec::new(),
            labels: 0,
            loops: 0,
            result: Some(method.result.clone()),
            origin: method.origin,
        });
        let node = source.map(|it| self.node_at(method.class, &it.span));
        let block = node.and_then(|it| it.field("body"));
        let (class, role) = (method.class, method.role.clone());
        let starts_class = method.is_static && source.is_some();
        let mut body = match role {
            _ if !method.body.is_empty() => return,
            _ if self.starts.get(&class) == Some(&id) => self.start_body(),
            Role::Constructor => self.constructor_body(id, node),
            Role::Initializer(field) => self.initializer_body(field),
            Role::Test { .. } => self.test_body(node),
            _ if self.world.is_enum(method.class) => self.enum_method_body(id, block),
            _ => block.map(|it| self.block(it)).unwrap_or_default(),
        };
        if starts_class {
            body.splice(..0, self.start_call(class));
        }
        self.world.methods[id].body = body;
    }

    fn body(&self) -> &Body<'a> {
        self.body.as_ref().expect("a method is being typed")
    }

    fn body_mut(&mut self) -> &mut Body<'a> {
        self.body.as_mut().expect("a method is being typed")
    }

    fn node_at(&self, class: ClassId, span: &Range<usize>) -> Node<'a> {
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
        self.class_node(class).members().collect()
    }

    /// A new variable that has `value`. Its declaration is added to `steps`.
    fn kept(&mut self, value: Expr, name: &str, steps: &mut Vec<Stmt>) -> Typed<LocalId> {
        let ty = self.variable_type(&value.ty);
        let (local, value) = (self.new_local(name, ty.clone()), self.convert(value, &ty)?);
        steps.push(self.implied(StmtKind::Declare(local, Some(value))));
        // An extra use is counted so that the variable is never moved, because lambdas and loops
        // may use it.
        self.world.locals[local].uses += 1;
        Ok(local)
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

/// The child of `node` with this field name, which the grammar says must be there.
fn part<'a>(node: Node<'a>, name: &str) -> Typed<Node<'a>> {
    node.field(name).ok_or_else(|| unsupported(node))
}

fn first_child(node: Node<'_>) -> Typed<Node<'_>> {
    node.children().next().ok_or_else(|| unsupported(node))
}

fn unsupported(node: Node<'_>) -> Gap {
    Topic::Libraries.gap(format!(
        "this kind of {} is not ported",
        node.kind().replace('_', " ")
    ))
}
