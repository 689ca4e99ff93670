//! Cuts cycles of inheritance, so that all later code can walk up a hierarchy and come to its end.

use la_arena::ArenaMap;

use crate::java::program::{ClassId, Meaning, Named, Program};
use crate::uml::Fault;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Visit {
    Open,
    Done,
}

/// Removes each supertype that closes a cycle, and returns a fault for it.
pub fn cut(program: &mut Program) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (child, parent) in closing_arrows(program) {
        let [child_name, parent_name] = [child, parent].map(|it| program.full_name(it).join("."));
        let message = format!(
            "`{child_name}` inherits from itself through `{parent_name}`, so that arrow is left \
             out. Break the cycle"
        );
        let position = program.classes[child].declared.position;
        faults.push(Fault::new(&program.unit_of(child).path, position, message));

        let class = &mut program.classes[child].declared;
        let closes = |named: &Named| named.meaning() == Meaning::Class(parent);
        class.superclass.take_if(|it| closes(it));
        class.interfaces.retain(|it| !closes(it));
    }
    faults
}

/// The back edges of a depth-first search, which are the arrows that close a cycle. Each leads to a
/// class whose visit has not finished.
fn closing_arrows(program: &Program) -> Vec<(ClassId, ClassId)> {
    let parents = |class: ClassId| {
        let supertypes = program.classes[class].declared.supertypes();
        supertypes.filter_map(|it| match it.meaning() {
            Meaning::Class(parent) => Some(parent),
            _ => None,
        })
    };
    let (mut visits, mut arrows) = (ArenaMap::new(), Vec::new());
    for (start, _) in program.classes.iter() {
        if visits.contains_idx(start) {
            continue;
        }
        visits.insert(start, Visit::Open);
        let mut open = vec![(start, parents(start))];
        while let Some((child, rest)) = open.last_mut() {
            match rest.next().map(|parent| (parent, visits.get(parent))) {
                Some((parent, Some(Visit::Open))) => arrows.push((*child, parent)),
                Some((_, Some(Visit::Done))) => {}
                Some((parent, None)) => {
                    visits.insert(parent, Visit::Open);
                    open.push((parent, parents(parent)));
                }
                None => {
                    visits.insert(*child, Visit::Done);
                    open.pop();
                }
            }
        }
    }
    arrows
}
