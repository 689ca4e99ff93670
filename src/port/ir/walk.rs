//! Visiting all the statements and expressions inside a piece of code.

use super::{Assign, Expr, ExprKind, Label, Literal, LocalId, Piece, Stmt, StmtKind, Switch};

#[derive(Clone, Copy)]
pub enum Part<'a> {
    Stmt(&'a Stmt),
    Expr(&'a Expr),
    Block(&'a [Stmt]),
}

impl<'a> Part<'a> {
    /// The parts directly inside this one, in the order in which they run.
    pub fn children(self) -> Vec<Self> {
        let mut parts = Vec::new();
        self.push_children(&mut parts);
        parts
    }

    fn push_children(self, parts: &mut Vec<Self>) {
        match self {
            Self::Block(statements) => parts.extend(statements.iter().map(Self::Stmt)),
            Self::Stmt(statement) => push_children_of_statement(&statement.kind, parts),
            Self::Expr(expression) => push_children_of_expression(&expression.kind, parts),
        }
    }

    /// This part, and all that is inside it at any depth.
    pub fn all(self) -> impl Iterator<Item = Self> {
        let mut to_visit = vec![self];
        std::iter::from_fn(move || {
            let part = to_visit.pop()?;
            let start = to_visit.len();
            part.push_children(&mut to_visit);
            // The first child must be the next to be popped.
            to_visit[start..].reverse();
            Some(part)
        })
    }

    pub fn expressions(self) -> impl Iterator<Item = &'a Expr> {
        self.all().filter_map(|part| match part {
            Self::Expr(expression) => Some(expression),
            _ => None,
        })
    }

    /// The statements inside this part, except those inside lambdas.
    pub fn statements(self) -> Vec<&'a StmtKind> {
        let inner = self.children().into_iter().flat_map(Self::statements);
        match self {
            Self::Expr(Expr {
                kind: ExprKind::Lambda(_) | ExprKind::AssertThrows(..),
                ..
            }) => Vec::new(),
            Self::Stmt(statement) => [&statement.kind].into_iter().chain(inner).collect(),
            _ => inner.collect(),
        }
    }

    /// The variables that this part itself declares, apart from those of the parts inside it.
    pub fn declared(self) -> Vec<LocalId> {
        match self {
            Self::Stmt(statement) => match &statement.kind {
                StmtKind::Declare(local, _) | StmtKind::ForEach { item: local, .. } => vec![*local],
                StmtKind::Loop(java) => java.counter.iter().map(|(counter, _)| *counter).collect(),
                StmtKind::Try(java) => java.catches.iter().map(|catch| catch.binding).collect(),
                _ => Vec::new(),
            },
            Self::Expr(value) => match &value.kind {
                ExprKind::InstanceOf(.., Some(local)) => vec![*local],
                ExprKind::Lambda(lambda) => lambda.parameters.clone(),
                _ => Vec::new(),
            },
            Self::Block(_) => Vec::new(),
        }
    }

    /// Whether any of it is not ported.
    pub fn has_gap(self) -> bool {
        self.all().any(|part| {
            matches!(
                part,
                Self::Stmt(Stmt {
                    kind: StmtKind::Unported(_),
                    ..
                }) | Self::Expr(Expr {
                    kind: ExprKind::Unported(_),
                    ..
                })
            )
        })
    }

    pub fn mentions_this(self) -> bool {
        self.expressions()
            .any(|it| matches!(it.kind, ExprKind::This))
    }

    /// Whether it names `this` only to reach a field.
    pub fn uses_only_fields_of_this(self) -> bool {
        let fields = self
            .expressions()
            .filter(|value| matches!(&value.kind, ExprKind::Field(owner, _) if owner.is_this()));
        fields.count()
            == self
                .expressions()
                .filter(|value| matches!(value.kind, ExprKind::This))
                .count()
    }

    /// The variables that are assigned in this part, apart from their declarations.
    pub fn assigned_locals(self) -> impl Iterator<Item = LocalId> {
        self.expressions().filter_map(|value| match &value.kind {
            ExprKind::Assign(assignment) => assignment.target.local(),
            _ => None,
        })
    }

    pub fn assigns(self, local: LocalId) -> bool {
        self.assigned_locals().any(|assigned| assigned == local)
    }

    /// A label that is greater than all the labels in this part.
    pub fn unused_label(self) -> Label {
        let labels = self.all().filter_map(|part| match part {
            Self::Stmt(statement) => match &statement.kind {
                StmtKind::Block(label, _) => *label,
                StmtKind::Loop(java) => Some(java.label),
                StmtKind::ForEach { label, .. } => Some(*label),
                StmtKind::Switch(switch) => Some(switch.label),
                _ => None,
            },
            Self::Expr(value) if let ExprKind::Switch(switch) = &value.kind => Some(switch.label),
            _ => None,
        });
        Label(labels.map(|label| label.0).max().unwrap_or(0) + 1)
    }

    pub fn breaks_out_of(self, label: Label) -> bool {
        self.statements()
            .iter()
            .any(|it| matches!(it, StmtKind::Break(target) if *target == label))
    }

    /// Whether execution never reaches the end of this part, as when it ends in a `return`.
    pub fn never_completes(self) -> bool {
        let never = |body| Self::Block(body).never_completes();
        let statement = match self {
            Self::Block(statements) => {
                return statements.iter().any(|it| Self::Stmt(it).never_completes());
            }
            Self::Stmt(statement) => statement,
            Self::Expr(_) => return false,
        };
        match &statement.kind {
            StmtKind::Break(_) | StmtKind::Continue(_) | StmtKind::Yield(..) => true,
            StmtKind::Return(_) | StmtKind::Throw(_) | StmtKind::Unported(_) => true,
            StmtKind::Block(label, body) => {
                never(body) && !label.is_some_and(|it| self.breaks_out_of(it))
            }
            StmtKind::If(_, then, otherwise) => never(then) && never(otherwise),
            StmtKind::Loop(it) => {
                let is_endless = it
                    .condition
                    .as_ref()
                    .is_none_or(|it| it.literal() == Some(&Literal::Boolean(true)));
                is_endless && !self.breaks_out_of(it.label)
            }
            StmtKind::Switch(it) => {
                it.is_exhaustive
                    && it.arms.iter().all(|arm| never(&arm.body))
                    && !self.breaks_out_of(it.label)
            }
            StmtKind::Try(it) => {
                never(&it.finally) || never(&it.body) && it.catches.iter().all(|it| never(&it.body))
            }
            _ => false,
        }
    }
}

fn push_children_of_statement<'a>(kind: &'a StmtKind, parts: &mut Vec<Part<'a>>) {
    use Part::{Block, Expr};
    match kind {
        StmtKind::Comment(_)
        | StmtKind::Break(_)
        | StmtKind::Continue(_)
        | StmtKind::Unported(_) => {}
        StmtKind::Expr(value) | StmtKind::Yield(_, value) | StmtKind::Throw(value) => {
            parts.push(Expr(value))
        }
        StmtKind::Declare(_, value) | StmtKind::Return(value) => {
            parts.extend(value.iter().map(Expr))
        }
        StmtKind::Block(_, body) => parts.push(Block(body)),
        StmtKind::If(condition, then, otherwise) => {
            parts.extend([Expr(condition), Block(then), Block(otherwise)])
        }
        StmtKind::Loop(java) => {
            parts.extend(java.counter.iter().map(|(_, start)| Expr(start)));
            parts.extend(java.condition.iter().map(Expr));
            parts.push(Block(&java.body));
            parts.extend(java.updates.iter().map(Expr));
        }
        StmtKind::ForEach { items, body, .. } => parts.extend([Expr(items), Block(body)]),
        StmtKind::Switch(switch) => push_children_of_switch(switch, parts),
        StmtKind::Try(java) => {
            parts.push(Block(&java.body));
            parts.extend(java.catches.iter().map(|catch| Block(&catch.body)));
            parts.push(Block(&java.finally));
        }
        StmtKind::Construct(_, arguments) => parts.extend(arguments.iter().map(Expr)),
    }
}

fn push_children_of_switch<'a>(switch: &'a Switch, parts: &mut Vec<Part<'a>>) {
    parts.push(Part::Expr(&switch.subject));
    parts.extend(switch.arms.iter().map(|arm| Part::Block(&arm.body)));
}

fn push_children_of_expression<'a>(kind: &'a ExprKind, parts: &mut Vec<Part<'a>>) {
    use ExprKind::*;
    use Part::{Block, Expr};
    match kind {
        Literal(_) | Local(_) | This | Static(_) | Constant(..) | Previous | Spilled(_)
        | Unported(_) => {}
        Field(a, _) | Unary(_, a) | IsNull(a) | Convert(a) | Downcast(a) => parts.push(Expr(a)),
        InstanceOf(a, ..)
        | Assert(a, _)
        | Stored(a)
        | ClassName(a)
        | IdentityHash(a)
        | ShallowCopy(a) => parts.push(Expr(a)),
        IsException(a, _) | NewException(_, a) | Restricted(_, a) | Unused(a) => {
            parts.push(Expr(a))
        }
        Index(a, b) | Binary(_, a, b) | Equals(a, b) | Same(a, b) => {
            parts.extend([Expr(a), Expr(b)])
        }
        SameClass(a, b) | Compare(a, b) | ThenCompare(a, b) => parts.extend([Expr(a), Expr(b)]),
        Conditional(a, b, c) => parts.extend([Expr(a), Expr(b), Expr(c)]),
        After(steps, value) => parts.extend([Block(steps), Expr(value)]),
        Call(call) => {
            parts.extend(call.receiver.as_deref().map(Expr));
            parts.extend(call.arguments.iter().map(Expr));
        }
        Library(call) => {
            parts.extend(call.receiver.as_deref().map(Expr));
            parts.extend(call.arguments.iter().map(Expr));
        }
        New(_, values) | NewArray(values) | Items(values) => parts.extend(values.iter().map(Expr)),
        Format(pieces) | Print { pieces, .. } => {
            parts.extend(pieces.iter().filter_map(Piece::value).map(Expr))
        }
        Assign(assignment) => parts.extend([Expr(&assignment.target), Expr(&assignment.value)]),
        Switch(switch) => push_children_of_switch(switch, parts),
        Lambda(lambda) => parts.push(Block(&lambda.body)),
        AssertThrows(_, body) => parts.push(Block(body)),
    }
}

impl Assign {
    /// Whether it reads its target too, as `+=` does.
    pub fn is_compound(&self) -> bool {
        fn reads_target(part: Part<'_>) -> bool {
            match part {
                Part::Expr(Expr {
                    kind: ExprKind::Previous,
                    ..
                }) => true,
                Part::Expr(Expr {
                    kind: ExprKind::Assign(_),
                    ..
                }) => false,
                _ => part.children().into_iter().any(reads_target),
            }
        }
        reads_target(Part::Expr(&self.value))
    }
}

impl Piece {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Value(..) => None,
        }
    }

    pub fn value(&self) -> Option<&Expr> {
        match self {
            Self::Value(value, _) => Some(value),
            Self::Text(_) => None,
        }
    }
}
