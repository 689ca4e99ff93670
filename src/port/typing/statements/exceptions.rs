//! `throw` and `try`.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::exceptions;
use crate::port::typing::expressions::names::Qualifier;
use crate::port::typing::first_child;
use crate::port::typing::{BodyTyper, Typed, part, unsupported};

impl<'a> BodyTyper<'a> {
    pub fn throw(&mut self, node: Node<'a>) -> Typed<StmtKind> {
        Ok(StmtKind::Throw(
            self.expression_as(node, &Ty::plain(Kind::Thrown))?,
        ))
    }

    pub fn attempt(&mut self, node: Node<'a>) -> Typed<StmtKind> {
        let mut resources = Vec::new();
        for resource in node.list("resources") {
            let opening = resource.field("value").map(|_| {
                self.statement_from(resource, |this| this.declaration(resource, resource))
            });
            let variable = self.expression(
                resource
                    .field("name")
                    .map_or_else(|| first_child(resource), Ok)?,
                None,
            )?;
            let closing = self.closing(variable, resource)?;
            resources.push((opening, closing));
        }

        self.start_as_null_if_needed(part(node, "body")?);

        let mut body = self.block(part(node, "body")?);
        for (opening, closing) in resources.into_iter().rev() {
            if let Some(closing) = closing {
                body = self.closed_after(body, closing)?;
            }
            body.splice(..0, opening);
        }

        let (mut catches, mut finally) = (Vec::new(), Vec::new());
        for clause in node.children() {
            match clause.kind() {
                "catch_clause" => catches.push(self.scoped(|this| this.catch(clause))?),
                "finally_clause" => {
                    finally.extend(clause.children().flat_map(|block| self.block(block)))
                }
                _ => {}
            }
        }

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

    /// The call of `close` on the `variable` of this `resource`, if the program could notice it.
    fn closing(&mut self, variable: Expr, resource: Node<'a>) -> Typed<Option<Stmt>> {
        let is_own_reader =
            resource.field("value").is_some() && !resource.text().contains("System.in");
        if variable.ty.lib() == Some(Lib::Stream)
            || variable.ty.lib() == Some(Lib::Input) && is_own_reader
        {
            return Ok(None);
        }
        let is_null = variable.clone().equal_to_null();
        let call = self.call_on(variable, "close", &[], None)?;
        let close = vec![self.implied(StmtKind::Expr(call))];
        Ok(Some(self.implied(StmtKind::If(
            is_null.negated(),
            close,
            Vec::new(),
        ))))
    }

    /// Makes a variable start as null if it gets its first value in the `body` of a `try`, and its
    /// type has no placeholder. The body becomes a closure, and a closure cannot give an outer
    /// variable its first value.
    fn start_as_null_if_needed(&mut self, body: Node<'a>) {
        let assignments = body
            .descendants()
            .filter(|node| node.kind() == "assignment_expression");
        for target in assignments.filter_map(|assignment| assignment.field("left")) {
            let Some(local) = self.find_local(target.text()) else {
                continue;
            };
            let ty = &self.world.locals[local].ty;
            let has_no_placeholder =
                ty.primitive().is_none() && !ty.is_text() && ty.lib().is_none_or(Lib::is_handle);
            if has_no_placeholder && self.without_value.contains(&local) {
                self.world.flows.add_null(ty.null, self.origin);
            }
        }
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
            .map(|written| self.exception_named(written.text()))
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

    pub fn exception_named(&self, name: &str) -> Typed<Exception> {
        match self.type_or_package(name.split('.').map(str::to_owned).collect()) {
            Qualifier::Class(class) if self.world.library_exception(class).is_some() => {
                Ok(Exception::Own(class))
            }
            _ if name.ends_with("AssertionFailedError") => Ok(Exception::Library("AssertionError")),
            _ => exceptions::find(name.rsplit('.').next().unwrap_or(name))
                .map(Exception::Library)
                .ok_or_else(|| unknown(name)),
        }
    }

    pub fn exception_type(&self, exception: Exception) -> Ty {
        match exception {
            Exception::Own(class) => self.world.this_type(class),
            Exception::Library(_) => Ty::plain(Kind::Thrown),
        }
    }

    /// `super(...)` in an exception whose superclass is the library's.
    pub fn exception_start(&mut self, nodes: &[Node<'a>]) -> Typed<StmtKind> {
        let own = self.world.instance_fields(self.class);
        let named = |name| {
            own.iter().copied().rfind(|&id| {
                self.world.fields[id].name == name && !self.sources.fields.contains_key(&id)
            })
        };
        let (message_field, cause_field) = (named("detailMessage"), named("cause"));

        let message = self
            .exception_message(nodes)?
            .unwrap_or_else(|| self.null());
        let mut stores: Vec<_> = message_field
            .map(|field| (field, message))
            .into_iter()
            .collect();
        if let Some(field) = cause_field {
            let given = nodes
                .get(1)
                .or(nodes.first())
                .map(|node| self.expression(*node, None));
            let cause = given.transpose()?.filter(|value| !value.ty.is_text());
            stores.push((field, cause.unwrap_or_else(|| self.null())));
        }
        let mut steps = Vec::new();
        for (field, value) in stores {
            let store = self.assignment(self.world.own_field(field), value)?;
            steps.push(self.implied(StmtKind::Expr(store)));
        }
        Ok(StmtKind::Block(None, steps))
    }

    /// The message among the arguments of a library's exception.
    pub fn exception_message(&mut self, nodes: &[Node<'a>]) -> Typed<Option<Expr>> {
        let Some(&first) = nodes.first() else {
            return Ok(None);
        };
        let value = self.expression(first, None)?;
        Ok(Some(match value.ty.kind {
            Kind::Text | Kind::Null => value,
            _ => ExprKind::Format(self.pieces(value)).typed(Ty::TEXT),
        }))
    }

    /// `body`, and then `closing` in any case. If both throw, Java keeps the exception of the body.
    fn closed_after(&mut self, body: Vec<Stmt>, closing: Stmt) -> Typed<Vec<Stmt>> {
        let may_throw = |method: &Method| {
            let code = self
                .sources
                .method_node(method)
                .into_iter()
                .flat_map(Node::descendants);
            method.name == "close" && code.map(Node::kind).any(|kind| kind == "throw_statement")
        };
        let (mut steps, mut catches, mut finally) = (Vec::new(), Vec::new(), vec![closing]);
        if self.world.methods.values().any(may_throw) {
            let has_failed = self.kept(Expr::boolean(false), "hasFailed", &mut steps)?;
            let [error, second] = ["error", "suppressed"]
                .map(|name| self.world.new_local(name, Ty::plain(Kind::Thrown)));
            let catch = |binding, body| Catch {
                classes: vec![Exception::Library("Exception")],
                binding,
                body,
            };
            let flag = self.read_local(has_failed);
            let note = StmtKind::Expr(self.assignment(flag.clone(), Expr::boolean(true))?);
            let throw = StmtKind::Throw(self.read_local(error));
            catches.push(catch(error, vec![self.implied(note), self.implied(throw)]));
            let quietly = Try {
                body: finally.clone(),
                catches: vec![catch(second, Vec::new())],
                finally: Vec::new(),
            };
            finally = vec![self.implied(StmtKind::If(
                flag,
                vec![self.implied(StmtKind::Try(quietly))],
                finally,
            ))];
        }
        steps.push(self.implied(StmtKind::Try(Try {
            body,
            catches,
            finally,
        })));
        Ok(steps)
    }
}
