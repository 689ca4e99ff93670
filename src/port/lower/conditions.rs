//! `if` and `?:`. A test for null or for a class becomes a pattern where it can.

use super::code::{Binding, at_least, is_one_if, method, prefixed};
use super::values::{Access, Shape};
use super::{Lowered, Lowerer, Variable};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

impl Lowerer<'_> {
    pub(super) fn branch(
        &mut self,
        condition: &Expr,
        then: &[Stmt],
        otherwise: &[Stmt],
        is_tail: bool,
    ) -> Lowered {
        let alternatives = operands(condition, BinaryOp::Or);
        if otherwise.is_empty()
            && Part::Block(then).never_completes()
            && alternatives
                .iter()
                .any(|it| self.is_pattern(&(*it).clone().negated()))
        {
            return self.guards(&alternatives, then);
        }
        if !otherwise.is_empty()
            && !self.is_pattern(condition)
            && self.is_pattern(&condition.bare().clone().negated())
        {
            return self.branch(
                &condition.bare().clone().negated(),
                otherwise,
                then,
                is_tail,
            );
        }
        let is_tail = is_tail && !otherwise.is_empty();
        let bindings = self.scope.bindings.clone();
        if !Part::Expr(condition)
            .expressions()
            .any(|it| matches!(it.kind, ExprKind::InstanceOf(.., Some(_))))
        {
            self.watch(Part::Expr(condition));
        }
        let test = self.condition(condition)?;
        let then_code = if test == "false" {
            String::new()
        } else {
            self.block_ending(then, is_tail)
        };
        self.scope.bindings = bindings;
        let rest = if test == "true" {
            String::new()
        } else {
            self.block_ending(otherwise, is_tail)
        };
        Ok(match (test.as_str(), otherwise) {
            ("false", []) => String::new(),
            ("true" | "false", _) => format!("{{\n{then_code}{rest}\n}}"),
            (_, []) => format!("if {test} {{\n{then_code}\n}}"),
            (
                _,
                [
                    Stmt {
                        kind: StmtKind::If(..),
                        ..
                    },
                ],
            ) if is_one_if(&rest) => format!("if {test} {{\n{then_code}\n}} else {rest}"),
            _ => format!("if {test} {{\n{then_code}\n}} else {{\n{rest}\n}}"),
        })
    }

    /// `if (a == null || b == null) return;` as one `let ... else` for each.
    fn guards(&mut self, alternatives: &[&Expr], leave: &[Stmt]) -> Lowered {
        let mut lines = Vec::new();
        for &alternative in alternatives {
            let opposite = alternative.clone().negated();
            let body = self.block(leave);
            self.watch(Part::Expr(alternative));
            let is_pattern = self.is_pattern(&opposite);
            match if is_pattern {
                self.pattern(&opposite, true)?
            } else {
                self.owned(alternative)?
            } {
                pattern if pattern.starts_with("let ") => {
                    lines.push(format!("{pattern} else {{\n{body}\n}};"))
                }
                test if is_pattern || test == "false" => {}
                test => lines.push(format!("if {test} {{\n{body}\n}}")),
            }
        }
        Ok(lines.join("\n"))
    }

    pub(super) fn conditional(
        &mut self,
        condition: &Expr,
        then: &Expr,
        otherwise: &Expr,
    ) -> Lowered {
        let opposite = condition.bare().clone().negated();
        if !self.is_pattern(condition) && self.is_pattern(&opposite) {
            return self.conditional(&opposite, otherwise, then);
        }
        let bindings = self.scope.bindings.clone();
        let (test, then) = (self.condition(condition)?, self.exact(then)?);
        self.scope.bindings = bindings;
        Ok(match (test.as_str(), self.exact(otherwise)?) {
            ("true", _) => then,
            ("false", otherwise) => otherwise,
            (_, otherwise) => format!("if {test} {{ {then} }} else {{ {otherwise} }}"),
        })
    }

    /// A condition, which may bind variables for the block that it guards.
    fn condition(&mut self, condition: &Expr) -> Lowered {
        let mut parts = Vec::new();
        for part in operands(condition, BinaryOp::And) {
            let code = if self.is_pattern(part) {
                self.pattern(part, false)?
            } else {
                self.owned(part)?
            };
            match code.as_str() {
                "true" => {}
                "false" if parts.is_empty() => return Ok(code),
                _ => parts.push(code),
            }
        }
        let joined = |parts: Vec<String>| {
            let part = |it: &String| {
                if it.starts_with("let ") {
                    it.clone()
                } else {
                    at_least(Binding::And, it)
                }
            };
            Vec::from_iter(parts.iter().map(part)).join(" && ")
        };
        Ok(match parts.as_slice() {
            [] => "true".to_owned(),
            [only] => only.clone(),
            _ => joined(parts),
        })
    }

    fn is_pattern(&self, test: &Expr) -> bool {
        match &test.bare().kind {
            ExprKind::InstanceOf(.., Some(_)) => true,
            ExprKind::Unary(UnaryOp::Not, inner)
                if let ExprKind::IsNull(value) = &inner.bare().kind
                    && let Some(local) = value.local() =>
            {
                !self.world.locals[local].is_reassigned
                    && self
                        .scope
                        .bindings
                        .get(&local)
                        .is_some_and(|it| it.is_optional)
            }
            _ => false,
        }
    }

    /// Writes `test` as a pattern such as `let Some(x) = x`. After it, the variable means the value
    /// inside the `Option`.
    fn pattern(&mut self, test: &Expr, lasts: bool) -> Lowered {
        let local = match &test.bare().kind {
            ExprKind::InstanceOf(value, class, Some(local)) => {
                return self.class_pattern(value, *class, *local);
            }
            _ => Part::Expr(test)
                .expressions()
                .find_map(Expr::local)
                .expect("it tests a variable"),
        };
        let (mut binding, ty) = (self.binding(local)?, &self.world.locals[local].ty);
        let name = binding.value.code.clone();
        let is_whole = binding.value.shape == Shape::Place
            && (self.is_copy(ty) || lasts && binding.depth == self.scope.depth);
        let (inside, subject) = match binding.value.shape {
            _ if is_whole => (format!("{}{name}", self.mutability(local)), name),
            Shape::Place => (
                name.clone(),
                prefixed(self.access_through(binding.variable).reference(), &name),
            ),
            _ => (name.clone(), name),
        };
        binding.is_optional = false;
        binding.value.shape = if is_whole {
            Shape::Place
        } else {
            Shape::Borrowed
        };
        self.scope.bindings.insert(local, binding);
        Ok(format!("let Some({inside}) = {subject}"))
    }

    fn class_pattern(&mut self, value: &Expr, class: ClassId, local: LocalId) -> Lowered {
        if value
            .ty
            .class()
            .is_some_and(|it| self.world.is_subtype(it, class))
        {
            let same = value
                .local()
                .filter(|_| !self.is_optional(&value.ty) && value.ty.class() == Some(class));
            let same = self.binding(same.ok_or_else(|| {
                Topic::Casts.gap("this pattern needs no cast; test for null instead")
            })?)?;
            self.scope.bindings.insert(local, same);
            return Ok("true".to_owned());
        }
        let (from, is_optional) = (
            self.cast_classes(&value.ty, class)?,
            self.is_optional(&value.ty),
        );
        let access = self.access_through(Variable::Local(local));
        let is_only_lent =
            value.local().is_some() && !self.demands.taken.contains(&Variable::Local(local));
        let (subject, shape) = match self.form(&value.ty) {
            Form::Shared if !is_only_lent => (self.owned(value)?, Shape::Place),
            _ => (self.eval(value, access)?.code, Shape::View),
        };
        let object = if is_optional { "it" } else { &subject };
        let mut cast = if shape == Shape::Place {
            self.try_into(object, from, class)
        } else {
            self.try_cast(object, from, class, access)
        };
        if is_optional {
            let borrow = if shape == Shape::Place {
                ""
            } else if access == Access::Write {
                "as_mut()."
            } else {
                "as_ref()."
            };
            cast = method(&subject, &format!("{borrow}and_then(|it| {cast})"));
        }
        Ok(format!("let Some({}) = {cast}", self.bind(local, shape)))
    }
}

/// The parts of `a && b && c`, or of the same with another operator.
fn operands(value: &Expr, op: BinaryOp) -> Vec<&Expr> {
    match &value.bare().kind {
        ExprKind::Binary(own, a, b) if *own == op => [operands(a, op), operands(b, op)].concat(),
        _ if value.bare().ty.null.is_none() => vec![value.bare()],
        _ => vec![value],
    }
}
