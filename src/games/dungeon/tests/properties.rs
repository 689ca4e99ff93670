//! Properties that must be true in every game.

use std::collections::{BTreeSet, HashSet};

use rand::{RngExt, SeedableRng};

use super::{default_rules, new_game, rules};
use crate::games::Dice;
use crate::games::dungeon::rules::balance::{Healing, RuleSet};
use crate::games::dungeon::rules::event::Event;
use crate::games::dungeon::rules::game::{Game, Phase, Rules};
use crate::games::dungeon::rules::gear_file::{BUILT_IN, parse};
use crate::games::dungeon::rules::model::{CombatName, Effect, Side, Stat, Tier, TraitName};
use crate::games::dungeon::simulation::simulate;

/// Gives random commands to the end of the game, and returns all that happened.
fn play_checked(rules: Rules<'_>, seed: u64) -> Vec<Event> {
    let (mut game, mut dice) = new_game(rules, seed);
    let gear = |game: &Game<'_>| -> Vec<String> {
        let heroes = game.battle().heroes().iter();
        heroes
            .map(|hero| format!("{:?}", hero.equipment()))
            .collect()
    };
    let first_gear = gear(&game);
    let mut events = Vec::new();
    while !matches!(game.phase(), Phase::Won | Phase::Lost) {
        assert!(events.len() < 50_000, "game {seed} does not end");
        if dice.random() {
            game.enter_level(&mut dice);
        } else {
            events.extend(checked_turn(&mut game, rules.balance.healing, &mut dice));
        }
    }
    assert!(game.play_turn(&mut dice).is_empty());
    assert_eq!(gear(&game), first_gear);
    events
}

fn checked_turn(game: &mut Game<'_>, healing: Healing, dice: &mut Dice) -> Vec<Event> {
    let everyone = [Side::Heroes, Side::Enemies].map(|side| game.battle().living(side));
    let mut living: HashSet<_> = everyone.into_iter().flatten().collect();
    let places = living.clone();
    let events = game.play_turn(dice);

    let mut side = Side::Heroes;
    let mut left_to_reach = HashSet::new();
    for &event in &events {
        match event {
            Event::TurnBegan { actor, .. } => {
                assert!(living.contains(&actor));
                side = actor.side;
            }
            Event::Used { ability, targets } => {
                let heals = ability.effect() == Effect::Healing;
                left_to_reach.clone_from(&living);
                left_to_reach.retain(|place| (place.side == side) == heals);
                let reach = if ability.tier() == Tier::Group { 3 } else { 1 };
                let most = left_to_reach.len().min(reach);
                let least = if heals && healing == Healing::ByNeed {
                    1
                } else {
                    most
                };
                assert!(targets > 0 && (least..=most).contains(&targets));
            }
            Event::Struck { target, hp, .. } | Event::Healed { target, hp, .. } => {
                assert!(
                    left_to_reach.remove(&target),
                    "dead, on the wrong side, or hit twice"
                );
                if hp == 0 {
                    living.remove(&target);
                }
            }
            Event::RoundBegan { .. } | Event::Skipped { .. } => {}
        }
    }

    for place in places {
        let stats = game.battle().character(place).stats();
        let rested = game.phase() == Phase::Resting && living.contains(&place);
        let [hp, energy] =
            [TraitName::Vitality, TraitName::Energy].map(|name| stats.trait_stat(name));
        for stat in [
            hp as &dyn Stat,
            energy,
            &stats.combat(CombatName::ActionPoints),
        ] {
            let least = if rested { stat.maximum() } else { 0 };
            assert!((least..=stat.maximum()).contains(&stat.value()));
        }
        assert_eq!(stats.hp() > 0, living.contains(&place));
    }
    events
}

#[test]
fn random_commands_keep_the_rules_and_three_in_ten_are_critical() {
    let events = (0..30).flat_map(|seed| play_checked(default_rules(), seed));
    let rolls: Vec<bool> = events
        .filter_map(|event| match event {
            Event::Struck { critical, .. } | Event::Healed { critical, .. } => Some(critical),
            _ => None,
        })
        .collect();
    let share = rolls.iter().filter(|&&critical| critical).count() as f64 / rolls.len() as f64;
    assert!((0.28..0.32).contains(&share), "{share}");
}

#[test]
fn every_fight_ends_with_the_most_extreme_gear() {
    // The old number becomes a comment, and the rest of its item moves to the next line.
    let set = |text: &str, key: &str, next_key: &str, number: i32| {
        text.replace(&format!("{key} = "), &format!("{key} = {number}, # "))
            .replace(&format!("{next_key} = "), &format!("\n{next_key} = "))
    };
    for (damage, protection) in [(0, 0), (0, 999), (999, 0), (999, 999)] {
        let text = set(BUILT_IN, "damage", "speed", damage);
        let catalogue = &parse(&set(&text, "protection", "weight", protection)).unwrap();
        for rule_set in [RuleSet::Standard, RuleSet::Classic, RuleSet::Contest] {
            let balance = rule_set.balance();
            for seed in 0..4 {
                play_checked(Rules { catalogue, balance }, seed);
            }
        }
    }
}

#[test]
fn heroes_are_fully_equipped_for_their_class_with_bonuses_rolled_for_each_item() {
    let (mut weapon_bonuses, mut armour_bonuses) = (BTreeSet::new(), BTreeSet::new());
    let mut hazel_wands = HashSet::new();
    for seed in 0..40 {
        for hero in new_game(default_rules(), seed).0.survivors() {
            let equipment = hero.equipment();
            assert_eq!(
                (equipment.free_hands(), equipment.free_slots()),
                (0, vec![])
            );
            for weapon in equipment.weapons() {
                assert!(weapon.design.classes.contains(&hero.class()));
                weapon_bonuses.insert(weapon.bonus);
                if weapon.design.name == "Hazel Wand" {
                    hazel_wands.insert(weapon.attribute.label());
                }
            }
            for piece in equipment.armour() {
                assert!(piece.design.classes.contains(&hero.class()));
                armour_bonuses.insert(piece.bonus);
            }
        }
    }
    assert_eq!(weapon_bonuses, (1..=10).collect());
    assert_eq!(armour_bonuses, (1..=15).collect());
    assert_eq!(hazel_wands.len(), 4);
}

#[test]
fn levels_grow_and_their_enemies_are_numbered_armed_and_unarmoured() {
    let (mut game, mut dice) = new_game(default_rules(), super::WINNING_SEED);
    let mut sizes = Vec::new();
    while game.phase() == Phase::Resting {
        game.enter_level(&mut dice);
        let battle = game.battle();
        let mut names = Vec::new();
        for enemy in battle
            .places(Side::Enemies)
            .map(|place| battle.character(place))
        {
            assert_eq!(enemy.equipment().free_hands(), 0);
            assert_eq!(enemy.equipment().armour().count(), 0);
            let (kind, serial) = enemy.name().rsplit_once(' ').unwrap();
            names.push(kind);
            let same_kind = names.iter().filter(|&&name| name == kind).count();
            assert!(game.level() == 1 || serial == same_kind.to_string());
        }
        sizes.push((game.level(), names.len()));
        while !game.play_turn(&mut dice).is_empty() {}
    }
    assert_eq!(sizes, [(5, 4), (4, 8), (3, 12), (2, 16), (1, 1)]);
}

#[test]
fn the_balance_is_near_the_measured_one() {
    let tally = |rule_set| simulate(400, rules(rule_set), &mut Dice::seed_from_u64(1));
    // Each range is three standard deviations around a measured share. By the standard rules, 20%
    // win and 2% fall on level 3. By the classic rules, the shares are 5.5% and 39%.
    let (by_cost, classic) = (tally(RuleSet::Standard), tally(RuleSet::Classic));
    assert!(
        (56..=104).contains(&by_cost.wins) && by_cost.levels[&3].falls <= 17,
        "{by_cost:?}"
    );
    assert!((8..=36).contains(&classic.wins), "{classic:?}");
    assert!(
        (127..=185).contains(&classic.levels[&3].falls),
        "{classic:?}"
    );
}
