//! Plays many games without showing them, to count how often the hint beats a random team.

use rand::Rng;

use super::rules::battle::{Battle, Phase};
use super::rules::hint::best_move;
use super::rules::random;
use super::rules::team::Team;

/// The totals of a run of games.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub moves: u64,
}

/// Plays `games` random teams, always following the hint.
pub fn simulate(games: u32, rng: &mut impl Rng) -> Tally {
    let mut tally = Tally::default();
    for _ in 0..games {
        let (mut battle, _) = Battle::start(Team::party(), random::enemies(rng));
        while let Some(command) = best_move(&battle)
            && battle.play(command).is_ok()
        {
            tally.moves += 1;
        }
        tally.wins += u32::from(battle.phase() == Phase::Won);
    }
    tally
}
