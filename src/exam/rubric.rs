//! What earns points in an assignment, and what to tell a learner who does not earn them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::points::Points;

/// No line may have one of these names, because they mean something else in a file of adjustments.
pub const ADJUSTMENT_WORDS: [&str; 3] = ["total", "extension", "handed in"];

#[derive(Debug)]
pub struct Rubric {
    /// The tests, then the structure, then what is marked by hand.
    pub lines: Vec<Arc<Line>>,
    pub scale: Scale,
}

/// How points become a mark.
#[derive(Debug, Clone, Copy)]
pub struct Scale {
    /// The points of the whole rubric.
    pub full: Points,
    /// The mark that all of those points earn.
    pub best: Points,
    /// A student's copy gives no marks if the teacher has more points to give.
    pub gives_marks: bool,
}

#[derive(Debug)]
pub struct Line {
    /// Such as `penguin_test::test_set_hp`.
    pub name: String,
    pub points: Points,
    pub hint: Option<String>,
    pub check: Check,
}

/// What decides whether a line's points are earned.
#[derive(Debug)]
pub enum Check {
    Test(Test),
    Structure(Structure),
    ByHand,
}

/// A `#[test]` function.
#[derive(Debug, Clone)]
pub struct Test {
    /// The root file of the crate of tests that it is in, such as `tests/rubric/main.rs`.
    pub suite: String,
    /// Its path in that crate.
    pub path: String,
    pub file: String,
    /// What the message of its panic must contain, if it should panic. That may be empty.
    pub expected_panic: Option<String>,
    pub is_hidden: bool,
}

/// A shape that the source must have.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Structure {
    pub requirements: Vec<Requirement>,
    pub needs_diagram: bool,
    /// Whether the tests compile only if the requirements hold. If so, an answer with which the
    /// tests compile meets the requirements, however its source is written.
    pub is_proved_by_tests: bool,
}

/// One arrow of a class diagram, written as `A: B`, `trait A: B` or `impl B for A`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Requirement {
    pub text: String,
    pub from: String,
    pub to: String,
    pub is_supertrait: bool,
}

impl Scale {
    pub fn mark(self, points: Points) -> Points {
        points.scaled(self.full, self.best)
    }
}

impl Line {
    /// The module that the line is listed under, and its own name.
    pub fn group_and_name(&self) -> (&str, &str) {
        self.name.rsplit_once("::").unwrap_or(match self.check {
            Check::Test(_) => ("tests", &self.name),
            Check::Structure(_) => ("structure", &self.name),
            Check::ByHand => ("by hand", &self.name),
        })
    }

    pub fn test(&self) -> Option<&Test> {
        match &self.check {
            Check::Test(test) => Some(test),
            Check::Structure(_) | Check::ByHand => None,
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.test().is_some_and(|test| test.is_hidden)
    }
}

impl Rubric {
    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        self.lines.iter().filter_map(|line| line.test())
    }

    pub fn has_tests(&self) -> bool {
        self.tests().next().is_some()
    }

    pub fn structures(&self) -> impl Iterator<Item = &Structure> {
        self.lines.iter().filter_map(|line| match &line.check {
            Check::Structure(structure) => Some(structure),
            Check::Test(_) | Check::ByHand => None,
        })
    }
}

impl Requirement {
    pub fn parse(text: &str) -> Option<Self> {
        let spaced = text.replace(':', " : ");
        let (from, to, is_supertrait) = match spaced.split_whitespace().collect::<Vec<_>>()[..] {
            ["trait", from, ":", to] => (from, to, true),
            [from, ":", to] | ["impl", to, "for", from] => (from, to, false),
            _ => return None,
        };
        Some(Self {
            text: text.to_owned(),
            from: from.to_owned(),
            to: to.to_owned(),
            is_supertrait,
        })
    }
}
