use super::{assert_bonus, factors, hero, wounded};
use crate::games::league::rules::ability::Effect;
use crate::games::league::rules::map::Terrain::{Desert, Land, Volcanic, Woods};
use crate::games::league::rules::race::Race::{self, Knight, Pyromancer, Rogue, Wizard};
use crate::games::league::rules::strategy::consider;

#[test]
fn each_race_has_its_name_hp_and_home() {
    for (race, name, letter, hp, hp_at_level_3, home) in [
        (Knight, "Knight", 'K', 900, 1140, (Land, 1.15)),
        (Pyromancer, "Pyromancer", 'P', 500, 650, (Volcanic, 1.25)),
        (Rogue, "Rogue", 'R', 600, 720, (Woods, 1.15)),
        (Wizard, "Wizard", 'W', 400, 490, (Desert, 1.1)),
    ] {
        let novice = hero(race, 0);
        assert_eq!((novice.race().name(), race.letter()), (name, letter));
        assert_eq!(
            (novice.hp(), novice.max_hp(), novice.home()),
            (hp, hp, home)
        );
        assert_eq!((novice.level(), novice.xp(), novice.effect()), (0, 0, None));
        assert_eq!(hero(race, 3).max_hp(), hp_at_level_3);
    }
}

#[test]
fn the_race_factors() {
    let usual = [1.2, 0.9, 0.8, 1.05];
    for (race, expected) in [
        (Knight, [[1.0, 1.1, 1.15, 0.8], usual]),
        (Pyromancer, [usual, usual]),
        (Rogue, [[0.9, 1.25, 1.2, 1.25], [0.8, 1.2, 0.9, 1.25]]),
        (Wizard, [usual, [1.4, 1.3, 1.2, 0.0]]),
    ] {
        assert_eq!(factors(hero(race, 0).as_ref()), expected, "{race:?}");
    }
}

#[test]
fn a_bonus_reaches_every_factor_but_two() {
    for race in Race::ALL {
        let mut hero = hero(race, 0);
        let mut expected = factors(hero.as_ref()).map(|row| row.map(|factor| factor - 2.0));
        match race {
            Knight => expected[0][0] = 1.0,
            Wizard => expected[1][3] = 0.0,
            Pyromancer | Rogue => {}
        }
        hero.gain_bonus(-2.0);
        assert_eq!(factors(hero.as_ref()), expected, "{race:?}");
    }
}

#[test]
fn hp_stays_between_death_and_the_maximum() {
    let mut wizard = wounded(Wizard, 390);
    wizard.gain_hp(11);
    assert_eq!(wizard.hp(), 400);
    wizard.lose_hp(399);
    assert!(wizard.is_alive());
    wizard.lose_hp(1);
    assert!(!wizard.is_alive());
    wizard.lose_hp(1);
    assert_eq!(wizard.hp(), 0);
}

#[test]
fn levels_start_at_250_xp_and_then_every_50() {
    for (xp, level) in [
        (249, 0),
        (250, 1),
        (299, 1),
        (300, 2),
        (400, 4),
        (50_200, 1000),
    ] {
        let mut rogue = hero(Rogue, 0);
        rogue.gain_xp(xp);
        assert_eq!((rogue.xp(), rogue.level()), (xp, level));
    }
}

#[test]
fn only_a_level_heals_and_only_the_living() {
    for (hp, xp, level, hp_after) in [(5, 249, 0, 5), (5, 300, 2, 680), (0, 300, 2, 0)] {
        let mut rogue = wounded(Rogue, hp);
        rogue.gain_xp(xp);
        assert_eq!((rogue.level(), rogue.hp()), (level, hp_after));
    }
}

#[test]
fn an_effect_hurts_and_holds_up_to_its_last_tick() {
    for holds in [false, true] {
        let mut knight = hero(Knight, 0);
        knight.finish_fight(
            0,
            Some(Effect {
                damage: 30,
                rounds: 2,
                holds,
            }),
        );
        let ticks = [(); 3].map(|()| (knight.tick_effect(), knight.hp()));
        assert_eq!(ticks, [(holds, 870), (holds, 840), (false, 840)]);
    }
}

#[test]
fn a_healing_effect_stops_at_the_maximum_and_raises_no_dead() {
    let effect = Effect {
        damage: -30,
        rounds: 3,
        holds: true,
    };
    for (hp, hp_after) in [(100, 130), (890, 900), (0, 0)] {
        let mut knight = wounded(Knight, hp);
        knight.finish_fight(0, Some(effect));
        knight.tick_effect();
        assert_eq!(knight.hp(), hp_after);
        assert_eq!(
            knight.effect(),
            Some(Effect {
                rounds: 2,
                ..effect
            })
        );
    }
}

#[test]
fn a_level_leaves_the_effect() {
    let effect = Some(Effect {
        damage: 30,
        rounds: 2,
        holds: false,
    });
    let mut knight = hero(Knight, 0);
    knight.finish_fight(0, effect);
    knight.gain_xp(250);
    assert_eq!(knight.effect(), effect);
}

#[test]
fn the_strategies_on_both_sides_of_each_bound() {
    // The Pyromancer's 500 / 3 and the Rogue's 600 / 7 are not whole, and count as 166 and 85.
    for (race, low, high, attack_bonus, defence_bonus, after) in [
        (Knight, 300, 450, 0.5, -0.2, [373, 241, 360]),
        (Pyromancer, 125, 166, 0.7, -0.3, [165, 95, 124]),
        (Rogue, 85, 120, 0.4, -0.1, [126, 74, 102]),
        (Wizard, 100, 200, 0.6, -0.2, [118, 91, 180]),
    ] {
        for (hp, hp_after, bonus) in [
            (low - 1, after[0], defence_bonus),
            (low, low, 0.0),
            (low + 1, after[1], attack_bonus),
            (high - 1, after[2], attack_bonus),
            (high, high, 0.0),
            (high + 1, high + 1, 0.0),
        ] {
            let mut hero = wounded(race, hp);
            consider(hero.as_mut());
            assert_eq!(hero.hp(), hp_after, "{race:?} at {hp}");
            assert_bonus(hero.as_ref(), bonus);
        }
    }
}

#[test]
fn the_bounds_of_a_strategy_grow_with_the_level() {
    let mut knight = hero(Knight, 3);
    knight.set_hp(379);
    consider(knight.as_mut());
    assert_eq!(knight.hp(), 473);
}
