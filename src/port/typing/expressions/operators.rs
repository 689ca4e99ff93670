//! Unary and binary operators.

use super::class_objects::is_class_object;
use super::conversions::promoted;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::{BodyTyper, Typed, part, unsupported};

impl<'a> BodyTyper<'a> {
    pub fn unary(&mut self, node: Node<'a>) -> Typed {
        let value = self.expression(part(node, "operand")?, None)?;
        let primitive = self.primitive_of(&value)?;
        let ty = if primitive == Primitive::Boolean {
            Ty::BOOLEAN
        } else {
            Ty::of(promoted(primitive, primitive))
        };
        let literal = |written| Ok(ExprKind::Literal(written).typed(ty.clone()));
        let op = match (part(node, "operator")?.text(), &value.kind) {
            ("+", _) => return self.convert(value, &ty),
            ("-", ExprKind::Literal(Literal::Integer(number)))
                if *number == i64::from(i32::MIN) && primitive == Primitive::Int =>
            {
                return Ok(value);
            }
            ("-", ExprKind::Literal(Literal::Integer(number))) => {
                return literal(Literal::Integer(number.wrapping_neg()));
            }
            ("-", ExprKind::Literal(Literal::Floating(number))) => {
                return literal(Literal::Floating(-number));
            }
            ("-", _) => UnaryOp::Negate,
            _ => UnaryOp::Not,
        };
        Ok(ExprKind::Unary(op, Box::new(self.convert(value, &ty)?)).typed(ty))
    }

    pub fn binary(&mut self, node: Node<'a>) -> Typed {
        let op = operator(part(node, "operator")?.text()).ok_or_else(|| unsupported(node))?;
        let (left, right) = (part(node, "left")?, part(node, "right")?);
        if is_class_object(left) && is_class_object(right) {
            return Ok(negated_if(op, self.same_class(left, right)?.kind));
        }
        let left = self.expression(left, None)?;
        let right = self.expression(right, None)?;
        self.apply(op, left, right)
    }

    pub fn apply(&mut self, op: BinaryOp, left: Expr, right: Expr) -> Typed {
        let is_object = |side: &Expr| side.ty.primitive().is_none() || side.ty.null.is_some();
        match op {
            BinaryOp::Add if left.ty.is_text() || right.ty.is_text() => {
                let pieces = [self.pieces(left), self.pieces(right)].concat();
                return Ok(ExprKind::Format(pieces).typed(Ty::TEXT));
            }
            BinaryOp::Equal | BinaryOp::NotEqual if is_object(&left) && is_object(&right) => {
                return Ok(negated_if(op, self.same_reference(left, right)?));
            }
            _ => {}
        }
        let (a, b) = (self.primitive_of(&left)?, self.primitive_of(&right)?);
        let operands = match op {
            _ if a == Primitive::Boolean || op.is_comparison() && a == b => Ty::of(a),
            _ if op.is_shift() => Ty::of(promoted(a, a)),
            _ => Ty::of(promoted(a, b)),
        };
        let left = self.convert(left, &operands)?;
        let right = self.convert(
            right,
            &if op.is_shift() {
                Ty::INT
            } else {
                operands.clone()
            },
        )?;
        let ty = if op.is_comparison() {
            Ty::BOOLEAN
        } else {
            operands
        };
        Ok(ExprKind::Binary(op, Box::new(left), Box::new(right)).typed(ty))
    }

    /// The natural order of two values, as -1, 0 or 1.
    pub fn compare(&mut self, left: Expr, right: Expr) -> Typed {
        let ty = self.common_type(&left.ty, &right.ty)?.non_null();
        let (left, right) = (self.convert(left, &ty)?, self.convert(right, &ty)?);
        Ok(ExprKind::Compare(Box::new(left), Box::new(right)).typed(Ty::INT))
    }

    fn primitive_of(&self, value: &Expr) -> Typed<Primitive> {
        value
            .ty
            .primitive()
            .ok_or_else(|| unknown(self.world.describe(&value.ty)))
    }
}

pub fn operator(symbol: &str) -> Option<BinaryOp> {
    BinaryOp::ALL
        .iter()
        .find(|(_, known)| *known == symbol)
        .map(|&(op, _)| op)
}

fn negated_if(op: BinaryOp, test: ExprKind) -> Expr {
    let test = test.typed(Ty::BOOLEAN);
    if op == BinaryOp::NotEqual {
        test.negated()
    } else {
        test
    }
}
