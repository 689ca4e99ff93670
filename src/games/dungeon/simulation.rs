//! Plays many games without showing them, and counts their results.

use std::collections::BTreeMap;

use rand::Rng;

use super::rules::config::{BOSS_LEVEL, FIRST_LEVEL};
use super::rules::event::Event;
use super::rules::game::{Game, Phase, Rules};
use super::rules::model::Side;

/// A fight of this many rounds or more counts as long.
const LONG_FIGHT: u32 = 3;

/// The totals of a run of games.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    /// The games in which an enemy took a turn on every level that was played.
    pub contested: u32,
    /// The games in which a hero was healed.
    pub healed: u32,
    pub levels: BTreeMap<usize, LevelTally>,
}

impl Tally {
    pub fn boss(&self) -> &LevelTally {
        &self.levels[&BOSS_LEVEL]
    }
}

/// The totals of one level.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct LevelTally {
    pub fights: u32,
    pub long_fights: u32,
    pub rounds: u32,
    /// How many parties fell here.
    pub falls: u32,
}

impl LevelTally {
    pub fn mean_rounds(&self) -> f64 {
        f64::from(self.rounds) / f64::from(self.fights.max(1))
    }
}

/// Plays `games` new parties to the end.
pub fn simulate(games: u32, rules: Rules<'_>, rng: &mut impl Rng) -> Tally {
    let levels = (BOSS_LEVEL..=FIRST_LEVEL).map(|level| (level, LevelTally::default()));
    let mut tally = Tally {
        levels: levels.collect(),
        ..Tally::default()
    };
    for _ in 0..games {
        let mut game = Game::new(rules, rng);
        let (mut is_contested, mut has_healing) = (true, false);
        while game.phase() == Phase::Resting {
            let level = tally.levels.entry(game.level()).or_default();
            let fight = Fight::play(&mut game, rng);
            level.fights += 1;
            level.long_fights += u32::from(fight.rounds >= LONG_FIGHT);
            level.rounds += fight.rounds;
            level.falls += u32::from(game.phase() == Phase::Lost);
            is_contested &= fight.enemy_acted;
            has_healing |= fight.hero_was_healed;
        }
        tally.wins += u32::from(game.phase() == Phase::Won);
        tally.contested += u32::from(is_contested);
        tally.healed += u32::from(has_healing);
    }
    tally
}

/// Does what `simulate` does, but with a Cleric who only attacks.
pub fn simulate_without_healing(games: u32, mut rules: Rules<'_>, rng: &mut impl Rng) -> Tally {
    rules.balance.heroes_can_heal = false;
    simulate(games, rules, rng)
}

/// What happened on one level of one game.
#[derive(Default)]
struct Fight {
    rounds: u32,
    enemy_acted: bool,
    hero_was_healed: bool,
}

impl Fight {
    fn play(game: &mut Game<'_>, rng: &mut impl Rng) -> Self {
        let mut fight = Self::default();
        game.enter_level(rng);
        while game.phase() == Phase::Fighting {
            for event in game.play_turn(rng) {
                match event {
                    Event::RoundBegan { round, .. } => fight.rounds = round,
                    Event::TurnBegan { actor, .. } => {
                        fight.enemy_acted |= actor.side == Side::Enemies
                    }
                    Event::Healed { target, .. } => {
                        fight.hero_was_healed |= target.side == Side::Heroes
                    }
                    Event::Used { .. } | Event::Skipped { .. } | Event::Struck { .. } => {}
                }
            }
        }
        fight
    }
}
