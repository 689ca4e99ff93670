//! The frog, and the three things that it meets in the lanes.

use super::command::Heading;
use super::element::{Element, Footing, Hazard, Look, Movable, Occupant};
use super::position::Position;

/// The player.
#[derive(Debug)]
pub struct Frog {
    pub position: Position,
}

impl Element for Frog {
    fn look(&self) -> Look {
        Look::Frog
    }
}

impl Movable for Frog {
    fn position(&self) -> Position {
        self.position
    }

    fn set_position(&mut self, position: Position) {
        self.position = position;
    }
}

/// Runs the frog over.
#[derive(Debug)]
pub struct Car {
    pub position: Position,
    pub heading: Heading,
}

impl Element for Car {
    fn look(&self) -> Look {
        Look::Car(self.heading)
    }
}

impl Movable for Car {
    fn position(&self) -> Position {
        self.position
    }

    fn set_position(&mut self, position: Position) {
        self.position = position;
    }
}

impl Occupant for Car {
    fn footing(&self) -> Footing {
        Footing::Deadly(Hazard::Car)
    }
}

/// Java's `TreeTrunk`, but one object for all three cells.
#[derive(Debug)]
pub struct Log {
    pub position: Position,
}

impl Element for Log {
    fn look(&self) -> Look {
        Look::Log
    }
}

impl Movable for Log {
    fn position(&self) -> Position {
        self.position
    }

    fn set_position(&mut self, position: Position) {
        self.position = position;
    }

    fn length(&self) -> i16 {
        3
    }
}

impl Occupant for Log {
    fn footing(&self) -> Footing {
        Footing::Safe
    }
}

/// A turtle carries the frog on one cell. It never dives.
#[derive(Debug)]
pub struct Turtle {
    pub position: Position,
}

impl Element for Turtle {
    fn look(&self) -> Look {
        Look::Turtle
    }
}

impl Movable for Turtle {
    fn position(&self) -> Position {
        self.position
    }

    fn set_position(&mut self, position: Position) {
        self.position = position;
    }
}

impl Occupant for Turtle {
    fn footing(&self) -> Footing {
        Footing::Safe
    }
}
