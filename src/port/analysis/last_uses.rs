//! Marks each read of a variable after which that variable is never read again. Rust can move the
//! value there, and needs no clone.
//!
//! This is liveness analysis: it goes backwards through a body, and keeps the set of variables that
//! are still to be read.

use std::collections::{BTreeSet, HashMap};

use crate::port::ir::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Variable {
    Local(LocalId),
    /// A field of a test's object. The test owns that object, so it can move the field out.
    Fixture(FieldId),
}

type Live = BTreeSet<Variable>;

#[derive(Default)]
struct Liveness {
    owns_this: bool,
    /// What stays live whatever happens, because a closure or a later step holds on to it.
    pinned: Live,
    after_break: HashMap<Label, Live>,
    after_continue: HashMap<Label, Live>,
}

/// `owns_this` says whether the method is a test that has its object in a variable.
pub fn mark(body: &mut [Stmt], owns_this: bool) {
    let mut liveness = Liveness {
        owns_this: owns_this && Part::Block(body).uses_only_fields_of_this(),
        ..Liveness::default()
    };
    liveness.block(body, &mut Live::new());
}

impl Liveness {
    /// Turns `live` from what is live after the statements into what is live before them.
    fn block(&mut self, statements: &mut [Stmt], live: &mut Live) {
        for statement in statements.iter_mut().rev() {
            self.statement(statement, live);
        }
    }

    fn statement(&mut self, statement: &mut Stmt, live: &mut Live) {
        match &statement.kind {
            StmtKind::Loop(Loop { label, .. }) | StmtKind::ForEach { label, .. } => {
                return self.repeated(*label, statement, live);
            }
            // The body of a `try` becomes a closure, which takes what it moves as soon as it is made.
            StmtKind::Try(java) => {
                let handlers = java
                    .catches
                    .iter()
                    .map(|catch| &catch.body)
                    .chain([&java.finally]);
                live.extend(handlers.flat_map(|body| self.outer_variables(Part::Block(body))));
                live.extend(
                    self.after_break
                        .values()
                        .chain(self.after_continue.values())
                        .flatten(),
                );
                return self.pinning(live.clone(), |this| {
                    let after = live.clone();
                    for part in PartMut::Stmt(statement).children() {
                        live.extend(this.before(part, after.clone()));
                    }
                });
            }
            StmtKind::Return(_) | StmtKind::Throw(_) | StmtKind::Unported(_) => live.clear(),
            StmtKind::Break(label) | StmtKind::Yield(label, _) => {
                live.clone_from(&self.after_break[label])
            }
            StmtKind::Continue(label) => live.clone_from(&self.after_continue[label]),
            StmtKind::Declare(local, _) => _ = live.remove(&Variable::Local(*local)),
            StmtKind::Block(Some(label), _) => _ = self.after_break.insert(*label, live.clone()),
            _ => {}
        }
        match &mut statement.kind {
            StmtKind::If(condition, then, otherwise) => {
                let branches =
                    [then, otherwise].map(|body| self.before(PartMut::Block(body), live.clone()));
                let after = std::mem::replace(live, &branches[0] | &branches[1]);
                self.expression(condition, live);
                self.mark_null_test(condition, &(&after | &branches[1]));
            }
            StmtKind::Switch(switch) => self.switch(switch, live),
            _ => self.operands(PartMut::Stmt(statement).children(), live),
        }
    }

    /// `if let Some(x) = x` may move `x`, unless it is `needed` outside that branch.
    fn mark_null_test(&self, condition: &mut Expr, needed: &Live) {
        match &mut condition.kind {
            ExprKind::Convert(inner) => self.mark_null_test(inner, needed),
            ExprKind::Unary(UnaryOp::Not, test) => {
                let ExprKind::IsNull(tested) = &mut test.kind else {
                    return;
                };
                let is_free =
                    |variable| !needed.contains(&variable) && !self.pinned.contains(&variable);
                tested.is_last_use = self.variable(tested).is_some_and(is_free);
            }
            _ => {}
        }
    }

    /// A loop may run again, so each outer variable that it reads stays live throughout its body.
    fn repeated(&mut self, label: Label, statement: &mut Stmt, live: &mut Live) {
        self.after_break.insert(label, live.clone());
        let (start, rounds): (_, Vec<PartMut>) = match &statement.kind {
            StmtKind::ForEach { item, body, .. } => {
                live.extend(self.outer_variables(Part::Block(body)));
                live.remove(&Variable::Local(*item));
                let mut parts = PartMut::Stmt(statement).children();
                (Some(parts.remove(0)), parts)
            }
            _ => {
                live.extend(self.outer_variables(Part::Stmt(statement)));
                (None, PartMut::Stmt(statement).children())
            }
        };
        self.after_continue.insert(label, live.clone());
        for part in rounds {
            self.before(part, live.clone());
        }
        self.after_break.remove(&label);
        self.after_continue.remove(&label);
        self.operands(start.into_iter().collect(), live);
    }

    fn switch(&mut self, switch: &mut Switch, live: &mut Live) {
        let after = live.clone();
        self.after_break.insert(switch.label, after.clone());
        for arm in &mut switch.arms {
            live.extend(self.before(PartMut::Block(&mut arm.body), after.clone()));
        }
        self.after_break.remove(&switch.label);
        self.expression(&mut switch.subject, live);
    }

    fn expression(&mut self, value: &mut Expr, live: &mut Live) {
        if let Some(variable) = self.variable(value) {
            value.is_last_use = live.insert(variable) && !self.pinned.contains(&variable);
            return;
        }
        if matches!(value.kind, ExprKind::Lambda(_) | ExprKind::AssertThrows(..)) {
            let captured = self.outer_variables(Part::Expr(value));
            live.extend(&captured);
            let body = PartMut::Expr(value).children();
            return self.pinning(captured, |this| this.operands(body, &mut Live::new()));
        }
        match &mut value.kind {
            ExprKind::Assign(Assign { target, value, .. }) => {
                let reads_target = Part::Expr(value)
                    .expressions()
                    .any(|part| matches!(part.kind, ExprKind::Previous));
                match self.variable(target) {
                    Some(variable @ Variable::Local(_)) if !reads_target => {
                        _ = live.remove(&variable)
                    }
                    // Rust evaluates the target after the value.
                    _ => live.extend(self.outer_variables(Part::Expr(target))),
                }
                self.expression(value, live);
            }
            ExprKind::Conditional(condition, then, otherwise) => {
                let branches =
                    [then, otherwise].map(|side| self.before(PartMut::Expr(side), live.clone()));
                *live = &branches[0] | &branches[1];
                self.expression(condition, live);
            }
            ExprKind::Binary(BinaryOp::And | BinaryOp::Or, left, right) => {
                live.extend(self.before(PartMut::Expr(right), live.clone()));
                self.expression(left, live);
            }
            ExprKind::Switch(switch) => self.switch(switch, live),
            // The library takes most arguments by value, so only its receiver stays borrowed.
            ExprKind::Library(call) => {
                let borrowed = call
                    .receiver
                    .iter()
                    .flat_map(|receiver| self.outer_variables(Part::Expr(receiver)));
                self.pinning(borrowed.collect(), |this| {
                    for argument in call.arguments.iter_mut().rev() {
                        this.expression(argument, live);
                    }
                });
                if let Some(receiver) = &mut call.receiver {
                    self.expression(receiver, live);
                }
            }
            _ => self.operands(PartMut::Expr(value).children(), live),
        }
    }

    /// Parts that run in this order. An operand that is an object may still be borrowed while the
    /// later ones are evaluated, so those must not move its variables.
    fn operands(&mut self, mut parts: Vec<PartMut<'_>>, live: &mut Live) {
        while let Some(last) = parts.pop() {
            let borrowed = parts.iter().flat_map(|part| match part {
                PartMut::Expr(value) if value.ty.primitive().is_none() || value.is_plain() => {
                    self.outer_variables(Part::Expr(value))
                }
                _ => Live::new(),
            });
            self.pinning(borrowed.collect(), |this| {
                *live = this.before(last, std::mem::take(live))
            });
        }
    }

    /// What is live before `part`, given what is live after it.
    fn before(&mut self, part: PartMut<'_>, mut live: Live) -> Live {
        match part {
            PartMut::Stmt(statement) => self.statement(statement, &mut live),
            PartMut::Expr(value) => self.expression(value, &mut live),
            PartMut::Block(statements) => self.block(statements, &mut live),
        }
        live
    }

    fn pinning(&mut self, variables: Live, work: impl FnOnce(&mut Self)) {
        let more = &self.pinned | &variables;
        let outer = std::mem::replace(&mut self.pinned, more);
        work(self);
        self.pinned = outer;
    }

    fn variable(&self, value: &Expr) -> Option<Variable> {
        match &value.kind {
            ExprKind::Local(local) => Some(Variable::Local(*local)),
            ExprKind::Field(owner, field) if self.owns_this && owner.is_this() => {
                Some(Variable::Fixture(*field))
            }
            _ => None,
        }
    }

    /// The variables that `part` uses and does not declare.
    fn outer_variables(&self, part: Part<'_>) -> Live {
        let mut used: Live = part
            .expressions()
            .filter_map(|value| self.variable(value))
            .collect();
        for local in part.all().flat_map(Part::declared) {
            used.remove(&Variable::Local(local));
        }
        used
    }
}
