mod examples;
mod gear;
mod properties;
mod screen;

use rand::SeedableRng;

use super::model::Multipliers;
use super::{Game, Rules, gear_file};
use crate::games::Dice;

const WINNING_SEED: u64 = 1;
const LOSING_SEED: u64 = 2;

fn default_rules() -> Rules<'static> {
    Rules {
        catalogue: gear_file::built_in(),
        multipliers: Multipliers::ByCost,
    }
}

fn new_game(rules: Rules<'_>, seed: u64) -> (Game<'_>, Dice) {
    let mut dice = Dice::seed_from_u64(seed);
    (Game::new(rules, &mut dice), dice)
}
