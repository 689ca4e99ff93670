//! What a piece of code may borrow from a `RefCell`, itself or through the methods that it calls.

use std::collections::{BTreeSet, HashMap};

use super::origins::{Origins, Sources};
use super::paths::Step;
use super::uses::{Use, UseKind};
use super::{Access, Form, Plan, Region};
use crate::port::analysis::Facts;
use crate::port::analysis::call_graph::{Callee, callees, inspected};
use crate::port::ir::*;

/// What each method may borrow from a `RefCell`, itself or through its callees.
#[derive(Default)]
pub struct Locks(HashMap<Callee, Borrowed>);

/// Objects, by where they come from.
#[derive(Default, Clone)]
pub struct Borrowed {
    read: Sources,
    written: Sources,
    /// The regions that `written` is borrowed through.
    regions: BTreeSet<Region>,
}

impl Borrowed {
    /// Returns whether this has grown.
    pub(super) fn add(&mut self, other: &Self) -> bool {
        let size = |this: &Self| this.read.len() + this.written.len() + this.regions.len();
        let before = size(self);
        self.read.extend(&other.read);
        self.written.extend(&other.written);
        self.regions.extend(&other.regions);
        size(self) > before
    }

    pub(super) fn clashes_with(&self, other: &Self, origins: &Origins<'_>) -> bool {
        let meet = |ours, theirs| !origins.sites(ours).is_disjoint(&origins.sites(theirs));
        meet(&self.written, &other.written)
            || meet(&self.written, &other.read)
            || meet(&self.read, &other.written)
    }
}

impl Locks {
    /// What the methods that `call` itself runs may borrow, given its arguments.
    fn at_call(&self, facts: &Facts, call: Part<'_>, origins: &Origins<'_>) -> Borrowed {
        let arguments: &[Expr] = match call {
            Part::Expr(Expr {
                kind: ExprKind::Call(Call { arguments, .. }) | ExprKind::New(_, arguments),
                ..
            })
            | Part::Stmt(Stmt {
                kind: StmtKind::Construct(_, arguments),
                ..
            }) => arguments,
            _ => &[],
        };
        let arguments: Vec<Sources> = arguments
            .iter()
            .map(|argument| origins.sources(argument))
            .collect();
        let mut borrowed = Borrowed::default();
        for callee in callees(facts, call) {
            let Some(mut summary) = self.0.get(&callee).cloned() else {
                continue;
            };
            if let Callee::Method(method) = callee {
                summary.read = origins.at_call(&summary.read, method, &arguments);
                summary.written = origins.at_call(&summary.written, method, &arguments);
            }
            borrowed.add(&summary);
        }
        borrowed
    }
}

impl Plan<'_> {
    /// The regions in which evaluating `code` may borrow an object mutably.
    pub fn locked_by(&self, code: Part<'_>) -> BTreeSet<Region> {
        if self.locks.0.is_empty() {
            return BTreeSet::new();
        }
        let uses = self.uses_of(code);
        let steps = uses.iter().flat_map(|found| self.guards_of_use(found));
        let direct = steps
            .filter(|step| step.access == Access::Write)
            .filter_map(|step| self.region(&step.value.ty));
        let called = code
            .all()
            .flat_map(|part| callees(self.facts, part))
            .filter_map(|callee| self.locks.0.get(&callee));
        called
            .flat_map(|borrowed| &borrowed.regions)
            .copied()
            .chain(direct)
            .collect()
    }

    pub(super) fn find_locks(&self, origins: &Origins<'_>) -> Locks {
        let methods = self.facts.call_order.iter().map(|&id| {
            (
                Callee::Method(id),
                Part::Block(&self.world.methods[id].body),
            )
        });
        let lambdas = self
            .world
            .expressions()
            .filter(|value| matches!(value.kind, ExprKind::Stored(_)));
        let mut locks = Locks::default();
        let mut calls = Vec::new();
        for (caller, body) in
            methods.chain(lambdas.map(|lambda| (Callee::Stored, Part::Expr(lambda))))
        {
            locks
                .0
                .entry(caller)
                .or_default()
                .add(&self.borrowed_directly(body, origins));
            calls.extend(
                body.all()
                    .filter(|&part| !callees(self.facts, part).is_empty())
                    .map(|call| (caller, call)),
            );
        }
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for &(caller, call) in &calls {
                let borrowed = locks.at_call(self.facts, call, origins);
                has_grown |= locks.0.entry(caller).or_default().add(&borrowed);
            }
        }
        locks
    }

    pub(super) fn borrowed_in(&self, code: Part<'_>, origins: &Origins<'_>) -> Borrowed {
        let mut borrowed = self.borrowed_directly(code, origins);
        for part in code.all() {
            borrowed.add(&self.borrowed_by_callees(part, origins));
        }
        borrowed
    }

    fn borrowed_directly(&self, code: Part<'_>, origins: &Origins<'_>) -> Borrowed {
        let mut borrowed = Borrowed::default();
        for step in self
            .uses_of(code)
            .iter()
            .flat_map(|found| self.guards_of_use(found))
        {
            borrowed.add(&self.borrowed(step, origins));
        }
        for part in code.all() {
            borrowed.read.extend(self.read_by_library(part, origins));
        }
        borrowed
    }

    pub(super) fn borrowed_by_callees(&self, code: Part<'_>, origins: &Origins<'_>) -> Borrowed {
        let mut borrowed = Borrowed {
            read: self.read_by_library(code, origins),
            ..Borrowed::default()
        };
        borrowed.add(&self.locks.at_call(self.facts, code, origins));
        borrowed
    }

    /// To show, compare, hash or sort the items of a collection, the library borrows each of them.
    fn read_by_library(&self, code: Part<'_>, origins: &Origins<'_>) -> Sources {
        let operands = inspected(code);
        let has_guards = |value: &&Expr| {
            value
                .ty
                .parts()
                .into_iter()
                .any(|part| part.class().is_some() && self.form(part) == Form::Guarded)
        };
        let is_library =
            matches!(code, Part::Expr(value) if matches!(value.kind, ExprKind::Library(_)));
        let operands = operands
            .into_iter()
            .filter(has_guards)
            .filter(|value| is_library || value.ty.lib().is_some());
        operands
            .flat_map(|value| origins.with_items(value))
            .collect()
    }

    /// Each object that this use borrows from its `RefCell`.
    fn guards_of_use<'e>(&self, found: &Use<'e>) -> Vec<Step<'e>> {
        let (value, access, skipped) = match found.kind {
            UseKind::Borrow(value, access) => (value, access, 0),
            UseKind::Take(value) => (value, Access::Read, 1),
            UseKind::Set(target, _) if let Some(holder) = self.holder(target) => {
                (holder, self.access_to_holder(target, Access::Write), 0)
            }
            _ => return Vec::new(),
        };
        self.steps(value, access)
            .skip(skipped)
            .filter(|step| self.is_guarded(step.value))
            .collect()
    }

    pub(super) fn borrowed(
        &self,
        Step { value, access }: Step<'_>,
        origins: &Origins<'_>,
    ) -> Borrowed {
        let sites = origins.sources(value);
        match access {
            Access::Read => Borrowed {
                read: sites,
                ..Borrowed::default()
            },
            Access::Write => Borrowed {
                written: sites,
                regions: self.region(&value.ty).into_iter().collect(),
                ..Borrowed::default()
            },
        }
    }
}
