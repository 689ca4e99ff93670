//! JUnit's checks, as `assert!` and its like.

use super::{Lowered, Lowerer};
use crate::port::ir::*;

impl Lowerer<'_> {
    pub(super) fn assertion(&mut self, condition: &Expr, message: Option<&str>) -> Lowered {
        let message = message.map(|it| format!("{:?}", it.replace('{', "{{").replace('}', "}}")));
        let (name, comparison) = match &condition.bare().kind {
            ExprKind::Unary(UnaryOp::Not, inner) => ("assert_ne", &inner.bare().kind),
            other => ("assert_eq", other),
        };
        let (name, mut arguments) = match comparison {
            ExprKind::Equals(expected, actual)
                if expected.ty.parts().iter().all(|it| self.has_debug(it)) =>
            {
                let [expected_code, actual_code] = self.operands(expected, actual)?;
                // An assertion reads best with the actual value first. But the two are swapped only
                // if that cannot change the order of any effects.
                let is_constant = self.footprint(Part::Expr(expected)) == Default::default();
                (
                    name,
                    if is_constant {
                        vec![actual_code, expected_code]
                    } else {
                        vec![expected_code, actual_code]
                    },
                )
            }
            _ => match self.owned(condition)? {
                code if code == "false" => {
                    return Ok(format!(
                        "panic!({})",
                        message.unwrap_or_else(|| "\"the test should not get here\"".to_owned())
                    ));
                }
                code if code == "true" => return Ok(String::new()),
                code => ("assert", vec![code]),
            },
        };
        arguments.extend(message);
        Ok(format!("{name}!({})", arguments.join(", ")))
    }

    fn has_debug(&self, ty: &Ty) -> bool {
        ty.is_text()
            || ty.lib().is_some_and(Lib::is_sequence)
            || self.is_copy(ty) && !ty.primitive().is_some_and(Primitive::is_floating)
    }
}
