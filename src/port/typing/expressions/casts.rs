//! Casts and `instanceof`. Where a cast repeats a test, the two become one pattern.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::{Typed, Typer, part};

impl<'a> Typer<'a> {
    pub fn cast(&mut self, node: Node<'a>) -> Typed {
        if let Some(&local) = self.body().casts.get(&node.span().start) {
            return Ok(self.read_local(local));
        }
        let ty = self.written_type(part(node, "type")?)?;
        let hint = Some(&ty).filter(|it| it.primitive().is_none());
        let value = self.expression(part(node, "value")?, hint)?;
        self.cast_to(value, ty)
    }

    pub fn cast_to(&mut self, value: Expr, ty: Ty) -> Typed {
        let value = if ty.class().is_some() {
            self.as_its_bound(value)?
        } else {
            value
        };
        match (value.ty.class(), ty.class()) {
            (Some(from), Some(to)) if !self.world.is_subtype(from, to) => {
                self.world.flows.add_flow(value.ty.null, ty.null);
                Ok(ExprKind::Downcast(Box::new(value)).typed(ty))
            }
            _ => self.convert(value, &ty),
        }
    }

    /// The class that `ty` extends, if it is a type parameter.
    pub fn bound(&self, ty: &Ty) -> Option<ClassId> {
        let Kind::Parameter(name) = &ty.kind else {
            return None;
        };
        let mut parameters = self.world.classes[self.body().class].parameters.iter();
        parameters.find(|it| it.name == *name)?.bound
    }

    /// A value of `T extends Animal` as an `Animal`. Any other value stays as it is.
    pub fn as_its_bound(&mut self, value: Expr) -> Typed {
        let Some(bound) = self.bound(&value.ty) else {
            return Ok(value);
        };
        let ty = self.reference(Kind::Class(bound, Vec::new()));
        self.world.flows.add_flow(value.ty.null, ty.null);
        Ok(ExprKind::Convert(Box::new(value)).typed(ty))
    }

    pub fn instance_of(&mut self, node: Node<'a>) -> Typed {
        let value = self.expression(part(node, "left")?, None)?;
        let (value, written) = (self.as_its_bound(value)?, part(node, "right")?);
        if node.field("name").is_some() || value.ty.class().is_some() {
            let ty = self.written_type(written)?;
            if let (Some(from), Some(class)) = (value.ty.class(), ty.class()) {
                let is_downcast = from != class && self.world.is_subtype(class, from);
                let binding = match node.field("name") {
                    Some(name) => Some(self.declare(name.text(), ty)),
                    None if is_downcast && value.local().is_some() => self.bind_casts(node, ty),
                    None => None,
                };
                return Ok(ExprKind::InstanceOf(Box::new(value), class, binding).typed(Ty::BOOLEAN));
            }
            return Err(self.impossible(&value.ty, &ty));
        }
        self.is_instance(value, written)
    }

    /// `value instanceof Written`, with no pattern.
    pub fn is_instance(&mut self, value: Expr, written: Node<'a>) -> Typed {
        let ty = self.written_type(written)?;
        let test = match (&value.ty.kind, ty.class()) {
            (Kind::Thrown, _) => {
                ExprKind::IsException(Box::new(value), self.exception_named(written.text())?)
            }
            (Kind::Class(..), Some(class)) => ExprKind::InstanceOf(Box::new(value), class, None),
            (Kind::Text | Kind::Primitive(_), _) if value.ty.is_same(&ty) => {
                return Ok(ExprKind::IsNull(Box::new(value))
                    .typed(Ty::BOOLEAN)
                    .negated());
            }
            _ => return Err(self.impossible(&value.ty, &ty)),
        };
        Ok(test.typed(Ty::BOOLEAN))
    }

    /// Declares one variable to stand for all the casts that the `instanceof` in `test` makes safe,
    /// if there are any.
    fn bind_casts(&mut self, test: Node<'a>, ty: Ty) -> Option<LocalId> {
        let (variable, class) = (test.field("left")?.text(), test.field("right")?.text());
        let parts = Vec::from_iter(guarded_by(test)?.into_iter().flat_map(Node::descendants));
        let has =
            |node: &Node<'_>, field, text| node.field(field).is_some_and(|it| it.text() == text);
        let is_assigned = |name| {
            let mut assignments = parts
                .iter()
                .filter(|it| it.kind() == "assignment_expression");
            assignments.any(|it| has(it, "left", name))
        };
        let mut casts = parts.clone();
        casts.retain(|it| {
            it.kind() == "cast_expression" && has(it, "type", class) && has(it, "value", variable)
        });
        casts.sort_by_key(|it| it.span().start);
        let declared = casts.first()?.parent().and_then(|it| it.field("name"));
        let name = declared.map(Node::text).filter(|it| !is_assigned(it));
        if is_assigned(variable) {
            return None;
        }

        let name = name
            .unwrap_or(&self.world.classes[ty.class()?].name)
            .to_owned();
        let (local, loops) = (self.new_local(&name, ty), self.body().loops);
        // The variable has an empty name in this scope, so no Java name finds it until
        // `name_for_cast` gives it one.
        self.body_mut()
            .variables
            .push((String::new(), local, loops));
        let starts = casts.iter().map(|it| (it.span().start, local));
        self.body_mut().casts.extend(starts);
        Some(local)
    }

    /// `Dog dog = (Dog) animal;` needs no statement, if a pattern has bound `dog` already.
    pub fn name_for_cast(&mut self, declarator: Node<'a>) -> Option<StmtKind> {
        let (name, value) = (declarator.field("name")?.text(), declarator.field("value")?);
        let local = *self.body().casts.get(&value.span().start)?;
        let declared = declarator.parent()?.field("type")?.text();
        let is_same_type = declared == "var" || declared == value.field("type")?.text();
        if self.world.locals[local].name != name || !is_same_type {
            return None;
        }
        let loops = self.body().loops;
        self.body_mut()
            .variables
            .push((name.to_owned(), local, loops));
        Some(StmtKind::Comment(String::new()))
    }
}

/// The code that runs only if `test` is true, if a Rust pattern could bind a variable for all of
/// that code.
fn guarded_by(test: Node<'_>) -> Option<Vec<Node<'_>>> {
    let (mut guarded, mut child, mut is_negated) = (Vec::new(), test, false);
    for node in test.ancestors() {
        let operator = node.field("operator").map(Node::text);
        match (node.kind(), operator, is_negated) {
            ("parenthesized_expression", ..) => {}
            ("unary_expression", Some("!"), false)
                if child.children().next()?.span() == test.span() =>
            {
                is_negated = true
            }
            ("binary_expression", Some("&&"), false) | ("binary_expression", Some("||"), true) => {
                guarded.extend(node.field("right").filter(|_| child.is_field("left")));
            }
            ("if_statement" | "ternary_expression", _, false) if child.is_field("condition") => {
                guarded.extend(node.field("consequence"));
                return Some(guarded);
            }
            ("if_statement", _, true) if only_leaves(node) => {
                let block = node.parent().filter(|it| it.kind() == "block")?;
                guarded.extend(
                    block
                        .children()
                        .filter(|it| it.span().start >= node.span().end),
                );
                return Some(guarded);
            }
            _ => return None,
        }
        child = node;
    }
    None
}

/// Whether an `if` has no `else`, and ends by leaving its block.
fn only_leaves(branch: Node<'_>) -> bool {
    let last = branch.field("consequence").and_then(|it| match it.kind() {
        "block" => it.children().last(),
        _ => Some(it),
    });
    let leaves = ["return_statement", "throw_statement", "continue_statement"];
    branch.field("alternative").is_none() && last.is_some_and(|it| leaves.contains(&it.kind()))
}
