//! `for (item : items)`.

use super::code::{method, prefixed, receiver};
use super::loops::{Target, TargetKind};
use super::values::{Access, Shape};
use super::{Lowered, Lowerer, Variable};
use crate::port::analysis::effects::Location;
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;
use crate::port::library::Slot;

impl Lowerer<'_> {
    pub(super) fn for_each(
        &mut self,
        label: Label,
        item: LocalId,
        items: &Expr,
        body: &[Stmt],
    ) -> Lowered {
        let contents = items
            .ty
            .group()
            .map(|it| Location::Contents(self.world.flows.leader(it)));
        let changes_items =
            contents.is_some_and(|it| self.footprint(Part::Block(body)).writes.contains(&it));
        let is_steady = self.footprint(Part::Expr(items)).writes.is_empty()
            && !matches!(items.bare().kind, ExprKind::Library(_));
        let (before, guard) = self.change_guard(items, body)?;
        let (head, first_lines) =
            if changes_items && is_steady && items.ty.lib().is_some_and(Lib::is_sequence) {
                self.indexed_head(item, items)?
            } else {
                (self.iterating_head(item, items)?, String::new())
            };
        let (label, body) = self.inside(Target::new(label, TargetKind::Loop), |this| {
            this.block(body)
        });
        Ok(format!(
            "{before}{label}for {head} {{\n{first_lines}{guard}{body}\n}}"
        ))
    }

    /// Java throws an exception if a collection grows or shrinks during a loop over it. If `body`
    /// might cause that, this returns a line to put before the loop, and a check for the start of
    /// each round.
    fn change_guard(&mut self, items: &Expr, body: &[Stmt]) -> Lowered<(String, String)> {
        let (source, view) = match &items.bare().kind {
            ExprKind::Library(LibraryCall {
                row,
                receiver: Some(source),
                ..
            }) if matches!(row.result, Slot::View(_)) => (&**source, row.name),
            _ => (items, ""),
        };
        let group = source
            .ty
            .group()
            .filter(|_| source.ty.lib() != Some(Lib::Array));
        let contents = group.map(|it| Location::Contents(self.world.flows.leader(it)));
        let writes = self.footprint(Part::Block(body)).writes;
        if !contents.is_some_and(|it| writes.contains(&it)) {
            return Ok(Default::default());
        }
        if !matches!(view, "" | "keySet") || !self.footprint(Part::Expr(source)).writes.is_empty() {
            return Err(Topic::ChangingLists
                .gap("this loop may change the collection that it goes through"));
        }
        let (length, name) = (
            method(&self.object(source, Access::Read)?.code, "len()"),
            self.scope.names.claim(&["first_length"]),
        );
        self.scope.is_borrowing = false;
        let stop = "todo!(\"Java throws a ConcurrentModificationException here\")";
        Ok((
            format!("let {name} = {length};\n"),
            format!("if {length} != {name} {{\n{stop};\n}}\n"),
        ))
    }

    /// The head of a loop that may change its list. It goes by index, so that the list is borrowed
    /// only while one item is copied.
    fn indexed_head(&mut self, item: LocalId, items: &Expr) -> Lowered<(String, String)> {
        let (index, ty) = (
            self.scope.names.claim(&["index"]),
            &self.world.locals[item].ty,
        );
        self.share(ty);
        let list = receiver(&self.object(items, Access::Read)?.code);
        let name = self.bind(item, Shape::Place);
        let line = format!(
            "let Some({}{name}) = {list}.get({index}).cloned() else {{\nbreak;\n}};\n",
            self.mutability(item)
        );
        Ok((format!("{index} in 0.."), line))
    }

    fn iterating_head(&mut self, item: LocalId, items: &Expr) -> Lowered {
        let declared = &self.world.locals[item];
        let access = Access::when(
            self.form(&declared.ty) == Form::Owned
                && self.access_through(Variable::Local(item)) == Access::Write,
        );
        let found = self.object(items, access)?;
        let (code, shape) = match found.shape {
            Shape::Temporary => (found.code, Shape::Place),
            _ if self.scope.is_borrowing || declared.is_reassigned => {
                self.share(&declared.ty);
                let copies = method(&found.code, "iter().cloned()");
                (
                    if self.scope.is_borrowing {
                        format!("{{ Vec::from_iter({copies}) }}")
                    } else {
                        copies
                    },
                    Shape::Place,
                )
            }
            _ if self.is_copy(&declared.ty) => {
                (method(&found.code, "iter().copied()"), Shape::Place)
            }
            Shape::Place if !found.code.starts_with('*') && items.ty.lib() != Some(Lib::Set) => {
                (prefixed(access.reference(), &found.code), Shape::Borrowed)
            }
            _ => (
                method(&found.code, &format!("iter{}()", access.suffix())),
                Shape::Borrowed,
            ),
        };
        let name = self.bind(item, shape);
        Ok(format!(
            "{}{name} in {code}",
            if shape == Shape::Place {
                self.mutability(item)
            } else {
                ""
            }
        ))
    }
}
