//! Which fields need a cell, in a family whose objects change while they are shared. A field that only
//! the constructor sets, perhaps through a setter, needs none.

use std::collections::HashSet;

use super::{Form, Plan};
use crate::port::analysis::construction::Construction;
use crate::port::ir::*;

/// What a field's value is wrapped in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    None,
    Copy,
    Ref,
}

impl Plan<'_> {
    pub fn cell(&self, id: FieldId) -> Cell {
        let field = &self.world.fields[id];
        let is_assigned = if field.is_static {
            self.construction.is_assigned_later(id)
        } else {
            self.assigned_when_shared.contains(&id)
        };
        let is_filled = !field.is_static
            && field
                .ty
                .group()
                .is_some_and(|group| self.world.flows.facts(group).is_changed);
        let changes = is_assigned
            || match self.form(&field.ty) {
                Form::Owned => true,
                Form::Value => is_filled,
                Form::Shared | Form::Guarded => false,
            };
        if !changes || !field.is_static && !self.has_cells(field.class) {
            Cell::None
        } else if self.facts.is_copy(&field.ty) {
            Cell::Copy
        } else {
            Cell::Ref
        }
    }

    /// Finds the fields that can be assigned after the object has escaped from its constructor.
    pub(super) fn settle_cells(&mut self) {
        let (world, hierarchy) = (self.world, &self.facts.hierarchy);
        // Such an object is in its `Rc` as soon as its struct exists.
        let construction = Construction::new(self.facts, &self.roots_with_weak());

        let mut assigned = HashSet::new();
        // The signatures that can be called on a finished object.
        let mut late = HashSet::new();
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for &id in self.facts.call_order.iter().rev() {
                let method = &world.methods[id];
                let (body, is_finished) = match method.role {
                    Role::Constructor if world.is_enum(method.class) => continue,
                    Role::Constructor
                        if self.with_weak.contains(&self.family(method.class))
                            && (!hierarchy.is_open(method.class)
                                || construction.starts_blank(world, method.class)) =>
                    {
                        (method.body.split_at(construction.start(id)), true)
                    }
                    Role::Constructor => (method.body.split_at(0), false),
                    // A lambda can run after the method that made it has returned.
                    Role::Plain => (
                        method.body.split_at(0),
                        late.contains(&hierarchy.signature(id)) || stores_a_lambda(method),
                    ),
                    _ => (method.body.split_at(0), true),
                };
                for (statements, is_finished) in [(body.0, false), (body.1, is_finished)] {
                    let is_shared = |object: &Expr| is_finished || !object.is_this();
                    for value in Part::Block(statements).expressions() {
                        match &value.kind {
                            ExprKind::Call(call)
                                if call.receiver.as_deref().is_some_and(is_shared) =>
                            {
                                has_grown |= late.insert(hierarchy.signature(call.method));
                            }
                            ExprKind::Assign(Assign { target, .. })
                                if let ExprKind::Field(object, field) = &target.kind =>
                            {
                                assigned.extend(is_shared(object).then_some(*field));
                            }
                            _ => {}
                        }
                    }
                }
            }
        }
        self.assigned_when_shared = assigned;
    }
}

fn stores_a_lambda(method: &Method) -> bool {
    Part::Block(&method.body)
        .expressions()
        .any(|value| matches!(value.kind, ExprKind::Stored(_)))
}
