//! Keeping the order in which Java throws. Rust evaluates some receivers and targets later than Java
//! does. If one of them can throw, it is tried once beforehand.

use crate::port::analysis::call_graph::implied_calls;
use crate::port::analysis::panics::may_divide_by_zero;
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
        if !self.can_throw(early) || !later.into_iter().any(|value| self.is_noticed(value)) {
            return Ok(None);
        }
        let found = self.evaluate(early, Access::Read)?;
        self.scope.is_borrowing = false;
        Ok(Some(rust::Stmt::discard(found.code)))
    }

    /// Whether the program can tell that `value` has been evaluated.
    fn is_noticed(&self, value: &Expr) -> bool {
        self.context.has_effects(value) || self.can_throw(value)
    }

    /// Whether `value` can throw something that the program catches.
    fn can_throw(&self, value: &Expr) -> bool {
        let code = Part::Expr(value);
        let thrown = self
            .facts
            .throws
            .escaping(self.world, &self.facts.hierarchy, code);
        !thrown.is_empty()
            || self.is_watched() && code.expressions().any(|part| self.may_panic(part))
    }

    /// Whether a `toString` for one of the `pieces` may throw something that the program catches.
    pub(super) fn may_fail_to_show(&self, pieces: &[Piece]) -> bool {
        if !self.is_watched() {
            return false;
        }
        let (world, hierarchy) = (self.world, &self.facts.hierarchy);
        let whole = ExprKind::Format(pieces.to_vec()).typed(Ty::TEXT);
        let mut bodies = implied_calls(world, hierarchy, Part::Expr(&whole))
            .into_iter()
            .map(|id| Part::Block(&world.methods[id].body));
        bodies.any(|body| {
            self.facts
                .throws
                .may_raise_caught_panic(world, hierarchy, body)
        })
    }

    /// Whether the program may catch a panic of the code that is being lowered.
    pub fn is_watched(&self) -> bool {
        self.scope.is_watched || self.facts.watched.contains(&self.method)
    }

    /// Whether `part` itself can throw an exception of the JVM, such as a bad index.
    fn may_panic(&self, part: &Expr) -> bool {
        let is_optional = |value: &Expr| self.facts.is_optional(&value.ty);
        match &part.kind {
            ExprKind::Field(owner, _) => is_optional(owner),
            ExprKind::Convert(inner) => is_optional(inner) && !is_optional(part),
            ExprKind::Call(call) if self.plan.lent_field(call.method).is_some() => {
                call.receiver.as_deref().is_some_and(is_optional)
            }
            ExprKind::Binary(BinaryOp::Divide | BinaryOp::Remainder, _, divisor) => {
                may_divide_by_zero(part, divisor)
            }
            ExprKind::Index(..)
            | ExprKind::Downcast(_)
            | ExprKind::Library(_)
            | ExprKind::Call(_)
            | ExprKind::New(..) => true,
            _ => false,
        }
    }

    /// Java evaluates the arguments before it finds that the receiver is null. A program that catches the
    /// exception can see that order.
    pub fn must_precede_null_check(&self, receiver: &Expr, argument: &Expr) -> bool {
        self.facts.is_optional(&receiver.bare().ty)
            && self.is_watched()
            && self.is_noticed(argument)
    }
}
