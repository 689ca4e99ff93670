//! Porting a lambda that reads the size of a list while that same list is being sorted or filtered
//! with it.
//!
//! Rust does not let a closure borrow a list that is being changed. But in Java the size stays
//! the same for as long as the lambda is called, so the port reads it once, before the call.

use super::{Lowered, Lowerer};
use crate::port::analysis::effects::Location;
use crate::port::ir::*;

/// A list, and the variable that holds its size.
pub(super) struct Measured {
    list: Expr,
    pub variable: String,
}

impl Measured {
    /// Whether `call` is `size()` on this list.
    pub fn answers(&self, call: &LibraryCall) -> bool {
        is_size_of(&self.list, call)
    }
}

impl Lowerer<'_> {
    /// Reads the size of the call's receiver into a variable, if its lambda can use that instead.
    pub(super) fn measure(
        &mut self,
        call: &LibraryCall,
        setup: &mut Vec<String>,
    ) -> Lowered<Option<Measured>> {
        let (Some(list), [lambda]) = (call.receiver.as_deref(), call.arguments.as_slice()) else {
            return Ok(None);
        };
        let is_steady = |this: &Self| {
            let changed = this.footprint(Part::Expr(lambda)).writes;
            this.keeps_size_meanwhile(call)
                && changed.is_disjoint(&this.footprint(Part::Expr(list)).reads)
        };
        let size = Part::Expr(lambda)
            .expressions()
            .find(|it| matches!(&it.kind, ExprKind::Library(inner) if is_size_of(list, inner)));
        let Some(size) = size.filter(|_| is_steady(self)) else {
            return Ok(None);
        };
        let (code, variable) = (self.owned(size)?, self.scope.names.claim(&["size"]));
        setup.push(format!("let {variable} = {code};"));
        let list = list.clone();
        Ok(Some(Measured { list, variable }))
    }

    /// Whether `part` uses the contents of the call's receiver, apart from a size that was measured.
    pub(super) fn uses_receiver(&self, part: Part<'_>, call: &LibraryCall) -> bool {
        let Some(group) = call.subject.group() else {
            return false;
        };
        let contents = Location::Contents(self.world.flows.leader(group));
        let footprint = self.footprint(part);
        if !footprint.reads.contains(&contents) && !footprint.writes.contains(&contents) {
            return false;
        }
        let is_measured = |inner| {
            let measured = self.scope.measured.as_ref();
            measured.is_some_and(|it| it.answers(inner))
        };
        match part {
            Part::Expr(Expr {
                kind: ExprKind::Library(inner),
                ..
            }) if is_measured(inner) => false,
            _ if only_combines_its_parts(part) => {
                let mut children = part.children().into_iter();
                children.any(|it| self.uses_receiver(it, call))
            }
            _ => true,
        }
    }

    /// Whether the size stays the same while the call runs its lambda. For `removeIf`, an
    /// `ArrayList` tests all its items before it removes one, but other collections do not.
    fn keeps_size_meanwhile(&self, call: &LibraryCall) -> bool {
        let leader = |ty: &Ty| ty.group().map(|it| self.world.flows.leader(it));
        match call.row.name {
            "sort" => true,
            "removeIf" => self
                .world
                .expressions()
                .filter(|it| leader(&it.ty) == leader(&call.subject))
                .all(|it| it.ty.lib() == Some(Lib::List)),
            _ => false,
        }
    }
}

fn is_size_of(list: &Expr, call: &LibraryCall) -> bool {
    let receiver = call.receiver.as_deref();
    call.row.name == "size" && receiver.is_some_and(|it| is_same_variable(it, list))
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
    let is_number = |it: &Expr| matches!(it.ty.kind, Kind::Primitive(_));
    match part {
        Part::Block(_) => true,
        Part::Stmt(it) => matches!(it.kind, Declare(..) | If(..) | Return(_)),
        Part::Expr(it) => match &it.kind {
            Binary(..) | Conditional(..) | Lambda(_) | ThenCompare(..) | Unary(..) => true,
            Compare(value, _) | Convert(value) => is_number(value),
            ExprKind::Library(call) => {
                call.receiver.is_none() && call.arguments.iter().all(is_number)
            }
            _ => false,
        },
    }
}
