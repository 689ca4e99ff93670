//! `try`. Its body is a closure, and its catches are arms of a `match`.

use super::statements::{Frame, Returns};
use super::{Lowered, Lowerer};
use crate::port::analysis::throws::{Throws, catches};
use crate::port::ir::*;

impl Lowerer<'_> {
    pub(super) fn attempt(&mut self, attempt: &Try) -> Lowered {
        let Try {
            body,
            catches: clauses,
            finally,
        } = attempt;
        if !finally.is_empty() && !clauses.is_empty() {
            // The `finally` must also run after a `catch`, in whatever way that `catch` ends. So
            // the body and the catches become an inner `try`.
            let inner = Try {
                body: body.clone(),
                catches: clauses.clone(),
                finally: Vec::new(),
            };
            let body = vec![Stmt {
                kind: StmtKind::Try(inner),
                origin: self.origin(),
                span: 0..0,
            }];
            return self.attempt(&Try {
                body,
                catches: Vec::new(),
                finally: finally.clone(),
            });
        }
        let mut classes = clauses.iter().flat_map(|it| &it.classes);
        let takes_panics = classes.any(|&it| Throws::catches_panics(self.world, it))
            || !finally.is_empty() && self.facts.throws.any_panic_is_caught(self.world);
        let can_fail = takes_panics
            || !self
                .facts
                .throws
                .escaping(self.world, &self.facts.hierarchy, Part::Block(body))
                .is_empty();
        let jumps = jumps_out_of(body);
        if !can_fail && (finally.is_empty() || jumps.is_empty()) {
            return Ok(format!(
                "{{\n{}\n}}\n{}",
                self.block(body),
                self.block(finally)
            ));
        }

        let mut lines = self.prepare_variables(body)?;
        let outcome = self.scope.names.claim(&["outcome"]);
        lines.push(format!(
            "let {outcome} = {};",
            self.run(body, !jumps.is_empty(), takes_panics)?
        ));
        if !finally.is_empty() {
            lines.push(self.block(finally));
        }
        let mut arms = self.exit_arms(body, &jumps)?;
        let mut left = self.facts.throws.variants.clone();
        for clause in clauses {
            arms.extend(self.scoped(|this| this.catch_arms(clause, &left)));
            let takes = |variant| {
                clause
                    .classes
                    .iter()
                    .any(|&it| catches(self.world, it, variant))
            };
            left.retain(|&variant| !takes(variant));
        }
        if !left.is_empty() {
            let rest = if self.scope.frame.is_fallible {
                self.pass_on("error")
            } else if takes_panics {
                "panic!(\"{error}\")".to_owned()
            } else {
                "unreachable!(\"{error}\")".to_owned()
            };
            arms.push(format!("Err(error) => {rest},"));
        }
        lines.push(format!("match {outcome} {{\n{}\n}}", arms.join("\n")));
        Ok(lines.join("\n"))
    }

    /// Gives a placeholder to each variable that `body` assigns and that has no value yet. The body
    /// becomes a closure, and a closure cannot give an outer variable its first value.
    fn prepare_variables(&mut self, body: &[Stmt]) -> Lowered<Vec<String>> {
        let mut lines = Vec::new();
        for location in self.footprint(Part::Block(body)).writes {
            if let crate::port::analysis::effects::Location::Variable(local) = location
                && self.scope.unassigned.remove(&local)
            {
                let gap = || {
                    Topic::Try.gap(
                        "declare this variable inside the `try`, or let the `try` give its value",
                    )
                };
                let value = self
                    .placeholder(&self.world.locals[local].ty)
                    .ok_or_else(gap)?;
                lines.push(format!("{} = {value};", self.binding(local)?.value.code));
            }
        }
        Ok(lines)
    }

    /// Runs `body` in a closure, and gives the `Result` of that.
    pub(super) fn run(&mut self, body: &[Stmt], has_jumps: bool, takes_panics: bool) -> Lowered {
        let returns = if has_jumps {
            Returns::Exit
        } else {
            Returns::Value
        };
        let outer = std::mem::replace(
            &mut self.scope.frame,
            Frame {
                is_fallible: true,
                returns,
                targets: Vec::new(),
            },
        );
        let code = self.block(body);
        self.scope.frame = outer;
        let end = match (Part::Block(body).never_completes(), has_jumps) {
            (true, _) => "",
            (false, true) => "\nOk(java::Exit::End)",
            (false, false) => "\nOk(())",
        };
        let returned = jumps_out_of(body).into_iter().find_map(|jump| match jump {
            StmtKind::Return(value) => value.as_ref(),
            _ => None,
        });
        let result = match returned {
            Some(value) => format!("java::Exit<{}>", self.ty(&value.ty)),
            None if has_jumps => "java::Exit<()>".to_owned(),
            None => "()".to_owned(),
        };
        let runner = if takes_panics {
            "java::catching(Error::from_panic, "
        } else {
            "java::attempt("
        };
        Ok(format!(
            "{runner}|| -> Result<{result}, Error> {{\n{code}{end}\n}})"
        ))
    }

    /// The arms for the ways in which the body can end without an exception.
    fn exit_arms(&mut self, body: &[Stmt], jumps: &[&StmtKind]) -> Lowered<Vec<String>> {
        let mut arms = Vec::new();
        for jump in jumps {
            let arm = match jump {
                StmtKind::Return(None) => format!(
                    "Ok(java::Exit::Return(())) => {{\n{}\n}}",
                    self.leave(None, false)
                ),
                StmtKind::Return(Some(_)) => format!(
                    "Ok(java::Exit::Return(value)) => {{\n{}\n}}",
                    self.leave(Some("value".to_owned()), false)
                ),
                _ => format!(
                    "Ok(java::Exit::Jump({})) => {{\n{}\n}}",
                    jump_number(jump),
                    self.jump(jump)?
                ),
            };
            if !arms.contains(&arm) {
                arms.push(arm);
            }
        }
        let pattern = if jumps.is_empty() { "Ok(())" } else { "Ok(_)" };
        arms.push(format!(
            "{pattern} => {},",
            if Part::Block(body).never_completes() {
                "unreachable!()"
            } else {
                "{}"
            }
        ));
        Ok(arms)
    }
}

/// A number that distinguishes this jump out of a `try` from the other jumps.
pub fn jump_number(jump: &StmtKind) -> usize {
    match jump {
        StmtKind::Break(label) => label.0 * 2,
        StmtKind::Continue(label) => label.0 * 2 + 1,
        _ => 0,
    }
}

/// The statements of `body` that lead out of it.
fn jumps_out_of(body: &[Stmt]) -> Vec<&StmtKind> {
    let mut statements = Part::Block(body).statements();
    let own = Vec::from_iter(statements.iter().filter_map(|it| match it {
        StmtKind::Loop(Loop { label, .. })
        | StmtKind::ForEach { label, .. }
        | StmtKind::Switch(Switch { label, .. })
        | StmtKind::Block(Some(label), _) => Some(*label),
        _ => None,
    }));
    statements.retain(|it| match it {
        StmtKind::Break(label) | StmtKind::Continue(label) => !own.contains(label),
        other => matches!(other, StmtKind::Return(_)),
    });
    statements
}
