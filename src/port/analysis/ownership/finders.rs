//! The accessors that only look up an object inside `this`, as `getItem(int)` or
//! `findByName(String)` does, and the fluent methods that return `this`. Such a method can return a
//! reference, unless some caller keeps what it gets.

use std::collections::HashMap;

use super::paths::uncast;
use super::{Access, Plan, Reason, Variable};
use crate::port::ir::*;

/// How a method gets to what it returns.
#[derive(Default, Clone)]
pub struct Finder<'a> {
    /// Each value that it returns, and the value of each variable on the way to one.
    values: Vec<&'a Expr>,
    /// Those variables.
    variables: Vec<LocalId>,
    /// Whether rustc would accept a `&mut` version of the same body. rustc keeps a variable that
    /// may be returned borrowed to the end of the method, so nothing else may use `self`.
    has_twin: bool,
    /// Whether it always returns `this`.
    is_fluent: bool,
}

impl<'a> Plan<'a> {
    pub fn lends_result(&self, id: MethodId) -> bool {
        self.finders.contains_key(&id) && self.why_shared(&self.world.methods[id].result).is_none()
    }

    /// Whether it returns the reference that it was called on.
    pub fn is_fluent(&self, id: MethodId) -> bool {
        self.lends_result(id) && self.finders[&id].is_fluent
    }

    /// What a method that lends its result needs of its receiver, even if that result is only read.
    pub fn least_access(&self, id: MethodId) -> Access {
        if self.is_fluent(id) {
            self.receiver_access(id)
        } else {
            Access::Read
        }
    }

    /// Whether the method `id` lends its result through this variable.
    pub fn lends_through(&self, id: MethodId, local: LocalId) -> bool {
        self.lends_result(id) && self.finders[&id].variables.contains(&local)
    }

    pub(super) fn find_finders(&mut self) {
        for &id in &self.facts.call_order {
            if let Some(finder) = self.as_finder(id) {
                self.finders.insert(id, finder);
            }
        }
    }

    fn as_finder(&self, id: MethodId) -> Option<Finder<'a>> {
        let (method, hierarchy) = (&self.world.methods[id], &self.facts.hierarchy);
        let is_alone = method.overrides.is_empty()
            && hierarchy.overriders(id).is_empty()
            && !hierarchy.is_free_function(self.world, id);
        let gives_object =
            self.region(&method.result).is_some() && self.returned_field(id).is_none();
        if !is_alone || !gives_object || method.is_static || method.role != Role::Plain {
            return None;
        }

        let body = Part::Block(&method.body);
        let (mut sources, mut to_follow) = (HashMap::new(), Vec::new());
        for statement in body.statements() {
            match statement {
                StmtKind::Declare(local, Some(value))
                | StmtKind::ForEach {
                    item: local,
                    items: value,
                    ..
                } => _ = sources.insert(*local, value),
                StmtKind::Return(Some(value)) if value.literal().is_none() => to_follow.push(value),
                StmtKind::Try(_) => return None,
                _ => {}
            }
        }
        let mut finder = Finder::default();
        if !to_follow.is_empty() && to_follow.iter().all(|value| self.gives_this(value)) {
            let is_exact = !hierarchy.is_open(method.class)
                && method.result.is_same(&self.world.this_type(method.class))
                && !self.facts.is_optional(&method.result);
            return is_exact.then_some(Finder {
                is_fluent: true,
                ..finder
            });
        }
        while let Some(value) = to_follow.pop() {
            finder.values.push(value);
            match self.steps(value, Access::Read).last()?.value.kind {
                ExprKind::This if !uncast(value).is_this() => {}
                ExprKind::Local(local) if finder.variables.contains(&local) => {}
                ExprKind::Local(local) => {
                    finder.variables.push(local);
                    to_follow.push(sources.get(&local)?);
                }
                _ => return None,
            }
        }
        let uses_of_this = body
            .expressions()
            .filter(|value| matches!(value.kind, ExprKind::This))
            .count();
        let is_item = |local| {
            body.statements().iter().any(
                |statement| matches!(statement, StmtKind::ForEach { item, .. } if item == local),
            )
        };
        finder.has_twin = finder.variables.is_empty()
            || uses_of_this == 1 && finder.variables.iter().all(is_item);
        (!finder.values.is_empty()).then_some(finder)
    }

    fn gives_this(&self, value: &Expr) -> bool {
        match &value.bare().kind {
            ExprKind::Call(Call {
                method,
                receiver: Some(object),
                ..
            }) => self.is_fluent(*method) && self.gives_this(object),
            _ => value.is_this(),
        }
    }

    /// Shares the result of each method that turns out to be unable to lend it.
    pub(super) fn check_finders(&mut self) {
        for &id in self.facts.call_order.iter().rev() {
            let Some(Finder {
                values,
                variables,
                has_twin,
                is_fluent: false,
            }) = self.finders.get(&id).filter(|_| self.lends_result(id))
            else {
                continue;
            };
            let needs_twin = self.access_through(Variable::Result(id)) == Access::Write;
            let inner = values
                .iter()
                .filter(|_| needs_twin)
                .flat_map(|value| self.steps(value, Access::Write));
            let inner: Vec<Variable> = inner
                .filter_map(|step| {
                    if let ExprKind::Call(call) = &step.value.kind {
                        Some(Variable::Result(call.method))
                    } else {
                        None
                    }
                })
                .collect();
            self.passing.changed.extend(inner);
            let is_borrowed =
                |local: &LocalId| self.is_alias(*local) || self.passing.items.contains(local);
            let is_inside =
                |value: &&Expr| self.path(value, Access::Read).is_some() && !self.is_in_cell(value);
            if !variables.iter().all(is_borrowed)
                || !values.iter().all(is_inside)
                || self.receiver_access(id) == Access::Write
                || needs_twin && !has_twin
            {
                let method = &self.world.methods[id];
                self.share(&method.result, Reason::SecondReference(method.origin));
            }
        }
    }
}
