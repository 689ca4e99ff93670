//! Makes sure that the crate compiles. Code that rustc refuses is written again: first with more of
//! its objects shared, then as a `todo!()`, and finally as a comment.

mod compiler;
mod polish;

use std::collections::BTreeSet;

use anyhow::bail;

use super::analysis::ownership::Reason;
use super::ir::*;
use super::lower::{Choices, Lowering, lower};
use super::print::{Printed, print};
use super::{Project, Stage};
use crate::scaffold::diagnostic::{Diagnostic, Level};
use compiler::Compiler;

/// The most times that the crate is compiled. Each round fixes every error that rustc has reported,
/// but some errors hide others.
const ROUNDS: usize = 40;

/// The errors about moves and borrows, which sharing may cure.
const OWNERSHIP_ERRORS: [&str; 14] = [
    "E0373", "E0382", "E0499", "E0500", "E0501", "E0502", "E0503", "E0505", "E0506", "E0507",
    "E0508", "E0515", "E0597", "E0716",
];

/// A crate that compiles.
pub struct Checked {
    pub lowering: Lowering,
    pub printed: Printed,
    /// The pieces of code that could not be made to compile, and were turned into comments.
    pub left_out: BTreeSet<String>,
}

/// The crate for these choices, which rustc has not seen yet.
pub fn draft(
    project: &Project,
    choices: &Choices,
    left_out: &BTreeSet<String>,
) -> (Lowering, Printed) {
    let Project {
        name,
        program,
        facts,
    } = project;
    let lowering = lower(facts, &|unit| project.text_of(unit), choices);
    let printed = print(name, program, facts, &lowering, left_out);
    (lowering, printed)
}

pub fn checked(
    project: &Project,
    mut choices: Choices,
    on_stage: &dyn Fn(Stage),
) -> anyhow::Result<Checked> {
    let (mut compiler, mut left_out) = (Compiler::new()?, BTreeSet::new());
    for round in 1..=ROUNDS {
        on_stage(Stage::Checking(round));
        let (lowering, mut printed) = draft(project, &choices, &left_out);
        let found = compiler.diagnostics(&printed.files)?;
        let errors = Vec::from_iter(found.iter().filter(|it| is_error(it)));
        let Some(first) = errors.first() else {
            on_stage(Stage::Polishing);
            printed.files = polish::polish(&mut compiler, printed.files, found)?;
            return Ok(Checked {
                lowering,
                printed,
                left_out,
            });
        };

        let progress = |choices: &Choices, left_out: &BTreeSet<_>| {
            choices.shared.len() + choices.stubs.len() + left_out.len()
        };
        let (before, stubs) = (progress(&choices, &left_out), choices.stubs.clone());
        let is_sharing = errors
            .iter()
            .any(|it| !to_share(project, &lowering, &printed, &choices, it).is_empty());
        for error in &errors {
            let Some(piece) = error
                .place()
                .and_then(|it| printed.piece_at(&it.file_name, it.byte_start))
            else {
                continue;
            };
            match piece.method {
                // Sharing is tried alone first. It changes so much that the other errors may go
                // away too.
                _ if is_sharing => choices
                    .shared
                    .extend(to_share(project, &lowering, &printed, &choices, error)),
                Some(method) if !stubs.contains_key(&method) => {
                    let topic = if OWNERSHIP_ERRORS.contains(&error.name()) {
                        Topic::Sharing
                    } else {
                        Topic::Refused
                    };
                    choices.stubs.entry(method).or_insert(topic.gap(format!(
                        "rustc refused the port of this body: {}",
                        error.message
                    )));
                }
                _ => left_out.extend([piece.code.clone()]),
            }
        }
        if progress(&choices, &left_out) == before {
            bail!(
                "the port does not compile, which is a fault of `penguin`. Try it on a part of the project.\n{}",
                first.rendered.as_deref().unwrap_or(&first.message)
            );
        }
    }
    bail!("the port still does not compile after {ROUNDS} rounds. Try it on a part of the project")
}

/// Whether rustc would refuse this. Clippy's lints are not errors, even those that it denies.
fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.level == Level::Error && !diagnostic.name().starts_with("clippy::")
}

/// If `error` is about ownership, returns the owned things that its method uses, so that they can
/// be shared.
fn to_share(
    project: &Project,
    lowering: &Lowering,
    printed: &Printed,
    choices: &Choices,
    error: &Diagnostic,
) -> super::analysis::ownership::Shared {
    use super::analysis::ownership::Holder;
    let place = error
        .place()
        .filter(|_| OWNERSHIP_ERRORS.contains(&error.name()));
    let Some(method) = place.and_then(|it| printed.piece_at(&it.file_name, it.byte_start)?.method)
    else {
        return Default::default();
    };
    let (facts, method) = (&project.facts, &project.facts.world.methods[method]);
    let is_fixture = |it: &&Expr| it.is_this() && facts.world.classes[method.class].is_test;
    let values = Part::Block(&method.body)
        .expressions()
        .filter(|it| !is_fixture(it));
    let holders = values.flat_map(|it| lowering.ownership.to_share(facts, &it.ty));
    let is_new = |it: &Holder| {
        !choices.shared.contains_key(it)
            && !matches!(it, Holder::Family(family) if choices.kept.contains(family))
    };
    holders
        .filter(is_new)
        .map(|it| (it, Reason::SecondReference(method.origin)))
        .collect()
}
