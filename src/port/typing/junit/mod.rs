//! JUnit 3, 4 and 5: the bodies of tests, and their annotations.

mod assertions;
mod cases;
mod checks;
mod contents;
mod fluent;
mod matchers;

pub use cases::only_lists_cases;

use super::{BodyTyper, Typed, dotted_name, first_child};
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::called_name;
use crate::port::typing::library::specials::MAKER;

impl<'a> BodyTyper<'a> {
    pub fn test_body(&mut self, id: MethodId, method: Node<'a>) -> Vec<Stmt> {
        let Some(block) = method.field("body") else {
            return Vec::new();
        };
        if let Some(gap) = reason_not_to_run(method) {
            return vec![self.statement_from(method, |_| Err(gap))];
        }
        let mut body = self.temporary_folders(id, method);
        body.extend(self.scoped(|this| this.with_expected_exception(block)));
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
        if class.kind() != "class_literal" {
            return self.expect_exception_of(class, body);
        }
        let exception = self.exception_named(first_child(class)?.text())?;
        Ok(ExprKind::AssertThrows(exception, body).typed(self.exception_type(exception)))
    }

    /// The statements of `block`. JUnit 4's rule `ExpectedException` makes a check of all that follow its `expect`.
    fn with_expected_exception(&mut self, block: Node<'a>) -> Vec<Stmt> {
        let mut nodes: Vec<Node<'a>> = block.children_and_comments().collect();
        let Some(start) = nodes
            .iter()
            .position(|&node| self.expectation(node).is_some())
        else {
            return self.statements(nodes);
        };
        let after = nodes.split_off(start);
        let (expectations, rest): (Vec<_>, Vec<_>) = after
            .into_iter()
            .partition(|&node| self.expectation(node).is_some());
        let mut body = self.statements(nodes);
        body.push(self.part_of(block, |this| {
            let (mut class, mut texts) = (Exception::Library("Throwable"), Vec::new());
            for &statement in &expectations {
                match this.expectation(statement) {
                    Some(("expect", named)) => {
                        class = this.exception_named(first_child(named)?.text())?
                    }
                    other => texts.extend(other.map(|(_, text)| text)),
                }
                this.excuse(statement);
            }
            let thrown = ExprKind::AssertThrows(class, this.statements(rest))
                .typed(this.exception_type(class));
            if texts.is_empty() {
                return Ok(StmtKind::Expr(thrown));
            }
            let checks = this.with_actual(thrown, |this, error| {
                texts
                    .iter()
                    .map(|&text| this.check(error, "hasMessageContaining", &[text]))
                    .collect()
            });
            Ok(StmtKind::Block(None, checks?))
        }));
        body
    }

    /// The name and the argument of the call, if `statement` is `thrown.expect(..)` or `thrown.expectMessage(..)`.
    fn expectation(&self, statement: Node<'a>) -> Option<(&'a str, Node<'a>)> {
        let call = statement.children().next()?;
        let name = called_name(call).filter(|name| matches!(*name, "expect" | "expectMessage"))?;
        let rule = self
            .world
            .find_field(self.class, call.field("object")?.text(), self.class)?;
        let is_rule = self.world.fields[rule].ty.unknown_part() == Some("ExpectedException");
        Some((name, call.list("arguments").next().filter(|_| is_rule)?))
    }

    /// Whether the file has an import with this word in its path.
    fn imports(&self, word: &str) -> bool {
        let imports = &self.program.unit_of(self.class).imports;
        imports
            .iter()
            .any(|import| import.path.iter().any(|part| part == word))
    }

    /// The value that JUnit gives a `field` with the annotation `@TempDir`.
    pub fn temporary_folder(&mut self, field: FieldId) -> Option<Typed> {
        annotation(self.sources.fields.get(&field)?.parent()?, "TempDir")?;
        Some(self.row_call(
            MAKER,
            None,
            &self.world.fields[field].ty.clone(),
            "TempDir",
            &[],
            None,
        ))
    }

    /// Turns each parameter of the test `id` that is a `@TempDir` into a variable, and returns their declarations.
    fn temporary_folders(&mut self, id: MethodId, method: Node<'a>) -> Vec<Stmt> {
        if !method.list("parameters").all(is_temporary_folder) {
            return Vec::new();
        }
        let parameters = std::mem::take(&mut self.world.methods[id].parameters);
        let declare = |local: LocalId| {
            let ty = self.world.locals[local].ty.clone();
            let folder = self
                .row_call(MAKER, None, &ty, "TempDir", &[], None)
                .and_then(|folder| self.convert(folder, &ty));
            self.implied(folder.map_or_else(StmtKind::Unported, |folder| {
                StmtKind::Declare(local, Some(folder))
            }))
        };
        parameters.into_iter().map(declare).collect()
    }

    /// `assertThrows`, with a `class` that is not known until the test runs.
    fn expect_exception_of(&mut self, class: Node<'a>, body: Vec<Stmt>) -> Typed {
        let mut steps = Vec::new();
        let class = self.expression(class, None)?;
        let expected = self.call_on(class, "getSimpleName", &[], None)?;
        let expected = self.repeatable(expected, "expected", &mut steps)?;
        let thrown = ExprKind::AssertThrows(Exception::Library("Exception"), body)
            .typed(Ty::plain(Kind::Thrown));
        let error = self.repeatable(thrown, "error", &mut steps)?;
        let differs = self
            .equals(
                ExprKind::ClassName(Box::new(error.clone())).typed(Ty::TEXT),
                expected,
            )?
            .negated();
        let stop = StmtKind::Unported(Topic::Assertions.gap(
            "the port cannot tell whether this exception is of a subclass of the expected one",
        ));
        steps.push(self.implied(StmtKind::If(differs, vec![self.implied(stop)], Vec::new())));
        Ok(error.after(steps))
    }
}

fn reason_not_to_run(test: Node<'_>) -> Option<Gap> {
    if !test.list("parameters").all(is_temporary_folder) {
        Some(Topic::Fixtures.gap("JUnit gives this test its arguments, and `cargo test` cannot"))
    } else if shares_its_object(test) {
        Some(
            Topic::Fixtures
                .gap("in Java this test goes on with the object that the one before it leaves"),
        )
    } else if annotation(test, "TestFactory").is_some() {
        Some(unknown("@TestFactory"))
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

fn is_temporary_folder(parameter: Node<'_>) -> bool {
    annotation(parameter, "TempDir").is_some()
}

/// Whether the tests of this one's class run in order on one object, which has fields.
fn shares_its_object(test: Node<'_>) -> bool {
    let Some(class) = test.ancestors().nth(1) else {
        return false;
    };
    let is_own_field = |member: Node<'_>| {
        member.kind() == "field_declaration" && !member.text().contains("static ")
    };
    annotation(class, "TestInstance")
        .is_some_and(|lifecycle| lifecycle.text().contains("PER_CLASS"))
        && annotation(class, "TestMethodOrder").is_some()
        && class.members().any(is_own_field)
}
