//! Flow-sensitive null analysis. Typing lets a null flow wherever a value does, and these passes
//! rule it out at each point in the code where they can show that it never arrives.

mod checked_reads;
mod dereferences;
mod late_statics;
mod parameters;
#[cfg(test)]
mod tests;
mod unwrap_once;

use std::collections::HashMap;

use super::change_bodies;
use crate::port::analysis::effects::{Effects, Footprint};
use crate::port::analysis::hierarchy::Hierarchy;
use crate::port::analysis::{call_order, nulls};
use crate::port::ir::*;
use dereferences::QuietMethods;

pub fn desugar(world: &mut World) {
    let mut survey = Survey::new(world);
    parameters::check_at_calls(world, &survey);
    survey.settle(world);
    if late_statics::leave_unset(world, &survey) {
        survey.settle(world);
    }
    if unwrap_once::rebind(world, &survey) {
        survey.settle(world);
    }
    change_bodies(world, |world, _, body| {
        restore_types(world, &survey, body);
    });
}

/// What the passes need to know of the whole program.
struct Survey {
    hierarchy: Hierarchy,
    call_order: Vec<MethodId>,
    effects: Effects,
    quiet: QuietMethods,
    /// The types that a null can reach, as far as is known. They only ever become fewer.
    nullable: HashMap<NullVar, Origin>,
}

impl Survey {
    fn new(world: &mut World) -> Self {
        let hierarchy = Hierarchy::new(world);
        let call_order = call_order::callees_first(world, &hierarchy);
        let effects = Effects::new(world, &hierarchy, &call_order);
        Self {
            quiet: QuietMethods::new(world, &hierarchy, &call_order),
            nullable: nulls::nullable(world, &hierarchy, &effects),
            hierarchy,
            call_order,
            effects,
        }
    }

    /// A read that has been checked gives no null to the place where it is stored, and that place
    /// then counts as checked. So this is a fixpoint.
    fn settle(&mut self, world: &mut World) {
        self.nullable = world.flows.nullable();
        loop {
            checked_reads::rule_out_nulls(world, self);
            let before = std::mem::replace(&mut self.nullable, world.flows.nullable());
            if before.len() == self.nullable.len() {
                return;
            }
        }
    }

    fn may_be_null(&self, ty: &Ty) -> bool {
        ty.null.is_some_and(|var| self.nullable.contains_key(&var))
    }

    fn may_give_null(&self, value: &Expr) -> bool {
        self.may_be_null(&value.ty) && self.may_be_null(&value.bare().ty)
    }

    fn footprint(&self, world: &World, part: Part<'_>) -> Footprint {
        self.effects.of(world, &self.hierarchy, part)
    }
}

/// A field is always read as the type that it is stored as. So is a variable that goes on into
/// another `Option`, unless a test for null may have taken it out of its own.
fn restore_types(world: &World, survey: &Survey, body: &mut Vec<Stmt>) {
    let tested_by = |value: &Expr| match &value.kind {
        ExprKind::IsNull(inner) => inner.local(),
        _ => None,
    };
    let tested: Vec<LocalId> = Part::Block(body)
        .expressions()
        .filter_map(tested_by)
        .collect();
    PartMut::Block(body).change_expressions(|value| match &mut value.kind {
        ExprKind::Field(_, field) | ExprKind::Static(field) => {
            value.ty.null = world.fields[*field].ty.null;
        }
        ExprKind::Convert(inner) if survey.may_be_null(&value.ty) => {
            if let ExprKind::Local(local) = inner.kind
                && !tested.contains(&local)
            {
                inner.ty.null = world.locals[local].ty.null;
            }
        }
        _ => {}
    });
}
