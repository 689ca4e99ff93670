//! Java's `GameController`.

use std::collections::VecDeque;

use rand::Rng;

use super::event::{Event, Refusal};
use super::limits::Sizes;
use super::phase::{Awaits, Phase, Preparation, StartGamePhase};
use super::world::World;

const HISTORY_LENGTH: usize = 200;

/// A view's only way to change the game. A view can borrow the world from it, but only for reading.
#[derive(Debug)]
pub struct GameController {
    world: World,
    phase: Box<dyn Phase>,
    history: VecDeque<Event>,
}

/// What a view can ask for. Characters, weapons and enemies are named by their index.
#[derive(Debug, Clone, Copy)]
pub enum Request<'a> {
    Prepare(Preparation<'a>),
    Equip { member: usize, weapon: usize },
    Start,
    Attack { enemy: usize },
    Advance,
}

impl GameController {
    pub fn new(sizes: Sizes) -> Self {
        Self::preparing(World::new(sizes))
    }

    /// Takes over a world whose fight has not begun.
    pub fn preparing(world: World) -> Self {
        Self {
            world,
            phase: Box::new(StartGamePhase),
            history: VecDeque::new(),
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn phase(&self) -> &dyn Phase {
        self.phase.as_ref()
    }

    pub fn awaits(&self) -> Awaits {
        self.phase.awaits()
    }

    /// The latest events, oldest first.
    pub fn history(&self) -> &VecDeque<Event> {
        &self.history
    }

    /// Passes `request` to the current phase, and returns what happened.
    pub fn request(
        &mut self,
        request: Request<'_>,
        rng: &mut impl Rng,
    ) -> Result<Vec<Event>, Refusal> {
        let (phase, world) = (&self.phase, &mut self.world);
        self.phase = match request {
            Request::Prepare(change) => phase.prepare(world, change, rng),
            Request::Equip { member, weapon } => phase.equip(world, member, weapon),
            Request::Start => phase.start(world, rng),
            Request::Attack { enemy } => phase.attack(world, enemy),
            Request::Advance => phase.advance(world, rng),
        }?;

        let events = self.world.take_events();
        self.history.extend(&events);
        self.history
            .drain(..self.history.len().saturating_sub(HISTORY_LENGTH));
        Ok(events)
    }

    /// Advances until the player is needed or the game is over, and returns what happened.
    pub fn run_computer(&mut self, rng: &mut impl Rng) -> Vec<Event> {
        let mut events = Vec::new();
        while let Ok(more) = self.request(Request::Advance, rng) {
            events.extend(more);
        }
        events
    }

    /// Joins a fight that a test has begun with fighters of its own choosing.
    #[cfg(test)]
    pub fn joining(world: World) -> Self {
        Self {
            world,
            phase: Box::new(super::phase::WaitingForTurnPhase),
            history: VecDeque::new(),
        }
    }
}
