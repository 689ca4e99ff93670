//! Statements, other than loops, `switch` and `try`.

mod exceptions;
mod loops;
mod switches;

use super::body::TargetKind;
use super::{BodyTyper, Typed, first_child, part, unsupported};
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::called_name;
use crate::port::typing::declarations::comments::text_of;
use crate::port::typing::types::by_its_values;

impl<'a> BodyTyper<'a> {
    /// The statements of a block, or one statement as if it were a block.
    pub fn block(&mut self, node: Node<'a>) -> Vec<Stmt> {
        let nodes = match node.kind() {
            "block" => node.children_and_comments().collect(),
            _ => vec![node],
        };
        self.scoped(|this| this.statements(nodes))
    }

    pub fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let count = self.variables.len();
        let result = work(self);
        self.variables.truncate(count);
        result
    }

    pub fn statements(&mut self, nodes: Vec<Node<'a>>) -> Vec<Stmt> {
        let mut statements: Vec<Stmt> = Vec::new();
        let mut is_unreachable = false;
        for node in nodes {
            // Java requires a `return` even after a switch that returns for every constant. In Rust
            // that code is unreachable, so it becomes a comment.
            if is_unreachable && !node.is_comment() {
                let comment = format!("This cannot be reached: {}", node.text());
                statements.push(self.statement_from(node, |_| Ok(StmtKind::Comment(comment))));
                continue;
            }
            statements.extend(self.statement(node));
            is_unreachable |= statements.last().is_some_and(|last| {
                matches!(last.kind, StmtKind::Switch(_)) && Part::Stmt(last).never_completes()
            });
        }
        statements
    }

    pub fn statement(&mut self, node: Node<'a>) -> Vec<Stmt> {
        match node.kind() {
            ";" => Vec::new(),
            "local_variable_declaration" => {
                let declare = |declarator| {
                    self.accounted(declarator, |this| {
                        this.part_of(node, |this| this.declaration(node, declarator))
                    })
                };
                node.fields("declarator").into_iter().map(declare).collect()
            }
            _ => vec![self.statement_from(node, |this| this.statement_kind(node, None))],
        }
    }

    /// The statement that `work` makes of `node`, or else a gap.
    pub fn statement_from(
        &mut self,
        node: Node<'_>,
        work: impl FnOnce(&mut Self) -> Typed<StmtKind>,
    ) -> Stmt {
        self.accounted(node, |this| this.part_of(node, work))
    }

    /// Like [`Self::statement_from`], for a statement that stands for only a part of `node`.
    pub fn part_of(
        &mut self,
        node: Node<'_>,
        work: impl FnOnce(&mut Self) -> Typed<StmtKind>,
    ) -> Stmt {
        self.origin.line = node.line().line;
        let (origin, targets) = (self.origin, self.targets.len());
        let kind = work(self).unwrap_or_else(StmtKind::Unported);

        self.targets.truncate(targets);
        Stmt {
            kind,
            origin,
            span: node.span(),
        }
    }

    fn statement_kind(&mut self, node: Node<'a>, name: Option<&str>) -> Typed<StmtKind> {
        Ok(match node.kind() {
            "line_comment" | "block_comment" => StmtKind::Comment(text_of(node)),
            "while_statement" | "do_statement" | "for_statement" => {
                return self.scoped(|this| this.plain_loop(node, name));
            }
            "enhanced_for_statement" => return self.scoped(|this| this.for_each(node, name)),
            _ if name.is_some() => {
                let (label, body) = self.inside(TargetKind::Block, name, |this| this.block(node));

                StmtKind::Block(Some(label), body)
            }
            "labeled_statement" => {
                let inner = node.children().nth(1).ok_or_else(|| unsupported(node))?;
                return self.statement_kind(inner, Some(first_child(node)?.text()));
            }
            "block" => StmtKind::Block(None, self.block(node)),
            "class_declaration"
            | "record_declaration"
            | "enum_declaration"
            | "interface_declaration" => {
                return self.local_class(node);
            }
            "expression_statement" => return self.expression_statement(first_child(node)?),
            "if_statement" => return self.branch(node),
            "switch_expression" => return self.switch_statement(node),
            "try_statement" | "try_with_resources_statement" => {
                return self.scoped(|this| this.attempt(node));
            }
            "throw_statement" => return self.throw(first_child(node)?),
            "return_statement" => StmtKind::Return(
                node.children()
                    .next()
                    .map(|value| self.returned(value))
                    .transpose()?,
            ),
            "yield_statement" => return self.yielded(first_child(node)?),
            "break_statement" | "continue_statement" => return self.jump(node),
            "assert_statement" if self.sources.anywhere.names_assertion_error => {
                let condition = self.expression_as(first_child(node)?, &Ty::BOOLEAN)?;
                let message = self
                    .exception_message(&node.children().skip(1).collect::<Vec<_>>())?
                    .unwrap_or_else(|| self.null());
                let throw = StmtKind::Throw(self.new_exception("AssertionError", message)?);
                StmtKind::If(condition.negated(), vec![self.implied(throw)], Vec::new())
            }
            "assert_statement" => {
                if let Some(message) = node.children().nth(1) {
                    self.omit(message, "this message is made only if the check fails");
                }
                let condition = self.expression_as(first_child(node)?, &Ty::BOOLEAN)?;
                StmtKind::Expr(ExprKind::Assert(Box::new(condition), None).typed(Ty::VOID))
            }
            _ => return Err(unsupported(node)),
        })
    }

    pub fn expression_statement(&mut self, node: Node<'a>) -> Typed<StmtKind> {
        if self.world.classes[self.class].is_test
            && let Some(checks) = self.fluent_checks(node)
        {
            return checks;
        }
        let name = node.field("name").map(Node::text);
        match (node.kind(), name, node.field("object")) {
            (
                "method_invocation",
                Some(
                    "assertAll"
                    | "assertDoesNotThrow"
                    | "assertTimeout"
                    | "assertTimeoutPreemptively",
                ),
                _,
            ) if self.world.classes[self.class].is_test && !self.is_own_call(node) => {
                self.note_read(node);
                self.all_checks(node)
            }
            (
                "method_invocation",
                Some("forEach" | "forEachOrdered" | "forEachRemaining"),
                Some(items),
            ) if !self.is_own_call(node) => {
                self.note_read(node);
                self.for_each_call(items, node).map(StmtKind::Expr)
            }
            (_, Some("gc"), Some(class)) if class.text() == "System" => {
                self.excuse(node);
                Ok(StmtKind::Expr(Expr::nothing()))
            }
            _ => Ok(StmtKind::Expr(self.expression(node, Some(&Ty::VOID))?)),
        }
    }

    pub fn declaration(&mut self, declaration: Node<'a>, declarator: Node<'a>) -> Typed<StmtKind> {
        let (written, name) = (part(declaration, "type")?, part(declarator, "name")?.text());
        let is_object = written.text() == "Object"
            && declarator.field("dimensions").is_none()
            && declarator
                .field("value")
                .is_some_and(|value| value.kind() != "null_literal")
            && !is_assigned(name, declaration);
        // A variable of a raw type has the type arguments of its value.
        let is_raw = written.kind() == "type_identifier"
            && declarator.field("dimensions").is_none()
            && declarator.field("value").is_some_and(|value| {
                !matches!(value.kind(), "null_literal" | "object_creation_expression")
            })
            && self
                .written_type(written)?
                .arguments()
                .iter()
                .any(|argument| self.is_any_object(argument));
        // The port has the bytes of a text only as a stream.
        let is_bytes = written.text() == "byte[]"
            && matches!(
                declarator.field("value").and_then(called_name),
                Some("getBytes" | "readAllBytes")
            );
        let is_objects = written.text() == "Object[]"
            && declarator.field("value").and_then(called_name) == Some("toArray")
            && !is_assigned(name, declaration);
        if written.text() == "var" || is_object || is_objects || is_raw || is_bytes {
            let value = self.expression(part(declarator, "value")?, None)?;
            let value = if is_object { self.boxed(value)? } else { value };
            let stays_object = is_object
                && self.must_stay_object(
                    &value.ty,
                    name,
                    declaration.parent().unwrap_or(declaration),
                );
            let ty = if stays_object {
                self.any_object()
            } else {
                self.world.variable_type(&value.ty)
            };
            let (value, local) = (self.convert(value, &ty)?, self.declare(name, ty));
            self.narrowed
                .extend((is_object && !stays_object || is_objects).then_some(local));
            return Ok(StmtKind::Declare(local, Some(value)));
        }
        let element = self.written_type(written)?;
        let ty = by_its_values(
            self.with_dimensions(element, declarator),
            name,
            declaration.parent().unwrap_or(declaration),
        );
        let value = declarator.field("value").map(|written| {
            let value = self.expression(written, Some(&ty))?;
            if !ty.arguments().iter().any(|item| self.is_any_object(item)) {
                self.check_real_array(&value)?;
            }
            self.convert(value, &ty)
        });
        let local = self.declare(name, ty);
        // The variable is declared even if its value could not be ported, because later statements
        // name it.
        let value = value.map(|typed| {
            typed.unwrap_or_else(|gap| {
                ExprKind::Unported(gap).typed(self.world.locals[local].ty.clone())
            })
        });
        if value.is_none() {
            self.without_value.insert(local);
        }
        Ok(StmtKind::Declare(local, value))
    }

    pub fn returned(&mut self, node: Node<'a>) -> Typed {
        let hint = self.result.clone();
        let value = self.expression(node, hint.as_ref())?;
        let ty = self.result_type_for(&value);
        if hint.is_some()
            && ty
                .primitive()
                .zip(value.ty.primitive())
                .is_some_and(|(to, from)| from.is_floating() && !from.widens_to(to))
        {
            return Err(self.impossible(&value.ty, &ty));
        }
        self.convert(value, &ty)
    }

    /// The type of the result. In a lambda, the first `value` that is returned may decide it.
    pub fn result_type_for(&mut self, value: &Expr) -> Ty {
        let known = self.result.clone();
        let ty = known.unwrap_or_else(|| self.world.variable_type(&value.ty));
        self.result.insert(ty).clone()
    }

    fn branch(&mut self, node: Node<'a>) -> Typed<StmtKind> {
        let condition = self.expression_as(part(node, "condition")?, &Ty::BOOLEAN)?;
        let then = self.block(part(node, "consequence")?);
        let otherwise = node
            .field("alternative")
            .map_or_else(Vec::new, |block| self.block(block));
        Ok(StmtKind::If(condition, then, otherwise))
    }
}

/// Whether the block around `declaration` assigns a variable of this `name`, or an element of it.
fn is_assigned(name: &str, declaration: Node<'_>) -> bool {
    let mut parts = declaration.parent().into_iter().flat_map(Node::descendants);
    parts.any(|part| {
        part.kind() == "assignment_expression"
            && part
                .field("left")
                .and_then(|target| target.text().split('[').next())
                == Some(name)
    })
}
