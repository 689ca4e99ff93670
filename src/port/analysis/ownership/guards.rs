//! Proves that no borrow of a `RefCell` around an object will panic, since Java has no such error.
//!
//! An object stays borrowed while a method runs on it. That is safe if nothing which the method calls
//! can borrow the same object from its `RefCell` again, unless both only read. Without that proof, the
//! class gets cells in its fields instead.

use std::collections::HashSet;

use super::locks::{Borrowed, Locks};
use super::origins::Origins;
use super::paths::uncast;
use super::uses::{Use, UseKind};
use super::{Access, Form, Plan, Reason};
use crate::port::ir::*;

impl<'a> Plan<'a> {
    pub(super) fn check_guards(&mut self) {
        self.locks = Locks::default();
        self.unproven.clear();
        let types = self.world.types().flat_map(|(ty, _)| ty.parts());
        let guarded = types
            .filter(|ty| self.form(ty) == Form::Guarded)
            .filter_map(Ty::class);
        let families: HashSet<ClassId> = guarded.map(|class| self.family(class)).collect();
        if families.is_empty() {
            return;
        }
        let origins = Origins::new(self.facts, families);
        self.locks = self.find_locks(&origins);

        let mut unproven = Vec::new();
        for &method in &self.facts.call_order {
            for found in self.uses_in(method) {
                unproven.extend(
                    self.unproven_in(&found, &origins)
                        .into_iter()
                        .map(|value| (value, found.origin)),
                );
                match found.kind {
                    UseKind::Loop {
                        item, items, body, ..
                    } if self.passing.items.contains(&item) => {
                        let guard = self.guard_of(items, self.access_through(self.variable(item)));
                        let is_locked =
                            |region| self.locked_by(Part::Block(body)).contains(&region);
                        if guard.is_some_and(|guard| {
                            guard.access == Access::Write
                                || self.region(&guard.value.ty).is_some_and(is_locked)
                        }) {
                            self.loop_over_copy(item);
                        }
                    }
                    _ => {}
                }
            }
        }

        // An object inside a guarded one can be shared instead, which is cheaper than cells.
        for &(value, origin) in &unproven {
            self.share(&value.ty, Reason::Overlap(origin));
        }
        for (value, origin) in unproven
            .into_iter()
            .filter(|_| !self.has_grown)
            .collect::<Vec<_>>()
        {
            if let Some(class) = value.ty.class() {
                self.give_cells(class, Reason::Reentered(origin));
                self.unproven.insert(origin);
            }
        }
    }

    /// The values that stay borrowed during this use, and that may be borrowed again meanwhile.
    fn unproven_in(&self, found: &Use<'a>, origins: &Origins<'_>) -> Vec<&'a Expr> {
        let (operands, meanwhile) = match &found.kind {
            UseKind::Call { operands, .. }
                if operands
                    .iter()
                    .all(|&(value, access)| self.guard_of(value, access).is_none()) =>
            {
                return Vec::new();
            }
            UseKind::Call { code, operands, .. } => {
                let lambdas = code.children().into_iter().filter(|part| {
                    matches!(part, Part::Expr(value)
                    if matches!(value.kind, ExprKind::Lambda(_)))
                });
                let mut meanwhile = self.borrowed_by_callees(*code, origins);
                for lambda in lambdas {
                    meanwhile.add(&self.borrowed_in(lambda, origins));
                }
                (operands.clone(), meanwhile)
            }
            UseKind::Lend {
                to,
                value,
                during: Some(body),
            } => {
                let access = self.access_through(self.variable(*to));
                (
                    vec![(*value, access)],
                    self.borrowed_in(Part::Block(body), origins),
                )
            }
            _ => return Vec::new(),
        };
        let guard = |&(value, access)| {
            self.guard_of(value, access)
                .map(|guard| self.borrowed(guard, origins))
        };
        let held: Vec<Borrowed> = operands
            .iter()
            .map(|operand| guard(operand).unwrap_or_default())
            .collect();
        let kind = if let UseKind::Call {
            code: Part::Expr(value),
            ..
        } = found.kind
        {
            Some(&value.kind)
        } else {
            None
        };
        let is_comparison = matches!(
            kind,
            Some(ExprKind::Equals(..) | ExprKind::Same(..) | ExprKind::Compare(..))
        );
        // A piece of a format is turned into text before a later piece can change it.
        let is_format = matches!(kind, Some(ExprKind::Format(_) | ExprKind::Print { .. }));
        // A shared argument is cloned before the call. The access path to an owned argument is
        // evaluated while the earlier operands are still borrowed.
        let way_to = |value: &Expr| {
            (is_comparison || self.form(&value.ty) == Form::Owned && !is_format)
                .then(|| self.borrowed_in(Part::Expr(value), origins))
        };
        let is_unproven = |position: &usize| {
            let ours = &held[*position];
            let mut others = held
                .iter()
                .enumerate()
                .filter(|(other, _)| other != position);
            let mut ways = operands[position + 1..]
                .iter()
                .filter_map(|&(value, _)| way_to(uncast(value)));
            ours.clashes_with(&meanwhile, origins)
                || ways.any(|way| ours.clashes_with(&way, origins))
                || others.any(|(_, theirs)| ours.clashes_with(theirs, origins))
        };
        (0..operands.len())
            .filter(is_unproven)
            .map(|position| uncast(operands[position].0))
            .collect()
    }
}
