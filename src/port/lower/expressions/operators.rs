//! Arithmetic and logic.

use crate::port::ir::*;
use crate::port::lower::types::{primitive, primitive_function};
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Operator, Prefix};

impl Function<'_> {
    pub fn unary(&mut self, operator: UnaryOp, inner: &Expr) -> Lowered {
        Ok(match (operator, &inner.bare().kind) {
            (UnaryOp::Negate, _) => {
                rust::Expr::Prefix(Prefix::Negate, Box::new(self.owned(inner)?))
            }
            (UnaryOp::Not, ExprKind::Equals(left, right)) => {
                self.equality(left, Operator::NotEqual, right)?
            }
            (UnaryOp::Not, _) => self.owned(inner)?.negated(),
        })
    }

    pub fn binary(&mut self, java: BinaryOp, left: &Expr, right: &Expr) -> Lowered {
        if java == BinaryOp::And && binds_a_pattern(left) {
            return self.conditional(left, right, &Expr::boolean(false));
        }
        let ty = left.ty.primitive().unwrap_or(Primitive::Int);
        let is_small = matches!(right.literal(), Some(Literal::Integer(0..32)));
        let wraps = self.is_hashing() && !ty.is_floating();

        let (left, right) = (self.owned(left)?, self.owned(right)?);
        let call = |name, arguments: [_; 2]| rust::call(primitive_function(ty, name), arguments);
        let unsigned = |distance: rust::Expr| distance.inside("i32::cast_unsigned");
        Ok(match operator(java) {
            Some(logical @ (Operator::And | Operator::Or)) => simplified(left, logical, right),
            Some(Operator::Add) if wraps => call("wrapping_add", [left, right]),
            Some(Operator::Multiply) if wraps => call("wrapping_mul", [left, right]),
            // If a shift is longer than the number, Java uses only the lowest bits of the distance.
            Some(Operator::ShiftLeft) if !is_small => call("wrapping_shl", [left, unsigned(right)]),
            Some(Operator::ShiftRight) if !is_small => {
                call("wrapping_shr", [left, unsigned(right)])
            }
            Some(operator) => left.binary(operator, right),
            None => {
                let shift = match ty {
                    Primitive::Long => "u64::wrapping_shr",
                    _ => "u32::wrapping_shr",
                };
                let bits = left.inside(primitive_function(ty, "cast_unsigned"));
                rust::call(shift, [bits, unsigned(right)]).cast(primitive(ty))
            }
        })
    }

    /// Arithmetic in a hash function, or in a test of one, is meant to overflow, so it wraps instead of panicking.
    pub fn is_hashing(&self) -> bool {
        self.current_method().name.to_lowercase().contains("hash")
    }
}

/// `left && right` or `left || right`, without an operand that makes no difference.
fn simplified(left: rust::Expr, operator: Operator, right: rust::Expr) -> rust::Expr {
    let neutral = operator == Operator::And;
    match (left.as_boolean(), right.as_boolean()) {
        (Some(value), _) if value == neutral => right,
        (Some(_), _) => left,
        (_, Some(value)) if value == neutral => left,
        _ => left.binary(operator, right),
    }
}

/// Rust's operator for one of Java's. It has none for `>>>`.
pub fn operator(java: BinaryOp) -> Option<Operator> {
    Some(match java {
        BinaryOp::Add => Operator::Add,
        BinaryOp::Subtract => Operator::Subtract,
        BinaryOp::Multiply => Operator::Multiply,
        BinaryOp::Divide => Operator::Divide,
        BinaryOp::Remainder => Operator::Remainder,
        BinaryOp::ShiftLeft => Operator::ShiftLeft,
        BinaryOp::ShiftRight => Operator::ShiftRight,
        BinaryOp::ShiftRightUnsigned => return None,
        BinaryOp::BitAnd => Operator::BitAnd,
        BinaryOp::BitOr => Operator::BitOr,
        BinaryOp::BitXor => Operator::BitXor,
        BinaryOp::And => Operator::And,
        BinaryOp::Or => Operator::Or,
        BinaryOp::Equal => Operator::Equal,
        BinaryOp::NotEqual => Operator::NotEqual,
        BinaryOp::Less => Operator::Less,
        BinaryOp::LessOrEqual => Operator::LessOrEqual,
        BinaryOp::Greater => Operator::Greater,
        BinaryOp::GreaterOrEqual => Operator::GreaterOrEqual,
    })
}

fn binds_a_pattern(test: &Expr) -> bool {
    match &test.bare().kind {
        ExprKind::Binary(BinaryOp::And, left, right) => {
            binds_a_pattern(left) || binds_a_pattern(right)
        }
        kind => matches!(kind, ExprKind::InstanceOf(.., Some(_))),
    }
}
