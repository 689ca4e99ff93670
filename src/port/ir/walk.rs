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
        match self {
            Self::Block(statements) => statements.iter().map(Self::Stmt).collect(),
            Self::Stmt(statement) => children_of_statement(&statement.kind),
            Self::Expr(expression) => children_of_expression(&expression.kind),
        }
    }

    /// This part, and all that is inside it at any depth.
    pub fn all(self) -> impl Iterator<Item = Self> {
        let mut to_visit = vec![self];
        std::iter::from_fn(move || {
            let part = to_visit.pop()?;
            to_visit.extend(part.children().into_iter().rev());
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

    pub fn mentions_this(self) -> bool {
        self.expressions()
            .any(|it| matches!(it.kind, ExprKind::This))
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

fn children_of_statement(kind: &StmtKind) -> Vec<Part<'_>> {
    use Part::{Block, Expr};
    match kind {
        StmtKind::Comment(_)
        | StmtKind::Break(_)
        | StmtKind::Continue(_)
        | StmtKind::Unported(_) => Vec::new(),
        StmtKind::Expr(it) | StmtKind::Yield(_, it) | StmtKind::Throw(it) => vec![Expr(it)],
        StmtKind::Declare(_, it) | StmtKind::Return(it) => it.iter().map(Expr).collect(),
        StmtKind::Block(_, body) => vec![Block(body)],
        StmtKind::If(condition, then, otherwise) => {
            vec![Expr(condition), Block(then), Block(otherwise)]
        }
        StmtKind::Loop(it) => {
            let head = it
                .counter
                .iter()
                .map(|(_, start)| start)
                .chain(&it.condition)
                .map(Expr);
            head.chain([Block(&it.body)])
                .chain(it.updates.iter().map(Expr))
                .collect()
        }
        StmtKind::ForEach { items, body, .. } => vec![Expr(items), Block(body)],
        StmtKind::Switch(it) => children_of_switch(it),
        StmtKind::Try(it) => {
            let catches = it.catches.iter().map(|it| Block(&it.body));
            [Block(&it.body)]
                .into_iter()
                .chain(catches)
                .chain([Block(&it.finally)])
                .collect()
        }
        StmtKind::Construct(_, arguments) => arguments.iter().map(Expr).collect(),
    }
}

fn children_of_switch(switch: &Switch) -> Vec<Part<'_>> {
    let arms = switch.arms.iter().map(|arm| Part::Block(&arm.body));
    [Part::Expr(&switch.subject)]
        .into_iter()
        .chain(arms)
        .collect()
}

fn children_of_expression(kind: &ExprKind) -> Vec<Part<'_>> {
    use ExprKind::*;
    let expressions: Vec<&Expr> = match kind {
        Literal(_) | Local(_) | This | Static(_) | Constant(..) | Previous | Spilled(_)
        | Unported(_) => Vec::new(),
        Field(it, _) | Unary(_, it) | IsNull(it) | Convert(it) | Downcast(it) => vec![it],
        InstanceOf(it, ..) | Assert(it, _) | Stored(it) | ClassName(it) => vec![it],
        IsException(it, _) | Restricted(_, it) | Unused(it) => vec![it],
        After(steps, value) => return vec![Part::Block(steps), Part::Expr(value)],
        Index(a, b) | Binary(_, a, b) | Equals(a, b) | Same(a, b) | SameClass(a, b) => vec![a, b],
        Compare(a, b) | ThenCompare(a, b) => vec![a, b],
        Call(it) => it
            .receiver
            .as_deref()
            .into_iter()
            .chain(&it.arguments)
            .collect(),
        Library(it) => it
            .receiver
            .as_deref()
            .into_iter()
            .chain(&it.arguments)
            .collect(),
        New(_, all) | NewArray(all) | Items(all) => all.iter().collect(),
        NewException(_, message) => vec![message],
        Format(pieces) | Print { pieces, .. } => pieces.iter().filter_map(Piece::value).collect(),
        Assign(it) => vec![&it.target, &it.value],
        Conditional(a, b, c) => vec![a, b, c],
        Switch(it) => return children_of_switch(it),
        Lambda(it) => return vec![Part::Block(&it.body)],
        AssertThrows(_, body) => return vec![Part::Block(body)],
    };
    expressions.into_iter().map(Part::Expr).collect()
}

impl Assign {
    /// Whether it reads its target too, as `+=` does.
    pub fn is_compound(&self) -> bool {
        let mut parts = Part::Expr(&self.value).expressions();
        parts.any(|part| matches!(part.kind, ExprKind::Previous))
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
