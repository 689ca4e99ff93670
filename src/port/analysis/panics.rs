//! Which of the JVM's own exceptions a piece of code can raise. They are panics in Rust, so a `try` has
//! to catch panics only if it can meet one that it takes.

use std::collections::{BTreeSet, HashMap};

use super::call_graph::implied_calls;
use super::call_order::callees;
use super::hierarchy::Hierarchy;
use crate::port::ir::*;
use crate::port::library::Slot;

pub type Raised = BTreeSet<Exception>;

#[derive(Default)]
pub struct Panics {
    by_method: HashMap<MethodId, Raised>,
    /// What any lambda that is kept as an object can raise.
    in_stored: Raised,
    nullable: BTreeSet<NullVar>,
}

impl Panics {
    pub fn new(
        world: &World,
        hierarchy: &Hierarchy,
        call_order: &[MethodId],
        nullable: &HashMap<NullVar, Origin>,
    ) -> Self {
        let mut panics = Self {
            nullable: nullable.keys().copied().collect(),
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
                has_grown |= panics
                    .by_method
                    .insert(id, found.clone())
                    .unwrap_or_default()
                    != found;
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

    fn raised_by_library(
        &self,
        world: &World,
        LibraryCall {
            row,
            subject,
            arguments,
            ..
        }: &LibraryCall,
    ) -> Vec<&'static str> {
        let takes_a_position = row
            .parameters
            .iter()
            .any(|slot| matches!(slot, Slot::Position | Slot::Is(Primitive::Int)));
        let reads_null_digits = row.parameters == [Slot::MaybeText]
            && row.failure().is_none()
            && self.may_hold_null(&arguments[0].bare().ty);
        let is_restricted = subject
            .group()
            .is_some_and(|group| world.flows.facts(group).is_restricted);
        let can_run_out = matches!(subject.lib(), Some(Lib::Input | Lib::Iterator));
        let cases = [
            ("ArithmeticException", row.rust.contains("java::floor_")),
            ("ArrayIndexOutOfBoundsException", takes_a_position),
            ("DateTimeException", row.rust.contains("java::date")),
            (
                "EmptyStackException",
                row.rust.contains("EmptyStackException"),
            ),
            (
                "IllegalArgumentException",
                row.rust.contains("with_constant_name"),
            ),
            ("InputMismatchException", row.rust.contains("next_number")),
            (
                "NoSuchElementException",
                can_run_out || row.rust.contains("NoSuchElementException"),
            ),
            (
                "NumberFormatException",
                reads_null_digits || row.rust.contains("java::parse"),
            ),
            ("StringIndexOutOfBoundsException", takes_a_position),
            ("UnsupportedOperationException", is_restricted),
        ];
        cases
            .into_iter()
            .filter_map(|(name, is_possible)| is_possible.then_some(name))
            .collect()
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
