//! The parameters that a null cannot get past. On every path through the method and its overrides,
//! such a parameter is dereferenced before anything happens that the program could see. Given a null,
//! the method would only throw. So the caller can throw instead, and the parameter needs no `Option`.

use std::collections::{HashMap, HashSet};

use super::call_order::{callees, callees_first};
use super::effects::{Effects, Location};
use super::hierarchy::Hierarchy;
use crate::port::ir::*;

/// What a piece of code does if the parameter is null.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    /// It throws a `NullPointerException`, and does nothing else.
    Throws,
    /// It does that, or it goes on without having done anything.
    IsQuiet,
    Acts,
}

struct Search<'a> {
    world: &'a World,
    hierarchy: &'a Hierarchy,
    effects: &'a Effects,
    /// The methods that may throw some other exception, or stop at a gap.
    throwing: HashSet<MethodId>,
    barriers: HashSet<LocalId>,
}

pub fn barriers(world: &World, hierarchy: &Hierarchy, effects: &Effects) -> HashSet<NullVar> {
    let order = callees_first(world, hierarchy);
    let mut search = Search {
        world,
        hierarchy,
        effects,
        throwing: HashSet::new(),
        barriers: HashSet::new(),
    };
    let mut overrides: HashMap<MethodId, Vec<&Method>> = HashMap::new();
    for (id, method) in world.methods.iter() {
        overrides
            .entry(hierarchy.signature(id))
            .or_default()
            .push(method);
    }

    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for &id in &order {
            has_grown |= search.may_throw(Part::Block(&world.methods[id].body))
                && search.throwing.insert(id);
        }
    }
    // An override may pass its parameter to `super`, so each body is judged by itself first.
    for &id in &order {
        let method = &world.methods[id];
        for &local in method
            .parameters
            .iter()
            .filter(|&&local| !world.locals[local].is_reassigned)
        {
            let is_needless =
                method.is_abstract && world.only_abstract_method(method.class) != Some(id);
            if world.locals[local].ty.null.is_some()
                && (is_needless
                    || search.outcome(Part::Block(&method.body), local) == Outcome::Throws)
            {
                search.barriers.insert(local);
            }
        }
    }

    let mut barriers = HashSet::new();
    for methods in overrides.values() {
        for position in 0..methods[0].parameters.len() {
            let locals = || methods.iter().map(|method| method.parameters[position]);
            if locals().all(|local| search.barriers.contains(&local))
                && methods.iter().any(|method| !method.is_abstract)
            {
                barriers.extend(locals().filter_map(|local| world.locals[local].ty.null));
            }
        }
    }
    barriers
}

impl Search<'_> {
    fn outcome(&self, code: Part<'_>, local: LocalId) -> Outcome {
        let of = |part| self.outcome(part, local);
        let parts = code.children();
        let (always, sometimes) = parts.split_at(unconditional_parts(code).min(parts.len()));
        if let Some(early) = always
            .iter()
            .map(|&part| of(part))
            .find(|&outcome| outcome != Outcome::IsQuiet)
        {
            return early;
        }
        match sometimes {
            [] if self.dereferences(code, local) => Outcome::Throws,
            [then, otherwise] if is_choice(code) => of(*then).max(of(*otherwise)),
            _ if sometimes.iter().any(|&part| of(part) == Outcome::Acts) || self.acts(code) => {
                Outcome::Acts
            }
            _ => Outcome::IsQuiet,
        }
    }

    fn dereferences(&self, code: Part<'_>, local: LocalId) -> bool {
        let is_it = |value: &Expr| value.local() == Some(local);
        let is_passed_on = |targets: &[MethodId], arguments: &[Expr]| {
            let is_barrier = |position: usize| {
                targets.iter().all(|&target| {
                    self.barriers
                        .contains(&self.world.methods[target].parameters[position])
                })
            };
            arguments.iter().position(is_it).is_some_and(is_barrier)
        };
        match code {
            Part::Expr(value) => match &value.kind {
                ExprKind::Field(owner, _) | ExprKind::Index(owner, _) => is_it(owner),
                ExprKind::Library(call) => call.receiver.as_deref().is_some_and(is_it),
                ExprKind::Call(call) => {
                    call.receiver.as_deref().is_some_and(is_it)
                        || is_passed_on(&self.hierarchy.targets(call), &call.arguments)
                }
                ExprKind::New(constructor, arguments) => is_passed_on(&[*constructor], arguments),
                _ => false,
            },
            Part::Stmt(statement) => {
                matches!(&statement.kind, StmtKind::Construct(constructor, arguments) if is_passed_on(&[*constructor], arguments))
            }
            Part::Block(_) => false,
        }
    }

    /// Whether `code` itself may do something that the program could see.
    fn acts(&self, code: Part<'_>) -> bool {
        let is_lasting = |location: &Location| !matches!(location, Location::Variable(_));
        match code {
            Part::Block(_) => false,
            Part::Stmt(statement)
                if matches!(
                    statement.kind,
                    StmtKind::Comment(_)
                        | StmtKind::Expr(_)
                        | StmtKind::Declare(..)
                        | StmtKind::Block(None, _)
                ) =>
            {
                false
            }
            Part::Stmt(_) => true,
            Part::Expr(_) => {
                self.may_throw(code)
                    || self
                        .effects
                        .of(self.world, self.hierarchy, code)
                        .writes
                        .iter()
                        .any(is_lasting)
            }
        }
    }

    fn may_throw(&self, code: Part<'_>) -> bool {
        code.all().any(|part| match part {
            Part::Stmt(statement)
                if matches!(statement.kind, StmtKind::Throw(_) | StmtKind::Unported(_)) =>
            {
                true
            }
            Part::Expr(value)
                if matches!(value.kind, ExprKind::Unported(_) | ExprKind::Assert(..)) =>
            {
                true
            }
            _ => callees(part, self.hierarchy)
                .iter()
                .any(|callee| self.throwing.contains(callee)),
        })
    }
}

/// How many of the parts of `code`, from the first, run whenever it does.
fn unconditional_parts(code: Part<'_>) -> usize {
    match code {
        Part::Stmt(statement) => match statement.kind {
            StmtKind::If(..) | StmtKind::Switch(_) | StmtKind::ForEach { .. } => 1,
            StmtKind::Loop(_) | StmtKind::Try(_) => 0,
            _ => usize::MAX,
        },
        Part::Expr(value) => match value.kind {
            ExprKind::Conditional(..) | ExprKind::Switch(_) | ExprKind::ThenCompare(..) => 1,
            ExprKind::Binary(BinaryOp::And | BinaryOp::Or, ..) => 1,
            ExprKind::Lambda(_) | ExprKind::AssertThrows(..) | ExprKind::Unused(_) => 0,
            _ => usize::MAX,
        },
        Part::Block(_) => usize::MAX,
    }
}

/// Whether exactly one of the last two parts of `code` runs.
fn is_choice(code: Part<'_>) -> bool {
    match code {
        Part::Stmt(statement) => matches!(statement.kind, StmtKind::If(..)),
        Part::Expr(value) => matches!(value.kind, ExprKind::Conditional(..)),
        Part::Block(_) => false,
    }
}
