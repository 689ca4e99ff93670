//! Noticing that a class answers another assignment, which would give everybody a 0.

use anyhow::bail;

use super::assignment::Assignment;
use super::grade::Status;
use super::submission::{Files, Submission};

/// Returns an error unless some submission of the `class` is an answer to `assignment`.
///
/// A single submission that cannot be read passes, so that its own report gives the cause.
pub fn check_class(class: &[Submission], assignment: &Assignment) -> anyhow::Result<()> {
    let answers_it = |files: &Files| {
        let mut sources = files.sources();
        sources.any(|(_, source)| assignment.shape.is_answered_by(&source))
    };

    let cause = match class {
        [only] => match &only.files {
            Err(problem) if problem.status == Status::NoSource => problem.message.clone(),
            _ => return Ok(()),
        },
        _ if class.iter().flat_map(|work| &work.files).any(answers_it) => return Ok(()),
        _ => match class
            .iter()
            .find_map(|work| Some((&work.origin, work.files.as_ref().err()?)))
        {
            Some((origin, problem)) => format!("{origin}: {problem}"),
            None => "no answer has any of its types or functions".to_owned(),
        },
    };
    bail!(
        "nobody here has answered \"{}\" ({cause}); check the path, or name the right assignment \
         with --assignment",
        assignment.settings.title
    )
}
