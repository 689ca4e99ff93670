use std::collections::BTreeSet;

use expect_test::expect;

use super::hints::HINTS;
use super::{Style, blank, files};
use crate::exam::handout::{ANSWERS, MANIFEST};

#[test]
fn a_body_becomes_a_hint_and_its_example_goes() {
    let source = "\
//! Título.

trait Penguin {
    fn state(&self) -> &State;

    /// The hp.
    ///
    /// It is read like
    /// this:
    ///
    /// ```
    /// secret
    /// ```
    fn hp(&self) -> i32 { secret }
}
";
    expect![[r#"
        //! Título.

        // Delete this line when the last body is written, to see what rustc thinks of your code.
        #![allow(unused_imports, unused_variables, dead_code, reason = "the bodies are not written")]

        trait Penguin {
            fn state(&self) -> &State;

            /// The hp.
            fn hp(&self) -> i32 {
                // Hint: the field is in `self.state()`. An `i32` is `Copy`, so it needs no `&`.
                todo!("Penguin::hp")
            }
        }
    "#]]
    .assert_eq(&blank::with_todos(source).unwrap());
}

#[test]
fn the_hints_are_exactly_those_that_the_bodies_need() {
    let bodies = ANSWERS
        .iter()
        .flat_map(|source| blank::bodies(source.text).unwrap());
    let needed: BTreeSet<String> = bodies.map(|body| body.key).collect();
    let hinted: BTreeSet<String> = HINTS.iter().map(|&(key, _)| key.to_owned()).collect();
    assert_eq!(hinted, needed);
}

#[test]
fn no_starter_gives_an_answer_away() {
    let answers = [
        "hp.clamp(0",
        "saturating_mul(2)",
        "(Fire, Snow)",
        "pow.max(0)",
        "self.base.state()",
    ];
    for answer in answers {
        assert!(ANSWERS.iter().any(|source| source.text.contains(answer)));
        for (path, text) in [Style::Guided, Style::Bare]
            .into_iter()
            .flat_map(|s| files(s).unwrap())
        {
            assert!(!text.contains(answer), "{path} has `{answer}`");
            assert!(
                path == "README.md" || !text.contains("```"),
                "{path} has an example"
            );
        }
    }
}

#[test]
fn the_starter_has_this_projects_versions_of_the_two_dependencies() {
    let ours = include_str!("../../../Cargo.toml");
    let (_, section) = MANIFEST.split_once("[dependencies]\n").unwrap();
    let lines: Vec<&str> = section
        .lines()
        .take_while(|line| !line.is_empty())
        .collect();
    assert_eq!(lines.len(), 2);
    assert!(lines.iter().all(|line| ours.contains(line)), "{lines:?}");
}
