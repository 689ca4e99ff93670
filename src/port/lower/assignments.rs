//! Assignments. Java evaluates the target first, and Rust evaluates the value first. Where that
//! could make a difference, the parts of the target are first stored in variables.

use super::code::{after, is_name, method, prefixed};
use super::places::Cell;
use super::values::{Access, Shape};
use super::{Lowered, Lowerer};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

impl Lowerer<'_> {
    /// The statements that do the assignment.
    pub(super) fn assignment(&mut self, assignment: &Assign) -> Lowered<Vec<String>> {
        let mut lines = Vec::new();
        let target = self.settled_target(assignment, &mut lines)?;
        lines.push(self.store(&target, &assignment.value)?);
        Ok(lines)
    }

    pub(super) fn assignment_value(&mut self, assignment: &Assign) -> Lowered {
        let mut lines = Vec::new();
        let target = self.settled_target(assignment, &mut lines)?;
        let before = assignment
            .is_postfix
            .then(|| self.spill(&target, "before", &mut lines))
            .transpose()?;
        lines.push(self.store(&target, &assignment.value)?);
        if let Some(local) = target.local() {
            // The variable is still used afterwards, so its value must be copied and not moved.
            let found = self.local(local, &target.ty, Access::Read)?;
            let code = self.copied(found, &target.ty);
            return Ok(after(
                &lines,
                &before.map_or(Ok(code), |it| self.owned(&it))?,
            ));
        }
        Ok(after(&lines, &self.owned(&before.unwrap_or(target))?))
    }

    /// Evaluates `value` now, into a new variable.
    pub(super) fn spill(
        &mut self,
        value: &Expr,
        name: &str,
        lines: &mut Vec<String>,
    ) -> Lowered<Expr> {
        let (code, name) = (self.owned(value)?, self.scope.names.claim(&[name]));
        let mutability = if self.form(&value.ty) == Form::Owned {
            "mut "
        } else {
            ""
        };
        lines.push(format!("let {mutability}{name} = {code};"));
        self.scope.spilled.push(Shape::Place.of(name));
        Ok(ExprKind::Spilled(self.scope.spilled.len() - 1).typed(value.ty.clone()))
    }

    fn settled_target(&mut self, assignment: &Assign, lines: &mut Vec<String>) -> Lowered<Expr> {
        let writes = self.footprint(Part::Expr(&assignment.value)).writes;
        self.settled(&assignment.target, &writes, lines)
    }

    /// Rewrites `place` so that it means the same if it is evaluated twice, or after code that
    /// changes `writes`. Any part that could differ is stored in a variable, which is declared in
    /// `lines`.
    fn settled(
        &mut self,
        place: &Expr,
        writes: &std::collections::BTreeSet<crate::port::analysis::effects::Location>,
        lines: &mut Vec<String>,
    ) -> Lowered<Expr> {
        let mut part = |this: &mut Self, part: &Expr, name: &str, is_inside_borrow: bool| {
            let footprint = this.footprint(Part::Expr(part));
            let reads_collection = Part::Expr(part)
                .expressions()
                .any(|it| it.ty.lib().is_some());
            let is_steady = footprint.writes.is_empty()
                && footprint.reads.is_disjoint(writes)
                && !(is_inside_borrow && reads_collection);
            match this.form(&part.ty) {
                Form::Owned if matches!(part.kind, ExprKind::Index(..) | ExprKind::Field(..)) => {
                    this.settled(part, writes, lines)
                }
                _ if is_steady
                    || part.is_this()
                    || this.form(&part.ty) == Form::Owned && footprint.writes.is_empty() =>
                {
                    Ok(part.clone())
                }
                _ => this.spill(part, name, lines),
            }
        };
        let kind = match &place.kind {
            ExprKind::Field(owner, field) => {
                ExprKind::Field(Box::new(part(self, owner, "owner", false)?), *field)
            }
            ExprKind::Index(array, index) => ExprKind::Index(
                Box::new(part(self, array, "array", false)?),
                Box::new(part(self, index, "index", true)?),
            ),
            other => other.clone(),
        };
        Ok(kind.typed(place.ty.clone()))
    }

    fn store(&mut self, target: &Expr, value: &Expr) -> Lowered {
        self.scope
            .unassigned
            .retain(|&it| Some(it) != target.local());
        self.scope.previous.push(target.clone());
        let line = self.store_line(target, value);
        self.scope.previous.pop();
        self.scope.is_borrowing = false;
        line
    }

    fn store_line(&mut self, target: &Expr, value: &Expr) -> Lowered {
        let (cell, is_late) = match target.kind {
            ExprKind::Field(_, field) => (self.cell(field), self.is_late(field)),
            ExprKind::Static(field) => {
                return Ok(format!(
                    "{}.set({});",
                    self.static_path(field),
                    self.owned(value)?
                ));
            }
            ExprKind::Index(ref array, _) => {
                self.change(array, true)?;
                (Cell::None, false)
            }
            _ => (Cell::None, false),
        };
        if cell != Cell::Copy
            && !is_late
            && let Some(line) = self.update_in_place(target, value)?
        {
            return Ok(line);
        }
        let code = self.owned(value)?;
        let mut locals = Part::Expr(value).expressions().filter_map(Expr::local);
        let code = if is_late {
            format!("Some({code})")
        } else if code.contains(".borrow")
            && locals.any(|it| target.local() == Some(it))
            && !self.is_copy(&target.ty)
        {
            // The braces end the borrow of the variable's old value.
            format!("{{ {code} }}")
        } else {
            code
        };
        let place = match &target.kind {
            ExprKind::Field(owner, field) => self.field_path(owner, *field, Access::Write)?,
            ExprKind::Local(local) => self.binding(*local)?.value.code,
            _ => self.evaluate(target, Access::Write)?.code,
        };
        Ok(match cell {
            Cell::None => format!("{place} = {code};"),
            Cell::Copy => format!("{place}.set({code});"),
            Cell::Ref => format!("*{place}.borrow_mut() = {code};"),
        })
    }

    /// `x += y` or `text.push_str(y)`, if that does what the assignment does.
    fn update_in_place(&mut self, target: &Expr, value: &Expr) -> Lowered<Option<String>> {
        let is_target = |it: &Expr| match (&it.bare().kind, &target.kind) {
            _ if !it.ty.is_same(&target.ty) || !it.bare().ty.is_same(&target.ty) => false,
            (ExprKind::Previous, _) => true,
            (ExprKind::Local(a), ExprKind::Local(b)) => a == b,
            _ => it.own_field().is_some() && it.own_field() == target.own_field(),
        };
        let footprint = self.footprint(Part::Expr(value));
        let may_change_target = !footprint
            .writes
            .is_disjoint(&self.footprint(Part::Expr(target)).reads);
        if self.is_optional(&target.ty)
            || may_change_target
            || !value.bare().ty.is_same(&target.ty)
            || self.world.methods[self.method_id()].role == Role::HashCode
        {
            return Ok(None);
        }
        Ok(match &value.bare().kind {
            ExprKind::Binary(op, left, right)
                if is_target(left) && (*op as usize) < BinaryOp::And as usize && !op.is_shift() =>
            {
                let operand = self.owned(right)?;
                Some(format!(
                    "{} {}= {operand};",
                    self.evaluate(target, Access::Write)?.code,
                    op.symbol()
                ))
            }
            ExprKind::Format(pieces)
                if let [Piece::Value(first, _), rest @ ..] = pieces.as_slice()
                    && is_target(first)
                    && target.local().is_some() =>
            {
                let (added, place) = (
                    self.format(rest)?,
                    self.evaluate(target, Access::Write)?.code,
                );
                let added = if added.shape == Shape::Temporary {
                    prefixed("&", &added.code)
                } else {
                    added.code
                };
                let mentions_itself = added.trim_start_matches('&') == place || !is_name(&place);
                (!mentions_itself).then(|| method(&place, &format!("push_str({added});")))
            }
            _ => None,
        })
    }
}
