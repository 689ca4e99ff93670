//! JUnit's assertions.

use crate::java::program as java;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::Owner;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::expressions::class_objects::is_class_object;
use crate::port::typing::expressions::lambdas::body_of;
use crate::port::typing::{BodyTyper, Typed, first_child, part};

impl<'a> BodyTyper<'a> {
    pub fn junit_call(&mut self, name: &str, nodes: &[Node<'a>]) -> Typed<Option<Expr>> {
        let needed = match name {
            "fail" => 0,
            "assertTrue" | "assertFalse" | "assertNull" | "assertNotNull"
            | "assertDoesNotThrow" => 1,
            "assertEquals" | "assertNotEquals" | "assertArrayEquals" | "assertIterableEquals" => 2,
            "assertSame" | "assertNotSame" | "assertInstanceOf" => 2,
            "assertThrows" | "assertThrowsExactly" => 2,
            _ => return Ok(None),
        };
        let (all, (nodes, message)) = (nodes, self.without_message(name, nodes, needed)?);
        let is_dropped =
            |argument: &&Node<'a>| nodes.iter().all(|kept| kept.span() != argument.span());
        let steps = match all.iter().find(is_dropped) {
            Some(message) => self.unused_message(*message),
            None => Vec::new(),
        };
        let condition = match (name, nodes) {
            ("assertThrows", [class, action]) => {
                return self
                    .action(*action)
                    .and_then(|body| self.expect_exception(*class, body))
                    .map(|check| Some(check.after(steps)));
            }
            ("assertDoesNotThrow", [action]) => {
                let body = body_of(*action)
                    .filter(|body| body.kind() != "block")
                    .ok_or_else(|| unknown(name))?;
                return Ok(Some(self.expression(body, None)?.after(steps)));
            }
            ("assertThrowsExactly", [class, action]) => {
                let thrown = self
                    .action(*action)
                    .and_then(|body| self.expect_exception(*class, body))?;
                let mut steps = steps;
                let error = self.kept(thrown, "error", &mut steps)?;
                let is_exact = ExprKind::Assert(
                    Box::new(self.check(error, "isExactlyInstanceOf", &[*class])?),
                    None,
                );
                steps.push(self.implied(StmtKind::Expr(is_exact.typed(Ty::VOID))));
                return Ok(Some(self.read_local(error).after(steps)));
            }
            ("assertInstanceOf", [class, value]) => {
                let value = self.expression(*value, None)?;
                self.is_instance(value, first_child(*class)?)?
            }
            (_, [a, b]) if is_class_object(*a) && is_class_object(*b) => self.same_class(*a, *b)?,
            _ => {
                let arguments = self.arguments(nodes)?;
                self.condition(name, &arguments)?
            }
        };
        let condition = if name.starts_with("assertNot") || name == "assertFalse" {
            condition.negated()
        } else {
            condition
        };
        let check = ExprKind::Assert(Box::new(condition), message).typed(Ty::VOID);
        // JUnit 5 takes the message last, so that is evaluated after the values.
        if !steps.is_empty()
            && nodes.first().map(|first| first.span()) == all.first().map(|first| first.span())
        {
            return Ok(Some(Expr::nothing().after(
                [vec![self.implied(StmtKind::Expr(check))], steps].concat(),
            )));
        }
        Ok(Some(check.after(steps)))
    }

    /// The steps that evaluate the message of an assertion, for the sake of its effects.
    pub(super) fn unused_message(&mut self, message: Node<'a>) -> Vec<Stmt> {
        if message.kind() == "lambda_expression" {
            self.omit(message, "this message is made only if the check fails");
            return Vec::new();
        }
        let Ok(value) = self.expression(message, None) else {
            self.omit(message, "this message is shown only if the check fails");
            return Vec::new();
        };
        if value.is_plain() {
            return Vec::new();
        }
        let unused = ExprKind::Unused(Box::new(value)).typed(Ty::VOID);
        vec![self.implied(StmtKind::Expr(unused))]
    }

    /// Separates an assertion's message from its other arguments. JUnit 4 has the message first,
    /// and JUnit 5 has it last. The message is kept only if it is a literal.
    fn without_message<'n>(
        &mut self,
        name: &str,
        nodes: &'n [Node<'a>],
        needed: usize,
    ) -> Typed<(&'n [Node<'a>], Option<String>)> {
        let is_text = |this: &mut Self, node: Node<'a>| {
            node.kind() == "lambda_expression"
                || this
                    .expression(node, None)
                    .is_ok_and(|value| value.ty.is_text())
        };
        let (message, rest) = match nodes {
            _ if nodes.len() <= needed => return Ok((nodes, None)),
            [first, rest @ ..]
                if is_text(self, *first)
                    && (!self.uses_junit_5(name) || !is_text(self, nodes[rest.len()])) =>
            {
                (first, rest)
            }
            [rest @ .., last] if is_text(self, *last) => (last, rest),
            _ => return Ok((nodes, None)),
        };
        let literal = crate::port::typing::expressions::literals::literal(*message)
            .ok()
            .filter(|_| message.kind() == "string_literal");
        Ok((
            rest,
            literal.and_then(|value| {
                if let ExprKind::Literal(Literal::Text(text)) = value.kind {
                    Some(text)
                } else {
                    None
                }
            }),
        ))
    }

    fn uses_only_junit_4(&self) -> bool {
        self.imports("Assert") && !self.imports("jupiter") && !self.imports("framework")
    }

    fn uses_junit_5(&self, name: &str) -> bool {
        let imports = &self.program.unit_of(self.class).imports;
        let is_new = |import: &java::Import| import.path.iter().any(|part| part == "jupiter");
        let exact = imports
            .iter()
            .find(|import| import.path.last().is_some_and(|last| last == name));
        exact.map_or_else(
            || {
                imports.iter().any(|import| {
                    is_new(import) && import.path.last().is_some_and(|last| last == "Assertions")
                })
            },
            is_new,
        )
    }

    /// `assertAll`, `assertDoesNotThrow` or `assertTimeout`, as a plain block. Each passes exactly when its checks
    /// pass one after another.
    pub fn all_checks(&mut self, call: Node<'a>) -> Typed<StmtKind> {
        let mut checks: Vec<Node<'a>> = call.list("arguments").collect();
        let message = match part(call, "name")?.text() {
            "assertAll" => (checks.first())
                .filter(|first| body_of(**first).is_none() && first.kind() != "method_reference")
                .map(|_| 0),
            "assertDoesNotThrow" => (checks.len() > 1).then_some(1),
            _ => {
                self.omit(checks.remove(0), "`cargo test` has no time limits");
                (checks.len() > 1).then_some(1)
            }
        };
        let mut body = message.map_or(Vec::new(), |position| {
            self.unused_message(checks.remove(position))
        });
        for check in checks {
            body.extend(self.action_in_place(check)?);
        }
        Ok(StmtKind::Block(None, body))
    }

    /// Like [`Self::action`], for statements that become a part of the test itself.
    pub(super) fn action_in_place(&mut self, node: Node<'a>) -> Typed<Vec<Stmt>> {
        let body = self.action(node)?;
        if Part::Block(&body)
            .statements()
            .iter()
            .any(|kind| matches!(kind, StmtKind::Return(_)))
        {
            return Err(
                Topic::Assertions.gap("a `return` in the lambda of this check is not ported")
            );
        }
        Ok(body)
    }

    /// The statements of a lambda that is given to JUnit.
    pub(super) fn action(&mut self, node: Node<'a>) -> Typed<Vec<Stmt>> {
        match self
            .closure(&Argument::Waiting(node), &[], Some(Ty::VOID))?
            .kind
        {
            ExprKind::Lambda(lambda) => Ok(lambda.body),
            _ => unreachable!("a closure is a lambda"),
        }
    }

    fn condition(&mut self, name: &str, arguments: &[Argument<'a>]) -> Typed {
        match (name, arguments) {
            ("fail", []) => Ok(Expr::boolean(false)),
            ("assertTrue" | "assertFalse", [only]) => self.argument_as(only, &Ty::BOOLEAN),
            ("assertNull" | "assertNotNull", [only]) => {
                Ok(ExprKind::IsNull(Box::new(self.finished(only, None)?)).typed(Ty::BOOLEAN))
            }
            ("assertArrayEquals", [a, b]) => self.equal_arrays(a, b, true),
            ("assertEquals" | "assertNotEquals", [_, _, _]) => {
                self.library_call(Owner::Static("new"), None, "Near", arguments, None)
            }
            (_, [expected, actual]) if name.ends_with("Equals") || name.ends_with("Same") => {
                let actual = self.finished(actual, None)?;
                let expected = self.finished(expected, Some(&actual.ty))?;
                if name.ends_with("Same") {
                    return Ok(self.same_reference(expected, actual)?.typed(Ty::BOOLEAN));
                }
                let is_floating = |side: &Expr| {
                    side.ty.null.is_none()
                        && side.ty.primitive().is_some_and(Primitive::is_floating)
                };
                if name == "assertEquals"
                    && is_floating(&expected)
                    && is_floating(&actual)
                    && self.uses_only_junit_4()
                {
                    return Err(
                        Topic::Assertions.gap("JUnit 4 always fails this, because it has no delta")
                    );
                }
                self.equals(expected, actual)
            }
            _ => Err(unknown(name)),
        }
    }
}
