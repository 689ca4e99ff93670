//! What cannot be ported becomes a `todo!()`, with the Java as a comment before it.

use std::ops::Range;

use super::statements::Position;
use super::{Function, Lowered};
use crate::port::ir::*;
use crate::port::rust::{self, Block, Macro};

/// One `todo!()` of the crate.
#[derive(Debug, Clone)]
pub struct Unported {
    pub method: MethodId,
    pub origin: Origin,
    pub gap: Gap,
}

impl Function<'_> {
    /// What `work` makes of a `statement` that becomes a part of an expression. If that fails, the
    /// `Err` has the `todo!()` for it.
    pub fn value_or_gap<T>(
        &mut self,
        statement: &Stmt,
        work: impl FnOnce(&mut Self) -> Lowered<T>,
    ) -> Result<T, Block> {
        self.note_lowered(statement);
        self.or_gap(statement, work)
    }

    /// The Rust for `statement`. If it has none, the `Err` has the `todo!()` for it.
    pub fn statement_or_gap(
        &mut self,
        statement: &Stmt,
        position: Position,
    ) -> Result<Block, Block> {
        self.or_gap(statement, |this| this.statement(statement, position))
    }

    fn or_gap<T>(
        &mut self,
        statement: &Stmt,
        work: impl FnOnce(&mut Self) -> Lowered<T>,
    ) -> Result<T, Block> {
        self.origin = statement.origin;
        self.watch(Part::Stmt(statement));
        let (frame, this) = (self.scope.frame.clone(), self.scope.this);
        let result = work(self);
        self.scope.is_borrowing = false;
        result.map_err(|gap| {
            (self.scope.frame, self.scope.this) = (frame, this);
            let todo = self.todo(gap, statement.origin).with_semicolon();
            vec![self.java_comment(statement), todo]
        })
    }

    /// The body that `lower` gives, or a `todo!()` if the method is to be a stub. `lower` is called
    /// even for a stub, so that the crate has the casts that the real body needs.
    pub fn body_or_stub(&mut self, id: MethodId, lower: impl FnOnce(&mut Self) -> Block) -> Block {
        let method = &self.world.methods[id];
        let (gaps, omissions) = (self.notes.gaps.len(), self.notes.omissions.len());
        let body = lower(self);
        let Some((gap, origin)) = self.reason_for_stub(id) else {
            return body;
        };
        self.notes.gaps.truncate(gaps);
        self.notes.omissions.truncate(omissions);
        let mut stub = match &method.span {
            Some(span) => vec![self.quote(method.origin.unit, span)],
            None => self.java_comments(&method.body),
        };
        stub.push(self.todo(gap, origin).without_semicolon());
        stub
    }

    fn reason_for_stub(&self, id: MethodId) -> Option<(Gap, Origin)> {
        let method = &self.world.methods[id];
        let is_for_the_reader = self.context.stubs.is_skeleton
            && method.span.is_some()
            && !self.world.classes[method.class].is_test
            && !self.context.program.unit_of(method.class).is_supplied;
        let starts_class = method.is_static || method.role == Role::Constructor;
        match self.context.check_start(method.class) {
            _ if is_for_the_reader => {
                Some((Topic::Skeleton.gap("port this by hand"), method.origin))
            }
            Err(gap) if starts_class => Some((gap, method.origin)),
            _ if let Some(stub) = self.context.stubs.refused.get(&id) => Some(stub.clone()),
            _ => self.forgotten_statement(id),
        }
    }

    pub fn todo(&mut self, gap: Gap, origin: Origin) -> rust::Expr {
        let message = format!("{} (see the guide's {})", gap.reason, gap.topic.link());
        self.notes.gaps.push(Unported {
            method: self.method,
            origin,
            gap,
        });
        Macro::Todo.saying(&message)
    }

    pub fn java_comments<'s>(&mut self, statements: impl IntoIterator<Item = &'s Stmt>) -> Block {
        let comment = |statement| self.java_comment(statement);
        statements.into_iter().map(comment).collect()
    }

    fn java_comment(&mut self, statement: &Stmt) -> rust::Stmt {
        self.account_for(Part::Stmt(statement));
        self.quote(statement.origin.unit, &statement.span)
    }

    fn quote(&self, unit: UnitId, span: &Range<usize>) -> rust::Stmt {
        let source = crate::port::text_of(self.context.program, unit);
        rust::Stmt::comment(crate::port::excerpt(source, span))
    }
}

/// The gap for a variable or a field that is a view of a collection in Java, and a copy in Rust.
pub fn outdated(name: &str) -> Gap {
    Topic::Views.gap(format!(
        "in Java, `{name}` follows a collection that changes while it is in use; \
         here it would be a copy"
    ))
}
