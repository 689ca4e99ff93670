//! `if` and `?:`. A test for null or for a class becomes a pattern where it can.

use super::Position;

use crate::port::ir::*;
use crate::port::lower::expressions::{Shape, as_reference};
use crate::port::lower::wanted::HelperKind;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access, Block, Operator, Pattern};

const NEVER_RUNS: &str = "the condition always has the same value, so this never runs";

impl Function<'_> {
    pub(super) fn branch(
        &mut self,
        condition: &Expr,
        then: &[Stmt],
        otherwise: &[Stmt],
        position: Position,
    ) -> Lowered<Block> {
        let alternatives = operands(condition, BinaryOp::Or);
        if otherwise.is_empty()
            && Part::Block(then).never_completes()
            && alternatives
                .iter()
                .any(|test| self.opposite_pattern(test).is_some())
        {
            return self.guards(&alternatives, then);
        }
        if let Some(opposite) = self.opposite_pattern(condition)
            && !otherwise.is_empty()
        {
            return self.branch(&opposite, otherwise, then, position);
        }
        let position = position.only_if(!otherwise.is_empty());
        let bindings = self.scope.bindings.clone();
        let declares = |part: &Expr| matches!(part.kind, ExprKind::InstanceOf(.., Some(_)));
        if !Part::Expr(condition).expressions().any(declares) {
            self.watch(Part::Expr(condition));
        }
        let test = self.condition(condition)?;
        match test.as_boolean() {
            Some(true) => self.omit(Part::Block(otherwise), NEVER_RUNS),
            Some(false) => self.omit(Part::Block(then), NEVER_RUNS),
            None => {}
        }
        let then = (test.as_boolean() != Some(false)).then(|| self.block_at(then, position));
        self.scope.bindings = bindings;
        let has_else = !otherwise.is_empty() && test.as_boolean() != Some(true);
        let rest = has_else.then(|| self.block_at(otherwise, position));

        Ok(match (then, rest) {
            (None, None) => Block::new(),
            (None, Some(only)) => rust::block(only).into_block(),
            (Some(only), _) if test.as_boolean().is_some() => rust::block(only).into_block(),
            (Some(then), rest) => {
                let rest = rest.map(|rest| Box::new(else_part(rest, otherwise)));
                rust::Expr::If(Box::new(test), then, rest).into_block()
            }
        })
    }

    /// `if (a == null || b == null) return;` as one `let ... else` for each.
    fn guards(&mut self, alternatives: &[&Expr], leave: &[Stmt]) -> Lowered<Block> {
        let mut guards = Block::new();
        for &alternative in alternatives {
            let body = self.block(leave);
            self.watch(Part::Expr(alternative));
            if let Some(opposite) = self.opposite_pattern(alternative) {
                if let rust::Expr::Let(pattern, subject) = self.pattern(&opposite, true)? {
                    guards.push(rust::Stmt::bind_or(pattern, *subject, body));
                }
                continue;
            }
            let test = self.owned(alternative)?;
            if test.as_boolean() != Some(false) {
                guards.push(rust::only_if(test, body).without_semicolon());
            }
        }
        Ok(guards)
    }

    pub fn conditional(&mut self, condition: &Expr, then: &Expr, otherwise: &Expr) -> Lowered {
        if let Some(opposite) = self.opposite_pattern(condition) {
            return self.conditional(&opposite, otherwise, then);
        }
        let bindings = self.scope.bindings.clone();
        let (test, then) = (self.condition(condition)?, self.exact(then)?);
        self.scope.bindings = bindings;
        let otherwise = self.exact(otherwise)?;
        Ok(match test.as_boolean() {
            Some(true) => then,
            Some(false) => otherwise,
            None => {
                let otherwise = Box::new(otherwise.braced());
                rust::Expr::If(Box::new(test), then.into_block(), Some(otherwise))
            }
        })
    }

    /// A condition, which may bind variables for the block that it guards.
    fn condition(&mut self, condition: &Expr) -> Lowered {
        let mut tests = Vec::new();
        for part in operands(condition, BinaryOp::And) {
            let test = if self.is_pattern(part) {
                self.pattern(part, false)?
            } else {
                self.owned(part)?
            };
            match test.as_boolean() {
                Some(true) => {}
                Some(false) if tests.is_empty() => {
                    self.omit(Part::Expr(condition), NEVER_RUNS);
                    return Ok(test);
                }
                _ => tests.push(test),
            }
        }
        let all = (tests.into_iter()).reduce(|left, right| left.binary(Operator::And, right));
        Ok(all.unwrap_or(rust::boolean(true)))
    }

    fn is_pattern(&self, test: &Expr) -> bool {
        match &test.bare().kind {
            ExprKind::InstanceOf(.., Some(_)) => true,
            ExprKind::Unary(UnaryOp::Not, inner) => self.is_null_pattern(inner),
            _ => false,
        }
    }

    /// Whether `test` asks if a variable is null, and a pattern can give the value inside it.
    fn is_null_pattern(&self, test: &Expr) -> bool {
        if let ExprKind::IsNull(value) = &test.bare().kind
            && let Some(local) = value.local()
            && let Some(binding) = self.scope.bindings.get(&local)
        {
            return binding.is_optional && !self.world.locals[local].is_reassigned;
        }
        false
    }

    /// The opposite of `test`, if that is a pattern.
    fn opposite_pattern(&self, test: &Expr) -> Option<Expr> {
        let is_pattern = match &test.bare().kind {
            ExprKind::Unary(UnaryOp::Not, inner) => self.is_pattern(inner),
            _ => self.is_null_pattern(test),
        };
        is_pattern.then(|| test.bare().clone().negated())
    }

    /// Lowers `test` as a pattern such as `let Some(x) = x`. After it, the variable means the value
    /// inside the `Option`. If the pattern `lasts`, that is so for the rest of the block.
    fn pattern(&mut self, test: &Expr, lasts: bool) -> Lowered {
        if let ExprKind::InstanceOf(value, class, Some(local)) = &test.bare().kind {
            return self.class_pattern(value, *class, *local);
        }
        let read = |part: &Expr| {
            if let ExprKind::Local(local) = part.kind {
                Some((local, part.is_last_use))
            } else {
                None
            }
        };
        let (local, is_last_use) = Part::Expr(test)
            .expressions()
            .find_map(read)
            .expect("it tests a variable");
        let (mut binding, ty) = (self.binding(local)?, &self.world.locals[local].ty);
        let is_moved = self.facts.is_copy(ty)
            || is_last_use && self.plan.is_taken(local)
            || lasts && binding.depth == self.scope.depth;
        let mut subject = binding.code();
        if binding.shape == Shape::Place && !is_moved {
            subject = subject.borrowed(self.access_to(local));
            binding.shape = Shape::Borrowed;
        } else if binding.shape == Shape::View
            && self.access_to(local) == Access::Write
            && !is_moved
            && !is_last_use
        {
            subject = subject.method("as_deref_mut", []);
        }
        binding.is_optional = false;
        self.scope.bindings.insert(local, binding);
        Ok(self.if_some(local, subject))
    }

    fn class_pattern(&mut self, value: &Expr, class: ClassId, local: LocalId) -> Lowered {
        let (own, is_optional) = (value.ty.class(), self.facts.is_optional(&value.ty));
        if own.is_some_and(|own| self.world.is_subtype(own, class)) {
            let gap = || Topic::Casts.gap("this pattern needs no cast; test for null instead");
            let same = value.local().filter(|_| !is_optional && own == Some(class));
            let same = self.binding(same.ok_or_else(gap)?)?;
            self.scope.bindings.insert(local, same);
            return Ok(rust::boolean(true));
        }
        let (from, dispatch) = (self.castable_class(&value.ty, class)?, self.dispatch(value));
        let (shape, cast, subject) = if self.plan.is_taken(local) {
            (Shape::Place, HelperKind::Into(class), self.owned(value)?)
        } else {
            let access = self.access_to(local);
            let subject = match is_optional.then(|| self.eval(value, access)).transpose()? {
                Some(option) if option.shape == Shape::View => option.code,
                Some(option) => as_reference(option.code, access),
                None => self.object(value, access)?.code,
            };
            (Shape::View, HelperKind::Cast(class, access), subject)
        };
        let found = if is_optional {
            let cast = self.call_helper(rust::variable("it"), dispatch, from, cast);
            subject.method("and_then", [rust::closure([Pattern::variable("it")], cast)])
        } else {
            self.call_helper(subject, dispatch, from, cast)
        };
        self.bind(local, shape).has_declared_type = true;
        Ok(self.if_some(local, found))
    }

    /// `let Some(local) = option`
    fn if_some(&self, local: LocalId, option: rust::Expr) -> rust::Expr {
        rust::Expr::Let(self.pattern_of(local).inside("Some"), Box::new(option))
    }
}

/// What follows `else`, for the statements `java`. Java's `else if` stays an `else if`.
fn else_part(block: Block, java: &[Stmt]) -> rust::Expr {
    let is_one_if = matches!(java, [only] if matches!(only.kind, StmtKind::If(..)));
    if is_one_if {
        rust::Expr::of_block(block)
    } else {
        rust::block(block)
    }
}

/// The parts of `a && b && c`, or of the same with another operator.
fn operands(value: &Expr, operator: BinaryOp) -> Vec<&Expr> {
    match &value.bare().kind {
        ExprKind::Binary(own, left, right) if *own == operator => {
            let mut parts = operands(left, operator);
            parts.extend(operands(right, operator));
            parts
        }
        _ if value.bare().ty.null.is_none() => vec![value.bare()],
        _ => vec![value],
    }
}
