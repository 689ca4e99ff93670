//! JUnit 3, 4 and 5: tests and their fixtures.

mod assertions;

use super::{Typed, Typer, first_child, part};
use crate::java::program as java;
use crate::java::syntax::Node;
use crate::port::ir::*;

impl<'a> Typer<'a> {
    pub fn test_role(&self, class: ClassId, method: &java::Method) -> Option<Role> {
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
                || is_old_and("test")
                // Rust can run nothing after all the tests. So an `@AfterAll` with checks becomes a
                // test with a gap, and its checks are not silently lost.
                || has(&["AfterClass", "AfterAll"]) && self.has_checks(class, method) =>
            {
                Role::Test {
                    is_ignored: has(&["Ignore", "Disabled"]),
                    repetitions: repetitions(self.node_at(class, &method.span)).unwrap_or(1),
                }
            }
            () if has(&["Before", "BeforeEach"]) || is_old_and("setUp") => Role::BeforeEach,
            () if has(&["BeforeClass", "BeforeAll"]) => Role::BeforeAll,
            () if has(&["After", "AfterEach"]) || is_old_and("tearDown") => Role::AfterEach,
            () => return None,
        })
    }

    fn has_checks(&self, class: ClassId, method: &java::Method) -> bool {
        let mut names = self
            .node_at(class, &method.span)
            .descendants()
            .filter(|it| it.is_field("name"));
        names.any(|it| it.text().starts_with("assert") || it.text() == "fail")
    }

    /// The last statements of a test class's constructor. They run the set-up methods, so each test
    /// gets a new object that is ready to use.
    pub fn fixture_steps(&mut self, class: ClassId) -> Vec<Stmt> {
        let mut steps = Vec::new();
        for role in [Role::BeforeAll, Role::BeforeEach] {
            for id in self.new_methods(class) {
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

    /// The methods of the interfaces that `class` has and its superclass lacks, followed by the
    /// methods of `class` itself.
    fn new_methods(&self, class: ClassId) -> Vec<MethodId> {
        let parent = self.world.classes[class].superclass;
        let mut owners = self.world.ancestors(class);
        owners.retain(|&it| parent.is_none_or(|parent| !self.world.is_subtype(parent, it)));
        owners
            .into_iter()
            .rev()
            .flat_map(|it| self.world.classes[it].methods.clone())
            .collect()
    }

    pub fn test_body(&mut self, node: Option<Node<'a>>) -> Vec<Stmt> {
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
        let modifiers = node.child("modifiers").map_or("", Node::text);
        if modifiers.contains("@AfterAll") || modifiers.contains("@AfterClass") {
            let gap = Topic::Fixtures.gap("Rust has nothing that runs once after all the tests");
            return vec![self.statement_from(node, |_| Err(gap))];
        }
        if modifiers.contains("@RepeatedTest") && repetitions(node).is_none() {
            return vec![self.statement_from(node, |_| Err(unknown("@RepeatedTest")))];
        }

        let mut body = self.block(block);
        let of_class = self.class_node(self.body().class).child("modifiers");
        if [modifiers, of_class.map_or("", Node::text)]
            .concat()
            .to_lowercase()
            .contains("timeout")
        {
            let comment = "JUnit gives this test a time limit, and `cargo test` does not.";
            body.insert(0, self.implied(StmtKind::Comment(comment.to_owned())));
        }
        match pairs.next() {
            Some(expected) => vec![self.statement_from(node, |this| {
                Ok(StmtKind::Expr(
                    this.expect_exception(part(expected, "value")?, body)?,
                ))
            })],
            None => body,
        }
    }

    pub fn expect_exception(&mut self, class: Node<'a>, body: Vec<Stmt>) -> Typed {
        let exception = self.exception_named(first_child(class)?.text())?;
        Ok(ExprKind::AssertThrows(exception, body).typed(self.exception_type(exception)))
    }
}

/// The number in a `@RepeatedTest(3)` on `method`.
fn repetitions(method: Node<'_>) -> Option<u32> {
    let mut annotations = method.child("modifiers")?.children();
    let repeated = annotations.find(|it| {
        it.field("name")
            .is_some_and(|it| it.text() == "RepeatedTest")
    })?;
    let first = repeated.list("arguments").next()?;
    first.field("value").unwrap_or(first).text().parse().ok()
}
