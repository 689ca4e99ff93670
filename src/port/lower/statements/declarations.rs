//! Declaring a variable.

use crate::port::analysis::ownership::Form;
use crate::port::ir::*;
use crate::port::library::Slot;
use crate::port::lower::demands::Variable;
use crate::port::lower::expressions::Shape;
use crate::port::lower::{Lowered, Lowerer};
use crate::port::rust;

impl Lowerer<'_> {
    pub(super) fn declaration(
        &mut self,
        local: LocalId,
        value: Option<&Expr>,
    ) -> Lowered<rust::Stmt> {
        if let Some(value) = value.filter(|value| self.is_alias(local, value)) {
            return self.alias(local, value);
        }
        let ty = &self.world.locals[local].ty;
        let code = value.map(|value| self.owned(value)).transpose()?;
        let is_evident = value.is_some_and(|value| {
            !self.is_optional(ty)
                && !self.is_open_type(ty)
                && (ty.arguments().is_empty() || matches!(value.bare().kind, ExprKind::Call(_)))
        });
        let is_stream = ty.lib() == Some(Lib::Stream);
        let annotation = (!is_evident && !is_stream).then(|| self.ty(ty));
        self.bind(local, Shape::Place).has_declared_type = !is_stream;
        if code.is_none() {
            self.scope.unassigned.insert(local);
        }
        Ok(rust::Stmt::declare(
            self.pattern_of(local),
            annotation,
            code,
        ))
    }

    /// Declares a variable that borrows `value`.
    fn alias(&mut self, local: LocalId, value: &Expr) -> Lowered<rust::Stmt> {
        let ty = &self.world.locals[local].ty;
        let access = self.demands.access_through(Variable::Local(local));
        let code = self.lend(value, access)?;
        if code.borrows_a_cell() {
            // A cell must not stay borrowed for the rest of the block.
            self.share(ty);
        }
        let annotation = (!value.bare().ty.is_same(ty)).then(|| self.view_type(ty, access));
        let has_declared_type = annotation.is_some() || self.has_declared_type(value.bare());
        self.bind(local, Shape::View).has_declared_type = has_declared_type;
        Ok(rust::Stmt::declare(
            self.pattern_of(local),
            annotation,
            Some(code),
        ))
    }

    /// Whether the variable is just another name for an owned object that lives elsewhere.
    fn is_alias(&self, local: LocalId, value: &Expr) -> bool {
        let declared = &self.world.locals[local];
        // `equals` and `compareTo` are called from a trait of std, which only lends their argument.
        let is_compared = matches!(self.current_method().role, Role::Equals | Role::CompareTo)
            && declared.ty.class().is_some();
        (self.form(&declared.ty) == Form::Owned || is_compared)
            && self.is_lendable(&declared.ty)
            && !declared.is_reassigned
            && self.is_place(value)
    }

    fn is_place(&self, value: &Expr) -> bool {
        match &value.kind {
            ExprKind::Convert(inner)
            | ExprKind::Downcast(inner)
            | ExprKind::Restricted(_, inner) => self.is_place(inner),
            ExprKind::Local(local) => {
                let binding = self.scope.bindings.get(local);
                self.world.locals[*local].uses > 1
                    || binding.is_some_and(|binding| binding.shape != Shape::Place)
            }
            ExprKind::This | ExprKind::Field(..) | ExprKind::Index(..) => true,
            ExprKind::Call(call) => self.lent_field(call.method).is_some(),
            ExprKind::Library(call) => matches!(call.row.result, Slot::Place(_)),
            _ => false,
        }
    }
}
