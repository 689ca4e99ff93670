//! `switch`, which becomes `match`.

use super::loops::{Target, TargetKind};
use super::statements::Returns;
use super::values::Access;
use super::{Lowered, Lowerer};
use crate::port::ir::*;

impl Lowerer<'_> {
    pub(super) fn switch(&mut self, switch: &Switch, gives_value: bool) -> Lowered {
        self.switch_ending(switch, gives_value, false)
    }

    pub(super) fn switch_ending(
        &mut self,
        switch: &Switch,
        gives_value: bool,
        is_tail: bool,
    ) -> Lowered {
        let subject = self.scrutinee(&switch.subject)?;
        let cases: usize = switch.arms.iter().map(|arm| arm.cases.len()).sum();
        let covers_enum = switch
            .subject
            .ty
            .class()
            .is_some_and(|it| self.world.classes[it].constants.len() == cases);

        let last_yield = |arm: &'_ Arm| matches!(arm.body.last(), Some(Stmt { kind: StmtKind::Yield(it, _), .. }) if gives_value && *it == switch.label);
        let leaves_early = switch.arms.iter().any(|arm| {
            let body = Part::Block(&arm.body[..arm.body.len() - usize::from(last_yield(arm))]);
            body.statements().iter().any(|it| matches!(it, StmtKind::Break(target) | StmtKind::Yield(target, _) if *target == switch.label))
        });
        let is_tail = is_tail
            && !leaves_early
            && switch.is_exhaustive
            && switch
                .arms
                .iter()
                .all(|it| Part::Block(&it.body).never_completes());
        let kind = if leaves_early {
            TargetKind::Block
        } else {
            TargetKind::Match
        };
        let (hazards, is_borrowing) = (self.scope.hazards.clone(), self.scope.is_borrowing);
        let (label, arms) =
            self.inside(Target::new(switch.label, kind), |this| -> Lowered<Vec<_>> {
                let arms = switch
                    .arms
                    .iter()
                    .filter(|arm| !(arm.cases.is_empty() && covers_enum));
                arms.map(|arm| this.arm(arm, last_yield(arm), is_tail))
                    .collect()
            });
        (self.scope.hazards, self.scope.is_borrowing) = (hazards, is_borrowing);
        let rest = if switch.is_exhaustive {
            ""
        } else {
            "\n_ => {}"
        };
        let code = format!("match {subject} {{\n{}{rest}\n}}", arms?.join("\n"));
        Ok(if label.is_empty() {
            code
        } else {
            format!("{label}{{\n{code}\n}}")
        })
    }

    fn arm(&mut self, arm: &Arm, gives_value: bool, is_tail: bool) -> Lowered {
        let mut patterns = Vec::new();
        for case in &arm.cases {
            let is_plain = case.literal().is_some()
                || matches!(case.bare().kind, ExprKind::Constant(..))
                || matches!(case.bare().kind, ExprKind::Static(_))
                    && case.ty.is_same(&case.bare().ty);
            if !is_plain {
                return Err(Topic::Patterns.gap("a pattern must be a literal or a constant"));
            }
            patterns.push(self.eval(case, Access::Read)?.code);
        }
        let pattern = if patterns.is_empty() {
            "_".to_owned()
        } else {
            patterns.join(" | ")
        };
        let body = match arm.body.split_last() {
            Some((
                last @ Stmt {
                    kind: StmtKind::Yield(_, value),
                    ..
                },
                before,
            )) if gives_value => {
                let bindings = self.scope.bindings.clone();
                let before = self.sequence(before, false);
                let (value, _) = self.statement_or_gap(last, |this| this.owned(value));
                self.scope.bindings = bindings;
                format!("{before}\n{value}")
            }
            _ => self.block_ending(
                &arm.body,
                is_tail && self.scope.frame.returns != Returns::This,
            ),
        };
        Ok(format!("{pattern} => {{\n{}\n}}", body.trim()))
    }
}
