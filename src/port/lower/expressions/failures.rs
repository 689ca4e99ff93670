//! Keeping the order in which Java throws. Rust evaluates some receivers and targets later than Java
//! does. If one of them can throw, it is tried once beforehand.

use crate::port::ir::*;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access};

impl Function<'_> {
    /// A statement that evaluates `early` only to see whether it throws. It is needed if the program
    /// could tell that `later` has run first.
    pub fn try_first<'e>(
        &mut self,
        early: &Expr,
        later: impl IntoIterator<Item = &'e Expr>,
    ) -> Lowered<Option<rust::Stmt>> {
        let is_seen =
            |value: &Expr| self.context.has_effects(value) || self.can_throw(value, false);
        if !self.can_throw(early, true) || !later.into_iter().any(is_seen) {
            return Ok(None);
        }
        let found = self.evaluate(early, Access::Read)?;
        self.scope.is_borrowing = false;
        Ok(Some(rust::Stmt::discard(found.code)))
    }

    /// Whether `value` can throw something that the program catches. The exceptions of the JVM itself,
    /// such as a bad index, count only `with_faults`.
    fn can_throw(&self, value: &Expr, with_faults: bool) -> bool {
        let (throws, code) = (&self.facts.throws, Part::Expr(value));
        let may_fault = |part: &Expr| match &part.kind {
            ExprKind::Field(owner, _) => self.facts.is_optional(&owner.ty),
            ExprKind::Call(call) if self.plan.lent_field(call.method).is_some() => call
                .receiver
                .iter()
                .any(|owner| self.facts.is_optional(&owner.ty)),
            kind => matches!(
                kind,
                ExprKind::Index(..)
                    | ExprKind::Library(_)
                    | ExprKind::Call(_)
                    | ExprKind::Downcast(_)
            ),
        };
        !throws
            .escaping(self.world, &self.facts.hierarchy, code)
            .is_empty()
            || with_faults
                && throws.any_panic_is_caught(self.world)
                && code.expressions().any(may_fault)
    }

    /// Java evaluates the arguments before it finds that the receiver is null. A program that catches the
    /// exception can see that order.
    pub fn must_precede_null_check(&self, receiver: &Expr, argument: &Expr) -> bool {
        self.facts.is_optional(&receiver.bare().ty)
            && self.facts.throws.any_panic_is_caught(self.world)
            && self.context.has_effects(argument)
    }
}
