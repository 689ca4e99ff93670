//! Asking whether a node has a certain shape, and taking it apart if so.

use super::{Arm, Expr, Let, Literal, Pattern, Prefix, Stmt, StmtKind, Type};

impl Expr {
    pub fn as_integer(&self) -> Option<i64> {
        match self {
            Self::Literal(Literal::Integer(value)) => Some(*value),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Literal(Literal::Text(text)) => Some(text),
            _ => None,
        }
    }

    /// What follows `prefix`, if it starts with that.
    pub fn without_prefix(&self, prefix: Prefix) -> Option<&Self> {
        match self {
            Self::Prefix(own, inner) if *own == prefix => Some(inner),
            _ => None,
        }
    }

    /// The receiver and the arguments, if it is a call of the library's method `name`.
    pub fn as_method(&self, name: &str) -> Option<(&Self, &[Self])> {
        match self {
            Self::MethodCall(receiver, method, arguments) if method.is(name) => {
                Some((receiver, arguments))
            }
            _ => None,
        }
    }

    /// The receiver, if it is a call of the library's method `name`.
    pub fn receiver_of(&self, name: &str) -> Option<&Self> {
        self.as_method(name).map(|(receiver, _)| receiver)
    }

    /// The arguments, if it is a call of the function that is spelled `name`.
    pub fn arguments_of(&self, name: &str) -> Option<&[Self]> {
        match self {
            Self::Call(_, arguments) if self.is_call(name) => Some(arguments),
            _ => None,
        }
    }

    /// The `value` of `{ value }`.
    pub fn inside_braces(&self) -> Option<&Self> {
        match self {
            Self::Block(None, block) if block.len() == 1 => block[0].as_value(),
            _ => None,
        }
    }

    /// Whether it is a condition that declares variables.
    pub fn has_let(&self) -> bool {
        match self {
            Self::Let(..) => true,
            Self::Binary(left, _, right) => left.has_let() || right.has_let(),
            _ => false,
        }
    }

    /// Whether it is a variable, or a field of one.
    pub fn is_plain_place(&self) -> bool {
        match self {
            Self::Variable(_) => true,
            Self::Field(owner, _) => owner.is_plain_place(),
            _ => false,
        }
    }
}

impl Stmt {
    pub fn as_let(&self) -> Option<&Let> {
        match &self.kind {
            StmtKind::Let(declared) => Some(declared),
            _ => None,
        }
    }

    /// Its expression, whether or not a semicolon follows.
    pub fn as_expression(&self) -> Option<&Expr> {
        match &self.kind {
            StmtKind::Effect(value) | StmtKind::Value(value) => Some(value),
            _ => None,
        }
    }

    /// Its expression, if no semicolon follows.
    pub fn as_value(&self) -> Option<&Expr> {
        match &self.kind {
            StmtKind::Value(value) => Some(value),
            _ => None,
        }
    }

    pub fn is_todo(&self) -> bool {
        matches!(
            self.as_expression(),
            Some(Expr::Macro(super::Macro::Todo, ..))
        )
    }

    pub fn is_comment(&self) -> bool {
        matches!(self.kind, StmtKind::Comment(_))
    }
}

impl Arm {
    /// Whether it has no guard, and does nothing.
    pub fn is_idle(&self) -> bool {
        self.guard.is_none() && self.body == Expr::Block(None, Vec::new())
    }
}

impl Pattern {
    pub fn as_variable(&self) -> Option<&str> {
        match self {
            Self::Variable { name, .. } => Some(name),
            _ => None,
        }
    }
}

impl Type {
    pub fn is_number(&self) -> bool {
        ["i32", "i64", "f32", "f64"]
            .into_iter()
            .any(|name| *self == Self::named(name))
    }

    /// The `T` of `Vec<T>` or `[T]`, also behind a reference.
    pub fn item(&self) -> Option<&Self> {
        match self {
            Self::Reference(_, inner) => inner.item(),
            Self::Slice(item) => Some(item),
            _ => self
                .argument_of("Vec")
                .or_else(|| self.argument_of("Ref")?.item()),
        }
    }

    /// The `T` of `wrapper<T>`.
    pub fn argument_of(&self, wrapper: &str) -> Option<&Self> {
        match self {
            Self::Named(path) if path.is(wrapper) => path.segments[0].arguments.last(),
            _ => None,
        }
    }
}
