//! Everything that decides a game: Java's `GameInput`.

use super::angel::Angel;
use super::map::{Cell, Map, Order};
use super::race::Race;

/// A map, its heroes, and a script for each round. Only a [`ScenarioBuilder`] makes one.
#[derive(Debug)]
pub struct Scenario {
    map: Map,
    heroes: Vec<(Race, Cell)>,
    orders: Vec<Vec<Order>>,
    angels: Vec<Vec<Apparition>>,
}

impl Scenario {
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The race of each hero, and where it starts.
    pub fn heroes(&self) -> &[(Race, Cell)] {
        &self.heroes
    }

    pub fn rounds(&self) -> usize {
        self.orders.len()
    }

    /// One order for each hero, in a round that counts from 0.
    pub fn orders(&self, round: usize) -> &[Order] {
        &self.orders[round]
    }

    /// The angels of a round that counts from 0.
    pub fn angels(&self, round: usize) -> &[Apparition] {
        self.angels.get(round).map_or(&[], Vec::as_slice)
    }

    /// The game is stage 2 if it has any list of angels, even an empty one.
    pub fn stage(&self) -> Stage {
        if self.angels.is_empty() {
            Stage::One
        } else {
            Stage::Two
        }
    }
}

/// The two halves of the coursework.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Only the fights.
    One,
    /// Also strategies, angels and the log.
    Two,
}

/// An angel, and where it appears.
#[derive(Debug, Clone, Copy)]
pub struct Apparition {
    pub angel: &'static dyn Angel,
    pub cell: Cell,
}

/// The **Builder** pattern, and Java's `GameInput.Builder`: gathers a scenario piece by piece.
///
/// The map is not optional, so `new` asks for it. `build` takes `self`, so nothing can be added to
/// a finished scenario, and nothing has to be copied to protect it.
#[derive(Debug)]
pub struct ScenarioBuilder(Scenario);

impl ScenarioBuilder {
    pub fn new(map: Map) -> Self {
        Self(Scenario {
            map,
            heroes: Vec::new(),
            orders: Vec::new(),
            angels: Vec::new(),
        })
    }

    pub fn hero(&mut self, race: Race, start: Cell) {
        self.0.heroes.push((race, start));
    }

    /// Adds a round, with one order for each hero.
    pub fn round(&mut self, orders: Vec<Order>) {
        self.0.orders.push(orders);
    }

    /// Sets the angels of the first round that has no list of angels yet.
    pub fn angels(&mut self, angels: Vec<Apparition>) {
        self.0.angels.push(angels);
    }

    pub fn build(self) -> Scenario {
        self.0
    }
}
