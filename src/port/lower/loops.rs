//! Loops, and the jumps out of them.

use super::code::{Binding, at_least, not};
use super::statements::Returns;
use super::values::Shape;
use super::{Lowered, Lowerer};
use crate::port::analysis::effects::Location;
use crate::port::ir::*;

#[derive(Debug, Clone)]
pub struct Target {
    pub label: Label,
    kind: TargetKind,
    is_named: bool,
    /// What a `continue` must do first.
    before_next: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TargetKind {
    Loop,
    /// A block with a label. Inside one, Rust needs a label on every jump.
    Block,
    Match,
}

impl Target {
    pub fn new(label: Label, kind: TargetKind) -> Self {
        Self {
            label,
            kind,
            is_named: false,
            before_next: String::new(),
        }
    }

    fn name(&self) -> String {
        format!(
            "'{}_{}",
            if self.kind == TargetKind::Loop {
                "round"
            } else {
                "block"
            },
            self.label.0
        )
    }
}

impl Lowerer<'_> {
    /// Does `work` inside the jump target `target`. Returns the label that the statement needs,
    /// which may be empty, and the result of `work`.
    pub(super) fn inside<T>(
        &mut self,
        target: Target,
        work: impl FnOnce(&mut Self) -> T,
    ) -> (String, T) {
        self.scope.frame.targets.push(target);
        let result = work(self);
        let target = self.scope.frame.targets.pop().filter(|it| it.is_named);
        (
            target
                .map(|it| format!("{}: ", it.name()))
                .unwrap_or_default(),
            result,
        )
    }

    pub(super) fn jump(&mut self, jump: &StmtKind) -> Lowered {
        let (label, keyword, value) = match jump {
            StmtKind::Break(label) => (*label, "break", String::new()),
            StmtKind::Continue(label) => (*label, "continue", String::new()),
            StmtKind::Yield(label, value) => (*label, "break", format!(" {}", self.owned(value)?)),
            _ => unreachable!("it is a jump"),
        };
        let frame = &mut self.scope.frame;
        let Some(at) = frame.targets.iter().rposition(|it| it.label == label) else {
            return match jump {
                StmtKind::Break(_) | StmtKind::Continue(_) if frame.returns == Returns::Exit => {
                    Ok(format!(
                        "return Ok(java::Exit::Jump({}));",
                        super::attempts::jump_number(jump)
                    ))
                }
                _ => Err(Topic::Try.gap("this jump leaves a `try`")),
            };
        };
        let is_nearest = frame.targets[at + 1..]
            .iter()
            .all(|it| it.kind == TargetKind::Match);
        let target = &mut frame.targets[at];
        let is_named = !is_nearest || target.kind != TargetKind::Loop;
        target.is_named |= is_named;
        let name = if is_named {
            format!(" {}", target.name())
        } else {
            String::new()
        };
        let before = if keyword == "continue" {
            target.before_next.as_str()
        } else {
            ""
        };
        if before.contains("break;") && is_named {
            return Err(Topic::Loops.gap("a `continue` from deep inside a `do` loop is not ported"));
        }
        Ok(format!("{before}\n{keyword}{name}{value};")
            .trim_start()
            .to_owned())
    }

    pub(super) fn labelled_block(&mut self, label: Label, body: &[Stmt]) -> String {
        let (label, body) = self.inside(Target::new(label, TargetKind::Block), |this| {
            this.block(body)
        });
        format!("{label}{{\n{body}\n}}")
    }

    pub(super) fn plain_loop(&mut self, it: &Loop) -> Lowered {
        let mut target = Target::new(it.label, TargetKind::Loop);
        if let Some((counter, range)) = self.range(it)? {
            let name = self.bind(counter, Shape::Place);
            let (label, body) = self.inside(target, |this| this.block(&it.body));
            return Ok(format!("{label}for {name} in {range} {{\n{body}\n}}"));
        }
        let start = it
            .counter
            .as_ref()
            .map(|(local, value)| self.declaration(*local, Some(value)))
            .transpose()?;
        let mut test = "true".to_owned();
        if let Some(condition) = &it.condition {
            self.watch(Part::Expr(condition));
            test = self.owned(condition)?;
        }
        let mut steps = Vec::new();
        for update in &it.updates {
            self.watch(Part::Expr(update));
            steps.push(self.effect(update)?);
        }
        if it.tests_last && test != "true" {
            steps.push(format!("if {} {{\nbreak;\n}}", not(&test)));
        }
        target.before_next = steps.join("\n");
        let (label, body) = self.inside(target, |this| this.block(&it.body));
        steps.retain(|_| !Part::Block(&it.body).never_completes());
        let head = if it.tests_last || test == "true" {
            "loop".to_owned()
        } else {
            format!("while {test}")
        };
        let code = format!(
            "{label}{head} {{\n{}\n}}",
            [body, steps.join("\n")].join("\n").trim()
        );
        Ok(start
            .into_iter()
            .chain([code])
            .collect::<Vec<_>>()
            .join("\n"))
    }

    /// The counter and its range, if the loop counts up or down by one to a limit that its body
    /// cannot change.
    fn range(&mut self, it: &Loop) -> Lowered<Option<(LocalId, String)>> {
        let (Some((counter, start)), Some(condition), [update]) =
            (&it.counter, &it.condition, it.updates.as_slice())
        else {
            return Ok(None);
        };
        let (ExprKind::Binary(test, left, limit), ExprKind::Assign(update)) =
            (&condition.bare().kind, &update.kind)
        else {
            return Ok(None);
        };
        let ExprKind::Binary(step, previous, amount) = &update.value.bare().kind else {
            return Ok(None);
        };
        let (body, bound) = (
            self.footprint(Part::Block(&it.body)),
            self.footprint(Part::Expr(limit)),
        );
        let variable = Location::Variable(*counter);
        let is_integer = start.ty.is(Primitive::Int) || start.ty.is(Primitive::Long);
        let counts = left.local() == Some(*counter)
            && left.ty.is_same(&start.ty)
            && update.target.local() == Some(*counter)
            && matches!(previous.bare().kind, ExprKind::Previous)
            && amount.literal() == Some(&Literal::Integer(1));
        let is_steady = bound.writes.is_empty()
            && bound.reads.is_disjoint(&body.writes)
            && !bound.reads.contains(&variable)
            && !body.writes.contains(&variable);
        if !(is_integer && counts && is_steady) {
            return Ok(None);
        }
        // Rust's `for` keeps any borrow in its range until the loop ends, so those borrows must not
        // clash with the body.
        self.scope
            .hazards
            .extend(bound.reads.iter().filter(|it| body.writes.contains(it)));
        let (from, to) = (
            at_least(Binding::Or, &self.owned(start)?),
            at_least(Binding::Or, &self.owned(limit)?),
        );
        Ok(Some((
            *counter,
            match (step, test) {
                (BinaryOp::Add, BinaryOp::Less) => format!("{from}..{to}"),
                (BinaryOp::Add, BinaryOp::LessOrEqual) => format!("{from}..={to}"),
                (BinaryOp::Subtract, BinaryOp::GreaterOrEqual) if limit.literal().is_some() => {
                    format!("({to}..={from}).rev()")
                }
                _ => return Ok(None),
            },
        )))
    }
}
