//! Evaluating some operands of a call beforehand. Rust keeps each operand borrowed while the later
//! ones are evaluated, and Java does not.

use std::borrow::Cow;

use crate::port::analysis::ownership::{Access, Form};
use crate::port::ir::*;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::Block;

#[derive(Clone, Copy)]
struct Operand<'a> {
    value: &'a Expr,
    /// How it is lent, unless it is passed by value.
    access: Option<Access>,
    /// The parameter that it is for, unless it is the receiver.
    parameter: Option<LocalId>,
}

impl<'a> Operand<'a> {
    fn loan(self) -> Option<(&'a Expr, Access)> {
        Some((self.value, self.access?))
    }
}

impl Function<'_> {
    /// `call`, with a variable for each operand that cannot stay where it is. Those variables are
    /// declared in `setup`.
    pub(super) fn untangled<'c>(
        &mut self,
        call: &'c Call,
        setup: &mut Block,
    ) -> Lowered<Cow<'c, Call>> {
        let operands = self.operands_of(call);
        let is_early: Vec<bool> = (0..operands.len())
            .map(|position| self.must_be_early(&operands, position))
            .collect();
        let Some(last) = is_early.iter().rposition(|&is_early| is_early) else {
            return Ok(Cow::Borrowed(call));
        };

        // The operands before it keep their order.
        let mut values: Vec<Expr> = operands
            .iter()
            .map(|operand| operand.value.clone())
            .collect();
        for (position, operand) in operands.iter().enumerate().take(last + 1) {
            let own = self.facts.footprint(Part::Expr(operand.value));
            let mut later = operands[position + 1..=last]
                .iter()
                .map(|later| self.facts.footprint(Part::Expr(later.value)));
            let depends_on_order =
                !own.writes.is_empty() || later.any(|later| !later.writes.is_disjoint(&own.reads));
            if !is_early[position] && !depends_on_order {
                continue;
            }
            if self.stays_in_place(operand) {
                return Err(Topic::Order.gap("put the arguments of this call in variables first"));
            }
            let name = match operand.parameter {
                Some(parameter) => &self.world.locals[parameter].name,
                None => operand
                    .value
                    .ty
                    .class()
                    .map_or("object", |class| &self.world.classes[class].name),
            };
            values[position] = Expr {
                is_last_use: true,
                ..self.spill(operand.value, name, setup)?
            };
        }
        let receiver = call.receiver.as_ref().map(|_| Box::new(values.remove(0)));
        Ok(Cow::Owned(Call {
            receiver,
            arguments: values,
            ..*call
        }))
    }

    fn operands_of<'c>(&self, call: &'c Call) -> Vec<Operand<'c>> {
        let receiver = call.receiver.as_deref().map(|value| Operand {
            value,
            access: Some(self.plan.receiver_access(call.method)),
            parameter: None,
        });
        let argument = |(position, value)| Operand {
            value,
            access: self.plan.parameter_access(call.method, position),
            parameter: Some(self.world.methods[call.method].parameters[position]),
        };
        receiver
            .into_iter()
            .chain(call.arguments.iter().enumerate().map(argument))
            .collect()
    }

    fn must_be_early(&self, operands: &[Operand<'_>], position: usize) -> bool {
        let (operand, before) = (operands[position], &operands[..position]);
        let others = before.iter().chain(&operands[position + 1..]);
        let loans: Vec<_> = others.filter_map(|other| other.loan()).collect();
        if loans.is_empty() || self.stays_in_place(&operand) {
            return false;
        }
        if operand
            .loan()
            .is_some_and(|loan| self.plan.must_be_cloned(loan, &loans))
        {
            return true;
        }
        // The way to a shared object may itself borrow what an earlier operand holds.
        if operand.access.is_some() && self.plan.form(&operand.value.ty) == Form::Guarded {
            let is_held = |earlier: &Operand| {
                earlier.access.is_some() && self.plan.holds_guard(earlier.value)
            };
            return operand.value.local().is_none() && before.iter().any(is_held);
        }
        // `hoisted` takes care of what clashes with the receiver.
        let arguments = before.iter().filter(|earlier| earlier.parameter.is_some());
        arguments
            .filter_map(|earlier| earlier.loan())
            .any(|(value, access)| {
                let may_borrow = || {
                    let mut parts = Part::Expr(operand.value).expressions();
                    parts.any(|part| {
                        self.runs_own_code(part) || self.plan.form(&part.ty) == Form::Guarded
                    })
                };
                let is_held = self.plan.holds_guard(value) && !value.ty.is_text();
                is_held
                    && (access == Access::Write && may_borrow()
                        || self.context.has_effects(operand.value))
                    || self.plan.disturbs(operand.value, (value, access))
            })
    }

    /// Whether the operand is lent from where it lives, and has no clone.
    fn stays_in_place(&self, operand: &Operand<'_>) -> bool {
        operand.access.is_some() && self.plan.is_irreplaceable(operand.value)
    }
}
