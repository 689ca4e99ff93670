//! `=`, `+=` and `++`.

use super::operators::operator;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::{BodyTyper, Typed, first_child, part};

impl<'a> BodyTyper<'a> {
    pub fn assignment_expression(&mut self, node: Node<'a>) -> Typed {
        let target = self.target(part(node, "left")?)?;
        match operator(part(node, "operator")?.text().trim_end_matches('=')) {
            Some(op) => {
                let operand = self.expression(part(node, "right")?, None)?;
                self.compound(target, op, operand)
            }
            None => {
                let value = match target.local() {
                    None => self.first_value_as(part(node, "right")?, &target.ty)?,
                    Some(_) => self.expression(part(node, "right")?, Some(&target.ty))?,
                };
                self.assignment(target, value)
            }
        }
    }

    pub fn step(&mut self, node: Node<'a>) -> Typed {
        let operand = first_child(node)?;
        let op = if node.tokens().any(|token| token.kind() == "++") {
            BinaryOp::Add
        } else {
            BinaryOp::Subtract
        };
        let target = self.target(operand)?;
        let mut step = self.compound(target, op, Expr::int(1))?;
        if let ExprKind::Assign(assignment) = &mut step.kind {
            assignment.is_postfix = operand.span().start == node.span().start;
        }
        Ok(step)
    }

    fn target(&mut self, node: Node<'a>) -> Typed {
        let mut target = self.expression(node, None)?;
        // It is not a read, so a null that is assigned must flow into the place itself.
        target.ty.null = match target.kind {
            ExprKind::Local(local) => self.world.locals[local].ty.null,
            ExprKind::Field(_, field) | ExprKind::Static(field) => self.world.fields[field].ty.null,
            _ => target.ty.null,
        };
        Ok(target)
    }

    pub fn compound(&mut self, target: Expr, op: BinaryOp, operand: Expr) -> Typed {
        let value = self.apply(op, ExprKind::Previous.typed(target.ty.clone()), operand)?;
        self.assignment(target, value)
    }

    pub fn assignment(&mut self, target: Expr, value: Expr) -> Typed {
        match &target.kind {
            ExprKind::Local(local) if self.narrowed.contains(local) => {
                return Err(self.impossible(&value.ty, &target.ty));
            }

            ExprKind::Index(array, _) => {
                if let Some(group) = array.ty.group() {
                    self.world.flows.facts_mut(group).is_changed = true;
                }
            }
            ExprKind::Local(_) | ExprKind::Field(..) | ExprKind::Static(_) => {}
            _ => {
                return Err(
                    Topic::Libraries.gap("only a variable, a field or an element can be assigned")
                );
            }
        }
        let (ty, value) = (target.ty.clone(), self.convert(value, &target.ty)?);
        Ok(ExprKind::Assign(Assign {
            target: Box::new(target),
            value: Box::new(value),
            is_postfix: false,
        })
        .typed(ty))
    }
}
