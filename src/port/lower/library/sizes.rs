//! Porting a lambda that reads the size of a list while that same list is being sorted or filtered
//! with it.
//!
//! Rust does not let a closure borrow a list that is being changed. But in Java the size stays
//! the same for as long as the lambda is called, so the port reads it once, before the call.

use crate::port::ir::*;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Block, Pattern};

/// A list, and the variable that holds its size.
pub struct Measured {
    list: Expr,
    variable: String,
}

impl Function<'_> {
    /// The variable that holds the result of `call`, if that is the size of a measured list.
    pub(super) fn measured_size(&self, call: &LibraryCall) -> Option<rust::Expr> {
        let measured = self.scope.measured.as_ref()?;
        is_size_of(&measured.list, call).then(|| rust::variable(&measured.variable))
    }

    /// Reads the size of the call's receiver into a variable, if its lambda can use that instead.
    pub(super) fn measure(
        &mut self,
        call: &LibraryCall,
        setup: &mut Block,
    ) -> Lowered<Option<Measured>> {
        let (Some(list), [lambda]) = (call.receiver.as_deref(), call.arguments.as_slice()) else {
            return Ok(None);
        };
        let is_size =
            |part: &&Expr| matches!(&part.kind, ExprKind::Library(call) if is_size_of(list, call));
        let is_steady = |_: &&Expr| {
            let changed = self.facts.footprint(Part::Expr(lambda)).writes;
            self.keeps_size_meanwhile(call)
                && changed.is_disjoint(&self.facts.footprint(Part::Expr(list)).reads)
        };
        let Some(size) = Part::Expr(lambda)
            .expressions()
            .find(is_size)
            .filter(is_steady)
        else {
            return Ok(None);
        };
        let (code, variable) = (self.owned(size)?, self.scope.names.claim(&["size"]));
        setup.push(rust::Stmt::bind(Pattern::variable(&variable), code));
        let list = list.clone();
        Ok(Some(Measured { list, variable }))
    }

    /// Whether `part` uses the contents of the call's receiver, apart from a size that was measured.
    pub(super) fn uses_receiver(&self, part: Part<'_>, call: &LibraryCall) -> bool {
        let Some(contents) = self.contents(&call.subject) else {
            return false;
        };
        let footprint = self.facts.footprint(part);
        if !footprint.reads.contains(&contents) && !footprint.writes.contains(&contents) {
            return false;
        }
        match part {
            Part::Expr(Expr {
                kind: ExprKind::Library(inner),
                ..
            }) if self.measured_size(inner).is_some() => false,
            _ if only_combines_its_parts(part) => {
                let mut children = part.children().into_iter();
                children.any(|child| self.uses_receiver(child, call))
            }
            _ => true,
        }
    }

    /// Whether the size stays the same while the call runs its lambda. For `removeIf`, an
    /// `ArrayList` tests all its items before it removes one, but other collections do not.
    fn keeps_size_meanwhile(&self, call: &LibraryCall) -> bool {
        match call.row.name {
            "sort" => true,
            "removeIf" => (self.world.expressions())
                .filter(|value| self.contents(&value.ty) == self.contents(&call.subject))
                .all(|value| value.ty.lib() == Some(Lib::List)),
            _ => false,
        }
    }
}

fn is_size_of(list: &Expr, call: &LibraryCall) -> bool {
    let receiver = call.receiver.as_deref();
    call.row.name == "size" && receiver.is_some_and(|receiver| is_same_variable(receiver, list))
}

fn is_same_variable(left: &Expr, right: &Expr) -> bool {
    use ExprKind::{Field, Local, Static, This};
    match (&left.bare().kind, &right.bare().kind) {
        (This, This) => true,
        (Local(left), Local(right)) => left == right,
        (Static(left), Static(right)) => left == right,
        (Field(one, left), Field(other, right)) => left == right && is_same_variable(one, other),
        _ => false,
    }
}

/// Whether `part` itself touches no collection, although the parts inside it may.
fn only_combines_its_parts(part: Part<'_>) -> bool {
    use ExprKind::{Binary, Compare, Conditional, Convert, Lambda, ThenCompare, Unary};
    use StmtKind::{Declare, If, Return};
    let is_number = |value: &Expr| matches!(value.ty.kind, Kind::Primitive(_));
    match part {
        Part::Block(_) => true,
        Part::Stmt(statement) => matches!(statement.kind, Declare(..) | If(..) | Return(_)),
        Part::Expr(value) => match &value.kind {
            Binary(..) | Conditional(..) | Lambda(_) | ThenCompare(..) | Unary(..) => true,
            Compare(value, _) | Convert(value) => is_number(value),
            ExprKind::Library(call) => {
                call.receiver.is_none() && call.arguments.iter().all(is_number)
            }
            _ => false,
        },
    }
}
