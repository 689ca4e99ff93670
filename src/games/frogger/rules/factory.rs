//! The **Factory Method** pattern: one way to fill a lane, and a creator for each kind of occupant.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::command::Heading;
use super::element::Occupant;
use super::lane::Lane;
use super::level::Level;
use super::movables::{Car, Log, Turtle};
use super::position::{HEIGHT, Position, WIDTH};

/// Java's `MovableElementsFactory`.
pub trait LaneFactory {
    /// The factory method: `lane` calls it without knowing what it makes.
    fn create(&self, position: Position, heading: Heading) -> Box<dyn Occupant>;

    /// How many occupants a lane may have.
    fn count(&self, level: Level) -> RangeInclusive<u8>;

    fn heading(&self, rng: &mut dyn Rng) -> Heading;

    /// A lane in row `y`, with occupants that may touch but never overlap.
    fn lane(&self, y: i16, level: Level, rng: &mut dyn Rng) -> Lane {
        let heading = self.heading(rng);
        let count = usize::from(rng.random_range(self.count(level)));
        let mut lane = Lane {
            y,
            flow: heading.command(),
            occupants: Vec::new(),
        };

        // This loop always ends. At worst, 9 logs are already placed and each blocks 5 of the 58
        // places, so the last log still has room.
        while lane.occupants.len() < count {
            let left = rng.random_range(0..WIDTH);
            let occupant = self.create(Position::new(left, y), heading);
            let mut cells = (left..left + occupant.length()).map(|x| Position::new(x, y));
            if cells.all(|cell| cell.is_on_board() && lane.occupant_at(cell).is_none()) {
                lane.occupants.push(occupant);
            }
        }
        lane
    }
}

/// All the lanes of a new board.
pub fn random_lanes(level: Level, rng: &mut impl Rng) -> Vec<Lane> {
    let lanes = (0..HEIGHT).filter_map(|y| Some(factory_for(y)?.lane(y, level, rng)));
    lanes.collect()
}

fn factory_for(y: i16) -> Option<&'static dyn LaneFactory> {
    match y {
        4 | 6 | 8 | 10 | 12 => Some(&TurtleFactory),
        5 | 7 | 9 | 11 | 13 => Some(&LogFactory),
        17..=26 => Some(&CarFactory),
        _ => None,
    }
}

/// Java's `CreateCar`.
#[derive(Debug)]
pub struct CarFactory;

impl LaneFactory for CarFactory {
    fn create(&self, position: Position, heading: Heading) -> Box<dyn Occupant> {
        Box::new(Car { position, heading })
    }

    fn count(&self, level: Level) -> RangeInclusive<u8> {
        match level {
            Level::One => 4..=6,
            Level::Two => 7..=9,
            Level::Three => 10..=13,
        }
    }

    fn heading(&self, rng: &mut dyn Rng) -> Heading {
        if rng.random() {
            Heading::Left
        } else {
            Heading::Right
        }
    }
}

/// Java's `CreateTreeTrunk`.
#[derive(Debug)]
pub struct LogFactory;

impl LaneFactory for LogFactory {
    fn create(&self, position: Position, _heading: Heading) -> Box<dyn Occupant> {
        Box::new(Log { position })
    }

    fn count(&self, level: Level) -> RangeInclusive<u8> {
        match level {
            Level::One => 8..=10,
            Level::Two => 5..=7,
            Level::Three => 2..=4,
        }
    }

    fn heading(&self, _rng: &mut dyn Rng) -> Heading {
        Heading::Left
    }
}

/// Java's `CreateTurtle`.
#[derive(Debug)]
pub struct TurtleFactory;

impl LaneFactory for TurtleFactory {
    fn create(&self, position: Position, _heading: Heading) -> Box<dyn Occupant> {
        Box::new(Turtle { position })
    }

    fn count(&self, level: Level) -> RangeInclusive<u8> {
        match level {
            Level::One => 9..=11,
            Level::Two => 6..=8,
            Level::Three => 3..=5,
        }
    }

    fn heading(&self, _rng: &mut dyn Rng) -> Heading {
        Heading::Right
    }
}
