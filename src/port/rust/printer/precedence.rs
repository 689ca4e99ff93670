//! How tightly each expression binds, which decides where parentheses go.

use crate::port::rust::{Expr, Literal, Operator};

/// From the loosest to the tightest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    /// A closure, a jump or an assignment. Blocks, `if` and `match` count as loose too, because at
    /// the start of a statement Rust would end the statement at their closing brace.
    Loose,
    Range,
    Or,
    And,
    Comparison,
    BitOr,
    BitXor,
    BitAnd,
    Shift,
    Sum,
    Product,
    Cast,
    Prefix,
    Atom,
}

impl Precedence {
    pub fn of(value: &Expr) -> Self {
        match value {
            Expr::Literal(literal) if is_negative(literal) => Self::Prefix,
            Expr::Literal(_) | Expr::Variable(_) | Expr::Path(_) => Self::Atom,
            Expr::Field(..) | Expr::Index(..) | Expr::Try(_) => Self::Atom,
            Expr::Call(..) | Expr::MethodCall(..) | Expr::Macro(..) | Expr::Matches(..) => {
                Self::Atom
            }
            Expr::Tuple(_) | Expr::Array(_) | Expr::Vec(_) | Expr::Repeat(..) => Self::Atom,
            Expr::Prefix(..) => Self::Prefix,
            Expr::Cast(..) => Self::Cast,
            Expr::Binary(_, operator, _) => Self::of_operator(*operator),
            Expr::Let(..) => Self::Comparison,
            Expr::Range { .. } => Self::Range,
            Expr::Assign(..) | Expr::Closure(_) | Expr::Const(_) | Expr::Struct(_) => Self::Loose,
            Expr::Block(..) | Expr::If(..) | Expr::Match(..) | Expr::Loop(..) => Self::Loose,
            Expr::Break(..) | Expr::Continue(_) | Expr::Return(_) => Self::Loose,
        }
    }

    fn of_operator(operator: Operator) -> Self {
        match operator {
            Operator::Or => Self::Or,
            Operator::And => Self::And,
            Operator::Equal | Operator::NotEqual => Self::Comparison,
            Operator::Less | Operator::LessOrEqual => Self::Comparison,
            Operator::Greater | Operator::GreaterOrEqual => Self::Comparison,
            Operator::BitOr => Self::BitOr,
            Operator::BitXor => Self::BitXor,
            Operator::BitAnd => Self::BitAnd,
            Operator::ShiftLeft | Operator::ShiftRight => Self::Shift,
            Operator::Add | Operator::Subtract => Self::Sum,
            Operator::Multiply | Operator::Divide | Operator::Remainder => Self::Product,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// Whether `operand` needs parentheses on this `side` of `operator`.
pub fn needs_parentheses(operand: &Expr, side: Side, operator: Operator) -> bool {
    let (inner, outer) = (Precedence::of(operand), Precedence::of_operator(operator));
    // Comparisons do not chain. The other operators group to the left, which makes no difference
    // for `&&` and `||`.
    let is_tied = inner == outer
        && (outer == Precedence::Comparison || side == Side::Right && outer > Precedence::And);
    // Few readers know whether `a << b + c` shifts or adds first.
    let is_bitwise = (Precedence::BitOr..=Precedence::Shift).contains(&outer);
    let is_unclear = is_bitwise && inner != outer && inner < Precedence::Cast;
    // After `as i32`, a `<` would start a list of type arguments.
    let starts_with_less = matches!(
        operator,
        Operator::Less | Operator::LessOrEqual | Operator::ShiftLeft
    );
    let is_misread = side == Side::Left && starts_with_less && ends_in_cast(operand);
    inner < outer || is_tied || is_unclear || is_misread
}

fn ends_in_cast(value: &Expr) -> bool {
    match value {
        Expr::Cast(..) => true,
        Expr::Binary(_, operator, right) => {
            !needs_parentheses(right, Side::Right, *operator) && ends_in_cast(right)
        }
        _ => false,
    }
}

fn is_negative(literal: &Literal) -> bool {
    match *literal {
        Literal::Integer(value) | Literal::I64(value) => value < 0,
        Literal::I8(value) => value < 0,
        Literal::I16(value) => value < 0,
        Literal::F32(value) => value.is_sign_negative(),
        Literal::F64(value) => value.is_sign_negative(),
        Literal::Boolean(_) | Literal::Char(_) | Literal::Text(_) => false,
    }
}
