//! JUnit 3, 4 and 5: tests, fixtures and assertions.

use super::calls::Argument;
use super::equality::is_class_object;
use super::lambdas::body_of;
use super::{Typed, Typer, first_child, part, unknown};
use crate::java::program as java;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::Owner;

impl<'a> Typer<'a> {
    pub(super) fn test_role(&self, class: ClassId, method: &java::Method) -> Option<Role> {
        let names = Vec::from_iter(
            method
                .modifiers
                .annotations
                .iter()
                .filter_map(|it| it.last())
                .map(String::as_str),
        );
        let has = |wanted: &[&str]| names.iter().any(|it| wanted.contains(it));
        let is_old = self.world.classes[self.world.root_class(class)]
            .library_superclass
            .as_deref()
            == Some("TestCase");
        let is_old_and =
            |start: &str| is_old && method.name.starts_with(start) && method.parameters.is_empty();
        Some(match () {
            () if !self.world.classes[class].is_test => return None,
            () if has(&["Test", "ParameterizedTest", "RepeatedTest", "TestFactory"])
                || is_old_and("test") =>
            {
                Role::Test {
                    is_ignored: has(&["Ignore", "Disabled"]),
                }
            }
            () if has(&["Before", "BeforeEach"]) || is_old_and("setUp") => Role::BeforeEach,
            () if has(&["BeforeClass", "BeforeAll"]) => Role::BeforeAll,
            () if has(&["After", "AfterEach"]) || is_old_and("tearDown") => Role::AfterEach,
            () => return None,
        })
    }

    /// The end of a test class's constructor: each test gets a new object, set up.
    pub(super) fn fixture_steps(&mut self, class: ClassId) -> Vec<Stmt> {
        let mut steps = Vec::new();
        for role in [Role::BeforeAll, Role::BeforeEach] {
            for id in self.world.classes[class].methods.clone() {
                let method = &self.world.methods[id];
                if method.role != role || !method.overrides.is_empty() {
                    continue;
                }
                if self.world.is_inlined_fixture(id)
                    && let Some(body) = method
                        .span
                        .as_ref()
                        .and_then(|it| self.node_at(class, it).field("body"))
                {
                    steps.extend(self.block(body));
                } else {
                    let receiver = self.this().ok().filter(|_| !method.is_static).map(Box::new);
                    let call = Call {
                        method: id,
                        receiver,
                        is_super: false,
                        arguments: Vec::new(),
                    };
                    steps.push(self.implied(StmtKind::Expr(ExprKind::Call(call).typed(Ty::VOID))));
                }
            }
        }
        steps
    }

    pub(super) fn test_body(&mut self, node: Option<Node<'a>>) -> Vec<Stmt> {
        let Some((node, block)) = node.and_then(|it| Some((it, it.field("body")?))) else {
            return Vec::new();
        };
        let annotations = node
            .child("modifiers")
            .into_iter()
            .flat_map(Node::descendants);
        let mut pairs =
            annotations.filter(|it| it.field("key").is_some_and(|it| it.text() == "expected"));
        if node.list("parameters").next().is_some() {
            return vec![self.statement_from(node, |_| Err(unknown("@ParameterizedTest")))];
        }
        let body = self.block(block);
        match pairs.next() {
            Some(expected) => vec![self.statement_from(node, |this| {
                Ok(StmtKind::Expr(
                    this.expect_exception(part(expected, "value")?, body)?,
                ))
            })],
            None => body,
        }
    }

    fn expect_exception(&mut self, class: Node<'a>, body: Vec<Stmt>) -> Typed {
        let exception = self.exception_named(first_child(class)?.text())?;
        Ok(ExprKind::AssertThrows(exception, body).typed(self.exception_type(exception)))
    }

    pub(super) fn junit_call(&mut self, name: &str, nodes: &[Node<'a>]) -> Typed<Option<Expr>> {
        let needed = match name {
            "fail" => 0,
            "assertTrue" | "assertFalse" | "assertNull" | "assertNotNull"
            | "assertDoesNotThrow" => 1,
            "assertEquals" | "assertNotEquals" | "assertArrayEquals" | "assertIterableEquals" => 2,
            "assertSame" | "assertNotSame" | "assertThrows" | "assertInstanceOf" => 2,
            _ => return Ok(None),
        };
        let (nodes, message) = self.without_message(name, nodes, needed)?;
        let condition = match (name, nodes) {
            ("assertThrows", [class, action]) => {
                return self
                    .action(*action)
                    .and_then(|body| self.expect_exception(*class, body))
                    .map(Some);
            }
            ("assertDoesNotThrow", [action]) => {
                let body = body_of(*action)
                    .filter(|it| it.kind() != "block")
                    .ok_or_else(|| unknown(name))?;
                return self.expression(body, None).map(Some);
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
        let known = super::expressions::non_null_if(&condition, true);
        self.body_mut().non_null.extend(known);
        Ok(Some(
            ExprKind::Assert(Box::new(condition), message).typed(Ty::VOID),
        ))
    }

    /// JUnit 4 has the message first, and JUnit 5 has it last. Only a literal one is kept.
    fn without_message<'n>(
        &mut self,
        name: &str,
        nodes: &'n [Node<'a>],
        needed: usize,
    ) -> Typed<(&'n [Node<'a>], Option<String>)> {
        let is_text = |this: &mut Self, node: Node<'a>| {
            node.kind() == "lambda_expression"
                || this.expression(node, None).is_ok_and(|it| it.ty.is_text())
        };
        let (message, rest) = match nodes {
            _ if nodes.len() <= needed => return Ok((nodes, None)),
            [first, rest @ ..] if !self.uses_junit_5(name) && is_text(self, *first) => {
                (first, rest)
            }
            [rest @ .., last] if is_text(self, *last) => (last, rest),
            _ => return Ok((nodes, None)),
        };
        let literal = super::literals::literal(*message)
            .ok()
            .filter(|_| message.kind() == "string_literal");
        Ok((
            rest,
            literal.and_then(|it| {
                if let ExprKind::Literal(Literal::Text(text)) = it.kind {
                    Some(text)
                } else {
                    None
                }
            }),
        ))
    }

    fn uses_junit_5(&self, name: &str) -> bool {
        let imports = &self.program.unit_of(self.body().class).imports;
        let is_new = |it: &java::Import| it.path.iter().any(|it| it == "jupiter");
        let exact = imports
            .iter()
            .find(|it| it.path.last().is_some_and(|it| it == name));
        exact.map_or_else(
            || {
                imports
                    .iter()
                    .any(|it| is_new(it) && it.path.iter().any(|it| it == "Assertions"))
            },
            is_new,
        )
    }

    /// `assertAll` or `assertDoesNotThrow`, which pass exactly if their checks pass one after another.
    pub(super) fn all_checks(&mut self, call: Node<'a>) -> Typed<StmtKind> {
        let checks = call
            .list("arguments")
            .skip_while(|it| it.kind() == "string_literal")
            .take(if part(call, "name")?.text() == "assertAll" {
                usize::MAX
            } else {
                1
            });
        let body = checks
            .map(|it| self.action(it))
            .collect::<Typed<Vec<_>>>()?
            .concat();
        if Part::Block(&body)
            .statements()
            .iter()
            .any(|it| matches!(it, StmtKind::Return(_)))
        {
            return Err(unknown("assertAll"));
        }
        Ok(StmtKind::Block(None, body))
    }

    /// The statements of a lambda that is given to JUnit.
    fn action(&mut self, node: Node<'a>) -> Typed<Vec<Stmt>> {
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
            ("assertArrayEquals", [a, b]) => self.equal_arrays(a, b),
            ("assertEquals" | "assertNotEquals", [_, _, _]) => {
                self.library_call(Owner::Static("new"), None, "Near", arguments, None)
            }
            (_, [expected, actual]) => {
                let actual = self.finished(actual, None)?;
                let expected = self.finished(expected, Some(&actual.ty))?;
                if name.ends_with("Same") {
                    return Ok(self.same_reference(expected, actual)?.typed(Ty::BOOLEAN));
                }
                self.equals(expected, actual)
            }
            _ => Err(unknown(name)),
        }
    }
}
