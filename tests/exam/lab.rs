//! A teacher's own assignment, with each kind of function and of test.

use crate::answer::Answer;
use crate::room::Room;

const MANIFEST: &str = r#"
[package]
name = "word-stack"
version = "0.1.0"
edition = "2021"

[dependencies]
cloning = { package = "dyn-clone", version = "1" }

[dev-dependencies]
downcast-rs = "2"

[features]
default = ["small"]
small = []

[workspace]
"#;

const LIBRARY: &str = r#"
pub mod model;
pub mod near;

pub trait Sized2: cloning::DynClone {
    fn size(&self) -> usize;
}

pub const fn square(n: usize) -> usize {
    n * n
}

#[cfg(feature = "small")]
pub fn parse(text: &str) -> Result<u8, std::num::ParseIntError> {
    text.trim().parse()
}
"#;

const STACK: &str = r#"
#[derive(Clone, Default)]
pub struct Stack(Vec<String>);

impl Stack {
    pub fn push(&mut self, word: &str) {
        self.0.push(tidy(word));
    }

    pub fn pop(&mut self) -> String {
        self.0.pop().expect("the stack is empty")
    }

    pub fn lengths(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().rev().map(|word| word.chars().count())
    }
}

impl crate::Sized2 for Stack {
    fn size(&self) -> usize {
        self.0.len()
    }
}

fn tidy(word: &str) -> String {
    word.trim().to_owned()
}
"#;

const TESTS: &str = r#"
mod common;
use word_stack::model::stack::Stack;

#[test]
fn squares() {
    assert!(word_stack::near::is_near(word_stack::square(3), 9));
}

#[test]
fn parses() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::fs::read_to_string("tests/number.txt")?;
    assert_eq!(word_stack::parse(&text)?, 7);
    Ok(())
}

#[test]
fn greets() {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_word-stack")).output();
    assert_eq!(output.unwrap().stdout, b"hello\n");
}

mod popping {
    use super::*;

    #[test]
    #[should_panic]
    fn empty() {
        Stack::default().pop();
    }

    #[test]
    fn caught() {
        assert!(std::panic::catch_unwind(|| Stack::default().pop()).is_err());
    }

    #[test]
    fn lengths() {
        let lengths: Vec<_> = common::stack_of(&["swordfish ", "é"]).lengths().collect();
        assert_eq!(lengths, [1, 9], "swordfish");
    }
}
"#;

const COMMON: &str = r#"
use downcast_rs as _;

pub fn stack_of(words: &[&str]) -> word_stack::model::stack::Stack {
    let mut stack = word_stack::model::stack::Stack::default();
    words.iter().for_each(|word| stack.push(word));
    stack
}
"#;

/// The hidden test has this word, so the word must not appear in anything that a student gets.
pub const SECRET: &str = "swordfish";

pub fn solution() -> Answer {
    Answer::default()
        .with("src/lib.rs", LIBRARY)
        .with("src/main.rs", r#"fn main() { println!("hello"); }"#)
        .with(
            "src/near.rs",
            "pub fn is_near(a: usize, b: usize) -> bool { a == b }
pub fn is_far() -> bool { todo!() }",
        )
        .with("src/model/mod.rs", "pub mod stack;")
        .with("src/model/stack.rs", STACK)
}

/// A room with the teacher's crate in `lab`, before `exam init`.
pub fn finished_crate() -> Room {
    let room = Room::new();
    let files = solution()
        .with("Cargo.toml", MANIFEST)
        .with("tests/it.rs", TESTS)
        .with("tests/common/mod.rs", COMMON)
        .with("tests/number.txt", "7\n");
    files.save(&room.path("lab"));
    room
}

/// The same crate, set up as an assignment of 9 points with a mark out of 10. A hidden test has 3
/// of the points.
pub fn assignment() -> Room {
    let room = finished_crate();
    room.exam("init lab").success();
    for (old, new) in [
        ("# scale = 10", "scale = 10"),
        ("whole = []", r#"whole = ["src/near.rs"]"#),
        (
            r#"lengths" = 1"#,
            r#"lengths" = { points = 3, hidden = true, hint = "Count letters." }"#,
        ),
        (
            "# [structure.hierarchy]\n# points = 2",
            "[structure.hierarchy]\nrequires = ['Stack: Sized2']",
        ),
    ] {
        room.edit("lab/assignment.toml", old, new);
    }
    room
}
