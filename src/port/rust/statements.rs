//! Statements and blocks.

use super::{Expr, Pattern, Type};
use crate::port::ir::Origin;

pub type Block = Vec<Stmt>;

#[derive(Debug, Clone, PartialEq)]
pub struct Stmt {
    pub kind: StmtKind,
    /// The line of Java that it came from. Without one, it came from the same line as the statement
    /// or the item around it.
    pub origin: Option<Origin>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum StmtKind {
    Comment(String),
    Let(Let),
    /// An expression with a semicolon.
    Effect(Expr),
    /// An expression without one: an `if`, a loop or the like, or else the value of its block.
    Value(Expr),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Let {
    pub pattern: Pattern,
    pub ty: Option<Type>,
    pub value: Option<Expr>,
    /// The `else` block, for when the pattern does not match.
    pub otherwise: Option<Block>,
}

impl Stmt {
    pub fn comment(text: impl Into<String>) -> Self {
        StmtKind::Comment(text.into()).into()
    }

    /// `let pattern: ty = value;`
    pub fn declare(pattern: Pattern, ty: Option<Type>, value: Option<Expr>) -> Self {
        StmtKind::Let(Let {
            pattern,
            ty,
            value,
            otherwise: None,
        })
        .into()
    }

    /// `let pattern = value;`
    pub fn bind(pattern: Pattern, value: Expr) -> Self {
        Self::declare(pattern, None, Some(value))
    }

    /// `let pattern = value else { otherwise };`
    pub fn bind_or(pattern: Pattern, value: Expr, otherwise: Block) -> Self {
        StmtKind::Let(Let {
            pattern,
            ty: None,
            value: Some(value),
            otherwise: Some(otherwise),
        })
        .into()
    }

    /// `let _ = value;`
    pub fn discard(value: Expr) -> Self {
        Self::bind(Pattern::Wildcard, value)
    }
}

impl From<StmtKind> for Stmt {
    fn from(kind: StmtKind) -> Self {
        Self { kind, origin: None }
    }
}
