//! `for (item : items)`.

use super::jumps::{Target, TargetKind, leave_loop};

use crate::port::ir::*;
use crate::port::library::Slot;
use crate::port::lower::expressions::Shape;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access, Block, LoopHead, Macro, Operator, Pattern};

impl Function<'_> {
    pub(super) fn for_each(
        &mut self,
        label: Label,
        item: LocalId,
        items: &Expr,
        body: &[Stmt],
    ) -> Lowered<Block> {
        let is_steady =
            !self.context.has_effects(items) && !matches!(items.bare().kind, ExprKind::Library(_));
        let is_indexed = is_steady
            && items.ty.lib().is_some_and(Lib::is_sequence)
            && self.facts.changes_contents(body, &items.ty);
        let (before, guard) = self.change_guard(items, body)?.unzip();
        let (head, mut round) = if is_indexed {
            let (head, fetch) = self.indexed_head(item, items)?;
            (head, vec![fetch])
        } else {
            (self.iterating_head(item, items)?, Block::new())
        };
        let target = Target::new(label, TargetKind::Loop);
        let (label, body) = self.inside(target, |this| this.block(body));
        round.extend(guard.into_iter().chain(body));
        let whole = rust::Expr::Loop(label, Box::new(head), round).without_semicolon();
        Ok(before.into_iter().chain([whole]).collect())
    }

    /// Java throws an exception if a collection grows or shrinks during a loop over it. If `body`
    /// might cause that, this returns a statement to put before the loop, and a check for the start
    /// of each round.
    fn change_guard(
        &mut self,
        items: &Expr,
        body: &[Stmt],
    ) -> Lowered<Option<(rust::Stmt, rust::Stmt)>> {
        // The keys of a map are the same for as long as its size is. Other views can change unseen.
        let (source, is_watched) = match &items.bare().kind {
            ExprKind::Library(call)
                if let (Some(source), Slot::View(_)) = (&call.receiver, call.row.result) =>
            {
                (&**source, call.row.name == "keySet")
            }
            _ => (items, true),
        };
        if source.ty.lib() == Some(Lib::Array) || !self.facts.changes_contents(body, &source.ty) {
            return Ok(None);
        }
        if !is_watched || self.context.has_effects(source) || self.may_change_unseen(source, body) {
            return Err(Topic::ChangingLists
                .gap("this loop may change the collection that it goes through"));
        }
        let length = self.object(source, Access::Read)?.code.method("len", []);
        let name = self.scope.names.claim(&["first_length"]);
        self.scope.is_borrowing = false;

        let before = rust::Stmt::bind(Pattern::variable(&name), length.clone());
        let has_changed = length.binary(Operator::NotEqual, rust::variable(&name));
        let stop = Macro::Todo.saying("Java throws a ConcurrentModificationException here");
        let check = rust::only_if(has_changed, vec![stop.with_semicolon()]);
        Ok(Some((before, check.without_semicolon())))
    }

    /// The head of a loop that may change its list, and the statement that fetches each item. It
    /// goes by index, so that the list is borrowed only while one item is copied.
    fn indexed_head(&mut self, item: LocalId, items: &Expr) -> Lowered<(LoopHead, rust::Stmt)> {
        let index = self.scope.names.claim(&["index"]);

        let list = self.object(items, Access::Read)?.code;
        let next = list.method("get", [rust::variable(&index)]);
        let item = self.declare_item(item, Shape::Place, items).inside("Some");
        let fetch = rust::Stmt::bind_or(item, next.method("cloned", []), leave_loop());
        let indices = rust::range(Some(rust::integer(0)), None);
        Ok((LoopHead::For(Pattern::variable(&index), indices), fetch))
    }

    fn iterating_head(&mut self, item: LocalId, items: &Expr) -> Lowered<LoopHead> {
        let declared = &self.world.locals[item];
        if self.plan.consumes(item, items) || items.ty.lib() == Some(Lib::Stream) {
            let items_code = self.converted(items, &items.ty.non_null())?;
            return Ok(LoopHead::For(
                self.declare_item(item, Shape::Place, items),
                items_code,
            ));
        }
        let needs_copy = self.plan.loops_over_copy(item);
        let access = if needs_copy {
            Access::Read
        } else {
            self.access_to(item)
        };
        let found = self.object(items, access)?;
        let (shape, iterator) = if found.shape == Shape::Temporary {
            (Shape::Place, found.code)
        } else if self.scope.is_borrowing || needs_copy {
            let copy = found.code.method(
                if found.shape == Shape::View && self.facts.is_vec(&items.ty) {
                    "to_vec"
                } else {
                    "clone"
                },
                [],
            );
            (
                Shape::Place,
                if self.scope.is_borrowing {
                    copy.braced()
                } else {
                    copy
                },
            )
        } else if declared.is_reassigned {
            (
                Shape::Place,
                found.code.method("iter", []).method("cloned", []),
            )
        } else if self.facts.is_copy(&declared.ty) {
            let copies = found.code.method("iter", []).method("copied", []);
            (Shape::Place, copies)
        } else if found.is_direct_place() && items.ty.lib() != Some(Lib::Set) {
            (Shape::Borrowed, found.code.borrowed(access))
        } else {
            (
                Shape::Borrowed,
                found.code.method(&access.method("iter"), []),
            )
        };
        Ok(LoopHead::For(
            self.declare_item(item, shape, items),
            iterator,
        ))
    }

    fn declare_item(&mut self, item: LocalId, shape: Shape, items: &Expr) -> Pattern {
        self.bind(item, shape).has_declared_type = self.has_declared_type(items.bare());
        self.pattern_of(item)
    }

    /// Whether `body` may sort `source`, or both add to it and remove from it, and then go on with the loop.
    /// Java notices that, but a check of the length does not.
    fn may_change_unseen(&self, source: &Expr, body: &[Stmt]) -> bool {
        let group = |ty: &Ty| ty.group().map(|group| self.world.flows.leader(group));
        let going_on = Part::Block(body).all().filter_map(|part| match part {
            Part::Block(block) if !Part::Block(block).never_completes() => Some(block),
            _ => None,
        });
        let names: Vec<&str> = going_on
            .flatten()
            .filter_map(|statement| match &statement.kind {
                StmtKind::Expr(value) | StmtKind::Declare(_, Some(value)) => Some(value),
                _ => None,
            })
            .flat_map(|value| Part::Expr(value).expressions())
            .filter_map(|value| match &value.kind {
                ExprKind::Library(call) if group(&call.subject) == group(&source.ty) => {
                    Some(call.row.name)
                }
                _ => None,
            })
            .collect();
        let has = |starts: &[&str]| {
            names
                .iter()
                .any(|name| starts.iter().any(|start| name.starts_with(start)))
        };
        has(&["sort"])
            || has(&["add", "put", "push", "offer"]) && has(&["remove", "poll", "pop", "clear"])
    }
}
