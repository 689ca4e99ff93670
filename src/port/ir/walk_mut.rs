//! Visiting the statements and expressions inside a piece of code, in order to change them.

use super::{Expr, ExprKind, Kind, Part, Piece, Stmt, StmtKind, Switch, Ty, World};

/// Like [`Part`], but it can be changed.
pub enum PartMut<'a> {
    Stmt(&'a mut Stmt),
    Expr(&'a mut Expr),
    Block(&'a mut Vec<Stmt>),
}

impl<'a> PartMut<'a> {
    /// The parts directly inside this one, in the order in which they run.
    pub fn children(self) -> Vec<Self> {
        match self {
            Self::Block(statements) => statements.iter_mut().map(Self::Stmt).collect(),
            Self::Stmt(statement) => children_of_statement(&mut statement.kind),
            Self::Expr(expression) => children_of_expression(&mut expression.kind),
        }
    }

    /// Calls `change` on every part, and on the inner parts before the outer ones.
    pub fn change_all(mut self, change: &mut impl FnMut(PartMut<'_>)) {
        for child in self.reborrow().children() {
            child.change_all(change);
        }
        change(self);
    }

    /// Like [`Self::change_all`], but only for the expressions.
    pub fn change_expressions(self, mut change: impl FnMut(&mut Expr)) {
        self.change_all(&mut |part| {
            if let PartMut::Expr(value) = part {
                change(value);
            }
        });
    }

    pub fn as_part(&self) -> Part<'_> {
        match self {
            Self::Stmt(statement) => Part::Stmt(statement),
            Self::Expr(expression) => Part::Expr(expression),
            Self::Block(statements) => Part::Block(statements),
        }
    }

    pub fn reborrow(&mut self) -> PartMut<'_> {
        match self {
            Self::Stmt(statement) => PartMut::Stmt(statement),
            Self::Expr(expression) => PartMut::Expr(expression),
            Self::Block(statements) => PartMut::Block(statements),
        }
    }
}

fn children_of_statement(kind: &mut StmtKind) -> Vec<PartMut<'_>> {
    use PartMut::{Block, Expr};
    match kind {
        StmtKind::Comment(_) | StmtKind::Break(_) | StmtKind::Continue(_) => Vec::new(),
        StmtKind::Unported(_) => Vec::new(),
        StmtKind::Expr(value) | StmtKind::Yield(_, value) | StmtKind::Throw(value) => {
            vec![Expr(value)]
        }
        StmtKind::Declare(_, value) | StmtKind::Return(value) => {
            value.iter_mut().map(Expr).collect()
        }
        StmtKind::Block(_, body) => vec![Block(body)],
        StmtKind::If(condition, then, otherwise) => {
            vec![Expr(condition), Block(then), Block(otherwise)]
        }
        StmtKind::Loop(java) => {
            let start = java.counter.iter_mut().map(|(_, start)| start);
            let head = start.chain(&mut java.condition).map(Expr);
            let updates = java.updates.iter_mut().map(Expr);
            head.chain([Block(&mut java.body)]).chain(updates).collect()
        }
        StmtKind::ForEach { items, body, .. } => vec![Expr(items), Block(body)],
        StmtKind::Switch(switch) => children_of_switch(switch),
        StmtKind::Try(java) => {
            let catches = java.catches.iter_mut().map(|catch| &mut catch.body);
            let blocks = [&mut java.body].into_iter().chain(catches);
            blocks.chain([&mut java.finally]).map(Block).collect()
        }
        StmtKind::Construct(_, arguments) => arguments.iter_mut().map(Expr).collect(),
    }
}

fn children_of_switch(switch: &mut Switch) -> Vec<PartMut<'_>> {
    let arms = switch
        .arms
        .iter_mut()
        .map(|arm| PartMut::Block(&mut arm.body));
    [PartMut::Expr(&mut switch.subject)]
        .into_iter()
        .chain(arms)
        .collect()
}

fn children_of_expression(kind: &mut ExprKind) -> Vec<PartMut<'_>> {
    use ExprKind::*;
    let expressions: Vec<&mut Expr> = match kind {
        Literal(_) | Local(_) | This | Static(_) | Constant(..) => Vec::new(),
        Previous | Spilled(_) | Unported(_) => Vec::new(),
        Field(inner, _) | Unary(_, inner) | IsNull(inner) | Convert(inner) => vec![inner],
        InstanceOf(inner, ..) | Assert(inner, _) | Stored(inner) | Downcast(inner) => vec![inner],
        IsException(inner, _) | Restricted(_, inner) | Unused(inner) => vec![inner],
        ClassName(inner) | IdentityHash(inner) | ShallowCopy(inner) | NewException(_, inner) => {
            vec![inner]
        }
        After(steps, value) => return vec![PartMut::Block(steps), PartMut::Expr(value)],
        Index(a, b) | Binary(_, a, b) | Equals(a, b) | Same(a, b) | SameClass(a, b) => vec![a, b],
        Compare(a, b) | ThenCompare(a, b) => vec![a, b],
        Call(super::Call {
            receiver,
            arguments,
            ..
        })
        | Library(super::LibraryCall {
            receiver,
            arguments,
            ..
        }) => receiver
            .as_deref_mut()
            .into_iter()
            .chain(arguments)
            .collect(),
        New(_, all) | NewArray(all) | Items(all) => all.iter_mut().collect(),
        Format(pieces) | Print { pieces, .. } => {
            pieces.iter_mut().filter_map(Piece::value_mut).collect()
        }
        Assign(assignment) => vec![&mut assignment.target, &mut assignment.value],
        Conditional(a, b, c) => vec![a, b, c],
        Switch(switch) => return children_of_switch(switch),
        Lambda(lambda) => return vec![PartMut::Block(&mut lambda.body)],
        AssertThrows(_, body) => return vec![PartMut::Block(body)],
    };
    expressions.into_iter().map(PartMut::Expr).collect()
}

impl Piece {
    fn value_mut(&mut self) -> Option<&mut Expr> {
        match self {
            Self::Value(value, _) => Some(value),
            Self::Text(_) => None,
        }
    }
}

impl World {
    /// Calls `change` on every type in the program, and on each type inside one.
    pub fn change_types(&mut self, change: impl Fn(&mut Ty)) {
        let change = |ty: &mut Ty| ty.change_parts(&change);
        let mut bodies = Vec::new();
        self.fields
            .values_mut()
            .for_each(|field| change(&mut field.ty));
        self.locals
            .values_mut()
            .for_each(|local| change(&mut local.ty));
        for method in self.methods.values_mut() {
            change(&mut method.result);
            method.declared_result.iter_mut().for_each(change);
            bodies.push(&mut method.body);
        }
        for class in self.classes.values_mut() {
            class
                .supertypes
                .iter_mut()
                .flat_map(|(_, arguments)| arguments)
                .for_each(change);
            class
                .library_interfaces
                .iter_mut()
                .for_each(|(_, ty)| change(ty));
            bodies.extend(
                class
                    .sugar
                    .static_blocks
                    .iter_mut()
                    .map(|block| &mut block.body),
            );
        }
        for body in bodies {
            PartMut::Block(body).change_expressions(|value| {
                change(&mut value.ty);
                match &mut value.kind {
                    ExprKind::Library(call) => change(&mut call.subject),
                    ExprKind::Lambda(lambda) => change(&mut lambda.result),
                    _ => {}
                }
            });
        }
    }
}

impl Ty {
    fn change_parts(&mut self, change: &impl Fn(&mut Self)) {
        change(self);
        if let Kind::Class(_, arguments) | Kind::Library(_, arguments, _) = &mut self.kind {
            arguments
                .iter_mut()
                .for_each(|argument| argument.change_parts(change));
        }
    }
}
