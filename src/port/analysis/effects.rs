//! Side-effect analysis: what each piece of code may read and write, including through the methods
//! that it calls. Those two sets are its "footprint".

use std::collections::{BTreeMap, BTreeSet};

use la_arena::ArenaMap;

use super::call_graph::{implied_calls, inspected};
use super::hierarchy::Hierarchy;
use crate::port::ir::*;
use crate::port::library::Effect;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Location {
    /// This field of any object.
    Field(FieldId),
    /// The contents of any collection of this group.
    Contents(Group),
    Variable(LocalId),
    /// Input, output and random numbers.
    Outside,
    /// What is printed, which is a part of `Outside`.
    Output,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Footprint {
    pub reads: BTreeSet<Location>,
    pub writes: BTreeSet<Location>,
}

impl Footprint {
    /// Adds `other` to this footprint, and returns whether this one has grown.
    fn add(&mut self, other: &Self) -> bool {
        let before = self.reads.len() + self.writes.len();
        self.reads.extend(&other.reads);
        self.writes.extend(&other.writes);
        self.reads.len() + self.writes.len() > before
    }
}

pub struct Effects {
    methods: ArenaMap<MethodId, Footprint>,
    /// The combined footprint of all the lambdas that are kept as objects. A call through such an
    /// object may run any of them.
    stored: Footprint,
    /// The same footprints, kept apart for each shape of function. For example, a call of a
    /// comparator can never run a `Runnable`.
    stored_by_shape: BTreeMap<FunctionShape, Footprint>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct FunctionShape {
    parameters: usize,
    has_result: bool,
}

impl FunctionShape {
    fn of(ty: &Ty) -> Option<Self> {
        let (result, parameters) = ty.arguments().split_last()?;
        (ty.lib() == Some(Lib::Function)).then(|| Self {
            parameters: parameters.len(),
            has_result: !result.is_void(),
        })
    }
}

impl Effects {
    pub fn new(world: &World, hierarchy: &Hierarchy, call_order: &[MethodId]) -> Self {
        let methods = world
            .methods
            .iter()
            .map(|(id, _)| (id, Footprint::default()))
            .collect();
        let mut effects = Self {
            methods,
            stored: Footprint::default(),
            stored_by_shape: BTreeMap::new(),
        };
        let lambdas: Vec<_> = world
            .expressions()
            .filter(|it| matches!(it.kind, ExprKind::Stored(_)))
            .collect();
        let mut has_grown = true;
        while has_grown {
            has_grown = false;
            for &id in call_order {
                let method = &world.methods[id];
                let mut found = effects.of(world, hierarchy, Part::Block(&method.body));
                let is_visible = |it: &Location| !matches!(it, Location::Variable(_));
                found.reads.retain(is_visible);
                found.writes.retain(is_visible);
                has_grown |= found != effects.methods[id];
                effects.methods[id] = found;
            }
            for lambda in &lambdas {
                let found = effects.of(world, hierarchy, Part::Expr(lambda));
                has_grown |= effects.stored.add(&found);
                if let Some(shape) = FunctionShape::of(&lambda.ty) {
                    has_grown |= effects
                        .stored_by_shape
                        .entry(shape)
                        .or_default()
                        .add(&found);
                }
            }
        }
        effects
    }

    /// What a call of a function of the type `ty` may do.
    fn of_stored(&self, ty: &Ty) -> &Footprint {
        let same_shape = FunctionShape::of(ty).and_then(|it| self.stored_by_shape.get(&it));
        same_shape.unwrap_or(&self.stored)
    }

    pub fn of(&self, world: &World, hierarchy: &Hierarchy, part: Part<'_>) -> Footprint {
        let mut found = Footprint::default();
        let contents = |ty: &Ty| {
            ty.group()
                .map(|it| Location::Contents(world.flows.leader(it)))
        };
        let mut called = BTreeSet::new();
        let mut targets = Vec::new();
        for inner in part.all() {
            let expression = match inner {
                Part::Expr(expression) => expression,
                Part::Stmt(Stmt {
                    kind: StmtKind::Construct(method, _),
                    ..
                }) => {
                    called.insert(*method);
                    continue;
                }
                Part::Stmt(Stmt {
                    kind: StmtKind::ForEach { items, .. },
                    ..
                }) => {
                    found.reads.extend(contents(&items.ty));
                    if items.ty.lib() == Some(Lib::Iterator) {
                        found.add(&self.stored);
                    }
                    continue;
                }
                _ => continue,
            };
            called.extend(implied_calls(world, hierarchy, inner));
            let looked_into = inspected(inner)
                .into_iter()
                .flat_map(|value| value.ty.parts());
            found.reads.extend(looked_into.filter_map(contents));
            if let ExprKind::Library(call) = &expression.kind {
                let pairs = call.row.parameters.iter().zip(&call.arguments);
                let copied = pairs.filter(|(slot, _)| slot.is_collection());
                found
                    .reads
                    .extend(copied.filter_map(|(_, argument)| contents(&argument.ty)));
            }
            match &expression.kind {
                ExprKind::Local(local) => _ = found.reads.insert(Location::Variable(*local)),
                // Storing into a field does not count as reading it.
                ExprKind::Field(..) if targets.iter().any(|&it| std::ptr::eq(it, expression)) => {}
                ExprKind::Field(_, field) | ExprKind::Static(field) => {
                    _ = found.reads.insert(Location::Field(*field))
                }
                ExprKind::Index(array, _) => found.reads.extend(contents(&array.ty)),
                ExprKind::Assign(assignment) => {
                    if !Part::Expr(&assignment.value)
                        .expressions()
                        .any(|it| matches!(it.kind, ExprKind::Previous))
                    {
                        targets.push(&*assignment.target);
                    }
                    found.writes.extend(match &assignment.target.kind {
                        ExprKind::Local(local) => Some(Location::Variable(*local)),
                        ExprKind::Field(_, field) | ExprKind::Static(field) => {
                            Some(Location::Field(*field))
                        }
                        ExprKind::Index(array, _) => contents(&array.ty),
                        _ => None,
                    });
                }
                ExprKind::New(method, _) => _ = called.insert(*method),
                ExprKind::Call(call) => {
                    called.extend(hierarchy.targets(call));
                    if world.methods[call.method].is_abstract {
                        found.add(&self.stored);
                    }
                }
                ExprKind::Library(call) => match call.row.effect {
                    Effect::Outside => match call.subject.lib() {
                        Some(Lib::Function) => _ = found.add(self.of_stored(&call.subject)),
                        Some(Lib::Iterator) => {
                            found.add(&self.stored);
                            found.writes.insert(Location::Outside);
                        }
                        Some(Lib::Output) => {
                            found.writes.extend([Location::Outside, Location::Output])
                        }
                        _ => _ = found.writes.insert(Location::Outside),
                    },
                    Effect::Changes => found.writes.extend(contents(&call.subject)),
                    // An array's length never changes.
                    _ if call.row.name == ".length" => {}
                    _ => found.reads.extend(contents(&call.subject)),
                },
                ExprKind::Print { .. } => {
                    found.writes.extend([Location::Outside, Location::Output])
                }
                _ => {}
            }
        }
        for method in called {
            found.add(&self.methods[method]);
        }
        found
    }
}
