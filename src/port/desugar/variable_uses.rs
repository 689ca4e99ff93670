//! Notes how often each variable is used, and whether it is assigned after its declaration.

use std::collections::HashMap;

use la_arena::Arena;

use crate::port::ir::*;

pub fn count(world: &mut World) {
    for method in world.methods.values() {
        let mut counter = Counter {
            locals: &mut world.locals,
            seen: HashMap::new(),
        };
        counter.visit(Part::Block(&method.body), 0);
        for local in Part::Block(&method.body).assigned_locals() {
            world.locals[local].is_reassigned = true;
        }
    }
}

struct Counter<'a> {
    locals: &'a mut Arena<Local>,
    seen: HashMap<LocalId, Seen>,
}

/// What is known of a variable since its declaration. Code that has been copied declares the same
/// variable again, and each copy is counted by itself.
#[derive(Default)]
struct Seen {
    /// How many loops and lambdas are around the declaration.
    depth: usize,
    uses: usize,
}

impl Counter<'_> {
    fn visit(&mut self, part: Part<'_>, depth: usize) {
        let children = part.children();
        // This many children run once. The others may run many times.
        let mut run_once = children.len();
        match part {
            Part::Stmt(statement) => match &statement.kind {
                StmtKind::Declare(local, _) => self.declare([*local], depth),
                StmtKind::Try(java) => {
                    self.declare(java.catches.iter().map(|catch| catch.binding), depth)
                }
                StmtKind::Loop(java) => {
                    self.declare(java.counter.iter().map(|&(local, _)| local), depth);
                    run_once = usize::from(java.counter.is_some());
                }
                StmtKind::ForEach { item, .. } => {
                    self.declare([*item], depth + 1);
                    run_once = 1;
                }
                _ => {}
            },
            Part::Expr(value) => match &value.kind {
                ExprKind::Local(local) => {
                    let seen = self.seen.entry(*local).or_default();
                    seen.uses += if seen.depth < depth { 2 } else { 1 };
                    self.locals[*local].uses = seen.uses.max(self.locals[*local].uses);
                }
                ExprKind::InstanceOf(.., binding) => self.declare(*binding, depth),
                ExprKind::Lambda(lambda) => {
                    self.declare(lambda.parameters.iter().copied(), depth + 1);
                    run_once = 0;
                }
                ExprKind::AssertThrows(..) => run_once = 0,
                _ => {}
            },
            Part::Block(_) => {}
        }
        for (position, child) in children.into_iter().enumerate() {
            self.visit(child, depth + usize::from(position >= run_once));
        }
    }

    fn declare(&mut self, locals: impl IntoIterator<Item = LocalId>, depth: usize) {
        for local in locals {
            self.seen.insert(local, Seen { depth, uses: 0 });
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::port::tests::java_text::typed;

    #[test]
    fn a_use_that_can_run_again_counts_as_two() {
        let mut world = typed(
            "class A { void f(int once, int looped) {
                for (int i = once; i < 9; i++) { int inner = looped; g(inner); }
            } void g(int unused) {} }",
        );
        super::count(&mut world);
        let found: Vec<_> = (world.locals.values())
            .map(|local| (local.name.as_str(), local.uses, local.is_reassigned))
            .collect();
        let expected = [
            ("once", 1, false),
            ("looped", 2, false),
            ("unused", 0, false),
            ("i", 4, true),
            ("inner", 1, false),
        ];
        assert_eq!(found, expected);
    }
}
