//! A post-order of the call graph: each method comes after its callees, except where they are
//! mutually recursive.
//!
//! What a method does depends on what its callees do. In this order, a fixpoint needs a few rounds
//! however long a chain of calls is. In the order of the source it may need one for each call.

use std::collections::HashSet;

use super::hierarchy::Hierarchy;
use crate::port::ir::*;

enum Step {
    Enter(MethodId),
    Leave(MethodId),
}

pub fn callees_first(world: &World, hierarchy: &Hierarchy) -> Vec<MethodId> {
    let (mut order, mut entered) = (Vec::new(), HashSet::new());
    let methods = world.methods.iter().rev();
    let mut steps: Vec<Step> = methods.map(|(id, _)| Step::Enter(id)).collect();
    while let Some(step) = steps.pop() {
        match step {
            Step::Enter(method) if entered.insert(method) => {
                steps.push(Step::Leave(method));
                let parts = Part::Block(&world.methods[method].body).all();
                let callees = parts.flat_map(|part| callees(part, hierarchy));
                steps.extend(callees.map(Step::Enter));
            }
            Step::Enter(_) => {}
            Step::Leave(method) => order.push(method),
        }
    }
    order
}

/// The methods that `part` itself calls by name.
pub fn callees(part: Part<'_>, hierarchy: &Hierarchy) -> Vec<MethodId> {
    match part {
        Part::Expr(value) if let ExprKind::Call(call) = &value.kind => hierarchy.targets(call),
        Part::Expr(value) if let ExprKind::New(constructor, _) = value.kind => vec![constructor],
        Part::Stmt(statement) if let StmtKind::Construct(other, _) = statement.kind => vec![other],
        _ => Vec::new(),
    }
}

/// The methods that are reachable from this `code` in the call graph, through calls by name.
pub fn reached_from<'a>(
    world: &'a World,
    hierarchy: &Hierarchy,
    code: impl IntoIterator<Item = Part<'a>>,
) -> HashSet<MethodId> {
    let (mut reached, mut to_visit) = (HashSet::new(), code.into_iter().collect::<Vec<_>>());
    while let Some(code) = to_visit.pop() {
        let called = code
            .all()
            .flat_map(|part| callees(part, hierarchy))
            .filter(|&method| reached.insert(method));
        to_visit.extend(called.map(|method| Part::Block(&world.methods[method].body)));
    }
    reached
}

/// The bodies of these `methods`, and of all the methods that are reachable from them.
pub fn bodies_behind<'a>(
    world: &'a World,
    hierarchy: &Hierarchy,
    methods: &[MethodId],
) -> impl Iterator<Item = Part<'a>> + use<'a> {
    let body = |id: MethodId| Part::Block(&world.methods[id].body);
    let mut all = reached_from(world, hierarchy, methods.iter().copied().map(body));
    all.extend(methods);
    all.into_iter().map(body)
}
