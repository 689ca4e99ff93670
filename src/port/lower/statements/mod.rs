//! Statements and blocks.

mod assignments;
mod catches;
mod conditions;
mod declarations;
mod for_each;
mod jumps;
mod loops;
mod returns;
mod switches;
mod throws;
mod try_blocks;
mod try_calls;

use super::{Function, Lowered};
use crate::port::ir::*;
use crate::port::rust::{self, Access, Block};
pub use jumps::Target;

/// Where a statement is in its function.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Position {
    Inner,
    /// It is the last thing that the function does, so it needs no `return`.
    Tail,
}

impl Position {
    /// The position of a part of this statement, which is in the tail only if it `is_last`.
    fn only_if(self, is_last: bool) -> Self {
        if is_last { self } else { Self::Inner }
    }
}

impl Function<'_> {
    pub fn block(&mut self, statements: &[Stmt]) -> Block {
        self.block_at(statements, Position::Inner)
    }

    pub fn tail_block(&mut self, statements: &[Stmt]) -> Block {
        self.block_at(statements, Position::Tail)
    }

    fn block_at(&mut self, statements: &[Stmt], position: Position) -> Block {
        self.scope.depth += 1;
        let block = self.scoped(|this| this.sequence(statements, position));
        self.scope.depth -= 1;
        block
    }

    /// Statements inside an expression. If one of them is a gap, the whole statement around them
    /// becomes a gap.
    pub fn steps(&mut self, steps: &[Stmt]) -> Lowered<Block> {
        let mut block = Block::new();
        for step in steps {
            block.extend(self.statement(step, Position::Inner)?);
        }
        Ok(block)
    }

    /// Statements whose variables stay in scope after them.
    pub fn sequence(&mut self, statements: &[Stmt], position: Position) -> Block {
        let is_code = |statement: &Stmt| !matches!(statement.kind, StmtKind::Comment(_));
        let last = statements.iter().rposition(is_code);
        let mut block = Block::new();
        for (index, statement) in statements.iter().enumerate() {
            let position = position.only_if(Some(index) == last);
            match self.statement_or_gap(statement, position) {
                Ok(lowered) => block.extend(lowered),
                Err(todo) => {
                    // The rest of the block becomes comments. It cannot run after a `todo!()`, and
                    // it may use variables that are now missing.
                    let rest = statements[index + 1..].iter();
                    self.account_for(Part::Block(&statements[index + 1..]));
                    block.extend(todo);
                    block.extend(
                        self.java_comments(rest.filter(|next| next.span != statement.span)),
                    );
                    break;
                }
            }
        }
        block
    }

    /// The Rust statements for one of Java's. Each of them knows that it came from there.
    pub fn statement(&mut self, statement: &Stmt, position: Position) -> Lowered<Block> {
        let mut block = match &statement.kind {
            StmtKind::Comment(text) => vec![rust::Stmt::comment(text)],
            StmtKind::Expr(value) => self.effect(value)?,
            StmtKind::Declare(local, value) => vec![self.declaration(*local, value.as_ref())?],
            StmtKind::Block(None, body) => rust::block(self.block_at(body, position)).into_block(),
            StmtKind::Block(Some(label), body) => self.labelled_block(*label, body).into_block(),
            StmtKind::If(condition, then, otherwise) => {
                self.branch(condition, then, otherwise, position)?
            }
            StmtKind::Loop(java) => self.scoped(|this| this.plain_loop(java))?,
            StmtKind::ForEach {
                label,
                item,
                items,
                body,
            } => self.scoped(|this| this.for_each(*label, *item, items, body))?,
            StmtKind::Switch(switch) => self.switch(switch, position)?.into_block(),
            StmtKind::Break(_) | StmtKind::Continue(_) | StmtKind::Yield(..) => {
                self.jump(&statement.kind)?
            }
            StmtKind::Return(value) => self.return_statement(value.as_ref(), position)?,
            StmtKind::Throw(value) => vec![self.throw(value, position)?],
            StmtKind::Try(java) => self.try_statement(java)?,
            StmtKind::Construct(constructor, arguments) => {
                let arguments = self.arguments(*constructor, arguments)?;
                vec![self.call_initialiser(*constructor, arguments)?]
            }
            StmtKind::Unported(gap) => return Err(gap.clone()),
        };
        if block.is_empty() {
            self.explain_absence(statement);
        } else {
            self.note_lowered(statement);
        }
        for lowered in &mut block {
            lowered.origin.get_or_insert(statement.origin);
        }
        Ok(block)
    }

    /// An expression whose value is not used.
    fn effect(&mut self, value: &Expr) -> Lowered<Block> {
        let is_call = matches!(value.kind, ExprKind::Call(_));
        Ok(match &value.kind {
            ExprKind::Assign(assignment) => self.assignment(assignment)?,
            ExprKind::Library(call) => self.library_statement(call, &value.ty)?,
            ExprKind::AssertThrows(class, body) => self.exception_check(*class, body),
            // Java checks here that the value is not null.
            ExprKind::Convert(inner)
                if self.facts.is_optional(&inner.ty) && !self.facts.is_optional(&value.ty) =>
            {
                let option = self.eval(inner, Access::Read)?;
                vec![
                    self.unwrapped(option, &inner.ty, Access::Read)
                        .code
                        .with_semicolon(),
                ]
            }
            ExprKind::Convert(inner) => self.effect(inner)?,
            ExprKind::After(steps, last) => {
                let mut block = self.steps(steps)?;
                block.extend(self.effect(last)?);
                block
            }
            _ => match self.evaluate(value, Access::Read)?.code {
                code if code == rust::Expr::UNIT => Block::new(),
                // The variables that the call needs can be declared in the block around it.
                rust::Expr::Block(None, block) if is_call => without_value(block),
                code if is_call || value.ty.is_void() => vec![code.with_semicolon()],
                code => vec![rust::Stmt::discard(code)],
            },
        })
    }
}

/// `block`, with a semicolon after its value.
fn without_value(mut block: Block) -> Block {
    let last = block.pop().map(|last| match last.kind {
        rust::StmtKind::Value(value) => value.with_semicolon(),
        _ => last,
    });
    block.extend(last);
    block
}
