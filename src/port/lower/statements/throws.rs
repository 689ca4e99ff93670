//! `throw`, which is a panic or an `Err`.

use super::Position;
use crate::port::analysis::throws::exact_class;
use crate::port::ir::*;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Macro};

impl Function<'_> {
    pub(super) fn throw(&mut self, value: &Expr, position: Position) -> Lowered<rust::Stmt> {
        let is_panic = exact_class(self.world, value)
            .is_some_and(|class| self.facts.throws.is_panic(self.world, class));
        if is_panic && let ExprKind::NewException(name, message) = &value.bare().kind {
            let pieces = self.format_pieces(&description(name, message))?;
            return Ok(Macro::Panic.of(pieces).with_semicolon());
        }
        let error = self.owned(value)?;
        self.notes.wanted.names_errors |= is_panic;
        Ok(if is_panic {
            Macro::Panic.of([error.into()]).with_semicolon()
        } else if position == Position::Tail && self.scope.frame.is_fallible {
            error.inside("Err").without_semicolon()
        } else {
            self.pass_on(error).with_semicolon()
        })
    }

    pub(super) fn pass_on(&self, error: rust::Expr) -> rust::Expr {
        if self.scope.frame.is_fallible {
            error.inside("Err").returned()
        } else {
            error.inside("java::raise")
        }
    }
}

/// What Java prints for an exception of the class `name`.
fn description(name: &str, message: &Expr) -> Vec<Piece> {
    let message = match &message.bare().kind {
        ExprKind::Literal(Literal::Null) => return vec![Piece::Text(name.to_owned())],
        ExprKind::Literal(Literal::Text(text)) => vec![Piece::Text(text.clone())],
        ExprKind::Format(pieces) => pieces.clone(),
        _ => vec![Piece::Value(message.clone(), Style::default())],
    };
    let start = Piece::Text(format!("{name}: "));
    [start].into_iter().chain(message).collect()
}
