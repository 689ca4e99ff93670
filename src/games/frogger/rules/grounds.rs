//! The bands of rows that the board is made of.

use super::element::{Element, Footing, Ground, Hazard, Look};

/// The lowest row of the grass, which is the first that the frog reaches.
pub const GOAL_ROW: i16 = 3;

/// The ground of row `y`.
pub fn ground_at(y: i16) -> &'static dyn Ground {
    match y {
        ..=GOAL_ROW => &Grass,
        4..=13 => &Water,
        17..=26 => &Road,
        14..=16 | 27.. => &Pavement,
    }
}

/// The far bank.
#[derive(Debug)]
pub struct Grass;

impl Element for Grass {
    fn look(&self) -> Look {
        Look::Grass
    }
}

impl Ground for Grass {
    fn footing(&self) -> Footing {
        Footing::Goal
    }
}

/// The river.
#[derive(Debug)]
pub struct Water;

impl Element for Water {
    fn look(&self) -> Look {
        Look::Water
    }
}

impl Ground for Water {
    fn footing(&self) -> Footing {
        Footing::Deadly(Hazard::Water)
    }
}

/// The road. It is safe wherever there is no car.
#[derive(Debug)]
pub struct Road;

impl Element for Road {
    fn look(&self) -> Look {
        Look::Road
    }
}

impl Ground for Road {
    fn footing(&self) -> Footing {
        Footing::Safe
    }
}

/// Java's `Sidewalk`, where nothing moves.
#[derive(Debug)]
pub struct Pavement;

impl Element for Pavement {
    fn look(&self) -> Look {
        Look::Pavement
    }
}

impl Ground for Pavement {
    fn footing(&self) -> Footing {
        Footing::Safe
    }
}
