//! JUnit 3, 4 and 5: the bodies of tests, and their annotations.

mod assertions;

use super::{BodyTyper, Typed, dotted_name, first_child};
use crate::java::syntax::Node;
use crate::port::ir::*;

impl<'a> BodyTyper<'a> {
    pub fn test_body(&mut self, method: Node<'a>) -> Vec<Stmt> {
        let Some(block) = method.field("body") else {
            return Vec::new();
        };
        if let Some(gap) = reason_not_to_run(method) {
            return vec![self.statement_from(method, |_| Err(gap))];
        }
        let mut body = self.block(block);
        if has_time_limit(method) || has_time_limit(self.sources.class_node(self.class)) {
            let comment = "JUnit gives this test a time limit, and `cargo test` does not.";
            body.insert(0, self.implied(StmtKind::Comment(comment.to_owned())));
        }
        match test_setting(method, "expected") {
            Some(class) => vec![self.statement_from(method, |this| {
                Ok(StmtKind::Expr(this.expect_exception(class, body)?))
            })],
            None => body,
        }
    }

    pub fn expect_exception(&mut self, class: Node<'a>, body: Vec<Stmt>) -> Typed {
        let exception = self.exception_named(first_child(class)?.text())?;
        Ok(ExprKind::AssertThrows(exception, body).typed(self.exception_type(exception)))
    }
}

fn reason_not_to_run(test: Node<'_>) -> Option<Gap> {
    if test.list("parameters").next().is_some() {
        Some(unknown("@ParameterizedTest"))
    } else if runs_after_all(test) {
        Some(Topic::Fixtures.gap("Rust has nothing that runs once after all the tests"))
    } else if annotation(test, "RepeatedTest").is_some() && repetitions(test).is_none() {
        Some(unknown("@RepeatedTest"))
    } else {
        None
    }
}

/// The annotation of a class or a method that has this simple name.
pub fn annotation<'a>(declaration: Node<'a>, name: &str) -> Option<Node<'a>> {
    declaration.child("modifiers")?.children().find(|modifier| {
        let written = modifier.field("name").map(dotted_name);
        written.is_some_and(|path| path.last() == Some(&name))
    })
}

pub fn runs_after_all(method: Node<'_>) -> bool {
    annotation(method, "AfterAll").is_some() || annotation(method, "AfterClass").is_some()
}

/// The number in a `@RepeatedTest(3)` on `method`.
pub fn repetitions(method: Node<'_>) -> Option<u32> {
    let first = annotation(method, "RepeatedTest")?
        .list("arguments")
        .next()?;
    first.field("value").unwrap_or(first).text().parse().ok()
}

fn has_time_limit(declaration: Node<'_>) -> bool {
    annotation(declaration, "Timeout").is_some() || test_setting(declaration, "timeout").is_some()
}

/// The value in JUnit 4's `@Test(key = value)`.
fn test_setting<'a>(method: Node<'a>, key: &str) -> Option<Node<'a>> {
    let mut pairs = annotation(method, "Test")?.list("arguments");
    let pair = pairs.find(|pair| pair.field("key").map(Node::text) == Some(key))?;
    pair.field("value")
}
