//! Makes sure that the crate compiles. Code that rustc refuses is written again: first with more of
//! its objects shared, then as a `todo!()`, and finally as a comment.

mod compiler;
mod repairs;
mod warnings;

use anyhow::bail;

use super::{Draft, Project, Stage};
use crate::scaffold::diagnostic::{Diagnostic, Level};
use compiler::Compiler;
pub use repairs::Decisions;

/// The most times that the crate is compiled. Each round fixes every error that rustc has reported,
/// but some errors hide others.
const ROUNDS: usize = 40;

/// A crate that compiles, and what had to be decided for that.
pub fn checked<'a>(
    project: &'a Project,
    mut decisions: Decisions,
    on_stage: &dyn Fn(Stage) -> anyhow::Result<()>,
) -> anyhow::Result<(Draft<'a>, Decisions)> {
    let mut compiler = Compiler::new()?;
    for round in 1..=ROUNDS {
        on_stage(Stage::Checking(round))?;
        let draft = Draft::new(project, &decisions);
        let found = compiler.diagnostics(&draft.package)?;
        let errors: Vec<&Diagnostic> = found
            .iter()
            .filter(|found| found.level == Level::Error)
            .collect();
        let Some(first) = errors.first() else {
            let draft = warnings::silenced(project, draft, &decisions, &found);
            return Ok((draft, decisions));
        };
        if !decisions.repair(&draft, &errors) {
            bail!(
                "the port does not compile, which is a fault of `penguin`. \
                 Try it on a part of the project.\n{}",
                first.rendered.as_deref().unwrap_or(&first.message)
            );
        }
    }
    bail!("the port still does not compile after {ROUNDS} rounds. Try it on a part of the project")
}
