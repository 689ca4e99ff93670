//! `while`, `do`, and `for` with its three parts.

use super::jumps::{Target, TargetKind, leave_loop};
use crate::port::analysis::effects::Location;
use crate::port::ir::*;
use crate::port::lower::expressions::Shape;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Block, LoopHead, Pattern};

/// A loop that counts by one to a limit.
struct Count<'a> {
    counter: LocalId,
    start: &'a Expr,
    limit: &'a Expr,
    direction: Direction,
}

enum Direction {
    UpToBefore,
    UpThrough,
    DownThrough,
}

impl Function<'_> {
    pub(super) fn plain_loop(&mut self, java: &Loop) -> Lowered<Block> {
        let mut target = Target::new(java.label, TargetKind::Loop);
        if let Some(count) = Count::of(java).filter(|count| self.is_steady(count, &java.body)) {
            let range = self.range(&count)?;
            let counter = Pattern::variable(&self.bind(count.counter, Shape::Place).name);
            let (label, body) = self.inside(target, |this| this.block(&java.body));
            let head = Box::new(LoopHead::For(counter, range));
            return Ok(rust::Expr::Loop(label, head, body).into_block());
        }

        let mut block = Block::new();
        if let Some((counter, start)) = &java.counter {
            block.push(self.declaration(*counter, Some(start))?);
        }
        let mut test = rust::boolean(true);
        if let Some(condition) = &java.condition {
            self.watch(Part::Expr(condition));
            test = self.owned(condition)?;
        }
        for update in &java.updates {
            self.watch(Part::Expr(update));
            target.before_next.extend(self.effect(update)?);
        }
        let head = if test.as_boolean() == Some(true) {
            LoopHead::Forever
        } else if java.tests_last {
            let check = rust::only_if(test.negated(), leave_loop());
            target.before_next.push(check.without_semicolon());
            target.tests_last = true;
            LoopHead::Forever
        } else {
            LoopHead::While(test)
        };

        let before_next = target.before_next.clone();
        let (label, mut body) = self.inside(target, |this| this.block(&java.body));
        if !Part::Block(&java.body).never_completes() {
            body.extend(before_next);
        }
        block.push(rust::Expr::Loop(label, Box::new(head), body).without_semicolon());
        Ok(block)
    }

    /// Whether `body` changes neither the counter nor the limit.
    fn is_steady(&self, count: &Count<'_>, body: &[Stmt]) -> bool {
        let changed = self.facts.footprint(Part::Block(body)).writes;
        let limit = self.facts.footprint(Part::Expr(count.limit));
        let counter = Location::Variable(count.counter);
        limit.writes.is_empty()
            && limit.reads.is_disjoint(&changed)
            && !limit.reads.contains(&counter)
            && !changed.contains(&counter)
    }

    fn range(&mut self, count: &Count<'_>) -> Lowered {
        let (start, limit) = (self.owned(count.start)?, self.owned(count.limit)?);
        Ok(match count.direction {
            Direction::UpToBefore => rust::range(Some(start), Some(limit)),
            Direction::UpThrough => rust::inclusive_range(start, limit),
            Direction::DownThrough => rust::inclusive_range(limit, start).method("rev", []),
        })
    }
}

impl<'a> Count<'a> {
    fn of(java: &'a Loop) -> Option<Self> {
        let (Some((counter, start)), Some(condition), [update]) =
            (&java.counter, &java.condition, java.updates.as_slice())
        else {
            return None;
        };
        let (ExprKind::Binary(test, tested, limit), ExprKind::Assign(update)) =
            (&condition.bare().kind, &update.kind)
        else {
            return None;
        };
        let ExprKind::Binary(step, previous, amount) = &update.value.bare().kind else {
            return None;
        };
        let direction = match (step, test) {
            (BinaryOp::Add, BinaryOp::Less) => Direction::UpToBefore,
            (BinaryOp::Add, BinaryOp::LessOrEqual) => Direction::UpThrough,
            // A reversed range evaluates its limit first, so that must be a literal.
            (BinaryOp::Subtract, BinaryOp::GreaterOrEqual) if limit.literal().is_some() => {
                Direction::DownThrough
            }
            _ => return None,
        };
        let counts = (start.ty.is(Primitive::Int) || start.ty.is(Primitive::Long))
            && tested.local() == Some(*counter)
            && tested.ty.is_same(&start.ty)
            && update.target.local() == Some(*counter)
            && matches!(previous.bare().kind, ExprKind::Previous)
            && amount.literal() == Some(&Literal::Integer(1));
        counts.then_some(Self {
            counter: *counter,
            start,
            limit,
            direction,
        })
    }
}
