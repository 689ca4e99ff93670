//! Noticing that a class answers another assignment, which would give everybody a 0.

use std::collections::BTreeSet;

use anyhow::bail;

use super::assignment::Assignment;
use super::grade::Status;
use super::submission::{Files, Submission};
use super::tokens::{Token, tokens};

/// Returns an error unless some submission of the `class` is an answer to `assignment`.
///
/// A single submission that cannot be read passes, so that its own report gives the cause.
pub fn check_class(class: &[Submission], assignment: &Assignment) -> anyhow::Result<()> {
    let is_the_students =
        |path: &str| assignment.settings.is_handed_in(path) && !assignment.settings.is_whole(path);
    let sources = assignment
        .files
        .sources()
        .filter(|(path, _)| is_the_students(path));
    let wanted: BTreeSet<String> = sources
        .flat_map(|(_, source)| defined_names(source))
        .collect();
    let answers_it = |files: &Files| {
        let mut names = files
            .sources()
            .flat_map(|(_, source)| defined_names(&source));
        wanted.is_empty() || names.any(|name| wanted.contains(&name))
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

/// The names of the types in `source`, and of its functions other than methods. Many assignments
/// have a method `new`.
fn defined_names(source: &str) -> Vec<String> {
    let (mut names, mut depth) = (Vec::new(), 0);
    for pair in tokens(source).windows(2) {
        match *pair {
            [Token::Mark('{'), _] => depth += 1,
            [Token::Mark('}'), _] => depth -= 1,
            [Token::Word("struct" | "enum" | "trait"), Token::Word(name)] => {
                names.push(name.to_owned())
            }
            [Token::Word("fn"), Token::Word(name)] if depth == 0 && name != "main" => {
                names.push(name.to_owned())
            }
            _ => {}
        }
    }
    names
}
