//! `try`. Its body is a closure, and its catches are arms of a `match`.

use super::Position;
use super::catches::NEVER_CAUGHT;
use crate::port::analysis::effects::Location;

use crate::port::ir::*;
use crate::port::lower::scope::{Frame, Returns};
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Block, Closure, Macro, Pattern, Type};

impl Function<'_> {
    pub(super) fn try_statement(&mut self, java: &Try) -> Lowered<Block> {
        let Try {
            body,
            catches,
            finally,
        } = java;
        if !finally.is_empty() && !catches.is_empty() {
            return self.try_statement(&with_catches_inside(java, self.origin));
        }
        let (throws, hierarchy) = (&self.facts.throws, &self.facts.hierarchy);
        let caught = if finally.is_empty() {
            java.classes()
        } else {
            throws.from_panics.iter().copied().collect()
        };
        let takes_panics = self.facts.catches_panics(&caught, body);
        let escaping = throws.escaping(self.world, hierarchy, Part::Block(body));
        let jumps = jumps_out_of(body);
        if !takes_panics && escaping.is_empty() && (finally.is_empty() || jumps.is_empty()) {
            for catch in catches {
                self.omit(Part::Block(&catch.body), NEVER_CAUGHT);
            }
            let mut block = rust::block(self.block(body)).into_block();
            block.extend(self.block(finally));
            return Ok(block);
        }

        let (mut block, outcome, mut arms) = match self.only_call(body) {
            Some(call) if !takes_panics && finally.is_empty() => {
                let (before, result, success) = self.scoped(|this| this.around_call(body, call))?;
                (before, result, vec![success])
            }
            _ => {
                let mut block = self.prepare_variables(body)?;
                let outcome = self.scope.names.claim(&["outcome"]);
                let attempt = self.attempt(body, takes_panics);
                block.push(rust::Stmt::bind(Pattern::variable(&outcome), attempt));
                block.extend(self.block(finally));
                (
                    block,
                    rust::variable(&outcome),
                    self.exit_arms(body, &jumps)?,
                )
            }
        };
        let possible = throws.possible_variants(self.world, hierarchy, body);
        let mut left = possible.clone();
        for catch in catches {
            arms.extend(self.scoped(|this| this.catch_arms(catch, &left)));
            left.retain(|&variant| !self.is_caught(variant, &catch.classes));
        }
        // rustc does not know which variants are impossible here.
        let is_uncaught = |&variant: &Exception| !self.is_caught(variant, &java.classes());
        let is_complete = arms.last().is_some_and(takes_any_error)
            || left.is_empty()
                && throws
                    .variants
                    .iter()
                    .all(|variant| !is_uncaught(variant) && possible.contains(variant));
        if !is_complete {
            arms.push(self.uncaught_arm(
                takes_panics,
                !left.is_empty(),
                escaping.iter().any(is_uncaught),
            ));
        }
        block.push(outcome.matched(arms).without_semicolon());
        // What the body declares before its call must not hide a later variable.
        let declares = body
            .iter()
            .any(|statement| matches!(statement.kind, StmtKind::Declare(..)));
        Ok(if declares && block.len() > 1 {
            rust::block(block).into_block()
        } else {
            block
        })
    }

    /// Gives a placeholder to each variable that `body` assigns and that has no value yet. The body
    /// becomes a closure, and a closure cannot give an outer variable its first value.
    fn prepare_variables(&mut self, body: &[Stmt]) -> Lowered<Block> {
        let advice = "declare this variable inside the `try`, or let the `try` give its value";
        let mut block = Block::new();
        for location in self.facts.footprint(Part::Block(body)).writes {
            if let Location::Variable(local) = location
                && self.scope.unassigned.remove(&local)
            {
                let value = self.context.placeholder(&self.world.locals[local].ty);
                let value = value.ok_or_else(|| Topic::Try.gap(advice))?;
                block.push(self.binding(local)?.code().assign(value).with_semicolon());
            }
        }
        Ok(block)
    }

    /// Runs `body` in a closure, and gives the `Result` of that.
    pub(super) fn attempt(&mut self, body: &[Stmt], takes_panics: bool) -> rust::Expr {
        let jumps = jumps_out_of(body);
        let (returns, end, result) = if jumps.is_empty() {
            (Returns::Value, rust::Expr::UNIT, Type::UNIT)
        } else {
            let returned = jumps.iter().find_map(|jump| match jump {
                StmtKind::Return(Some(value)) => Some(self.context.ty(&value.ty)),
                _ => None,
            });
            let exit = returned.unwrap_or(Type::UNIT).inside("java::Exit");
            (Returns::Exit, rust::path("java::Exit::End"), exit)
        };
        let frame = Frame {
            is_fallible: true,
            returns,
            targets: Vec::new(),
        };
        let outer = std::mem::replace(&mut self.scope.frame, frame);
        let was_watched = self.scope.is_watched;
        self.scope.is_watched |= takes_panics;
        let mut block = self.block(body);
        (self.scope.frame, self.scope.is_watched) = (outer, was_watched);
        if !Part::Block(body).never_completes() {
            block.push(end.inside("Ok").without_semicolon());
        }
        let closure = rust::Expr::Closure(Box::new(Closure {
            is_move: false,
            parameters: Vec::new(),
            result: Some(result.or_error()),
            body: rust::block(block),
        }));
        if takes_panics {
            rust::call("java::catching", [rust::path("Error::from_panic"), closure])
        } else {
            closure.inside("java::attempt")
        }
    }

    /// The arms for the ways in which the body can end without an exception.
    fn exit_arms(&mut self, body: &[Stmt], jumps: &[&StmtKind]) -> Lowered<Vec<rust::Arm>> {
        let mut arms: Vec<rust::Arm> = Vec::new();
        for jump in jumps {
            let (exit, block) = match jump {
                StmtKind::Return(None) => (
                    Pattern::UNIT.inside("java::Exit::Return"),
                    self.leave(None, Position::Inner),
                ),
                StmtKind::Return(Some(_)) => (
                    Pattern::variable("value").inside("java::Exit::Return"),
                    self.leave(Some(rust::variable("value")), Position::Inner),
                ),
                _ => {
                    let number = Pattern::Literal(rust::Literal::Integer(jump_number(jump)));
                    (number.inside("java::Exit::Jump"), self.jump(jump)?)
                }
            };
            let arm = rust::Arm::new(exit.inside("Ok"), rust::block(block));
            if !arms.contains(&arm) {
                arms.push(arm);
            }
        }
        let end = if jumps.is_empty() {
            Pattern::UNIT
        } else {
            Pattern::Wildcard
        };
        let rest = if Part::Block(body).never_completes() {
            Macro::Unreachable.of([])
        } else {
            rust::block(Block::new())
        };
        arms.push(rust::Arm::new(end.inside("Ok"), rest));
        Ok(arms)
    }

    /// The arm for the exceptions that no `catch` takes.
    fn uncaught_arm(&self, takes_panics: bool, is_possible: bool, is_returned: bool) -> rust::Arm {
        let error = rust::variable("error");
        // An exception that came as a panic must go on as one, because no caller expects it as an `Err`.
        let body = if is_possible && takes_panics && !is_returned {
            error.inside("java::raise")
        } else if is_possible {
            self.pass_on(error)
        } else {
            Macro::Unreachable.of([error.into()])
        };
        rust::Arm::new(Pattern::variable("error").inside("Err"), body)
    }
}

fn takes_any_error(arm: &rust::Arm) -> bool {
    matches!(&arm.pattern, Pattern::Variant(path, inner)
        if path.is("Err") && matches!(inner[..], [Pattern::Variable { .. }]))
}

/// The `finally` must also run after a `catch`, in whatever way that `catch` ends. So the body and
/// the catches become an inner `try`.
fn with_catches_inside(java: &Try, origin: Origin) -> Try {
    let mut inner = java.clone();
    let finally = std::mem::take(&mut inner.finally);
    let inner = Stmt {
        kind: StmtKind::Try(inner),
        origin,
        span: 0..0,
    };
    Try {
        body: vec![inner],
        catches: Vec::new(),
        finally,
    }
}

/// A number that distinguishes this jump out of a `try` from the other jumps.
pub fn jump_number(jump: &StmtKind) -> i64 {
    match jump {
        StmtKind::Break(label) => label.0 as i64 * 2,
        StmtKind::Continue(label) => label.0 as i64 * 2 + 1,
        _ => 0,
    }
}

/// The statements of `body` that lead out of it.
fn jumps_out_of(body: &[Stmt]) -> Vec<&StmtKind> {
    let label_of = |statement: &&StmtKind| match statement {
        StmtKind::Loop(Loop { label, .. })
        | StmtKind::ForEach { label, .. }
        | StmtKind::Switch(Switch { label, .. })
        | StmtKind::Block(Some(label), _) => Some(*label),
        _ => None,
    };
    let mut statements = Part::Block(body).statements();
    let own: Vec<Label> = statements.iter().filter_map(label_of).collect();
    statements.retain(|statement| match statement {
        StmtKind::Break(label) | StmtKind::Continue(label) => !own.contains(label),
        other => matches!(other, StmtKind::Return(_)),
    });
    statements
}
