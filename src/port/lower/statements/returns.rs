//! Leaving a function or a closure.

use super::Position;
use crate::port::ir::*;
use crate::port::lower::scope::{Returns, ThisName};
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Block};

impl Function<'_> {
    pub(super) fn return_statement(
        &mut self,
        value: Option<&Expr>,
        position: Position,
    ) -> Lowered<Block> {
        let code = value.map(|value| match self.scope.frame.returns {
            Returns::Ordering => self.ordering(value),
            Returns::Written => self.written(value),
            Returns::Lent(access) => {
                self.lend_as(value, &self.world.methods[self.method].result, access)
            }
            _ => self.exported(value),
        });
        let code = code.transpose()?;
        Ok(self.leave(code, position))
    }

    /// Leaves the function with `value`, in the way that its frame needs.
    pub fn leave(&self, value: Option<rust::Expr>, position: Position) -> Block {
        let mut value = match self.scope.frame.returns {
            Returns::This => Some(ThisName::This.code()),
            Returns::Exit => {
                let value = value.unwrap_or(rust::Expr::UNIT);
                Some(value.inside("java::Exit::Return"))
            }
            Returns::Value | Returns::Lent(_) | Returns::Ordering | Returns::Written => value,
        };
        if self.scope.frame.is_fallible {
            value = Some(self.success(value.unwrap_or(rust::Expr::UNIT)));
        }
        match position {
            Position::Tail => value.map(rust::Expr::into_block).unwrap_or_default(),
            Position::Inner => vec![rust::Expr::Return(value.map(Box::new)).with_semicolon()],
        }
    }

    /// `Ok(value)`. For `Ok(result?)` it is just the `result`.
    fn success(&self, value: rust::Expr) -> rust::Expr {
        // Rust coerces a pointer to a trait object, but not when the pointer is inside a `Result`.
        let may_be_upcast = self.context.is_open_type(&self.current_method().result);
        match value {
            rust::Expr::Try(result) if !may_be_upcast => *result,
            value => value.inside("Ok"),
        }
    }
}
