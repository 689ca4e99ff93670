//! What lowering asks, to put the operands of one statement in an order that rustc accepts.

use super::paths::{Path, uncast};
use super::{Access, Form, Plan};
use crate::port::ir::*;

/// The variables and fields that a piece of code changes or moves.
#[derive(Debug, Clone, Default)]
pub struct Written(Vec<Path>);

impl Plan<'_> {
    pub(super) fn can_be_cloned(&self, value: &Expr) -> bool {
        let value = uncast(value);
        self.form(&value.ty) != Form::Owned && (value.ty.is_text() || !self.is_view(value))
    }

    /// Whether `value` is a place expression, and a clone cannot stand in for it.
    pub fn is_irreplaceable(&self, value: &Expr) -> bool {
        self.is_stored(uncast(value)) && !self.can_be_cloned(value)
    }

    /// Whether an operand of a call must be cloned first, because it lives in something that another
    /// operand borrows too.
    pub fn must_be_cloned(
        &self,
        (value, access): (&Expr, Access),
        others: &[(&Expr, Access)],
    ) -> bool {
        let Some(path) = self
            .path(value, access)
            .filter(|_| self.can_be_cloned(value))
        else {
            return false;
        };
        others
            .iter()
            .filter_map(|&(other, access)| self.path(other, access))
            .any(|other| other.clashes_with(&path))
    }

    /// Whether evaluating `later` may use what stays borrowed while `value` is lent.
    pub fn disturbs(&self, later: &Expr, (value, access): (&Expr, Access)) -> bool {
        let Some(loan) = self.path(value, access) else {
            return false;
        };
        let uses = self.uses_of(Part::Expr(later));
        uses.iter()
            .filter_map(|found| self.path_of_use(found))
            .any(|other| other.clashes_with(&loan))
    }

    /// All that `code` changes or moves, as rustc sees it.
    pub fn written_by(&self, code: Part<'_>) -> Written {
        let uses = self.uses_of(code);
        let paths = uses.iter().filter_map(|found| self.path_of_use(found));
        Written(paths.filter(|path| path.access == Access::Write).collect())
    }

    /// Whether a borrow of `value` would conflict with the changes and moves in `written`.
    pub fn is_among(&self, value: &Expr, written: &Written) -> bool {
        self.path(value, Access::Read)
            .is_some_and(|path| written.0.iter().any(|other| other.clashes_with(&path)))
    }
}
