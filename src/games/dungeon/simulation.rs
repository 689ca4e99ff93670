//! Many games with nobody watching.

use std::collections::BTreeMap;

use rand::Rng;

use super::config::{BOSS_LEVEL, FIRST_LEVEL};
use super::game::{Game, Phase, Rules};

/// The totals of a run of games.
#[derive(Debug, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    /// How many parties fell on each level.
    pub falls: BTreeMap<usize, u32>,
}

/// Plays `games` new parties to the end.
pub fn simulate(games: u32, rules: Rules<'_>, rng: &mut impl Rng) -> Tally {
    let mut tally = Tally {
        wins: 0,
        falls: (BOSS_LEVEL..=FIRST_LEVEL).map(|level| (level, 0)).collect(),
    };
    for _ in 0..games {
        let mut game = Game::new(rules, rng);
        let count = loop {
            match game.phase() {
                Phase::Resting => game.enter_level(rng),
                Phase::Fighting => drop(game.play_turn(rng)),
                Phase::Won => break &mut tally.wins,
                Phase::Lost => break tally.falls.entry(game.level()).or_default(),
            }
        };
        *count += 1;
    }
    tally
}
