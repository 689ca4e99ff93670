//! Which collections become a `VecDeque`: those that the program uses only at their two ends.

use std::collections::HashSet;

use crate::port::ir::*;
use crate::port::library::Slot;

/// The groups of collections that become a `VecDeque`, each given by its union-find representative
/// (its leader).
pub fn deques(world: &World) -> HashSet<Group> {
    let leader = |ty: &Ty| ty.group().map(|group| world.flows.leader(group));
    let (mut queues, mut lists) = (HashSet::new(), HashSet::new());
    for value in world.expressions() {
        match &value.kind {
            ExprKind::Library(call) => {
                match call.row.rust_for_deque() {
                    Some(template)
                        if template.contains("front")
                            && matches!(call.subject.lib(), Some(Lib::Queue | Lib::LinkedList)) =>
                    {
                        queues.extend(leader(&call.subject))
                    }
                    Some(_) => {}
                    None => lists.extend(leader(&call.subject)),
                }
                let is_new = matches!(call.row.result, Slot::New(..) | Slot::View(_));
                lists.extend(leader(&value.ty).filter(|_| is_new));
            }
            ExprKind::Items(_) | ExprKind::Restricted(..) => lists.extend(leader(&value.ty)),
            ExprKind::Equals(side, _) => lists.extend(leader(&side.ty)),
            _ => {}
        }
    }
    // Java's hash of a list is ported only for a `Vec`.
    let keys = world
        .types()
        .flat_map(|(ty, _)| ty.parts())
        .filter(|ty| matches!(ty.lib(), Some(Lib::Set | Lib::Map | Lib::Entry)));
    if !queues.is_empty() {
        lists.extend(
            keys.flat_map(|ty| ty.arguments()[0].parts())
                .filter_map(leader),
        );
    }
    &queues - &lists
}
