//! Patterns, as in a `let`, a parameter or an arm of a `match`.

use super::{Literal, Path};

#[derive(Debug, Clone, PartialEq)]
pub enum Pattern {
    /// `_`
    Wildcard,
    Variable {
        name: String,
        is_mutable: bool,
    },
    /// `name @ pattern`
    Named(String, Box<Pattern>),
    /// `&pattern`
    Reference(Box<Pattern>),
    Literal(Literal),
    /// A constant, or a variant with no fields.
    Path(Path),
    Variant(Path, Vec<Pattern>),
    Tuple(Vec<Pattern>),
    Or(Vec<Pattern>),
}

impl Pattern {
    pub const UNIT: Self = Self::Tuple(Vec::new());

    pub fn variable(name: &str) -> Self {
        Self::mutable_if(false, name)
    }

    pub fn mutable_if(is_mutable: bool, name: &str) -> Self {
        Self::Variable {
            name: name.to_owned(),
            is_mutable,
        }
    }

    /// `variant(self)`
    pub fn inside(self, variant: impl Into<Path>) -> Self {
        Self::Variant(variant.into(), vec![self])
    }

    /// A pattern that matches any of the `alternatives`.
    pub fn any_of(mut alternatives: Vec<Self>) -> Self {
        match alternatives.len() {
            1 => alternatives.remove(0),
            _ => Self::Or(alternatives),
        }
    }
}
