//! Looking inside the tree.

use super::{
    Entry, Expr, Item, ItemKind, Literal, LoopHead, Macro, Method, Piece, Provider, Stmt, StmtKind,
};

impl Expr {
    /// This expression and every one inside it, in the order in which they are written.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        let mut to_visit = vec![self];
        std::iter::from_fn(move || {
            let next = to_visit.pop()?;
            to_visit.extend(next.children().into_iter().rev());
            Some(next)
        })
    }

    fn children(&self) -> Vec<&Self> {
        fn in_block(block: &[Stmt]) -> impl Iterator<Item = &Expr> {
            block.iter().flat_map(Stmt::expressions)
        }
        match self {
            Self::Literal(_) | Self::Variable(_) | Self::Path(_) | Self::Continue(_) => Vec::new(),
            Self::Field(inner, _) | Self::Try(inner) | Self::Prefix(_, inner) => vec![inner],
            Self::Cast(inner, _) | Self::Let(_, inner) | Self::Const(inner) => vec![inner],
            Self::Index(left, right) | Self::Repeat(left, right) => vec![left, right],
            Self::Binary(left, _, right) | Self::Assign(left, _, right) => vec![left, right],
            Self::Call(first, rest) | Self::MethodCall(first, _, rest) => {
                [&**first].into_iter().chain(rest).collect()
            }
            Self::Range { start, end, .. } => start.iter().chain(end).map(Box::as_ref).collect(),
            Self::Tuple(items) | Self::Array(items) | Self::Vec(items) => items.iter().collect(),
            Self::Struct(entries) => entries.iter().filter_map(Entry::value).collect(),
            Self::Macro(_, arguments, pieces) => {
                let shown = pieces.iter().filter_map(Piece::value);
                arguments.iter().chain(shown).collect()
            }
            Self::Matches(subject, _, guard) => {
                [&**subject].into_iter().chain(guard.as_deref()).collect()
            }
            Self::Closure(closure) => vec![&closure.body],
            Self::Block(_, block) => in_block(block).collect(),
            Self::If(test, then, otherwise) => {
                let branches = in_block(then).chain(otherwise.as_deref());
                [&**test].into_iter().chain(branches).collect()
            }
            Self::Match(subject, arms) => {
                let arms = arms
                    .iter()
                    .flat_map(|arm| arm.guard.iter().chain([&arm.body]));
                [&**subject].into_iter().chain(arms).collect()
            }
            Self::Loop(_, head, body) => match &**head {
                LoopHead::Forever => in_block(body).collect(),
                LoopHead::While(first) | LoopHead::For(_, first) => {
                    [first].into_iter().chain(in_block(body)).collect()
                }
            },
            Self::Break(_, value) | Self::Return(value) => value.as_deref().into_iter().collect(),
        }
    }

    /// Its value, if it is `true` or `false`.
    pub fn as_boolean(&self) -> Option<bool> {
        match self {
            Self::Literal(Literal::Boolean(value)) => Some(*value),
            _ => None,
        }
    }

    pub fn as_variable(&self) -> Option<&str> {
        match self {
            Self::Variable(name) => Some(name),
            _ => None,
        }
    }

    /// Whether it is a call of the library's method `name`.
    pub fn is_method(&self, name: &str) -> bool {
        matches!(self, Self::MethodCall(_, method, _) if method.is(name))
    }

    /// Whether it is a call of the function that is spelled `name`.
    pub fn is_call(&self, name: &str) -> bool {
        let Self::Call(function, _) = self else {
            return false;
        };
        matches!(&**function, Self::Path(path) if path.is(name))
    }

    pub fn mentions(&self, variable: &str) -> bool {
        self.all().any(|part| part.as_variable() == Some(variable))
    }

    /// Whether any part of it borrows from a `RefCell`.
    pub fn borrows_a_cell(&self) -> bool {
        self.all()
            .any(|part| part.is_method("borrow") || part.is_method("borrow_mut"))
    }
}

impl Stmt {
    /// The outermost expressions of this statement.
    fn expressions(&self) -> Vec<&Expr> {
        match &self.kind {
            StmtKind::Comment(_) => Vec::new(),
            StmtKind::Let(declared) => {
                let otherwise = declared.otherwise.iter().flatten();
                let inside = otherwise.flat_map(Self::expressions);
                declared.value.iter().chain(inside).collect()
            }
            StmtKind::Effect(value) | StmtKind::Value(value) => vec![value],
        }
    }

    /// Every expression in this statement.
    pub fn all(&self) -> impl Iterator<Item = &Expr> {
        self.expressions().into_iter().flat_map(Expr::all)
    }

    pub fn mentions(&self, variable: &str) -> bool {
        self.all().any(|part| part.as_variable() == Some(variable))
    }
}

impl Item {
    /// Whether its own code, apart from its members, has a `todo!()`.
    pub fn has_todo(&self) -> bool {
        let is_todo = |part: &Expr| matches!(part, Expr::Macro(Macro::Todo, ..));
        match &self.kind {
            ItemKind::Function(_, Some(body)) | ItemKind::Test { body, .. } => {
                body.iter().flat_map(Stmt::all).any(is_todo)
            }
            ItemKind::Constant(_, _, value)
            | ItemKind::Static(_, _, value)
            | ItemKind::ThreadLocal(_, _, value) => value.all().any(is_todo),
            _ => false,
        }
    }
}

impl Method {
    /// Whether it is the library's method `name`.
    pub fn is(&self, name: &str) -> bool {
        self.provider == Provider::Library && self.segment.name == name
    }
}

impl Entry {
    fn value(&self) -> Option<&Expr> {
        match self {
            Self::Field(_, value) => Some(value),
            Self::Comment(_) => None,
        }
    }
}

impl Piece {
    pub fn value(&self) -> Option<&Expr> {
        match self {
            Self::Value(value, _) => Some(value),
            Self::Text(_) => None,
        }
    }
}
