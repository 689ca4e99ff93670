//! Short ways to build expressions, so that code which makes Rust reads like the Rust it makes.

use super::{
    Access, Arm, Block, Closure, Expr, Literal, Macro, Method, Operator, Path, Pattern, Piece,
    Prefix, Provider, Specification, Stmt, StmtKind, Type,
};

pub fn variable(name: &str) -> Expr {
    Expr::Variable(name.to_owned())
}

pub fn path(path: impl Into<Path>) -> Expr {
    Expr::Path(path.into())
}

pub fn boolean(value: bool) -> Expr {
    Expr::Literal(Literal::Boolean(value))
}

pub fn integer(value: i64) -> Expr {
    Expr::Literal(Literal::Integer(value))
}

pub fn text(value: &str) -> Expr {
    Expr::Literal(Literal::Text(value.to_owned()))
}

pub fn call(function: impl Into<Path>, arguments: impl IntoIterator<Item = Expr>) -> Expr {
    Expr::Call(Box::new(path(function)), arguments.into_iter().collect())
}

pub fn block(statements: Block) -> Expr {
    Expr::Block(None, statements)
}

pub fn closure(parameters: impl IntoIterator<Item = Pattern>, body: Expr) -> Expr {
    let untyped = |pattern| (pattern, None);
    Expr::Closure(Box::new(Closure {
        is_move: false,
        parameters: parameters.into_iter().map(untyped).collect(),
        result: None,
        body,
    }))
}

/// `if test { then }`
pub fn only_if(test: Expr, then: Block) -> Expr {
    Expr::If(Box::new(test), then, None)
}

/// `start..end`, where either may be missing.
pub fn range(start: Option<Expr>, end: Option<Expr>) -> Expr {
    Expr::Range {
        start: start.map(Box::new),
        end: end.map(Box::new),
        is_inclusive: false,
    }
}

/// `start..=end`
pub fn inclusive_range(start: Expr, end: Expr) -> Expr {
    Expr::Range {
        start: Some(Box::new(start)),
        end: Some(Box::new(end)),
        is_inclusive: true,
    }
}

impl Expr {
    pub const UNIT: Self = Self::Tuple(Vec::new());

    /// This as it stands before a dot. A leading `&` or `*` is dropped, because the dot borrows and
    /// dereferences by itself.
    pub fn into_receiver(self) -> Self {
        match self {
            Self::Prefix(Prefix::Borrow(_) | Prefix::Dereference, inner) => inner.into_receiver(),
            other => other,
        }
    }

    /// `self.name(arguments)`, for a method of the library.
    pub fn method(self, name: &str, arguments: impl IntoIterator<Item = Self>) -> Self {
        self.invoke(Provider::Library.method(name), arguments)
    }

    pub fn invoke(self, method: Method, arguments: impl IntoIterator<Item = Self>) -> Self {
        let arguments = arguments.into_iter().collect();
        Self::MethodCall(Box::new(self.into_receiver()), method, arguments)
    }

    /// This call, with another argument at one `position`.
    pub fn with_argument(&self, position: usize, argument: Self) -> Self {
        let mut call = self.clone();
        if let Self::Call(_, arguments)
        | Self::MethodCall(_, _, arguments)
        | Self::Macro(_, arguments, _) = &mut call
        {
            arguments[position] = argument;
        }
        call
    }

    pub fn field(self, name: &str) -> Self {
        Self::Field(Box::new(self.into_receiver()), name.to_owned())
    }

    pub fn index(self, index: Self) -> Self {
        Self::Index(Box::new(self.into_receiver()), Box::new(index))
    }

    /// `wrapper(self)`, as in `Some(self)` or `Rc::new(self)`.
    pub fn inside(self, wrapper: impl Into<Path>) -> Self {
        call(wrapper, [self])
    }

    pub fn borrowed(self, access: Access) -> Self {
        Self::Prefix(Prefix::Borrow(access), Box::new(self))
    }

    pub fn dereferenced(self) -> Self {
        Self::Prefix(Prefix::Dereference, Box::new(self))
    }

    pub fn cast(self, ty: Type) -> Self {
        Self::Cast(Box::new(self), ty)
    }

    pub fn binary(self, operator: Operator, right: Self) -> Self {
        Self::Binary(Box::new(self), operator, Box::new(right))
    }

    pub fn assign(self, value: Self) -> Self {
        Self::Assign(Box::new(self), None, Box::new(value))
    }

    pub fn matched(self, arms: impl IntoIterator<Item = Arm>) -> Self {
        Self::Match(Box::new(self), arms.into_iter().collect())
    }

    /// `return self`
    pub fn returned(self) -> Self {
        Self::Return(Some(Box::new(self)))
    }

    /// The opposite of this test, written as simply as it can be.
    pub fn negated(self) -> Self {
        match self {
            Self::Literal(Literal::Boolean(value)) => boolean(!value),
            Self::Prefix(Prefix::Not, inner) => *inner,
            Self::MethodCall(option, method, _) if method.is("is_none") => {
                option.method("is_some", [])
            }
            Self::MethodCall(option, method, _) if method.is("is_some") => {
                option.method("is_none", [])
            }
            other => Self::Prefix(Prefix::Not, Box::new(other)),
        }
    }

    /// This value, after the statements in `setup`.
    pub fn after(self, mut setup: Block) -> Self {
        if setup.is_empty() {
            return self;
        }
        setup.push(self.without_semicolon());
        block(setup)
    }

    /// `{ self }`. The braces make a copy of a place, and they end the borrows in the expression.
    pub fn braced(self) -> Self {
        block(self.into_block())
    }

    pub fn with_semicolon(self) -> Stmt {
        StmtKind::Effect(self).into()
    }

    pub fn without_semicolon(self) -> Stmt {
        StmtKind::Value(self).into()
    }

    /// A block whose value is this.
    pub fn into_block(self) -> Block {
        vec![self.without_semicolon()]
    }

    /// The value of a block. It has braces only if the block is more than one expression.
    pub fn of_block(statements: Block) -> Self {
        match <[Stmt; 1]>::try_from(statements) {
            Ok([only]) => match only.kind {
                StmtKind::Value(value) => value,
                _ => block(vec![only]),
            },
            Err(statements) => block(statements),
        }
    }
}

impl Provider {
    pub fn method(self, name: &str) -> Method {
        Method {
            segment: name.into(),
            provider: self,
        }
    }
}

impl Macro {
    /// This macro with only a format string.
    pub fn of(self, pieces: impl IntoIterator<Item = Piece>) -> Expr {
        Expr::Macro(self, Vec::new(), pieces.into_iter().collect())
    }

    /// This macro with a format string that has no values in it.
    pub fn saying(self, message: &str) -> Expr {
        self.of([message.into()])
    }
}

impl From<&str> for Piece {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Expr> for Piece {
    fn from(value: Expr) -> Self {
        Self::Value(value, Specification::default())
    }
}

impl Arm {
    pub fn new(pattern: Pattern, body: Expr) -> Self {
        Self {
            pattern,
            guard: None,
            body,
        }
    }
}
