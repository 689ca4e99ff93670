//! Functions that are made of other functions, such as `test.negate()`.

use crate::port::ir::*;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::expressions::lambdas::body_of;
use crate::port::typing::{BodyTyper, Typed};

impl<'a> BodyTyper<'a> {
    /// `negate`, `and`, `or` or `andThen`, on the function `first`.
    pub(super) fn combined(
        &mut self,
        first: Expr,
        name: &str,
        second: Option<&Argument<'a>>,
    ) -> Typed {
        let (ty, mut steps) = (first.ty.clone(), Vec::new());
        let (result, inputs) = ty
            .arguments()
            .split_last()
            .expect("a function has a result");
        let first = self.kept(first, "first", &mut steps)?;
        let first = Argument::Typed(self.read_local(first));
        let second = match second {
            Some(Argument::Typed(second)) => {
                let second = self.kept(second.clone(), "second", &mut steps)?;
                Some(Argument::Typed(self.read_local(second)))
            }
            waiting => waiting.cloned(),
        };
        let known = (name != "andThen" || result.is_void()).then(|| result.clone());
        let lambda = self.in_lambda(&[], inputs, known, |this, inputs| {
            let (mut body, value) = (Vec::new(), this.applied(&first, inputs, Some(result))?);
            let value = match (name, &second) {
                (_, None) => value.negated(),
                ("and", Some(second)) => {
                    Expr::all([value, this.applied(second, inputs, Some(result))?])
                }
                ("or", Some(second)) => {
                    Expr::any([value, this.applied(second, inputs, Some(result))?])
                }
                (_, Some(second)) if result.is_void() => {
                    body.push(this.implied(StmtKind::Expr(value)));
                    this.applied(second, inputs, Some(result))?
                }
                (_, Some(second)) => {
                    let between = this.kept(value, "between", &mut body)?;
                    let value = this.applied(second, &[between], None)?;
                    this.boxed(value)?
                }
            };
            body.push(this.lambda_result(value)?);
            Ok(body)
        })?;
        Ok(lambda.stored().after(steps))
    }

    /// Like [`Self::apply_function`], for any function. A lambda with a block becomes a closure that is called at once.
    pub fn applied(
        &mut self,
        function: &Argument<'a>,
        inputs: &[LocalId],
        hint: Option<&Ty>,
    ) -> Typed {
        let has_block = matches!(function, Argument::Waiting(node)
            if body_of(*node).is_some_and(|body| body.kind() == "block"));
        if !has_block {
            return self.apply_function(function, inputs, hint);
        }
        let types: Vec<Ty> = inputs
            .iter()
            .map(|&local| self.world.locals[local].ty.clone())
            .collect();
        let (mut steps, lambda) = (Vec::new(), self.closure(function, &types, hint.cloned())?);
        let closure = self.repeatable(lambda.stored(), "function", &mut steps)?;
        Ok(self
            .apply_function(&Argument::Typed(closure), inputs, hint)?
            .after(steps))
    }
}
