//! The ordinary `try`, in which only one call can throw. It needs no closure: the `match` is on that
//! call, and the rest of the body is its `Ok` arm.

use crate::port::ir::*;
use crate::port::lower::expressions::{Shape, inside_pointer};
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access, Block, Pattern};

/// The only call in the body of a `try` that can throw.
pub struct OnlyCall<'a> {
    call: &'a Expr,
    /// The position of its statement.
    pub position: usize,
}

impl Function<'_> {
    /// The call must be the first thing that its statement does.
    pub(super) fn only_call<'b>(&self, body: &'b [Stmt]) -> Option<OnlyCall<'b>> {
        let throws = |part| {
            !self
                .facts
                .throws
                .escaping(self.world, &self.facts.hierarchy, part)
                .is_empty()
        };
        let mut throwing = body
            .iter()
            .enumerate()
            .filter(|(_, statement)| throws(Part::Stmt(statement)));
        let (position, statement) = throwing.next().filter(|_| throwing.next().is_none())?;
        let (StmtKind::Expr(whole)
        | StmtKind::Declare(_, Some(whole))
        | StmtKind::Return(Some(whole))) = &statement.kind
        else {
            return None;
        };
        let mut call = whole;
        while let Some(inner) = self.first_operand(call) {
            call = inner;
        }
        if matches!(&call.kind, ExprKind::Call(call) if self.plan.lends_result(call.method)) {
            return None;
        }
        let is_alone = !Part::Expr(call).children().into_iter().any(throws);
        (is_alone
            && matches!(
                call.kind,
                ExprKind::Call(_) | ExprKind::New(..) | ExprKind::Library(_)
            )
            && throws(Part::Expr(call)))
        .then_some(OnlyCall { call, position })
    }

    /// The `Result` of the call, if `body` is one statement that makes it. That is for a test which expects it
    /// to fail, so nothing is done with its value.
    pub(super) fn lone_call(&mut self, body: &[Stmt]) -> Option<rust::Expr> {
        let only = self
            .only_call(body)
            .filter(|_| code_in(body).count() == 1)?;
        let statement = &body[only.position];
        self.watch(Part::Stmt(statement));
        let result = self.result_of(only.call).ok()?;
        self.note_lowered(statement);
        Some(if result.borrows_a_cell() {
            result.braced()
        } else {
            result
        })
    }

    /// The statements before the call, the `Result` of the call, and the arm for its success.
    pub(super) fn around_call(
        &mut self,
        body: &[Stmt],
        OnlyCall { call, position }: OnlyCall<'_>,
    ) -> Lowered<(Block, rust::Expr, rust::Arm)> {
        let mut before = self.steps(&body[..position])?;
        self.watch(Part::Stmt(&body[position]));
        let mut result = self.result_of(call)?;
        // The subject of a `match` keeps its borrows through all the arms.
        if result.borrows_a_cell() || matches!(result, rust::Expr::Block(..)) {
            let name = self.scope.names.claim(&["outcome"]);
            before.push(rust::Stmt::bind(
                Pattern::variable(&name),
                std::mem::replace(&mut result, rust::variable(&name)),
            ));
        }

        let mut rest = body[position..].to_vec();
        let pattern = match &mut rest[0].kind {
            StmtKind::Expr(whole) if self.first_operand(whole).is_none() => {
                self.note_lowered(&rest.remove(0));
                if call.ty.is_void() {
                    Pattern::UNIT
                } else {
                    Pattern::Wildcard
                }
            }
            StmtKind::Declare(local, Some(whole))
                if self.first_operand(whole.bare()).is_none()
                    && self.needs_no_conversion(call, *local) =>
            {
                let pattern = self.declare(*local, Shape::Place);
                self.note_lowered(&rest.remove(0));
                pattern
            }
            StmtKind::Expr(whole)
            | StmtKind::Declare(_, Some(whole))
            | StmtKind::Return(Some(whole)) => {
                let name = self.scope.names.claim(&["value"]);
                let is_bare = matches!(call.kind, ExprKind::New(..))
                    && !call
                        .ty
                        .class()
                        .is_some_and(|class| self.plan.is_self_referring(class));
                let value = inside_pointer(
                    self.plan.pointer(&call.ty).filter(|_| is_bare),
                    rust::variable(&name),
                );
                let value = self.stand_in(Shape::Temporary.of(value), &call.ty);
                self.replace_first_operand(whole, value);
                Pattern::variable(&name)
            }
            _ => unreachable!("the call is in one of those"),
        };
        Ok((
            before,
            result,
            rust::Arm::new(pattern.inside("Ok"), rust::block(self.block(&rest))),
        ))
    }

    /// The only operand of `value` that does any work, if `value` just converts, stores or prints it.
    fn first_operand<'e>(&self, value: &'e Expr) -> Option<&'e Expr> {
        match &value.kind {
            ExprKind::Convert(inner) => Some(inner),
            ExprKind::Assign(Assign { target, value, .. })
                if target.local().is_some() || target.own_field().is_some() =>
            {
                Some(value)
            }
            ExprKind::Format(pieces) | ExprKind::Print { pieces, .. } => {
                let mut values = pieces
                    .iter()
                    .filter_map(Piece::value)
                    .filter(|shown| !self.is_steady_value(shown));
                values.next().filter(|_| values.next().is_none())
            }
            _ => None,
        }
    }

    /// Whether `value` is a number or a string in a variable that never changes.
    fn is_steady_value(&self, value: &Expr) -> bool {
        let is_plain = value.ty.is_text() || value.ty.primitive().is_some();
        is_plain
            && value
                .local()
                .is_some_and(|local| !self.world.locals[local].is_reassigned)
    }

    fn replace_first_operand(&self, value: &mut Expr, new: Expr) {
        let Some(operand) = self.first_operand(value) else {
            *value = new;
            return;
        };
        let mut parts = Part::Expr(value).children().into_iter();
        let position =
            parts.position(|part| matches!(part, Part::Expr(part) if std::ptr::eq(part, operand)));
        if let Some(PartMut::Expr(inner)) =
            position.map(|position| PartMut::Expr(value).children().remove(position))
        {
            self.replace_first_operand(inner, new);
        }
    }

    fn needs_no_conversion(&self, call: &Expr, local: LocalId) -> bool {
        let ty = &self.world.locals[local].ty;
        let has_pointer =
            matches!(call.kind, ExprKind::New(..)) && self.plan.pointer(&call.ty).is_some();
        call.ty.is_same(ty)
            && self.facts.is_optional(&call.ty) == self.facts.is_optional(ty)
            && !has_pointer
    }

    /// The call without its `?`.
    fn result_of(&mut self, call: &Expr) -> Lowered {
        let outer = std::mem::replace(&mut self.scope.frame.is_fallible, true);
        let code = match &call.kind {
            ExprKind::New(constructor, arguments) => self.construct(*constructor, arguments),
            _ => self.evaluate(call, Access::Read).map(|found| found.code),
        };
        self.scope.frame.is_fallible = outer;
        self.scope.is_borrowing = false;
        code.map(without_question_mark)
    }
}

fn without_question_mark(code: rust::Expr) -> rust::Expr {
    match code {
        rust::Expr::Try(result) => *result,
        rust::Expr::Block(None, mut block) => match block.pop().map(|last| last.kind) {
            Some(rust::StmtKind::Value(last)) => without_question_mark(last).after(block),
            _ => unreachable!("the block ends with the call"),
        },
        other => other,
    }
}
