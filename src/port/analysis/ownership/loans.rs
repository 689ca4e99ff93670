//! Finds the borrows that rustc would refuse, and shares what they borrow instead.
//!
//! This is a small borrow checker. It treats a body as straight-line code, with no control-flow
//! graph, so it may object to two borrows that are in different branches. That costs an `Rc`, but
//! never a wrong answer.

use super::paths::{Path, Root, uncast};
use super::uses::{Use, UseKind};
use super::{Access, Form, Plan, Reason};
use crate::port::analysis::effects::Location;
use crate::port::ir::*;

impl<'a> Plan<'a> {
    pub(super) fn check_loans(&mut self) {
        for &method in &self.facts.call_order {
            let uses = self.uses_in(method);
            let paths: Vec<Option<Path>> =
                uses.iter().map(|found| self.path_of_use(found)).collect();
            for (now, found) in uses.iter().enumerate() {
                let clashes = |loan: Option<Path>, during: &[Option<Path>]| {
                    loan.is_some_and(|loan| {
                        during
                            .iter()
                            .flatten()
                            .any(|other| other.clashes_with(&loan))
                    })
                };
                match found.kind {
                    UseKind::Lend { to, value, during } => {
                        let loan = self.path(value, self.access_through(self.variable(to)));
                        let is_short = during.is_some() && !self.facts.is_optional(&value.ty)
                            || !self.is_guarded(uncast(value));
                        let end = self.end_of_loan(to, now, &uses, &paths);
                        if loan.is_none()
                            || !is_short
                            || self.is_in_cell(value)
                            || clashes(loan, &paths[now..=end])
                        {
                            self.take_variable(to);
                        }
                    }
                    UseKind::Loop {
                        item, items, start, ..
                    } => {
                        let loan = self.path(items, self.access_through(self.variable(item)));
                        if self.passing.items.contains(&item) && clashes(loan, &paths[start..now]) {
                            self.loop_over_copy(item);
                        }
                    }
                    UseKind::Borrow(value, access) => {
                        self.check_indices(value, access, found.origin)
                    }
                    UseKind::Take(value) => self.check_indices(value, Access::Read, found.origin),
                    UseKind::Set(target, value) => self.check_target(target, value, found.origin),
                    UseKind::Call {
                        code,
                        ref operands,
                        start,
                    } => {
                        if let [(value, access)] = operands[..]
                            && clashes(self.path(value, access), &paths[start..now])
                        {
                            self.free_from_holder(value, found.origin);
                        }
                        self.check_lambdas(code, operands);
                        self.check_receiver(code, operands, found.origin);
                        self.check_operands(code, operands, found.origin);
                    }
                    _ => {}
                }
            }
        }
    }

    /// The position of the last use for which the variable that is lent at `start` is needed.
    fn end_of_loan(
        &self,
        local: LocalId,
        start: usize,
        uses: &[Use<'_>],
        paths: &[Option<Path>],
    ) -> usize {
        let (mut borrowers, mut end) = (vec![local], start);
        for now in start + 1..uses.len() {
            let is_ours = |path: &Option<Path>| {
                path.as_ref().is_some_and(|path| {
                    borrowers
                        .iter()
                        .any(|&local| path.root == Root::Local(local))
                })
            };
            let is_needed = match uses[now].kind {
                // A variable that borrows from this one keeps it alive.
                UseKind::Lend { to, .. } | UseKind::Item(to) if end + 1 == now => {
                    borrowers.push(to);
                    true
                }
                UseKind::Repeat(first) => start < first && first <= end + 1 && end > start,
                UseKind::Call { ref operands, .. } => operands
                    .iter()
                    .any(|&(value, access)| is_ours(&self.path(value, access))),
                UseKind::Loop { items, .. } => is_ours(&self.path(items, Access::Read)),
                _ => is_ours(&paths[now]),
            };
            if is_needed {
                end = now;
            }
        }
        end
    }

    pub(super) fn loop_over_copy(&mut self, item: LocalId) {
        self.has_grown |= self.passing.in_copies.insert(item);
    }

    pub(super) fn path_of_use(&self, found: &Use<'_>) -> Option<Path> {
        match found.kind {
            UseKind::Borrow(value, access) => self.path(value, access),
            UseKind::Take(value) => {
                let is_move = self.is_moved(value) && !self.facts.is_copy(&value.ty);
                let path = self.path(value, Access::Read)?;
                Some(if is_move { path.for_writing() } else { path })
            }
            UseKind::Set(target, _) => {
                let holder = self.holder(target)?;
                let to_holder = self.path(holder, self.access_to_holder(target, Access::Write))?;
                let path = self.path(target, Access::Read)?;
                Some(if to_holder.access == Access::Write {
                    path.for_writing()
                } else {
                    path
                })
            }
            UseKind::Overwrite(local) => Some(Path::of_variable(local, Access::Write)),
            _ => None,
        }
    }

    /// An index is evaluated while its collection is borrowed. If that is from a cell, and the index
    /// may use the same cell, the item has to be cloned out instead.
    fn check_indices(&mut self, value: &Expr, access: Access, origin: Origin) {
        let mut cloned = Vec::new();
        for step in self
            .steps(value, access)
            .filter(|step| self.is_in_cell(step.value))
        {
            let is_read = self.access_to_slot(step) == Access::Read;
            let may_clash = |index: Part| {
                let is_simple = index.expressions().all(|part| {
                    part.ty.primitive().is_some() && !matches!(part.kind, ExprKind::Call(_))
                });
                !is_simple && (!is_read || !self.facts.footprint(index).writes.is_empty())
            };
            if Part::Expr(step.value)
                .children()
                .into_iter()
                .skip(1)
                .any(may_clash)
            {
                cloned.push(&step.value.ty);
            }
        }
        for ty in cloned {
            self.share(ty, Reason::Overlap(origin));
        }
    }

    /// A lambda that is lent to a call can only read its variables, and the call must not change them.
    fn check_lambdas(&mut self, call: Part<'a>, operands: &[(&'a Expr, Access)]) {
        for argument in call.children() {
            let Part::Expr(argument) = argument else {
                continue;
            };
            let Some(lambda) = self.borrowing_lambda(argument) else {
                continue;
            };
            let own: Vec<Root> = Part::Expr(lambda)
                .all()
                .flat_map(Part::declared)
                .map(Root::Local)
                .collect();
            let outer_paths = |code| -> Vec<Path> {
                self.uses_of(code)
                    .iter()
                    .filter_map(|found| self.path_of_use(found))
                    .filter(|path| !own.contains(&path.root))
                    .collect()
            };
            let (used, mut others) = (outer_paths(Part::Expr(lambda)), outer_paths(call));
            others.extend(
                operands
                    .iter()
                    .filter_map(|&(value, access)| self.path(value, access)),
            );
            if used
                .iter()
                .any(|path| others.iter().any(|other| other.clashes_with(path)))
            {
                self.has_grown |= self.passing.capturing.insert(argument.bare().ty.place);
            }
        }
    }

    /// An argument that uses the receiver is evaluated before it. If that order could make a difference,
    /// the receiver has to be put in a variable first.
    fn check_receiver(&mut self, code: Part<'a>, operands: &[(&'a Expr, Access)], origin: Origin) {
        let Part::Expr(Expr {
            kind:
                ExprKind::Call(Call {
                    receiver: Some(_),
                    arguments,
                    ..
                })
                | ExprKind::Library(LibraryCall {
                    receiver: Some(_),
                    arguments,
                    ..
                }),
            ..
        }) = code
        else {
            return;
        };
        let (receiver, _) = operands[0];
        if arguments.iter().all(Expr::is_plain) && receiver.is_plain()
            || self.holder(uncast(receiver)).is_none()
            || !self.is_irreplaceable(receiver)
        {
            return;
        }
        let own = self.facts.footprint(Part::Expr(receiver));
        let is_reordered = |argument: &Expr| {
            let depends_on_order = !own.writes.is_empty()
                || !self
                    .facts
                    .footprint(Part::Expr(argument))
                    .writes
                    .is_disjoint(&own.reads);
            depends_on_order
                && (self.is_in_cell(receiver) || self.disturbs(argument, (receiver, Access::Write)))
        };
        if arguments.iter().any(is_reordered) {
            self.share(&receiver.ty, Reason::Overlap(origin));
        }
    }

    /// Rust finds the object that an assignment changes only when it has the value, and for `+=` it may
    /// do so twice. If that could give another object, the first one has to be kept in a variable.
    fn check_target(&mut self, target: &Expr, value: &Expr, origin: Origin) {
        let Some(holder) = self
            .holder(target)
            .filter(|holder| self.holder(uncast(holder)).is_some())
        else {
            return;
        };
        self.check_indices(holder, self.access_to_holder(target, Access::Write), origin);
        let own = self.facts.footprint(Part::Expr(holder));
        let mut written = self.facts.footprint(Part::Expr(value)).writes;
        if let ExprKind::Index(_, index) = &target.kind {
            written.extend(self.facts.footprint(Part::Expr(index)).writes);
        }
        let is_called = self
            .steps(holder, Access::Read)
            .any(|step| matches!(step.value.kind, ExprKind::Call(_) | ExprKind::Library(_)));
        let is_moved = own
            .reads
            .intersection(&written)
            .any(|location| is_called || !matches!(location, Location::Variable(_)));
        if is_moved || is_called && !own.writes.is_empty() {
            self.share(&holder.ty, Reason::Overlap(origin));
        }
    }

    fn check_operands(&mut self, code: Part<'a>, operands: &[(&'a Expr, Access)], origin: Origin) {
        for (position, &(value, access)) in operands.iter().enumerate() {
            for &(other, other_access) in &operands[..position] {
                let (Some(ours), Some(theirs)) =
                    (self.path(value, access), self.path(other, other_access))
                else {
                    continue;
                };
                let inner = if ours.depth < theirs.depth {
                    other
                } else {
                    value
                };
                // What is not owned can be cloned before the call, as `must_be_cloned` says.
                if ours.clashes_with(&theirs)
                    && !self.can_be_cloned(value)
                    && !self.can_be_cloned(other)
                {
                    self.free_from_holder(inner, origin);
                }
            }
            // The callee might use the cell that its argument is borrowed from.
            let is_argument = matches!(
                code,
                Part::Stmt(_)
                    | Part::Expr(Expr {
                        kind: ExprKind::Call(_) | ExprKind::New(..),
                        ..
                    })
            );
            if is_argument
                && value.ty.lib().is_some()
                && self.is_in_cell(value)
                && self.guard_of(value, access).is_none()
            {
                let is_lasting = |location: &Location| {
                    matches!(location, Location::Field(_) | Location::Contents(_))
                };
                if access == Access::Write
                    || self.facts.footprint(code).writes.iter().any(is_lasting)
                {
                    self.share(&value.ty, Reason::Overlap(origin));
                }
            }
        }
    }

    /// Lets `value` be used while what holds it is borrowed too.
    fn free_from_holder(&mut self, value: &Expr, origin: Origin) {
        let source = uncast(value);
        let root = self
            .steps(value, Access::Read)
            .last()
            .map_or(source, |step| step.value);
        match (self.form(&source.ty), root.ty.class()) {
            (Form::Owned, _) if source.ty.lib().is_some() || self.holder(source).is_some() => {
                self.share(&source.ty, Reason::Overlap(origin));
            }
            (_, Some(class)) if self.kept.contains(&self.family(class)) => {
                self.share(&source.ty, Reason::Overlap(origin))
            }
            (_, Some(class)) => self.give_cells(class, Reason::Reentered(origin)),
            (_, None) => {}
        }
    }
}
