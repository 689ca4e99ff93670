//! Assignments. Java evaluates the target first, and Rust evaluates the value first. Where that
//! could make a difference, the parts of the target are first stored in variables.

use std::collections::BTreeSet;

use crate::port::analysis::effects::Location;
use crate::port::analysis::ownership::{Cell, Form};
use crate::port::ir::*;
use crate::port::lower::expressions::{Shape, operator};
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access, Block};

#[derive(Clone, Copy, PartialEq)]
enum TargetPart {
    Owner,
    Array,
    Index,
}

impl TargetPart {
    /// What to call a variable that holds it.
    fn name(self) -> &'static str {
        match self {
            Self::Owner => "owner",
            Self::Array => "array",
            Self::Index => "index",
        }
    }
}

impl Function<'_> {
    /// The statements that do the assignment.
    pub(super) fn assignment(&mut self, assignment: &Assign) -> Lowered<Block> {
        let mut block = Block::new();
        let target = self.settled_target(assignment, &mut block)?;
        let value = match &target.kind {
            // `Cell::set` would unwrap the owner before it has the value.
            ExprKind::Field(owner, field)
                if self.plan.cell(*field) == Cell::Copy
                    && !assignment.is_compound()
                    && self.must_precede_null_check(owner, &assignment.value) =>
            {
                &self.spill(&assignment.value, "value", &mut block)?
            }
            _ => &*assignment.value,
        };
        block.push(self.store(&target, value)?);
        Ok(block)
    }

    pub fn assignment_value(&mut self, assignment: &Assign) -> Lowered {
        let mut block = Block::new();
        let target = self.settled_target(assignment, &mut block)?;
        if !assignment.is_postfix
            && target.local().is_none()
            && target.own_field().is_none()
            && !matches!(target.kind, ExprKind::Static(_))
        {
            // After the store, the target might lead to another object.
            self.scope.previous.push(target.clone());
            let value = self.spill(&assignment.value, "value", &mut block);
            self.scope.previous.pop();
            let value = value?;
            block.push(self.store(&target, &value)?);
            return Ok(self
                .owned(&Expr {
                    is_last_use: true,
                    ..value
                })?
                .after(block));
        }
        let before = assignment
            .is_postfix
            .then(|| self.spill(&target, "before", &mut block))
            .transpose()?;
        block.push(self.store(&target, &assignment.value)?);
        let value = match (before, target.local()) {
            (Some(before), _) => self.owned(&before)?,
            (None, Some(local)) => {
                // The variable is still used afterwards, so its value must be copied and not moved.
                let found = self.local(local, &target, Access::Read)?;
                self.context.copied(found, &target.ty)
            }
            (None, None) => self.owned(&target)?,
        };
        Ok(value.after(block))
    }

    fn settled_target(&mut self, assignment: &Assign, setup: &mut Block) -> Lowered<Expr> {
        let writes = self.facts.footprint(Part::Expr(&assignment.value)).writes;
        let target = self.settled(&assignment.target, &writes, setup)?;
        // A plain assignment checks for null and for the bounds only when it has the value.
        let parts = Part::Expr(&target)
            .children()
            .into_iter()
            .flat_map(|part| part.expressions().next());
        let early: Vec<&Expr> = if assignment.is_compound() {
            vec![&target]
        } else {
            parts.collect()
        };
        for part in early {
            setup.extend(self.try_first(part, [&*assignment.value])?);
        }
        Ok(target)
    }

    /// Rewrites `place` so that it means the same if it is evaluated twice, or after code that
    /// changes `writes`. Any part that could differ is stored in a variable, which is declared in
    /// `setup`.
    fn settled(
        &mut self,
        place: &Expr,
        writes: &BTreeSet<Location>,
        setup: &mut Block,
    ) -> Lowered<Expr> {
        let kind = match &place.kind {
            ExprKind::Field(owner, field) => {
                let owner = self.settled_part(owner, TargetPart::Owner, writes, setup)?;
                ExprKind::Field(Box::new(owner), *field)
            }
            ExprKind::Index(array, index) => {
                // The index may be stored now, while the array is found only afterwards.
                let mut later = self.facts.footprint(Part::Expr(index)).writes;
                later.extend(writes);
                let array = self.settled_part(array, TargetPart::Array, &later, setup)?;
                let mut stored = Block::new();
                let settled = self.settled_part(index, TargetPart::Index, writes, &mut stored)?;
                if !stored.is_empty() {
                    setup.extend(self.try_first(&array, [&**index])?);
                }
                setup.extend(stored);
                ExprKind::Index(Box::new(array), Box::new(settled))
            }
            other => other.clone(),
        };
        Ok(kind.typed(place.ty.clone()))
    }

    fn settled_part(
        &mut self,
        part: &Expr,
        role: TargetPart,
        writes: &BTreeSet<Location>,
        setup: &mut Block,
    ) -> Lowered<Expr> {
        let is_owned = self.plan.form(&part.ty) == Form::Owned;
        if is_owned && matches!(part.kind, ExprKind::Index(..) | ExprKind::Field(..)) {
            return self.settled(part, writes, setup);
        }
        let footprint = self.facts.footprint(Part::Expr(part));
        // An index is evaluated while its array is borrowed.
        let may_borrow_too = role == TargetPart::Index
            && Part::Expr(part).expressions().any(|inner| {
                inner.ty.lib().is_some()
                    || self.plan.form(&inner.ty) == Form::Guarded
                    || matches!(inner.kind, ExprKind::Call(_))
            });
        let is_steady = is_owned || footprint.reads.is_disjoint(writes) && !may_borrow_too;
        if part.is_this() || footprint.writes.is_empty() && is_steady {
            return Ok(part.clone());
        }
        self.spill(part, role.name(), setup)
    }

    fn store(&mut self, target: &Expr, value: &Expr) -> Lowered<rust::Stmt> {
        if target.ty.lib() == Some(Lib::Stream) {
            return Err(Topic::Streams
                .gap("a stream that is assigned is not ported; use a `Box<dyn Iterator>`"));
        }
        if let Some(local) = target.local() {
            self.scope.unassigned.remove(&local);
        }
        self.scope.previous.push(target.clone());
        let code = self.store_code(target, value);
        self.scope.previous.pop();
        self.scope.is_borrowing = false;
        code.map(rust::Expr::with_semicolon)
    }

    fn store_code(&mut self, target: &Expr, value: &Expr) -> Lowered {
        let (cell, is_late) = match target.kind {
            ExprKind::Field(_, field) => (self.plan.cell(field), self.context.is_late(field)),
            ExprKind::Static(field) => {
                let variable = rust::path(self.context.static_path(field));
                return Ok(variable.method("set", [self.owned(value)?]));
            }
            ExprKind::Index(ref array, _) => {
                self.change(array, true)?;
                let narrower = array.ty.group().map_or(&[][..], |group| {
                    &self.world.flows.facts(group).element_classes
                });
                if let Some(stored) = value.bare().ty.class()
                    && !narrower
                        .iter()
                        .all(|&class| self.world.is_subtype(stored, class))
                {
                    return Err(Topic::Lists.gap("this array may have been made for a subclass, and then Java checks what is stored in it"));
                }
                (Cell::None, false)
            }
            _ => (Cell::None, false),
        };
        if cell != Cell::Copy
            && !is_late
            && let Some(update) = self.update_in_place(target, value)?
        {
            return Ok(update);
        }
        let mut code = self.owned(value)?;
        let mut locals = Part::Expr(value).expressions().filter_map(Expr::local);
        if is_late {
            code = code.inside("Some");
        } else if !self.facts.is_copy(&target.ty)
            && locals.any(|local| target.local() == Some(local))
            && code.borrows_a_cell()
        {
            // The braces end the borrow of the variable's old value.
            code = code.braced();
        }
        let place = match &target.kind {
            ExprKind::Field(owner, field) => self.stored_field(owner, *field, Access::Write)?,
            ExprKind::Local(local) => self.binding(*local)?.code(),
            _ => self.evaluate(target, Access::Write)?.code,
        };
        Ok(match cell {
            Cell::None => place.assign(code),
            Cell::Copy => place.method("set", [code]),
            Cell::Ref => place.method("borrow_mut", []).dereferenced().assign(code),
        })
    }

    /// `x += y` or `text.push_str(y)`, if that does what the assignment does.
    fn update_in_place(&mut self, target: &Expr, value: &Expr) -> Lowered<Option<rust::Expr>> {
        let reads = self.facts.footprint(Part::Expr(target)).reads;
        let may_change_target = !self
            .facts
            .footprint(Part::Expr(value))
            .writes
            .is_disjoint(&reads);
        if self.facts.is_optional(&target.ty)
            || may_change_target
            || !value.bare().ty.is_same(&target.ty)
            || self.is_hashing()
        {
            return Ok(None);
        }
        match &value.bare().kind {
            ExprKind::Binary(java, left, right) if is_old_value(left, target) && updates(*java) => {
                let operand = Box::new(self.owned(right)?);
                let place = Box::new(self.evaluate(target, Access::Write)?.code);
                Ok(Some(rust::Expr::Assign(place, operator(*java), operand)))
            }
            ExprKind::Format(pieces)
                if let [Piece::Value(first, style), rest @ ..] = pieces.as_slice()
                    && *style == Style::default()
                    && is_old_value(first, target)
                    && target.local().is_some() =>
            {
                self.append(target, rest)
            }
            _ => Ok(None),
        }
    }

    /// `target.push_str(..)`, unless the `pieces` are the very string that they are added to.
    fn append(&mut self, target: &Expr, pieces: &[Piece]) -> Lowered<Option<rust::Expr>> {
        let added = self.format(pieces)?;
        let text = self.evaluate(target, Access::Write)?.code;
        let is_itself = added.code.clone().into_receiver() == text;
        if is_itself || text.as_variable().is_none() {
            return Ok(None);
        }
        let added = match added.shape {
            Shape::Temporary => added.code.borrowed(Access::Read),
            _ => added.code,
        };
        Ok(Some(text.method("push_str", [added])))
    }
}

/// Whether `operand` is the value that `target` has before the assignment.
fn is_old_value(operand: &Expr, target: &Expr) -> bool {
    match (&operand.bare().kind, &target.kind) {
        _ if !operand.ty.is_same(&target.ty) || !operand.bare().ty.is_same(&target.ty) => false,
        (ExprKind::Previous, _) => true,
        (ExprKind::Local(read), ExprKind::Local(assigned)) => read == assigned,
        _ => operand.own_field().is_some() && operand.own_field() == target.own_field(),
    }
}

/// Whether Rust has a form of this operator, such as `+=`, that means what Java's does.
fn updates(operator: BinaryOp) -> bool {
    !operator.is_shift()
        && !operator.is_comparison()
        && !matches!(operator, BinaryOp::And | BinaryOp::Or)
}
