//! The hierarchy of everything on the board.

use std::fmt::Debug;

use super::command::{Command, Heading};
use super::position::Position;

/// Anything that can be seen: Java's `Element`. It says what it is, and leaves drawing to a screen.
pub trait Element: Debug {
    fn look(&self) -> Look;
}

/// What whole rows are made of: Java's `NonMovableElement`.
pub trait Ground: Element {
    /// What this ground does to a frog, where nothing covers it.
    fn footing(&self) -> Footing;
}

/// Java's `MovableElement`.
pub trait Movable: Element {
    /// Its leftmost cell.
    fn position(&self) -> Position;

    fn set_position(&mut self, position: Position);

    fn length(&self) -> i16 {
        1
    }

    fn covers(&self, cell: Position) -> bool {
        let Position { x, y } = self.position();
        (x..x + self.length()).any(|x| Position::new(x, y).wrapped() == cell)
    }

    /// Moves with a lane. Whatever leaves the board at one end enters it again at the other.
    fn drift(&mut self, command: &dyn Command) {
        self.set_position(command.execute(self.position()).wrapped());
    }
}

/// Something in a lane.
pub trait Occupant: Movable {
    /// What this does to a frog on it, whatever the ground below.
    fn footing(&self) -> Footing;
}

/// What becomes of a frog on a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Footing {
    Safe,
    Deadly(Hazard),
    Goal,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hazard {
    Car,
    Water,
}

/// What an element looks like.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Grass,
    Water,
    Road,
    Pavement,
    Frog,
    Car(Heading),
    Log,
    Turtle,
}
