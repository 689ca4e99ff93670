//! Moving a part of an expression into a variable, so that it is evaluated earlier.

use super::{Shape, Val};
use crate::port::analysis::call_graph::inspected;
use crate::port::analysis::effects::Location;
use crate::port::analysis::ownership::{Access, Form};
use crate::port::ir::*;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Block, Pattern, Prefix};

/// The receiver of a call, and its Rust.
pub struct Receiver<'a> {
    pub java: &'a Expr,
    pub code: &'a rust::Expr,
    /// Whether its borrow starts before the arguments are evaluated.
    pub is_lent_first: bool,
}

/// An argument of a call, and its Rust.
pub struct Argument<'a> {
    pub java: &'a Expr,
    pub code: rust::Expr,
    pub is_lent: bool,
    /// What to call a variable that holds it.
    pub name: &'a str,
}

impl Function<'_> {
    /// Evaluates `value` now, into a new variable that is declared in `setup`.
    pub fn spill(&mut self, value: &Expr, name: &str, setup: &mut Block) -> Lowered<Expr> {
        let (code, name) = (self.exact(value)?, self.scope.names.claim_variable(name));
        let pattern = Pattern::mutable_if(self.plan.form(&value.ty) == Form::Owned, &name);
        setup.push(rust::Stmt::bind(pattern, code));
        Ok(self.stand_in(Shape::Place.of(rust::variable(&name)), &value.ty))
    }

    /// A Java expression of the type `ty` whose Rust is `value`.
    pub fn stand_in(&mut self, value: Val, ty: &Ty) -> Expr {
        self.scope.spilled.push(value);
        ExprKind::Spilled(self.scope.spilled.len() - 1).typed(ty.clone())
    }

    /// If a call failed because its receiver must be evaluated before its arguments, this stores the
    /// receiver in a variable. The call can then be lowered again, with that variable.
    pub fn receiver_first(
        &mut self,
        call: &Lowered<Val>,
        receiver: &Expr,
        setup: &mut Block,
    ) -> Lowered<Option<Expr>> {
        match call {
            Err(gap) if *gap == receiver_too_late() => {
                self.spill(receiver, "receiver", setup).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Moves arguments into variables if they could not be evaluated while the `receiver` is borrowed.
    pub fn hoisted(
        &mut self,
        receiver: &Receiver<'_>,
        arguments: &mut [Argument<'_>],
    ) -> Lowered<Block> {
        let Some(last) = arguments
            .iter()
            .rposition(|argument| self.clashes(receiver, argument))
        else {
            return Ok(Block::new());
        };

        // Java evaluates the receiver first, but here it would come after the moved arguments. That
        // is safe only if the order makes no difference.
        let own = self.facts.footprint(Part::Expr(receiver.java));
        let changes_receiver = |argument: &Argument| {
            !self
                .facts
                .footprint(Part::Expr(argument.java))
                .writes
                .is_disjoint(&own.reads)
        };
        if !own.writes.is_empty() || arguments.iter().any(changes_receiver) {
            return Err(receiver_too_late());
        }
        let moved = || arguments[..=last].iter().map(|argument| argument.java);
        let mut setup: Block = self
            .try_first(receiver.java.bare(), moved())?
            .into_iter()
            .collect();
        let assigned: Vec<Location> = moved()
            .flat_map(|value| self.facts.footprint(Part::Expr(value)).writes)
            .collect();
        for argument in &mut arguments[..=last] {
            let is_steady = argument
                .java
                .local()
                .is_none_or(|local| !assigned.contains(&Location::Variable(local)));
            let is_simple = argument.java.literal().is_some()
                || argument.code.as_variable().is_some() && is_steady;
            if !is_simple && !self.is_lent_from_guard(argument) {
                setup.push(self.hoist(argument));
            }
        }
        Ok(setup)
    }

    /// Whether `argument` may use what the `receiver` has borrowed.
    fn clashes(&self, receiver: &Receiver<'_>, argument: &Argument<'_>) -> bool {
        if matches!(argument.java.kind, ExprKind::Lambda(_)) || self.is_lent_from_guard(argument) {
            return false;
        }
        if self.must_precede_null_check(receiver.java, argument.java) {
            return true;
        }
        let mut parts = Part::Expr(argument.java).expressions();
        let may_borrow =
            argument.code.borrows_a_cell() || parts.any(|part| self.runs_own_code(part));
        if may_borrow && receiver.code.borrows_a_cell() {
            return true;
        }

        // Rust lets an argument read a plain place that the call is about to borrow mutably.
        let is_plain = !receiver.is_lent_first && is_plain_place(receiver.code);
        (!is_plain || self.context.has_effects(argument.java))
            && self
                .plan
                .disturbs(argument.java, (receiver.java, Access::Write))
    }

    /// Whether `argument` is borrowed from a `RefCell` for the call. The plan has proved that this is
    /// safe during the call, but not for any longer.
    fn is_lent_from_guard(
        &self,
        Argument {
            java,
            code,
            is_lent,
            ..
        }: &Argument<'_>,
    ) -> bool {
        let is_object =
            self.plan.is_irreplaceable(java) || self.plan.form(&java.ty) == Form::Guarded;
        *is_lent && is_object && self.plan.holds_guard(java) && code.borrows_a_cell()
    }

    /// Whether `value` itself may run some of the program's code, which could borrow any cell.
    pub(super) fn runs_own_code(&self, value: &Expr) -> bool {
        let has_objects = |ty: &Ty| {
            ty.parts().into_iter().any(|part| {
                self.plan.region(part).is_some() || matches!(part.kind, Kind::Parameter(_))
            })
        };
        match &value.kind {
            ExprKind::Call(_) | ExprKind::New(..) | ExprKind::Format(_) => true,
            // A `thread_local!` gets its first value when it is first used.
            ExprKind::Static(field) => self.context.constant_value(*field).is_none(),
            ExprKind::Library(call)
                if matches!(call.subject.lib(), Some(Lib::Function | Lib::Iterator)) =>
            {
                true
            }
            _ => inspected(Part::Expr(value))
                .into_iter()
                .any(|inspected| has_objects(&inspected.ty)),
        }
    }

    /// Declares a variable for an argument, and leaves that variable in its place.
    fn hoist(
        &mut self,
        Argument {
            java: argument,
            code,
            is_lent,
            name,
        }: &mut Argument<'_>,
    ) -> rust::Stmt {
        let name = self.scope.names.claim_variable(name);
        if !*is_lent && matches!(argument.bare().kind, ExprKind::Stored(_)) {
            // Without its type, the variable would not make the closure a `dyn Fn`.
            let closure = std::mem::replace(code, rust::variable(&name));
            return rust::Stmt::declare(
                Pattern::variable(&name),
                Some(self.context.ty(&argument.ty)),
                Some(closure),
            );
        }
        let is_new_text =
            matches!(code, rust::Expr::Prefix(Prefix::Borrow(_), inner) if !is_place(inner));
        if *is_lent && argument.ty.is_text() && self.facts.is_optional(&argument.ty) {
            let view = std::mem::replace(code, rust::variable(&name).method("as_deref", []));
            return rust::Stmt::bind(
                Pattern::variable(&name),
                view.method("map", [rust::path("str::to_owned")]),
            );
        }
        if *is_lent && argument.ty.is_text() && !is_new_text {
            // A view of a string would keep its owner borrowed.
            let view = std::mem::replace(code, rust::variable(&name).borrowed(rust::Access::Read));
            return rust::Stmt::bind(Pattern::variable(&name), view.method("to_owned", []));
        }
        if let rust::Expr::Prefix(Prefix::Borrow(rust::Access::Read), place) = code
            && is_place(place)
            && place.borrows_a_cell()
        {
            // A variable with a reference would keep the cell borrowed for the rest of its block.
            let place = std::mem::replace(&mut **place, rust::variable(&name));
            return rust::Stmt::bind(Pattern::variable(&name), place.method("clone", []));
        }
        let is_new = match &argument.bare().kind {
            ExprKind::Call(call) => self.plan.lent_field(call.method).is_none(),
            other => matches!(other, ExprKind::New(..)),
        };
        let is_view = ["as_ref", "as_mut", "as_deref"]
            .iter()
            .any(|name| code.is_method(name));
        if is_new
            && is_view
            && let rust::Expr::MethodCall(pointer, ..) = code
        {
            // The variable keeps the pointer, because a view of a temporary would not live on.
            let pointer = std::mem::replace(&mut **pointer, rust::variable(&name));
            return rust::Stmt::bind(Pattern::mutable_if(true, &name), pointer);
        }
        let is_reference = *is_lent || matches!(code, rust::Expr::Prefix(Prefix::Borrow(_), _));
        let is_pointer = self.context.is_open_type(&argument.ty) && !is_reference;
        let ty = is_pointer.then(|| self.context.ty(&argument.ty));
        let value = std::mem::replace(code, rust::variable(&name));
        rust::Stmt::declare(Pattern::variable(&name), ty, Some(value))
    }
}

fn receiver_too_late() -> Gap {
    Topic::Order.gap("put the receiver of this call in a variable first")
}

/// Whether it is a variable or a field of one, with no call, index or borrow on the way.
fn is_plain_place(place: &rust::Expr) -> bool {
    match place {
        rust::Expr::Variable(_) => true,
        rust::Expr::Field(owner, _) | rust::Expr::Prefix(Prefix::Dereference, owner) => {
            is_plain_place(owner)
        }
        _ => false,
    }
}

fn is_place(code: &rust::Expr) -> bool {
    matches!(
        code,
        rust::Expr::Variable(_)
            | rust::Expr::Field(..)
            | rust::Expr::Index(..)
            | rust::Expr::Prefix(Prefix::Dereference, _)
    )
}
