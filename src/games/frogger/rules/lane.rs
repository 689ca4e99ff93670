//! A row of cars, logs or turtles.

use super::command::Command;
use super::element::Occupant;
use super::position::Position;

/// Occupants that all move together. The lane does not know what kind they are.
#[derive(Debug)]
pub struct Lane {
    pub y: i16,
    pub flow: &'static dyn Command,
    pub occupants: Vec<Box<dyn Occupant>>,
}

impl Lane {
    pub fn occupant_at(&self, cell: Position) -> Option<&dyn Occupant> {
        if cell.y != self.y {
            return None;
        }
        let mut occupants = self.occupants.iter().map(Box::as_ref);
        occupants.find(|occupant| occupant.covers(cell))
    }

    pub fn step(&mut self) {
        for occupant in &mut self.occupants {
            occupant.drift(self.flow);
        }
    }
}
