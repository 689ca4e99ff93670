//! `throw`, which is a panic or an `Err`.

use super::{Lowered, Lowerer};
use crate::port::analysis::throws::exact_class;
use crate::port::ir::*;

impl Lowerer<'_> {
    pub(super) fn throw(&mut self, value: &Expr, is_tail: bool) -> Lowered {
        let is_panic = exact_class(self.world, value)
            .is_some_and(|it| self.facts.throws.is_panic(self.world, it));
        if is_panic && let ExprKind::NewException(name, message) = &value.bare().kind {
            let mut pieces = vec![Piece::Text((*name).to_owned())];
            match &message.bare().kind {
                ExprKind::Literal(Literal::Null) => {}
                ExprKind::Literal(Literal::Text(text)) => {
                    pieces.push(Piece::Text(format!(": {text}")))
                }
                ExprKind::Format(more) => pieces.extend(
                    [Piece::Text(": ".to_owned())]
                        .into_iter()
                        .chain(more.clone()),
                ),
                _ => pieces.extend([
                    Piece::Text(": ".to_owned()),
                    Piece::Value(Expr::clone(message), Style::default()),
                ]),
            }
            return Ok(format!("panic!({});", self.format_arguments(&pieces)?));
        }
        let error = self.owned(value)?;
        Ok(match is_panic {
            true => format!("panic!(\"{{}}\", {error});"),
            false if is_tail && self.scope.frame.is_fallible => format!("Err({error})"),
            false => self.pass_on(&error) + ";",
        })
    }

    pub(super) fn pass_on(&self, error: &str) -> String {
        match self.scope.frame.is_fallible {
            true => format!("return Err({error})"),
            false => format!("todo!(\"pass this on from here: {{}}\", {error})"),
        }
    }

    pub(super) fn new_exception(&mut self, name: &'static str, message: &Expr) -> Lowered {
        Ok(format!(
            "Error::{}({})",
            self.variant(Exception::Library(name)),
            self.owned(message)?
        ))
    }

    pub(super) fn exception_name(&self, exception: Exception) -> &str {
        match exception {
            Exception::Own(class) => &self.facts.names.types[&class],
            Exception::Library(name) => name,
        }
    }
}
