//! Making simple code, and asking simple questions about code.

use super::*;

impl Try {
    /// The classes that any of its catches takes.
    pub fn classes(&self) -> Vec<Exception> {
        self.catches
            .iter()
            .flat_map(|catch| catch.classes.clone())
            .collect()
    }
}

impl Stmt {
    /// Another statement that stands for the same Java.
    pub fn replaced_by(&self, kind: StmtKind) -> Self {
        Self {
            kind,
            origin: self.origin,
            span: self.span.clone(),
        }
    }

    /// The statements inside a plain block. Any other statement is its own only step.
    pub fn as_steps(&self) -> &[Self] {
        match &self.kind {
            StmtKind::Block(None, steps) => steps,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn assignment(&self) -> Option<&Assign> {
        match &self.kind {
            StmtKind::Expr(value) if let ExprKind::Assign(assignment) = &value.kind => {
                Some(assignment)
            }
            _ => None,
        }
    }
}

impl ExprKind {
    pub fn typed(self, ty: Ty) -> Expr {
        Expr {
            kind: self,
            ty,
            is_last_use: false,
        }
    }
}

impl Expr {
    pub fn boolean(value: bool) -> Self {
        ExprKind::Literal(Literal::Boolean(value)).typed(Ty::BOOLEAN)
    }

    pub fn int(value: i64) -> Self {
        ExprKind::Literal(Literal::Integer(value)).typed(Ty::INT)
    }

    pub fn text(text: &str) -> Self {
        ExprKind::Literal(Literal::Text(text.to_owned())).typed(Ty::TEXT)
    }

    /// The `conditions`, joined by `&&`.
    pub fn all(conditions: impl IntoIterator<Item = Self>) -> Self {
        let both =
            |a, b| ExprKind::Binary(BinaryOp::And, Box::new(a), Box::new(b)).typed(Ty::BOOLEAN);
        conditions
            .into_iter()
            .reduce(both)
            .unwrap_or(Self::boolean(true))
    }

    /// The `conditions`, joined by `||`.
    pub fn any(conditions: impl IntoIterator<Item = Self>) -> Self {
        let either =
            |a, b| ExprKind::Binary(BinaryOp::Or, Box::new(a), Box::new(b)).typed(Ty::BOOLEAN);
        conditions
            .into_iter()
            .reduce(either)
            .unwrap_or(Self::boolean(false))
    }

    /// The value of a call that gives none.
    pub fn nothing() -> Self {
        ExprKind::Unused(Box::new(Self::boolean(true))).typed(Ty::VOID)
    }

    /// `self == null`
    pub fn equal_to_null(self) -> Self {
        ExprKind::IsNull(Box::new(self)).typed(Ty::BOOLEAN)
    }

    /// This lambda, as an object.
    pub fn stored(self) -> Self {
        let ty = self.ty.clone();
        ExprKind::Stored(Box::new(self)).typed(ty)
    }

    /// What `Object.toString` gives for an object with this class `name` and this `hash`.
    pub fn default_text(name: Self, hash: Self) -> Self {
        let hex = Style {
            notation: Notation::LowerHex,
            ..Style::default()
        };
        let mut pieces = match name.kind {
            ExprKind::Literal(Literal::Text(name)) => vec![Piece::Text(name)],
            _ => vec![Piece::Value(name, Style::default())],
        };
        pieces.extend([Piece::Text("@".to_owned()), Piece::Value(hash, hex)]);
        ExprKind::Format(pieces).typed(Ty::TEXT)
    }

    pub fn negated(self) -> Self {
        match self.kind {
            ExprKind::Unary(UnaryOp::Not, inner) => *inner,
            _ => ExprKind::Unary(UnaryOp::Not, Box::new(self)).typed(Ty::BOOLEAN),
        }
    }

    /// This expression without the conversions around it.
    pub fn bare(&self) -> &Self {
        match &self.kind {
            ExprKind::Convert(inner) | ExprKind::Restricted(_, inner) => inner.bare(),
            _ => self,
        }
    }

    pub fn bare_mut(&mut self) -> &mut Self {
        match self.kind {
            ExprKind::Convert(ref mut inner) | ExprKind::Restricted(_, ref mut inner) => {
                inner.bare_mut()
            }
            _ => self,
        }
    }

    /// Whether this is the variable itself, with no conversion around it.
    pub fn is_local(&self, local: LocalId) -> bool {
        matches!(self.kind, ExprKind::Local(own) if own == local)
    }

    pub fn local(&self) -> Option<LocalId> {
        match self.bare().kind {
            ExprKind::Local(local) => Some(local),
            _ => None,
        }
    }

    pub fn literal(&self) -> Option<&Literal> {
        match &self.bare().kind {
            ExprKind::Literal(literal) => Some(literal),
            _ => None,
        }
    }

    /// Whether this is only a name or a literal, so that evaluating it twice is the same as
    /// evaluating it once.
    pub fn is_plain(&self) -> bool {
        match &self.bare().kind {
            ExprKind::Field(owner, _) => owner.is_plain(),
            ExprKind::Literal(_) | ExprKind::Constant(..) => true,
            ExprKind::Local(_) | ExprKind::This | ExprKind::Static(_) => true,
            _ => false,
        }
    }

    /// This value, after `steps` have run.
    pub fn after(self, steps: Vec<Stmt>) -> Self {
        if steps.is_empty() {
            return self;
        }
        let ty = self.ty.clone();
        ExprKind::After(steps, Box::new(self)).typed(ty)
    }

    /// Whether this may be a string that is made here, and is not a literal.
    pub fn is_computed_text(&self) -> bool {
        let is_read = matches!(
            self.kind,
            ExprKind::Local(_)
                | ExprKind::Field(..)
                | ExprKind::Static(_)
                | ExprKind::Index(..)
                | ExprKind::Call(_)
                | ExprKind::Convert(_)
                | ExprKind::Conditional(..)
        );
        matches!(self.ty.kind, Kind::Text | Kind::Parameter(_))
            && self.literal().is_none()
            && (self.ty.null.is_none() || !is_read)
    }

    pub fn is_this(&self) -> bool {
        matches!(self.bare().kind, ExprKind::This)
    }

    /// The field, if this is `this.field`.
    pub fn own_field(&self) -> Option<FieldId> {
        match &self.bare().kind {
            ExprKind::Field(owner, field) if owner.is_this() => Some(*field),
            _ => None,
        }
    }
}

/// The value that `body` returns, if it does nothing else.
pub fn only_result(body: &[Stmt]) -> Option<&Expr> {
    match body {
        [only] if let StmtKind::Return(value) = &only.kind => value.as_ref(),
        _ => None,
    }
}

/// The statements of `body` that are not comments.
pub fn code_in(body: &[Stmt]) -> impl DoubleEndedIterator<Item = &Stmt> {
    body.iter()
        .filter(|statement| !matches!(statement.kind, StmtKind::Comment(_)))
}

/// Like [`only_result`], for a body that may have comments too.
pub fn only_result_among_comments(body: &[Stmt]) -> Option<&Expr> {
    let mut code = code_in(body);
    let only = code.next().filter(|_| code.next().is_none())?;
    only_result(std::slice::from_ref(only))
}
