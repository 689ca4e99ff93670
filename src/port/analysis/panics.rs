//! Which of the JVM's own exceptions a piece of code can raise. They are panics in Rust, so a `try`
//! has to catch panics only if its body can raise one that its `catch` clauses match.

use std::collections::{BTreeSet, HashMap};

use super::call_graph::implied_calls;
use super::call_order::callees;
use super::hierarchy::Hierarchy;
use crate::port::ir::*;

pub type Raised = BTreeSet<Exception>;

#[derive(Default)]
pub struct Panics {
    by_method: HashMap<MethodId, Raised>,
    /// What any lambda that is kept as an object can raise.
    in_stored: Raised,
    /// All that is turned into a panic anywhere.
    pub in_lambdas: Raised,
    nullable: BTreeSet<NullVar>,
}

impl Panics {
    /// `raised` has the exceptions that each method turns into panics, because they cannot be returned.
    pub fn new(
        world: &World,
        hierarchy: &Hierarchy,
        call_order: &[MethodId],
        nullable: &HashMap<NullVar, Origin>,
        raised: HashMap<MethodId, Raised>,
    ) -> Self {
        let mut panics = Self {
            nullable: nullable.keys().copied().collect(),
            in_lambdas: raised.values().flatten().copied().collect(),
            by_method: raised,
            ..Self::default()
        };
        let lambdas: Vec<&Expr> = world
            .expressions()
            .filter(|value| matches!(value.kind, ExprKind::Stored(_)))
            .collect();
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for &id in call_order {
                let found = panics.of(world, hierarchy, Part::Block(&world.methods[id].body));
                let known = panics.by_method.entry(id).or_default();
                has_grown |= !found.is_subset(known);
                known.extend(found);
            }
            let found: Raised = lambdas
                .iter()
                .flat_map(|lambda| panics.of(world, hierarchy, Part::Expr(lambda)))
                .collect();
            has_grown |= found != panics.in_stored;
            panics.in_stored = found;
        }
        panics
    }

    pub fn of(&self, world: &World, hierarchy: &Hierarchy, code: Part<'_>) -> Raised {
        let mut raised = Raised::new();
        for part in code.all() {
            let mut called = callees(part, hierarchy);
            called.extend(implied_calls(world, hierarchy, part));
            if let Part::Expr(value) = part {
                raised.extend(
                    self.raised_by(world, value)
                        .into_iter()
                        .map(Exception::Library),
                );
                let is_function = matches!(value.ty.lib(), Some(Lib::Function | Lib::Iterator));
                if is_function
                    || called
                        .iter()
                        .any(|&method| world.methods[method].is_abstract)
                {
                    raised.extend(&self.in_stored);
                }
                if matches!(&value.kind, ExprKind::Lambda(lambda) if can_throw(&lambda.body)) {
                    raised.extend(&self.in_lambdas);
                }
                if let ExprKind::Static(field) = value.kind {
                    called.extend(world.fields[field].source);
                }
            }
            raised.extend(
                called
                    .iter()
                    .filter_map(|method| self.by_method.get(method))
                    .flatten(),
            );
        }
        raised
    }

    /// What `value` itself can raise, apart from its parts and what it calls.
    fn raised_by(&self, world: &World, value: &Expr) -> Vec<&'static str> {
        let mut raised = match &value.kind {
            ExprKind::Index(..) => vec!["ArrayIndexOutOfBoundsException"],
            ExprKind::Downcast(_) => vec!["ClassCastException"],
            ExprKind::NewArray(lengths)
                if lengths.iter().any(|length| {
                    length.literal().is_none()
                        || matches!(length.literal(), Some(Literal::Integer(..0)))
                }) =>
            {
                vec!["NegativeArraySizeException"]
            }
            ExprKind::Assert(..) | ExprKind::AssertThrows(..) => vec!["AssertionError"],
            ExprKind::Binary(BinaryOp::Divide | BinaryOp::Remainder, _, divisor)
                if may_divide_by_zero(value, divisor) =>
            {
                vec!["ArithmeticException"]
            }
            ExprKind::Library(call) => self.raised_by_library(world, call),
            _ => Vec::new(),
        };
        if self.may_hold_null(&value.ty) {
            raised.push("NullPointerException");
        }
        raised
    }

    fn raised_by_library(&self, world: &World, call: &LibraryCall) -> Vec<&'static str> {
        let LibraryCall { row, subject, .. } = call;
        let is_restricted = subject
            .group()
            .is_some_and(|group| world.flows.facts(group).is_restricted);
        let mut raised: Vec<&'static str> = row.panics().collect();
        raised.extend((is_restricted && row.changes()).then_some("UnsupportedOperationException"));
        raised
    }

    fn may_hold_null(&self, ty: &Ty) -> bool {
        ty.null.is_some_and(|var| self.nullable.contains(&var))
            || ty
                .arguments()
                .iter()
                .any(|argument| self.may_hold_null(argument))
    }
}

pub fn may_divide_by_zero(quotient: &Expr, divisor: &Expr) -> bool {
    !matches!(divisor.literal(), Some(Literal::Integer(1..)))
        && !quotient.ty.primitive().is_some_and(Primitive::is_floating)
}

fn can_throw(body: &[Stmt]) -> bool {
    Part::Block(body).all().any(|part| match part {
        Part::Stmt(statement) => matches!(statement.kind, StmtKind::Throw(_)),
        Part::Expr(value) => match &value.kind {
            ExprKind::Library(call) => call.row.failure().is_some(),
            kind => matches!(kind, ExprKind::Call(_) | ExprKind::New(..)),
        },
        Part::Block(_) => false,
    })
}
