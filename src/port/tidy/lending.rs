//! What a pass needs to make a loop borrow its items.

use super::Signatures;
use super::variables::free::{declared_in, is_only_read_in};
use crate::port::rust::{Access, Block, Expr, Node, Piece, Prefix, Stmt, variable};

/// `body`, with the variable `reference` in place of each mention of `place`, which it refers to.
/// There is none if the body may change that place.
pub fn lend(
    body: &[Stmt],
    place: &Expr,
    reference: &str,
    signatures: &Signatures,
) -> Option<Block> {
    // A variable of the body could give the same words another meaning.
    let declared = declared_in(body, signatures);
    if place
        .all()
        .filter_map(Expr::as_variable)
        .any(|name| declared.contains(name))
    {
        return None;
    }
    let (mut body, referent) = (body.to_vec(), variable(reference).dereferenced());
    Node::Block(&mut body).walk(&mut |node| {
        let Node::Expr(value) = node else { return };
        let is_borrowed = value.without_prefix(Prefix::Borrow(Access::Read)) == Some(&referent);
        if value == place {
            *value = referent.clone();
        } else if is_borrowed {
            *value = variable(reference);
        }
        for operand in looked_through(value)
            .into_iter()
            .filter(|operand| **operand == referent)
        {
            *operand = variable(reference);
        }
    });
    is_only_read_in(&body, reference, signatures).then_some(body)
}

/// The parts of `value` for which a reference does as well as what it refers to.
fn looked_through(value: &mut Expr) -> Vec<&mut Expr> {
    match value {
        Expr::Field(owner, _) | Expr::Index(owner, _) => vec![owner],
        // `max` and its like would compare the references.
        Expr::MethodCall(receiver, method, _)
            if !["max", "min", "cmp"].iter().any(|name| method.is(name)) =>
        {
            vec![receiver]
        }
        Expr::Macro(_, _, pieces) => pieces.iter_mut().filter_map(Piece::value_mut).collect(),
        _ => Vec::new(),
    }
}

/// Whether `collection`, which is a variable or a field of one, can stay borrowed through `body`.
pub fn is_left_alone(collection: &Expr, body: &[Stmt], signatures: &Signatures) -> bool {
    let Some(root) = collection.all().find(|part| part.as_variable().is_some()) else {
        return false;
    };
    let is_harmless = |part: &&Expr| match part {
        // Rust borrows each field by itself.
        Expr::Field(owner, _) if **owner == *root => collection.all().all(|outer| outer != *part),
        Expr::MethodCall(receiver, method, _) if **receiver == *collection => {
            ["len", "is_empty"].iter().any(|name| method.is(name))
        }
        Expr::MethodCall(receiver, method, _) => {
            **receiver == *root && signatures.only_reads_receiver(method)
        }
        _ => false,
    };
    let parts = || body.iter().flat_map(Stmt::all);
    parts().filter(|part| *part == root).count() == parts().filter(is_harmless).count()
}
