//! The **Command** pattern: a move as a value.

use std::fmt::Debug;

use super::position::Position;

/// A move of one cell: Java's `Command`.
///
/// A key press gives a command to the frog. A lane keeps one command, and repeats it for everything
/// that it carries.
pub trait Command: Debug {
    fn execute(&self, from: Position) -> Position;
}

#[derive(Debug)]
pub struct MoveLeft;

impl Command for MoveLeft {
    fn execute(&self, from: Position) -> Position {
        Position::new(from.x - 1, from.y)
    }
}

#[derive(Debug)]
pub struct MoveRight;

impl Command for MoveRight {
    fn execute(&self, from: Position) -> Position {
        Position::new(from.x + 1, from.y)
    }
}

#[derive(Debug)]
pub struct MoveUp;

impl Command for MoveUp {
    fn execute(&self, from: Position) -> Position {
        Position::new(from.x, from.y - 1)
    }
}

#[derive(Debug)]
pub struct MoveDown;

impl Command for MoveDown {
    fn execute(&self, from: Position) -> Position {
        Position::new(from.x, from.y + 1)
    }
}

/// The direction in which a lane moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Left,
    Right,
}

impl Heading {
    pub fn command(self) -> &'static dyn Command {
        match self {
            Self::Left => &MoveLeft,
            Self::Right => &MoveRight,
        }
    }
}
