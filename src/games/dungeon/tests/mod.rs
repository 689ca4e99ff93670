mod contest;
mod examples;
mod gear;
mod properties;
mod screen;

use rand::SeedableRng;

use super::rules::balance::RuleSet;
use super::rules::game::{Game, Rules};
use super::rules::gear_file;
use crate::games::Dice;

const WINNING_SEED: u64 = 1;
const LOSING_SEED: u64 = 2;

fn default_rules() -> Rules<'static> {
    rules(RuleSet::Standard)
}

fn rules(rule_set: RuleSet) -> Rules<'static> {
    Rules {
        catalogue: gear_file::built_in(),
        balance: rule_set.balance(),
    }
}

fn new_game(rules: Rules<'_>, seed: u64) -> (Game<'_>, Dice) {
    let mut dice = Dice::seed_from_u64(seed);
    (Game::new(rules, &mut dice), dice)
}
