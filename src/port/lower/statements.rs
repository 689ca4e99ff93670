//! Statements and blocks.

use super::code::{Binding, comment, method};
use super::values::{Access, Shape};
use super::{Lowered, Lowerer, Unported, Variable};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

/// The function or closure that a `return` leaves.
#[derive(Debug, Clone, Default)]
pub struct Frame {
    pub is_fallible: bool,
    pub returns: Returns,
    /// The statements that a jump can leave, from the outside in.
    pub targets: Vec<super::loops::Target>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Returns {
    #[default]
    Value,
    /// It is a comparator, and its `int` becomes an `Ordering`.
    Ordering,
    /// It is a constructor.
    This,
    /// It is the body of a `try`, which reports how it ended.
    Exit,
}

impl Lowerer<'_> {
    pub(super) fn block(&mut self, statements: &[Stmt]) -> String {
        self.block_ending(statements, false)
    }

    /// A block that is the last thing its function does, so that it needs no `return`.
    pub(super) fn tail_block(&mut self, statements: &[Stmt]) -> String {
        self.block_ending(statements, true)
    }

    pub(super) fn block_ending(&mut self, statements: &[Stmt], is_tail: bool) -> String {
        self.scope.depth += 1;
        let code = self.scoped(|this| this.sequence(statements, is_tail));
        self.scope.depth -= 1;
        code
    }

    /// Statements inside an expression. If one of them is a gap, the whole statement around them
    /// becomes a gap.
    pub(super) fn steps(&mut self, steps: &[Stmt]) -> Lowered<Vec<String>> {
        let lines = steps.iter().map(|it| self.statement(it, false));
        lines
            .filter(|it| !it.as_ref().is_ok_and(String::is_empty))
            .collect()
    }

    /// Statements whose variables stay in scope after them.
    pub(super) fn sequence(&mut self, statements: &[Stmt], is_tail: bool) -> String {
        let last = statements
            .iter()
            .rposition(|it| !matches!(it.kind, StmtKind::Comment(_)));
        let mut lines = Vec::new();
        for (at, statement) in statements.iter().enumerate() {
            let (code, is_ported) = self.statement_or_gap(statement, |this| {
                this.statement(statement, is_tail && Some(at) == last)
            });
            lines.push(code);
            if !is_ported {
                // The rest of the block becomes comments. It cannot run after a `todo!()`, and it
                // may use variables that are now missing.
                let rest = statements[at + 1..]
                    .iter()
                    .filter(|it| !it.span.is_empty() && it.span != statement.span);
                lines.extend(rest.map(|it| self.java_comment(it)));
                break;
            }
        }
        lines.retain(|it| !it.is_empty());
        Vec::from_iter(lines.iter().map(|it| it.trim_end())).join("\n")
    }

    /// The code that `work` writes for `statement`, or else a `todo!()` with the Java as a comment.
    /// The flag is `true` if the statement was ported.
    pub(super) fn statement_or_gap(
        &mut self,
        statement: &Stmt,
        work: impl FnOnce(&mut Self) -> Lowered,
    ) -> (String, bool) {
        self.scope.origin = Some(statement.origin);
        self.watch(Part::Stmt(statement));
        let (frame, this) = (self.scope.frame.clone(), self.scope.this.clone());
        let result = work(self);
        self.scope.is_borrowing = false;
        match result {
            Ok(code) => (code, true),
            Err(gap) => {
                (self.scope.frame, self.scope.this) = (frame, this);
                (
                    format!(
                        "{}{};",
                        self.java_comment(statement),
                        self.todo(gap, statement.origin)
                    ),
                    false,
                )
            }
        }
    }

    /// Records what `part` may change. The borrows of cells that are written next would last for
    /// all of `part`, so they must not clash with those changes.
    pub(super) fn watch(&mut self, part: Part<'_>) {
        self.scope.hazards = self.footprint(part).writes;
        self.scope.is_borrowing = false;
    }

    pub(super) fn java_comment(&self, statement: &Stmt) -> String {
        comment(
            "//",
            &self.java_text(statement.origin.unit, &statement.span),
        )
    }

    /// A piece of the Java source, without the indentation of its first line.
    pub(super) fn java_text(&self, unit: UnitId, span: &std::ops::Range<usize>) -> String {
        super::super::java_text((self.sources)(unit), span)
    }

    pub(super) fn todo(&mut self, gap: Gap, origin: Origin) -> String {
        let message = format!("{} (see the guide's {})", gap.reason, gap.topic.link());
        self.gaps.push(Unported {
            method: self.method_id(),
            origin,
            gap,
        });
        format!("todo!({:?})", message.replace('{', "{{").replace('}', "}}"))
    }

    fn statement(&mut self, statement: &Stmt, is_tail: bool) -> Lowered {
        Ok(match &statement.kind {
            StmtKind::Comment(text) => comment("//", text),
            StmtKind::Expr(value) => self.effect(value)?,
            StmtKind::Declare(local, value) => self.declaration(*local, value.as_ref())?,
            StmtKind::Block(None, body) => format!("{{\n{}\n}}", self.block_ending(body, is_tail)),
            StmtKind::Block(Some(label), body) => self.labelled_block(*label, body),
            StmtKind::If(condition, then, otherwise) => {
                self.branch(condition, then, otherwise, is_tail)?
            }
            StmtKind::Loop(it) => self.scoped(|this| this.plain_loop(it))?,
            StmtKind::ForEach {
                label,
                item,
                items,
                body,
            } => self.scoped(|this| this.for_each(*label, *item, items, body))?,
            StmtKind::Switch(it) => self.switch_ending(it, false, is_tail)?,
            StmtKind::Break(_) | StmtKind::Continue(_) | StmtKind::Yield(..) => {
                self.jump(&statement.kind)?
            }
            StmtKind::Return(value) => {
                let code = value.as_ref().map(|it| match self.scope.frame.returns {
                    Returns::Ordering => self.ordering(it),
                    _ => self.returned(it),
                });
                let code = code.transpose()?;
                self.leave(code, is_tail)
            }
            StmtKind::Throw(value) => self.throw(value, is_tail)?,
            StmtKind::Try(it) => self.attempt(it)?,
            StmtKind::Construct(constructor, arguments) => {
                self.initialise(*constructor, arguments)?
            }
            StmtKind::Unported(gap) => return Err(gap.clone()),
        })
    }

    /// The code for a `value` that is returned. A returned variable is not used again, so it can be
    /// moved instead of cloned.
    fn returned(&mut self, value: &Expr) -> Lowered {
        let is_own = |this: &Self, it| {
            this.scope
                .bindings
                .get(&it)
                .is_some_and(|it| it.value.shape == Shape::Place)
        };
        let is_in_closure = self.scope.frame.returns == Returns::Exit
            || self.world.methods[self.method_id()].result.is_void();
        let is_movable = value
            .local()
            .is_some_and(|it| is_own(self, it) && !is_in_closure && self.scope.depth <= 1);
        let code = self.owned(value)?;
        Ok(if is_movable {
            code.replace(".clone()", "")
        } else {
            code
        })
    }

    /// Leaves the function with `value`, in the way that its frame needs.
    pub(super) fn leave(&self, value: Option<String>, is_tail: bool) -> String {
        let value = match self.scope.frame.returns {
            Returns::This => Some("this".to_owned()),
            Returns::Exit => Some(format!(
                "java::Exit::Return({})",
                value.unwrap_or_else(|| "()".to_owned())
            )),
            _ => value,
        };
        // Rust coerces a pointer to a trait object, but not when the pointer is inside a `Result`.
        let may_be_upcast = self.world.methods[self.method_id()]
            .result
            .class()
            .is_some_and(|it| self.is_open(it));
        let value = match (value, self.scope.frame.is_fallible) {
            (Some(value), true) => Some(
                value
                    .strip_suffix('?')
                    .filter(|it| Binding::of(it) == Binding::Atom && !may_be_upcast)
                    .map_or_else(|| format!("Ok({value})"), str::to_owned),
            ),
            (None, true) => Some("Ok(())".to_owned()),
            (value, false) => value,
        };
        match (value, is_tail) {
            (value, true) => value.unwrap_or_default(),
            (Some(value), false) => format!("return {value};"),
            (None, false) => "return;".to_owned(),
        }
    }

    /// An expression whose value is not used.
    pub(super) fn effect(&mut self, value: &Expr) -> Lowered {
        Ok(match &value.kind {
            ExprKind::Assign(assignment) => self.assignment(assignment)?.join("\n"),
            ExprKind::Library(call) => self.library_statement(call, &value.ty)?.join("\n"),
            ExprKind::AssertThrows(class, body) => self.expect_exception(*class, body, false)?,
            ExprKind::Convert(inner) => self.effect(inner)?,
            ExprKind::After(steps, last) => [self.steps(steps)?, vec![self.effect(last)?]]
                .concat()
                .join("\n"),
            _ => {
                let code = self.evaluate(value, Access::Read)?.code;
                match code
                    .strip_prefix("{\n")
                    .and_then(|it| it.strip_suffix("\n}"))
                {
                    Some(lines) if matches!(value.kind, ExprKind::Call(_)) => format!("{lines};"),
                    _ if code.is_empty() => code,
                    _ if matches!(value.kind, ExprKind::Call(_)) || value.ty.is_void() => {
                        code + ";"
                    }
                    _ => format!("let _ = {code};"),
                }
            }
        })
    }

    pub(super) fn declaration(&mut self, local: LocalId, value: Option<&Expr>) -> Lowered {
        let ty = &self.world.locals[local].ty;
        if let Some(value) = value.filter(|it| self.is_alias(local, it)) {
            let code = self.lend(value, self.access_through(Variable::Local(local)))?;
            if code.contains(".borrow") {
                // A cell must not stay borrowed for the rest of the block.
                self.share(ty);
            }
            let annotation = if value.bare().ty.is_same(ty) {
                String::new()
            } else {
                format!(
                    ": {}",
                    self.view_type(ty, self.access_through(Variable::Local(local)))
                )
            };
            return Ok(format!(
                "let {}{annotation} = {code};",
                self.bind(local, Shape::View)
            ));
        }
        let code = value.map(|it| self.owned(it)).transpose()?;
        let is_evident = value.is_some_and(|it| {
            let is_open = ty.class().is_some_and(|it| self.is_open(it));
            !self.is_optional(ty)
                && !is_open
                && (ty.arguments().is_empty() || matches!(it.bare().kind, ExprKind::Call(_)))
        });
        let annotation = if is_evident || ty.lib() == Some(Lib::Stream) {
            String::new()
        } else {
            format!(": {}", self.ty(ty))
        };
        let name = self.bind(local, Shape::Place);
        self.scope
            .unassigned
            .extend(code.is_none().then_some(local));
        let value = code.map(|it| format!(" = {it}")).unwrap_or_default();
        Ok(format!(
            "let {}{name}{annotation}{value};",
            self.mutability(local)
        ))
    }

    /// Whether the variable is just another name for an owned object that lives elsewhere.
    fn is_alias(&self, local: LocalId, value: &Expr) -> bool {
        let declared = &self.world.locals[local];
        // `equals` and `compareTo` are called from a trait of std, which only lends their argument.
        let is_compared = matches!(
            self.world.methods[self.method_id()].role,
            Role::Equals | Role::CompareTo
        ) && declared.ty.class().is_some();
        (self.form(&declared.ty) == Form::Owned || is_compared)
            && self.is_lendable(&declared.ty)
            && !declared.is_reassigned
            && self.is_place(value)
    }

    fn is_place(&self, value: &Expr) -> bool {
        match &value.kind {
            ExprKind::Convert(inner)
            | ExprKind::Downcast(inner)
            | ExprKind::Restricted(_, inner) => self.is_place(inner),
            ExprKind::Local(it) => {
                self.world.locals[*it].uses > 1
                    || self
                        .scope
                        .bindings
                        .get(it)
                        .is_some_and(|it| it.value.shape != Shape::Place)
            }
            ExprKind::This | ExprKind::Field(..) | ExprKind::Index(..) => true,
            ExprKind::Call(call) => self.lent_field(call.method).is_some(),
            ExprKind::Library(call) => {
                matches!(call.row.result, crate::port::library::Slot::Place(_))
            }
            _ => false,
        }
    }

    /// The subject of a `match`.
    pub(super) fn scrutinee(&mut self, subject: &Expr) -> Lowered {
        if !subject.ty.is_text() {
            return self.owned(subject);
        }
        let found = self.object(subject, Access::Read)?;
        Ok(
            if found.shape == Shape::View && !found.code.starts_with('&') {
                found.code
            } else {
                method(&found.code, "as_str()")
            },
        )
    }
}
