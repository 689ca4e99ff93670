//! The contest rules, and the figures that they promise.

use std::collections::HashMap;

use rand::SeedableRng;

use super::{new_game, rules};
use crate::games::Dice;
use crate::games::dungeon::rules::balance::RuleSet;
use crate::games::dungeon::rules::event::Event;
use crate::games::dungeon::rules::game::Phase;
use crate::games::dungeon::rules::model::Side;
use crate::games::dungeon::simulation::{simulate, simulate_without_healing};

const GAMES: u32 = 300;

#[test]
fn a_contest_is_close_and_healing_decides_it() {
    let (rules, mut dice) = (rules(RuleSet::Contest), Dice::seed_from_u64(1));
    let tally = simulate(GAMES, rules, &mut dice);
    assert!((35..=65).contains(&(100 * tally.wins / GAMES)), "{tally:?}");
    assert!(tally.contested >= GAMES * 9 / 10, "{tally:?}");
    // Not every boss fight is long, because a party with few survivors can lose it sooner.
    assert!(
        tally.boss().long_fights >= tally.boss().fights * 95 / 100,
        "{tally:?}"
    );

    let unhealed = simulate_without_healing(GAMES, rules, &mut dice);
    assert_eq!(unhealed.healed, 0);
    assert!(unhealed.wins < tally.wins / 2, "{unhealed:?}");
}

#[test]
fn the_same_figures_show_that_the_standard_rules_are_no_contest() {
    let tally = simulate(GAMES, rules(RuleSet::Standard), &mut Dice::seed_from_u64(1));
    assert!(tally.contested < GAMES / 10, "{tally:?}");
    assert!(tally.boss().long_fights < tally.boss().fights / 10);
}

#[test]
fn a_turn_has_one_ability_at_most_and_a_heal_goes_first_to_the_weakest_who_is_hurt() {
    let mut heals = 0;
    for seed in 0..10 {
        let (mut game, mut dice) = new_game(rules(RuleSet::Contest), seed);
        while !matches!(game.phase(), Phase::Won | Phase::Lost) {
            game.enter_level(&mut dice);
            let battle = game.battle();
            let heroes = battle
                .living(Side::Heroes)
                .map(|place| (place, battle.character(place).stats()));
            let hurt = heroes.filter(|(_, stats)| stats.hp() < stats.max_hp());
            let hurt: HashMap<_, _> = hurt.map(|(place, stats)| (place, stats.hp())).collect();

            let events = game.play_turn(&mut dice);
            let uses = events
                .iter()
                .filter(|event| matches!(event, Event::Used { .. }));
            assert!(uses.count() <= 1);
            let patient = events.iter().find_map(|event| match event {
                Event::Healed { target, .. } if target.side == Side::Heroes => Some(target),
                _ => None,
            });
            if let Some(patient) = patient {
                assert_eq!(Some(&hurt[patient]), hurt.values().min());
                heals += 1;
            }
        }
    }
    assert!(heals > 50, "{heals}");
}
