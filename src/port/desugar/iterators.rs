//! An `Iterator` that removes items from its list. Rust's iterators cannot, so it becomes an index.

use super::{change_bodies, library_call};
use crate::port::analysis::call_order::callees_first;
use crate::port::analysis::effects::{Effects, Location};
use crate::port::analysis::hierarchy::Hierarchy;
use crate::port::ir::*;
use crate::port::library::{Owner, Slot, sugar};

pub fn desugar(world: &mut World) {
    if !world.expressions().any(is_remove) {
        return;
    }
    let hierarchy = Hierarchy::new(world);
    let effects = Effects::new(world, &hierarchy, &callees_first(world, &hierarchy));
    change_bodies(world, |world, _, body| {
        if !Part::Block(body).expressions().any(is_remove) {
            return;
        }
        name_lists(world, body);
        let declared = Part::Block(body).all().filter_map(Cursor::declared_by);
        let cursors: Vec<Cursor> = declared
            .filter(|cursor| {
                cursor.can_be_an_index(body)
                    && !cursor.is_disturbed(world, &hierarchy, &effects, body)
            })
            .collect();
        for cursor in cursors {
            cursor.make_index(world, body);
        }
        PartMut::Block(body).change_expressions(|value| {
            if is_remove(value) {
                value.kind = ExprKind::Unported(Topic::ChangingLists.gap("`Iterator.remove` is ported only for a list that nothing else changes, and once for each `next`"));
            }
        });
    });
}

/// Puts the list of each iterator in a variable, if it is not in one already, as in `buckets.get(i).iterator()`.
fn name_lists(world: &mut World, body: &mut Vec<Stmt>) {
    PartMut::Block(body).change_all(&mut |part| {
        let PartMut::Block(block) = part else { return };
        for at in (0..block.len()).rev() {
            if let StmtKind::Declare(_, Some(value)) = &mut block[at].kind
                && let ExprKind::Library(call) = &mut value.bare_mut().kind
                && call.row.name == "iterator"
                && let Some(list) = call.receiver.as_deref_mut()
                && list.ty.lib().is_some_and(Lib::is_list)
                && !list.is_plain()
            {
                let local = world.new_local("items", list.ty.non_null());
                let value = std::mem::replace(list, world.local(local));
                let value = world.converted(value, &list.ty);
                block.insert(
                    at,
                    StmtKind::Declare(local, Some(value)).at(block[at].origin),
                );
            }
        }
    });
}

fn is_remove(value: &Expr) -> bool {
    matches!(&value.kind, ExprKind::Library(call) if std::ptr::eq(call.row, &sugar::ITERATOR_REMOVE))
}

/// A variable that goes through a list.
struct Cursor {
    variable: LocalId,
    list: Expr,
    origin: Origin,
}

impl Cursor {
    fn declared_by(part: Part<'_>) -> Option<Self> {
        if let Part::Stmt(statement) = part
            && let StmtKind::Declare(variable, Some(value)) = &statement.kind
            && let ExprKind::Library(call) = &value.bare().kind
            && call.row.name == "iterator"
            && let Some(list) = call.receiver.as_deref().filter(|list| list.is_plain())
            && let Kind::Library(lib, item, group) = &list.ty.kind
            && lib.is_list()
        {
            let mut list = list.clone();
            list.ty.kind = Kind::Library(Lib::List, item.clone(), *group);
            return Some(Self {
                variable: *variable,
                list,
                origin: statement.origin,
            });
        }
        None
    }

    /// The name of the method that `value` calls on this iterator.
    fn method_called_by(&self, value: &Expr) -> Option<&'static str> {
        let ExprKind::Library(call) = &value.kind else {
            return None;
        };
        (call.receiver.as_ref()?.local()? == self.variable).then_some(call.row.name)
    }

    /// Java allows only one `remove` after each `next`, and throws otherwise. An index would not
    /// notice that mistake, so such code is not ported this way.
    fn can_be_an_index(&self, body: &[Stmt]) -> bool {
        let values = || Part::Block(body).expressions();
        let called: Vec<&str> = values()
            .filter_map(|value| self.method_called_by(value))
            .collect();
        called.len()
            == values()
                .filter(|value| value.is_local(self.variable))
                .count()
            && called.contains(&"remove")
            && called.iter().find(|&&name| name != "hasNext") == Some(&"next")
            && self.most_removals(Part::Block(body)) == 1
    }

    /// How often one pass through `code` may call `remove`.
    fn most_removals(&self, code: Part<'_>) -> usize {
        let inner = code
            .children()
            .into_iter()
            .map(|part| self.most_removals(part));
        let calls = |name| {
            code.expressions()
                .any(|value| self.method_called_by(value) == Some(name))
        };
        match code {
            Part::Expr(value) if self.method_called_by(value) == Some("remove") => 1,
            Part::Stmt(statement) => match statement.kind {
                StmtKind::If(..) | StmtKind::Switch(_) => inner.max().unwrap_or(0),
                StmtKind::Loop(_) | StmtKind::ForEach { .. }
                    if !calls("next")
                        && !code.statements().iter().any(|kind| {
                            matches!(kind, StmtKind::Break(_) | StmtKind::Return(_))
                        }) =>
                {
                    inner.sum::<usize>() * 2
                }
                _ => inner.sum(),
            },
            // What follows a branch that jumps away does not run after it.
            Part::Block([first, rest @ ..])
                if let StmtKind::If(_, then, otherwise) = &first.kind
                    && otherwise.is_empty()
                    && Part::Block(then).never_completes() =>
            {
                self.most_removals(Part::Block(then))
                    .max(self.most_removals(Part::Block(rest)))
            }
            Part::Block([first, rest @ ..]) => {
                self.most_removals(Part::Stmt(first)) + self.most_removals(Part::Block(rest))
            }
            _ => inner.sum(),
        }
    }

    /// Whether something else may change the list while the iterator is in use. Java would throw then.
    fn is_disturbed(
        &self,
        world: &World,
        hierarchy: &Hierarchy,
        effects: &Effects,
        body: &[Stmt],
    ) -> bool {
        let contents = self
            .list
            .ty
            .group()
            .map(|group| Location::Contents(world.flows.leader(group)));
        let uses_it = |statement: &Stmt| {
            Part::Stmt(statement)
                .expressions()
                .any(|value| value.is_local(self.variable))
        };
        Part::Block(body).all().any(|part| {
            let Part::Block(block) = part else {
                return false;
            };
            let first = block.iter().position(|statement| {
                matches!(statement.kind, StmtKind::Declare(local, _)
                if local == self.variable)
            });
            let alive = first
                .zip(block.iter().rposition(uses_it))
                .and_then(|(first, last)| block.get(first..=last));
            let changes = |value: &Expr| match &value.kind {
                ExprKind::Library(call) => call.row.changes(),
                kind => matches!(kind, ExprKind::Call(_) | ExprKind::New(..)),
            };
            let mut values = alive
                .into_iter()
                .flat_map(|alive| Part::Block(alive).expressions());
            values.any(|value| {
                changes(value)
                    && contents.is_some_and(|contents| {
                        effects
                            .of(world, hierarchy, Part::Expr(value))
                            .writes
                            .contains(&contents)
                    })
            })
        })
    }

    fn make_index(&self, world: &mut World, body: &mut Vec<Stmt>) {
        world.locals[self.variable].name = "index".to_owned();
        world.locals[self.variable].ty = Ty::INT;
        if let Some(group) = self.list.ty.group() {
            world.flows.facts_mut(group).is_changed = true;
        }
        PartMut::Block(body).change_all(&mut |part| match part {
            PartMut::Stmt(statement)
                if matches!(statement.kind, StmtKind::Declare(local, _)
                    if local == self.variable) =>
            {
                statement.kind = StmtKind::Declare(self.variable, Some(Expr::int(0)));
            }
            PartMut::Stmt(statement) => self.make_counter(statement),
            PartMut::Expr(value) if let Some(name) = self.method_called_by(value) => {
                *value = self.with_index(world, name);
            }
            _ => {}
        });
    }

    /// If a `for` declared the iterator, the index becomes the counter of that loop.
    fn make_counter(&self, statement: &mut Stmt) {
        if let StmtKind::Block(None, steps) = &statement.kind
            && let [first, second] = &steps[..]
            && matches!(first.kind, StmtKind::Declare(local, _) if local == self.variable)
            && let StmtKind::Loop(java @ Loop { counter: None, .. }) = &second.kind
        {
            let counter = Some((self.variable, Expr::int(0)));
            statement.kind = StmtKind::Loop(Loop {
                counter,
                ..java.clone()
            });
        }
    }

    /// What the method `name` of the iterator does. The index is that of the next item.
    fn with_index(&self, world: &mut World, name: &str) -> Expr {
        let (index, owner) = (world.local(self.variable), Owner::Library(Lib::List));
        let (operator, method, position) = match name {
            "hasNext" => {
                let size = library_call(owner, ("size", &[]), self.list.clone(), Vec::new());
                let [index, size] = [index, size.typed(Ty::INT)].map(Box::new);
                return ExprKind::Binary(BinaryOp::Less, index, size).typed(Ty::BOOLEAN);
            }
            "next" => (BinaryOp::Add, "get", by_one(BinaryOp::Subtract, &index)),
            _ => (BinaryOp::Subtract, "remove", index.clone()),
        };
        let moved = by_one(operator, &ExprKind::Previous.typed(Ty::INT));
        let step = StmtKind::Expr(world.assignment(index, moved)).at(self.origin);
        let method = (method, &[Slot::Position][..]);
        library_call(owner, method, self.list.clone(), vec![position])
            .typed(self.list.ty.arguments()[0].clone())
            .after(vec![step])
    }
}

fn by_one(operator: BinaryOp, value: &Expr) -> Expr {
    ExprKind::Binary(operator, Box::new(value.clone()), Box::new(Expr::int(1))).typed(Ty::INT)
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::port::tests::java_text::{Passes, check};

    const PASSES: Passes = &[super::desugar];

    #[test]
    fn only_an_iterator_that_removes_once_becomes_an_index() {
        check(
            PASSES,
            "import java.util.*;
            class A {
                void once(List<String> names) {
                    for (Iterator<String> all = names.iterator(); all.hasNext();)
                        if (all.next().isEmpty()) all.remove();
                }
                void twice(List<String> names) {
                    Iterator<String> all = names.iterator();
                    all.next(); all.remove(); all.remove();
                }
            }",
            expect![[r#"
                class A {
                    once(List names) {
                        for (int index = 0; index < names.size(); ) {
                            if ((index = previous + 1; names.get(index - 1)).isEmpty()) { (index = previous - 1; names.remove(index)); }
                        }
                    }
                    twice(List names) {
                        Iterator all = names.iterator();
                        all.next();
                        todo(`Iterator.remove` is ported only for a list that nothing else changes, and once for each `next`);
                        todo(`Iterator.remove` is ported only for a list that nothing else changes, and once for each `next`);
                    }
                }
            "#]],
        );
    }
}
