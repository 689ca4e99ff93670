//! `break`, `continue` and `yield`, and the labels that they need.

use super::try_blocks::jump_number;
use crate::port::ir::*;
use crate::port::lower::scope::Returns;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Block};

/// A statement that a jump can leave.
#[derive(Debug, Clone)]
pub struct Target {
    label: Label,
    kind: TargetKind,
    is_named: bool,
    /// What a `continue` must do first.
    pub before_next: Block,
    /// Whether that includes the test of a `do` loop, which may `break`.
    pub tests_last: bool,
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
            before_next: Block::new(),
            tests_last: false,
        }
    }

    fn name(&self) -> rust::Label {
        rust::Label(match self.kind {
            TargetKind::Loop => format!("round_{}", self.label.0),
            TargetKind::Block | TargetKind::Match => format!("block_{}", self.label.0),
        })
    }
}

impl Function<'_> {
    /// Does `work` inside the jump target `target`. Returns the label that the statement needs, if
    /// any, and the result of `work`.
    pub(super) fn inside<T>(
        &mut self,
        target: Target,
        work: impl FnOnce(&mut Self) -> T,
    ) -> (Option<rust::Label>, T) {
        self.scope.frame.targets.push(target);
        let result = work(self);
        let target = self.scope.frame.targets.pop();
        let named = target.filter(|target| target.is_named);
        (named.as_ref().map(Target::name), result)
    }

    pub(super) fn labelled_block(&mut self, label: Label, body: &[Stmt]) -> rust::Expr {
        let target = Target::new(label, TargetKind::Block);
        let (label, body) = self.inside(target, |this| this.block(body));
        rust::Expr::Block(label, body)
    }

    pub(super) fn jump(&mut self, jump: &StmtKind) -> Lowered<Block> {
        let (label, value) = match jump {
            StmtKind::Break(label) | StmtKind::Continue(label) => (*label, None),
            StmtKind::Yield(label, value) => (*label, Some(Box::new(self.owned(value)?))),
            _ => unreachable!("it is a jump"),
        };
        let frame = &mut self.scope.frame;
        let Some(depth) = frame
            .targets
            .iter()
            .rposition(|target| target.label == label)
        else {
            if value.is_some() || frame.returns != Returns::Exit {
                return Err(Topic::Try.gap("this jump leaves a `try`"));
            }
            let exit = rust::integer(jump_number(jump)).inside("java::Exit::Jump");
            return Ok(vec![exit.inside("Ok").returned().with_semicolon()]);
        };
        let mut crossed = frame.targets[depth + 1..].iter();
        let is_nearest = crossed.all(|target| target.kind == TargetKind::Match);
        let target = &mut frame.targets[depth];
        let name = (!is_nearest || target.kind != TargetKind::Loop).then(|| target.name());
        target.is_named |= name.is_some();

        if !matches!(jump, StmtKind::Continue(_)) {
            return Ok(vec![rust::Expr::Break(name, value).with_semicolon()]);
        }
        if target.tests_last && name.is_some() {
            return Err(Topic::Loops.gap("a `continue` from deep inside a `do` loop is not ported"));
        }
        let mut block = target.before_next.clone();
        block.push(rust::Expr::Continue(name).with_semicolon());
        Ok(block)
    }
}

/// `{ break; }`
pub fn leave_loop() -> Block {
    vec![rust::Expr::Break(None, None).with_semicolon()]
}
