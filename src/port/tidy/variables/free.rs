//! Questions about the variables of a piece of a function.

use std::collections::BTreeSet;

use super::survey::variables_under;
use super::variable::Usage;
use crate::port::rust::{Block, Expr, Pattern, Stmt};
use crate::port::tidy::{Signatures, Types};

/// Each name that `block` declares or mentions.
pub fn names_in(block: &[Stmt], signatures: &Signatures) -> BTreeSet<String> {
    let mentioned = block
        .iter()
        .flat_map(Stmt::all)
        .filter_map(Expr::as_variable);
    let mut names = declared_in(block, signatures);
    names.extend(mentioned.map(str::to_owned));
    names
}

pub fn declared_in(block: &[Stmt], signatures: &Signatures) -> BTreeSet<String> {
    let (mut nothing, mut block) = (Pattern::Wildcard, block.to_vec());
    let types = Types::new(signatures);
    let variables = variables_under(&mut nothing, &mut block, &types);
    variables
        .iter()
        .map(|variable| variable.name().to_owned())
        .collect()
}

/// Whether `block` only reads the variable `name`, which is declared outside it.
pub fn is_only_read_in(block: &[Stmt], name: &str, signatures: &Signatures) -> bool {
    let (mut outer, mut block) = (Pattern::variable(name), block.to_vec());
    variables_under(&mut outer, &mut block, &Types::new(signatures))[0].is_only(Usage::Read)
}

/// Renames a variable that is declared outside `block`.
pub fn rename_in(block: &mut Block, old: &str, new: &str, signatures: &Signatures) {
    variables_under(&mut Pattern::variable(old), block, &Types::new(signatures))[0].rename(new);
}
