//! `throw` and `try`.

use super::names::Qualifier;
use super::{Typed, Typer, part, unknown, unsupported};
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::exceptions;

impl<'a> Typer<'a> {
    pub(super) fn throw(&mut self, node: Node<'a>) -> Typed<StmtKind> {
        Ok(StmtKind::Throw(
            self.expression_as(node, &Ty::plain(Kind::Thrown))?,
        ))
    }

    pub(super) fn attempt(&mut self, node: Node<'a>) -> Typed<StmtKind> {
        // A scanner is the only resource that is ported, and closing that changes nothing.
        let mut body = Vec::new();
        for resource in node.list("resources") {
            if part(resource, "type")?.text() != "Scanner" {
                return Err(unknown(part(resource, "type")?.text()));
            }
            body.push(self.statement_from(resource, |this| this.declaration(resource, resource)));
        }
        self.forget_assigned_in(node);
        let known = self.body().non_null.clone();
        body.extend(self.block(part(node, "body")?));

        let (mut catches, mut finally) = (Vec::new(), Vec::new());
        for clause in node.children() {
            self.body_mut().non_null.clone_from(&known);
            match clause.kind() {
                "catch_clause" => catches.push(self.scoped(|this| this.catch(clause))?),
                "finally_clause" => finally.extend(clause.children().flat_map(|it| self.block(it))),
                _ => {}
            }
        }
        self.body_mut().non_null = known;
        Ok(if catches.is_empty() && finally.is_empty() {
            StmtKind::Block(None, body)
        } else {
            StmtKind::Try(Try {
                body,
                catches,
                finally,
            })
        })
    }

    fn catch(&mut self, clause: Node<'a>) -> Typed<Catch> {
        let parameter = clause
            .child("catch_formal_parameter")
            .ok_or_else(|| unsupported(clause))?;
        let types = parameter
            .child("catch_type")
            .into_iter()
            .flat_map(Node::children);
        let classes: Vec<_> = types
            .map(|it| self.exception_named(it.text()))
            .collect::<Typed<_>>()?;
        let ty = match classes[..] {
            [only] => self.exception_type(only),
            _ => Ty::plain(Kind::Thrown),
        };
        let binding = self.declare(part(parameter, "name")?.text(), ty);
        Ok(Catch {
            classes,
            binding,
            body: self.block(part(clause, "body")?),
        })
    }

    pub(super) fn exception_named(&self, name: &str) -> Typed<Exception> {
        match self.type_or_package(name.split('.').map(str::to_owned).collect()) {
            Qualifier::Class(class) if self.world.library_exception(class).is_some() => {
                Ok(Exception::Own(class))
            }
            // Java throws this when a list that is only a view is changed. The port cannot tell.
            _ if name == "UnsupportedOperationException" => Err(unknown(name)),
            _ => exceptions::find(name.rsplit('.').next().unwrap_or(name))
                .map(Exception::Library)
                .ok_or_else(|| unknown(name)),
        }
    }

    pub(super) fn exception_type(&self, exception: Exception) -> Ty {
        match exception {
            Exception::Own(class) => self.this_type(class),
            Exception::Library(_) => Ty::plain(Kind::Thrown),
        }
    }

    /// The message among the arguments of a library's exception. A cause is not kept.
    pub(super) fn exception_message(&mut self, nodes: &[Node<'a>]) -> Typed<Option<Expr>> {
        let Some(&first) = nodes.first() else {
            return Ok(None);
        };
        let value = self.expression(first, None)?;
        Ok(Some(match value.ty.kind {
            Kind::Text | Kind::Null => value,
            _ => ExprKind::Format(self.pieces(value)).typed(Ty::TEXT),
        }))
    }
}
