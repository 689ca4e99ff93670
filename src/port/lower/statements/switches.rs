//! `switch`, which becomes `match`.

use super::Position;
use super::jumps::{Target, TargetKind};
use crate::port::ir::*;
use crate::port::lower::expressions::Shape;
use crate::port::lower::scope::Returns;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access, Block, Pattern, Prefix};

impl Function<'_> {
    pub fn switch(&mut self, switch: &Switch, position: Position) -> Lowered {
        let subject = self.subject(&switch.subject)?;
        let cases: usize = switch.arms.iter().map(|arm| arm.cases.len()).sum();
        let covers_enum = (switch.subject.ty.class())
            .is_some_and(|class| self.world.classes[class].constants.len() == cases);

        let leaves = |jump: &StmtKind| match jump {
            StmtKind::Break(label) | StmtKind::Yield(label, _) => *label == switch.label,
            _ => false,
        };
        let leaves_early = switch.arms.iter().any(|arm| {
            let (steps, _) = split_off_value(arm, switch.label);
            Part::Block(steps).statements().into_iter().any(leaves)
        });
        let never_completes = |arm: &Arm| Part::Block(&arm.body).never_completes();
        let position = position.only_if(
            !leaves_early
                && switch.is_exhaustive
                && switch.arms.iter().all(never_completes)
                && self.scope.frame.returns != Returns::This,
        );
        let kind = if leaves_early {
            TargetKind::Block
        } else {
            TargetKind::Match
        };

        let is_unreached = |arm: &&Arm| arm.cases.is_empty() && covers_enum;
        if let Some(default) = switch.arms.iter().find(is_unreached) {
            self.omit(
                Part::Block(&default.body),
                "the other cases take every constant",
            );
        }
        let (hazards, is_borrowing) = (self.scope.hazards.clone(), self.scope.is_borrowing);
        let (label, arms) = self.inside(Target::new(switch.label, kind), |this| {
            let arms = switch.arms.iter();
            arms.filter(|arm| !is_unreached(arm))
                .map(|arm| this.arm(arm, switch.label, position))
                .collect::<Lowered<Vec<_>>>()
        });
        (self.scope.hazards, self.scope.is_borrowing) = (hazards, is_borrowing);

        let mut arms = arms?;
        if !switch.is_exhaustive {
            arms.push(rust::Arm::new(Pattern::Wildcard, rust::block(Block::new())));
        }
        let code = subject.matched(arms);
        Ok(match label {
            Some(_) => rust::Expr::Block(label, code.into_block()),
            None => code,
        })
    }

    /// The subject of a `match`. A string must be a `&str`.
    fn subject(&mut self, subject: &Expr) -> Lowered {
        if !subject.ty.is_text() {
            return self.owned(subject);
        }
        self.text_view(subject)
    }

    /// A string as a `&str`, where Rust would not make one of a `&String` by itself.
    pub fn text_view(&mut self, value: &Expr) -> Lowered {
        let text = self.object(value, Access::Read)?;
        let is_of_string = matches!(text.code, rust::Expr::Prefix(Prefix::Borrow(_), _));
        Ok(match text.shape {
            Shape::View if !is_of_string => text.code,
            _ => text.code.method("as_str", []),
        })
    }

    fn arm(&mut self, arm: &Arm, label: Label, position: Position) -> Lowered<rust::Arm> {
        let cases = arm.cases.iter().map(|case| self.case(case));
        let pattern = match cases.collect::<Lowered<Vec<_>>>()? {
            cases if cases.is_empty() => Pattern::Wildcard,
            cases => Pattern::any_of(cases),
        };
        let body = match split_off_value(arm, label) {
            (steps, Some((last, value))) => {
                let bindings = self.scope.bindings.clone();
                let mut body = self.sequence(steps, Position::Inner);
                let value = self.value_or_gap(last, |this| this.owned(value));
                body.extend(value.map_or_else(|todo| todo, rust::Expr::into_block));
                self.scope.bindings = bindings;
                body
            }
            (steps, None) => self.block_at(steps, position),
        };
        Ok(rust::Arm::new(pattern, rust::block(body)))
    }

    fn case(&mut self, case: &Expr) -> Lowered<Pattern> {
        match self.eval(case, Access::Read)?.code {
            rust::Expr::Literal(literal) => Ok(Pattern::Literal(literal)),
            rust::Expr::Path(constant) => Ok(Pattern::Path(constant)),
            _ => Err(Topic::Patterns.gap("a pattern must be a literal or a constant")),
        }
    }
}

/// The statements of an arm, and apart from them the `yield` at its end, with its value.
fn split_off_value(arm: &Arm, switch: Label) -> (&[Stmt], Option<(&Stmt, &Expr)>) {
    if let Some((last, steps)) = arm.body.split_last()
        && let StmtKind::Yield(label, value) = &last.kind
        && *label == switch
    {
        return (steps, Some((last, value)));
    }
    (&arm.body, None)
}
