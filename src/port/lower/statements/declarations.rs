//! Declaring a variable.

use crate::port::ir::*;

use crate::port::lower::expressions::Shape;
use crate::port::lower::{Function, Lowered};
use crate::port::rust;

impl Function<'_> {
    pub(super) fn declaration(
        &mut self,
        local: LocalId,
        value: Option<&Expr>,
    ) -> Lowered<rust::Stmt> {
        // A variable that takes over from another of the same name hides it. That would confuse the
        // updates of a loop, which are copied to the end of its body.
        if let Some(old) = value.and_then(Expr::local).filter(|&old| {
            self.world.locals[old].name == self.world.locals[local].name
                && !self.world.locals[old].is_reassigned
        }) && self
            .scope
            .frame
            .targets
            .iter()
            .all(|target| target.before_next.is_empty())
            && let Some(name) = self.scope.named.get(&old)
        {
            self.scope.named.insert(local, name.clone());
        }
        if let Some(value) = value.filter(|_| self.plan.is_alias(local)) {
            return self.alias(local, value);
        }
        let Local {
            ty, is_reassigned, ..
        } = &self.world.locals[local];
        if let Some(Literal::Text(text)) = value.and_then(Expr::literal)
            && !is_reassigned
            && ty.is_text()
            && !self.facts.is_optional(ty)
        {
            return Ok(rust::Stmt::bind(
                self.declare(local, Shape::View),
                rust::text(text),
            ));
        }
        let code = value.map(|value| self.owned(value)).transpose()?;
        let is_evident = value.is_some_and(|value| {
            let source = value.bare();
            let is_exact = source.ty.is_same(ty)
                && self.facts.is_optional(&source.ty) == self.facts.is_optional(ty);
            match &source.kind {
                ExprKind::Call(call) if is_exact => {
                    self.world.methods[call.method].type_parameters.is_empty()
                        || !self.context.is_open_type(ty)
                }
                ExprKind::Field(..)
                | ExprKind::Static(_)
                | ExprKind::Index(..)
                | ExprKind::Local(_)
                | ExprKind::Library(_)
                    if is_exact && self.has_declared_type(source) =>
                {
                    true
                }
                _ => {
                    !self.facts.is_optional(ty)
                        && !self.context.is_open_type(ty)
                        && ty.arguments().is_empty()
                }
            }
        });
        let is_stream = ty.lib() == Some(Lib::Stream);
        let annotation = (!is_evident && !is_stream).then(|| self.context.ty(ty));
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
        let access = self.access_to(local);
        let code = if self.facts.is_optional(ty) {
            self.lend_as(value, ty, access)?
        } else {
            self.lend_anew(value, access)?
        };

        let annotation = (!value.bare().ty.is_same(ty)).then(|| self.context.view_type(ty, access));
        let has_declared_type = annotation.is_some() || self.has_declared_type(value.bare());
        self.bind(local, Shape::View).has_declared_type = has_declared_type;
        Ok(rust::Stmt::declare(
            self.pattern_of(local),
            annotation,
            Some(code),
        ))
    }
}
