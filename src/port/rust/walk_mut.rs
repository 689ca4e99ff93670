//! Changing the tree in place.

use super::{Block, Entry, Expr, Item, ItemKind, LoopHead, Piece, Stmt, StmtKind};

/// A part of a body that can be changed.
pub enum Node<'a> {
    Expr(&'a mut Expr),
    Block(&'a mut Block),
}

/// What is to stand in place of some consecutive statements.
pub struct Replacement {
    /// How many statements it replaces.
    pub count: usize,
    pub statements: Block,
}

impl Item {
    /// The body of a function, or the value of a constant.
    pub fn code_mut(&mut self) -> Option<Node<'_>> {
        match &mut self.kind {
            ItemKind::Function(_, Some(body)) | ItemKind::Test { body, .. } => {
                Some(Node::Block(body))
            }
            ItemKind::Constant(_, _, value)
            | ItemKind::Static(_, _, value)
            | ItemKind::ThreadLocal(_, _, value) => Some(Node::Expr(value)),
            _ => None,
        }
    }

    /// Calls `change` on each expression and each block of its code, the inner ones first.
    pub fn for_each_node(&mut self, mut change: impl FnMut(Node<'_>)) {
        if let Some(code) = self.code_mut() {
            code.walk(&mut change);
        }
    }

    /// Replaces each expression for as long as `better` has something to put in its place.
    pub fn replace_expressions(&mut self, better: impl Fn(&Expr) -> Option<Expr>) {
        self.for_each_node(|node| {
            if let Node::Expr(value) = node {
                while let Some(replacement) = better(value) {
                    *value = replacement;
                }
            }
        });
    }

    /// Shows `better` each statement with the rest of its block, and replaces what it asks for.
    pub fn replace_statements(&mut self, better: impl Fn(&[Stmt]) -> Option<Replacement>) {
        self.for_each_node(|node| {
            let Node::Block(block) = node else { return };
            let mut at = 0;
            while at < block.len() {
                let Some(mut replacement) = better(&block[at..]) else {
                    at += 1;
                    continue;
                };
                for statement in &mut replacement.statements {
                    statement.origin = statement.origin.or(block[at].origin);
                }
                block.splice(at..at + replacement.count, replacement.statements);
            }
        });
    }
}

impl Replacement {
    pub fn of(count: usize, statements: impl IntoIterator<Item = Stmt>) -> Self {
        let statements = statements.into_iter().collect();
        Self { count, statements }
    }
}

impl<'a> Node<'a> {
    /// Calls `change` on every node inside this one, and then on this one.
    pub fn walk(mut self, change: &mut impl FnMut(Node<'_>)) {
        let lent = match &mut self {
            Self::Expr(value) => Node::Expr(value),
            Self::Block(block) => Node::Block(block),
        };
        for child in lent.children() {
            child.walk(change);
        }
        change(self);
    }

    /// The nodes directly inside this one, in the order in which they are written.
    pub fn children(self) -> Vec<Self> {
        match self {
            Self::Expr(value) => Self::in_expression(value),
            Self::Block(block) => block.iter_mut().flat_map(Self::in_statement).collect(),
        }
    }

    fn in_statement(statement: &'a mut Stmt) -> impl Iterator<Item = Self> {
        let (value, otherwise) = match &mut statement.kind {
            StmtKind::Comment(_) => (None, None),
            StmtKind::Let(declared) => (declared.value.as_mut(), declared.otherwise.as_mut()),
            StmtKind::Effect(value) | StmtKind::Value(value) => (Some(value), None),
        };
        let value = value.map(Self::Expr);
        value.into_iter().chain(otherwise.map(Self::Block))
    }

    fn in_expression(value: &'a mut Expr) -> Vec<Self> {
        let expressions: Vec<&mut Expr> = match value {
            Expr::Block(_, block) => return vec![Self::Block(block)],
            Expr::If(test, then, otherwise) => {
                let mut nodes = vec![Self::Expr(test), Self::Block(then)];
                nodes.extend(otherwise.as_deref_mut().map(Self::Expr));
                return nodes;
            }
            Expr::Loop(_, head, body) => {
                return match &mut **head {
                    LoopHead::Forever => vec![Self::Block(body)],
                    LoopHead::While(first) | LoopHead::For(_, first) => {
                        vec![Self::Expr(first), Self::Block(body)]
                    }
                };
            }
            Expr::Literal(_) | Expr::Variable(_) | Expr::Path(_) | Expr::Continue(_) => Vec::new(),
            Expr::Field(inner, _) | Expr::Try(inner) | Expr::Prefix(_, inner) => vec![inner],
            Expr::Cast(inner, _) | Expr::Let(_, inner) | Expr::Const(inner) => vec![inner],
            Expr::Index(left, right) | Expr::Repeat(left, right) => vec![left, right],
            Expr::Binary(left, _, right) | Expr::Assign(left, _, right) => vec![left, right],
            Expr::Call(first, rest) | Expr::MethodCall(first, _, rest) => {
                [&mut **first].into_iter().chain(rest).collect()
            }
            Expr::Range { start, end, .. } => {
                start.iter_mut().chain(end).map(Box::as_mut).collect()
            }
            Expr::Tuple(items) | Expr::Array(items) | Expr::Vec(items) => {
                items.iter_mut().collect()
            }
            Expr::Struct(entries) => entries.iter_mut().filter_map(Entry::value_mut).collect(),
            Expr::Macro(_, arguments, pieces) => {
                let shown = pieces.iter_mut().filter_map(Piece::value_mut);
                arguments.iter_mut().chain(shown).collect()
            }
            Expr::Matches(subject, _, guard) => [subject]
                .into_iter()
                .chain(guard)
                .map(Box::as_mut)
                .collect(),
            Expr::Closure(closure) => vec![&mut closure.body],
            Expr::Match(subject, arms) => {
                let arms = arms.iter_mut();
                let inside = arms.flat_map(|arm| arm.guard.iter_mut().chain([&mut arm.body]));
                [&mut **subject].into_iter().chain(inside).collect()
            }
            Expr::Break(_, value) | Expr::Return(value) => {
                value.as_deref_mut().into_iter().collect()
            }
        };
        expressions.into_iter().map(Self::Expr).collect()
    }
}

impl Entry {
    fn value_mut(&mut self) -> Option<&mut Expr> {
        match self {
            Self::Field(_, value) => Some(value),
            Self::Comment(_) => None,
        }
    }
}

impl Piece {
    pub fn value_mut(&mut self) -> Option<&mut Expr> {
        match self {
            Self::Value(value, _) => Some(value),
            Self::Text(_) => None,
        }
    }
}
