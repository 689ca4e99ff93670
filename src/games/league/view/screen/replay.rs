//! A game that can jump forwards or backwards to any round.

use std::collections::VecDeque;

use crate::games::league::rules::budget::OverBudget;
use crate::games::league::rules::event::{Event, Observer};
use crate::games::league::rules::game::Game;
use crate::games::league::rules::scenario::Scenario;

/// How many of the newest events the log keeps.
const LOG_LENGTH: usize = 1000;

/// The most checkpoints to keep. `SAVED_HEROES` is the most heroes in all checkpoints together.
const CHECKPOINTS: usize = 64;
const SAVED_HEROES: usize = 200_000;

/// Rounds cannot be undone, so going back plays forward again from a copy of the game.
pub struct Replay<'a> {
    now: Moment<'a>,
    /// A copy of the game after every `spacing` rounds. The first is from before round 1.
    checkpoints: Vec<Moment<'a>>,
    spacing: usize,
}

impl<'a> Replay<'a> {
    /// Plays the whole game once, to save the checkpoints, and then returns to the start.
    pub fn new(scenario: &'a Scenario) -> Result<Self, OverBudget> {
        let count = (SAVED_HEROES / scenario.heroes().len()).clamp(1, CHECKPOINTS);
        let spacing = scenario.rounds() / count + 1;

        let start = Moment {
            game: Game::new(scenario),
            log: Log::default(),
        };
        let mut moment = start.clone();
        let mut checkpoints = vec![start.clone()];
        for round in 1..=scenario.rounds() {
            moment.advance()?;
            if round.is_multiple_of(spacing) {
                checkpoints.push(moment.clone());
            }
        }
        Ok(Self {
            now: start,
            checkpoints,
            spacing,
        })
    }

    pub fn game(&self) -> &Game<'a> {
        &self.now.game
    }

    /// The newest events up to now, oldest first.
    pub fn log(&self) -> &VecDeque<Event> {
        &self.now.log.0
    }

    /// Goes to the end of `round`, or to the end of the game if that comes first.
    pub fn seek(&mut self, round: usize) {
        let round = round.min(self.game().scenario().rounds());
        let checkpoint = &self.checkpoints[round / self.spacing];
        if !(checkpoint.game.rounds_played()..=round).contains(&self.game().rounds_played()) {
            self.now = checkpoint.clone();
        }
        while self.game().rounds_played() < round {
            self.now.advance().expect("`new` has played this round");
        }
    }
}

#[derive(Clone)]
struct Moment<'a> {
    game: Game<'a>,
    log: Log,
}

impl Moment<'_> {
    fn advance(&mut self) -> Result<(), OverBudget> {
        self.game.play_round(&mut self.log)
    }
}

/// The observer who remembers the newest events.
#[derive(Clone, Default)]
struct Log(VecDeque<Event>);

impl Observer for Log {
    fn notify(&mut self, event: Event) {
        if self.0.len() == LOG_LENGTH {
            self.0.pop_front();
        }
        self.0.push_back(event);
    }
}
