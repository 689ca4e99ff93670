//! How each object is built.
//!
//! Rust makes a struct in one step, but Java makes an empty object and then fills it in. So a
//! constructor is cut in two. Its first statements, the "start", become the struct's literal. The
//! remaining statements run on the finished struct. If those remaining statements of a superclass
//! may call a subclass's code, the whole hierarchy is built in Java's way instead: blank at first,
//! and then filled in.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::slice;

use super::Facts;
use crate::port::ir::*;

pub struct Construction {
    /// How many statements of each constructor go into the literal.
    starts: HashMap<MethodId, usize>,
    /// The top classes of the hierarchies that start as blank objects.
    blank: HashSet<ClassId>,
    /// The fields that are assigned after their struct is made.
    assigned_later: HashSet<FieldId>,
    /// The fields to which some constructor's struct literal gives no value.
    pub starting_empty: HashSet<FieldId>,
}

impl Construction {
    /// `self_referring` has the top classes whose objects need an `Rc` of themselves.
    pub fn new(facts: &Facts, self_referring: &BTreeSet<ClassId>) -> Self {
        let world = &facts.world;
        let constructors = || {
            world
                .methods
                .iter()
                .filter(|(_, it)| it.role == Role::Constructor && !world.is_enum(it.class))
        };
        let mut starts: HashMap<_, _> = constructors()
            .map(|(id, it)| (id, length_of_start(world, it)))
            .collect();
        // A subclass's start runs in the closure of `Rc::new_cyclic`, and its variables end there.
        for (id, method) in constructors() {
            let root = world.root_class(method.class);
            if self_referring.contains(&root)
                && root != method.class
                && !facts.hierarchy.is_open(method.class)
            {
                starts.insert(id, without_lasting_variables(&method.body, starts[&id]));
            }
        }
        let mut blank = HashSet::new();
        for (id, method) in constructors().filter(|(_, it)| facts.hierarchy.is_open(it.class)) {
            let (root, rest) = (
                world.root_class(method.class),
                Part::Block(&method.body[starts[&id]..]),
            );
            let may_call = !world.classes[method.class].is_abstract;
            if !stays_in_its_class(facts, rest, may_call, &mut HashSet::new()) {
                blank.insert(root);
            }
        }
        // Such an object is made inside `Rc::new_cyclic`, which cannot fail.
        for (id, method) in constructors()
            .filter(|(_, method)| facts.hierarchy.is_open(world.root_class(method.class)))
        {
            let root = world.root_class(method.class);
            if self_referring.contains(&root) && facts.throws.is_fallible(&facts.hierarchy, id) {
                blank.insert(root);
            }
        }
        starts
            .iter_mut()
            .filter(|(id, _)| blank.contains(&world.root_class(world.methods[**id].class)))
            .for_each(|(_, it)| *it = 0);

        let (mut assigned_later, mut starting_empty) = (HashSet::new(), HashSet::new());
        for (id, method) in world.methods.iter() {
            let (start, rest) = method.body.split_at(starts.get(&id).copied().unwrap_or(0));
            assigned_later.extend(assigned_fields(rest));
            assigned_later.extend(assigned_fields(start).filter(|&it| world.fields[it].is_static));
            // A constructor's start can also change an object that it is given.
            let others = start.iter().filter(|it| stored_field(it).is_none());
            assigned_later.extend(others.flat_map(|it| assigned_fields(slice::from_ref(it))));
            if starts.contains_key(&id) && delegate_of(world, method).is_none() {
                let given: Vec<_> = start.iter().filter_map(stored_field).collect();
                starting_empty.extend(
                    world.classes[method.class]
                        .fields
                        .iter()
                        .filter(|it| !given.contains(it)),
                );
            }
        }
        Self {
            starts,
            blank,
            assigned_later,
            starting_empty,
        }
    }

    pub fn start(&self, constructor: MethodId) -> usize {
        self.starts[&constructor]
    }

    pub fn starts_blank(&self, world: &World, class: ClassId) -> bool {
        self.blank.contains(&world.root_class(class))
    }

    pub fn is_assigned_later(&self, field: FieldId) -> bool {
        self.assigned_later.contains(&field)
    }
}

fn assigned_fields(statements: &[Stmt]) -> impl Iterator<Item = FieldId> {
    let field = |value: &Expr| match &value.kind {
        ExprKind::Assign(it) => match it.target.kind {
            ExprKind::Field(_, field) | ExprKind::Static(field) => Some(field),
            _ => None,
        },
        _ => None,
    };
    Part::Block(statements).expressions().filter_map(field)
}

/// The constructor that this one calls with `this(...)`, with the arguments.
pub fn delegate_of<'a>(world: &World, constructor: &'a Method) -> Option<(MethodId, &'a [Expr])> {
    match &constructor.body.first()?.kind {
        StmtKind::Construct(other, arguments)
            if world.methods[*other].class == constructor.class =>
        {
            Some((*other, arguments))
        }
        _ => None,
    }
}

/// The field, if `statement` is `this.field = value` and the value does not use `this`.
pub fn stored_field(statement: &Stmt) -> Option<FieldId> {
    let StmtKind::Expr(Expr {
        kind: ExprKind::Assign(it),
        ..
    }) = &statement.kind
    else {
        return None;
    };
    let is_independent = !Part::Expr(&it.value).mentions_this() && !it.is_compound();
    it.target.own_field().filter(|_| is_independent)
}

fn length_of_start(world: &World, constructor: &Method) -> usize {
    if delegate_of(world, constructor).is_some() {
        return 1;
    }
    let mut stored = HashSet::new();
    let belongs = |statement: &&Stmt| match stored_field(statement) {
        Some(field) => world.fields[field].class == constructor.class && stored.insert(field),
        None => {
            let part = Part::Stmt(statement);
            !part.mentions_this()
                && !part
                    .statements()
                    .iter()
                    .any(|it| matches!(it, StmtKind::Return(_)))
        }
    };
    constructor.body.iter().take_while(belongs).count()
}

/// The longest start, of at most `length` statements, whose variables the rest of `body` does not use.
fn without_lasting_variables(body: &[Stmt], length: usize) -> usize {
    let (start, rest) = body.split_at(length);
    let is_used = |local| {
        Part::Block(rest)
            .expressions()
            .any(|value| value.local() == Some(local))
    };
    start
        .iter()
        .position(
            |statement| matches!(statement.kind, StmtKind::Declare(local, _) if is_used(local)),
        )
        .map_or(length, |shorter| without_lasting_variables(body, shorter))
}

/// Whether `part` does the same when it runs on the superclass's struct alone as it would on a
/// whole object of a subclass.
fn stays_in_its_class(
    facts: &Facts,
    part: Part<'_>,
    may_call: bool,
    seen: &mut HashSet<MethodId>,
) -> bool {
    let mut children = part.children();
    if let Part::Expr(expression) = part {
        match &expression.kind {
            ExprKind::This => return false,
            ExprKind::Field(owner, _) if owner.is_this() => return true,
            ExprKind::Call(call) if call.receiver.as_ref().is_some_and(|it| it.is_this()) => {
                if !may_call || facts.hierarchy.targets(call).len() > 1 {
                    return false;
                }
                children[0] = Part::Block(if seen.insert(call.method) {
                    &facts.world.methods[call.method].body
                } else {
                    &[]
                });
            }
            _ => {}
        }
    }
    children
        .into_iter()
        .all(|it| stays_in_its_class(facts, it, may_call, seen))
}
