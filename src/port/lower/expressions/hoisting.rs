//! Moving a part of an expression into a variable, so that it is evaluated earlier.

use super::{Shape, Val};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;
use crate::port::lower::{Lowered, Lowerer};
use crate::port::rust::{self, Block, Pattern, Prefix};

impl Lowerer<'_> {
    /// Evaluates `value` now, into a new variable that is declared in `setup`.
    pub fn spill(&mut self, value: &Expr, name: &str, setup: &mut Block) -> Lowered<Expr> {
        let (code, name) = (self.exact(value)?, self.scope.names.claim_variable(name));
        let pattern = Pattern::mutable_if(self.form(&value.ty) == Form::Owned, &name);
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

    /// Moves arguments into variables if they could not be evaluated while `target` is borrowed.
    /// `target` is the Rust for the receiver `object`, and `codes` has the Rust for the `arguments`.
    /// If the receiver `is_lent_first`, its borrow starts before the arguments are evaluated.
    pub fn hoisted(
        &mut self,
        object: &Expr,
        target: &rust::Expr,
        is_lent_first: bool,
        arguments: &[Expr],
        codes: &mut [rust::Expr],
    ) -> Lowered<Block> {
        let clashes = |(argument, code)| self.clashes(target, is_lent_first, argument, code);
        let Some(last) = arguments.iter().zip(&*codes).rposition(clashes) else {
            return Ok(Block::new());
        };
        // Java evaluates the receiver first, but here it would come after the moved arguments. That
        // is safe only if the order makes no difference.
        let receiver = self.footprint(Part::Expr(object));
        let changes_receiver = |argument| {
            let writes = self.footprint(Part::Expr(argument)).writes;
            !writes.is_disjoint(&receiver.reads)
        };
        if !receiver.writes.is_empty() || arguments.iter().any(changes_receiver) {
            return Err(receiver_too_late());
        }
        let moved = arguments.iter().zip(codes).take(last + 1);
        let moved: Vec<_> = moved
            .filter(|(argument, code)| {
                argument.literal().is_none()
                    && code.as_variable().is_none()
                    && !self.is_lent_from_guard(argument, code)
            })
            .collect();
        Ok(moved
            .into_iter()
            .map(|(argument, code)| self.hoist(argument, code))
            .collect())
    }

    /// Whether `argument`, whose Rust is `code`, may use what `target` has borrowed.
    fn clashes(
        &self,
        target: &rust::Expr,
        is_lent_first: bool,
        argument: &Expr,
        code: &rust::Expr,
    ) -> bool {
        if matches!(argument.kind, ExprKind::Lambda(_)) || self.is_lent_from_guard(argument, code) {
            return false;
        }
        let mut parts = Part::Expr(argument).expressions();
        let may_borrow = code.borrows_a_cell() || parts.any(|part| self.runs_own_code(part));
        if may_borrow && target.borrows_a_cell() {
            return true;
        }
        // Rust lets an argument read a plain place that the call is about to borrow mutably.
        let is_plain = !is_lent_first && is_plain_place(target);
        root_variable(target).is_some_and(|root| code.mentions(root))
            && (!is_plain || self.has_effects(argument))
    }

    /// Whether `argument` is borrowed from a `RefCell` for the call. The plan has proved that this is
    /// safe during the call, but not for any longer.
    fn is_lent_from_guard(&self, argument: &Expr, code: &rust::Expr) -> bool {
        let is_object =
            self.plan.is_irreplaceable(argument) || self.form(&argument.ty) == Form::Guarded;
        let is_lent = matches!(code, rust::Expr::Prefix(Prefix::Borrow(_), _))
            || self.plan.is_irreplaceable(argument);
        is_object && is_lent && self.plan.holds_guard(argument) && code.borrows_a_cell()
    }

    /// Whether `value` itself may run some of the program's code, which could borrow any cell.
    pub(super) fn runs_own_code(&self, value: &Expr) -> bool {
        match &value.kind {
            ExprKind::Call(_) | ExprKind::New(..) | ExprKind::Format(_) => true,
            // A `thread_local!` gets its first value when it is first used.
            ExprKind::Static(field) => self.constant_value(*field).is_none(),
            ExprKind::Library(call) => call.subject.lib() == Some(Lib::Function),
            ExprKind::Equals(left, _) | ExprKind::Compare(left, _) => {
                left.ty.class().is_some() && !self.is_copy(&left.ty)
            }
            _ => false,
        }
    }

    /// Declares a variable for `code`, and leaves that variable in its place.
    fn hoist(&mut self, argument: &Expr, code: &mut rust::Expr) -> rust::Stmt {
        let name = self.scope.names.claim(&["value", "argument"]);
        let is_new = match &argument.bare().kind {
            ExprKind::Call(call) => self.plan.lent_field(call.method).is_none(),
            other => matches!(other, ExprKind::New(..)),
        };
        let is_view = code.is_method("as_ref") || code.is_method("as_mut");
        if is_new
            && is_view
            && let rust::Expr::MethodCall(pointer, ..) = code
        {
            // The variable keeps the pointer, because a view of a temporary would not live on.
            let pointer = std::mem::replace(&mut **pointer, rust::variable(&name));
            return rust::Stmt::bind(Pattern::mutable_if(true, &name), pointer);
        }
        let is_reference = is_view || matches!(code, rust::Expr::Prefix(Prefix::Borrow(_), _));
        let is_pointer = self.is_open_type(&argument.ty) && !is_reference;
        let ty = is_pointer.then(|| self.ty(&argument.ty));
        let value = std::mem::replace(code, rust::variable(&name));
        rust::Stmt::declare(Pattern::variable(&name), ty, Some(value))
    }
}

fn receiver_too_late() -> Gap {
    Topic::Order.gap("put the receiver of this call in a variable first")
}

/// The variable from which `place` is reached, such as `self` in `self.rows[0]`.
fn root_variable(place: &rust::Expr) -> Option<&str> {
    let is_name =
        |part: &&rust::Expr| matches!(part, rust::Expr::Variable(_) | rust::Expr::Path(_));
    place.all().find(is_name)?.as_variable()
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
