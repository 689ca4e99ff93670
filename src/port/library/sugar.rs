//! The methods that have no Rust of their own, because `desugar` rewrites each call of them.

use super::Effect::*;
use super::Slot::*;
use super::{Row, VOID, row};
use crate::port::ir::{Expr, ExprKind, LibraryCall, Ty};

/// `forEach`, of any collection or stream. Its lambda takes an item, or the two halves of an entry.
pub static FOR_EACH: Row = row(Reads, "forEach", &[Closure(&[Item, VOID])], VOID, "");

pub static ITERATOR_REMOVE: Row = row(Outside, "remove", &[], VOID, "");

pub fn call(row: &'static Row, receiver: Expr, arguments: Vec<Expr>) -> Expr {
    let call = LibraryCall {
        row,
        subject: receiver.ty.clone(),
        receiver: Some(Box::new(receiver)),
        arguments,
    };
    ExprKind::Library(call).typed(Ty::VOID)
}
