//! JUnit's checks, as `assert!` and its like.

use crate::port::analysis::effects::Footprint;
use crate::port::ir::*;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Macro};

impl Function<'_> {
    pub fn assertion(&mut self, condition: &Expr, message: Option<&str>) -> Lowered {
        let (name, comparison) = match &condition.bare().kind {
            ExprKind::Unary(UnaryOp::Not, inner) => (Macro::AssertNe, &inner.bare().kind),
            other => (Macro::AssertEq, other),
        };
        // A `catch` knows a failed check by Rust's own words.
        let message = message.filter(|_| {
            !self
                .facts
                .throws
                .from_panics
                .contains(&Exception::Library("AssertionError"))
        });
        let pieces = message.into_iter().map(rust::Piece::from).collect();
        if let ExprKind::Equals(expected, actual) = comparison
            && self.context.can_be_debugged(&expected.ty)
 // Java and Rust disagree on whether NaN equals NaN.
 && !expected.ty.parts().iter().any(|part| part.primitive().is_some_and(Primitive::is_floating))
        {
            let mut setup = Vec::new();
            let mut operands = self.operands(expected, actual, &mut setup)?;
            // An assertion reads best with the actual value first. But the two are swapped only if
            // that cannot change the order of any effects.
            // An `equals` of the program need not give the same answer both ways.
            let is_symmetric = expected
                .ty
                .parts()
                .iter()
                .all(|part| part.class().is_none_or(|class| self.world.is_enum(class)));
            if is_symmetric
                && actual.literal().is_none()
                && self.facts.footprint(Part::Expr(expected)) == Footprint::default()
            {
                operands.reverse();
            }
            return Ok(rust::Expr::Macro(name, operands.into(), pieces).after(setup));
        }
        let test = self.owned(condition)?;
        if let Some(numbers) = test
            .arguments_of("java::is_near")
            .filter(|_| message.is_none())
        {
            return Ok(rust::call("java::assert_near", numbers.to_vec()));
        }
        Ok(match test.as_boolean() {
            Some(false) => Macro::Panic
                .saying(message.unwrap_or("assertion failed: the test should not get here")),
            Some(true) => rust::Expr::UNIT,
            None => rust::Expr::Macro(Macro::Assert, vec![test], pieces),
        })
    }
}
