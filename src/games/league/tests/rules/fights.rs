use super::{hero, wounded};
use crate::games::league::rules::ability::Effect;
use crate::games::league::rules::fight::fight;
use crate::games::league::rules::map::Terrain::{Desert, Land, Volcanic, Woods};
use crate::games::league::rules::race::Race::{Knight, Pyromancer, Rogue, Wizard};

#[test]
fn a_pyromancer_meets_a_wizard() {
    // On land, Deflect is 227.49998 in `f32`. In `f64` it would round to 228.
    for (terrain, damage, hp) in [
        (Land, [525, 27 + 227], 246),
        (Volcanic, [657, 27 + 285], 188),
    ] {
        let (mut pyromancer, mut wizard) = (hero(Pyromancer, 0), hero(Wizard, 0));
        assert_eq!(fight(pyromancer.as_mut(), wizard.as_mut(), terrain), damage);
        assert_eq!((pyromancer.hp(), pyromancer.xp()), (hp, 200));
        assert_eq!((wizard.hp(), wizard.xp()), (0, 0));
        assert!(wizard.effect().is_some(), "even the dead get the effect");
    }
}

#[test]
fn the_xp_for_a_kill_follows_the_difference_in_level() {
    for (own, victims, xp) in [
        (0, 0, 200),
        (1, 3, 280),
        (3, 1, 120),
        (4, 0, 40),
        (5, 0, 0),
        (6, 0, 0),
    ] {
        let (mut killer, mut victim) = (hero(Knight, own), hero(Wizard, victims));
        victim.set_hp(1);
        let before = killer.xp();
        fight(victim.as_mut(), killer.as_mut(), Woods);
        assert_eq!(
            killer.xp() - before,
            xp,
            "level {own} kills level {victims}"
        );
    }
}

#[test]
fn when_both_die_both_gain_by_their_old_levels() {
    let (mut a, mut b) = (hero(Pyromancer, 1), wounded(Pyromancer, 1));
    a.set_hp(1);
    fight(a.as_mut(), b.as_mut(), Land);
    assert_eq!((a.hp(), a.xp(), a.level()), (0, 250 + 160, 4));
    assert_eq!((b.hp(), b.xp(), b.level()), (0, 240, 0));
}

#[test]
fn a_new_effect_replaces_the_old_and_a_wizard_leaves_it() {
    let effect = |damage, rounds, holds| {
        Some(Effect {
            damage,
            rounds,
            holds,
        })
    };
    let mut knight = hero(Knight, 50);
    for (race, expected) in [
        (Rogue, effect(32, 3, true)),
        (Pyromancer, effect(60, 2, false)),
        (Wizard, effect(60, 2, false)),
        (Knight, effect(0, 1, true)),
    ] {
        fight(knight.as_mut(), hero(race, 0).as_mut(), Desert);
        assert_eq!(knight.effect(), expected, "{race:?}");
    }
}

#[test]
fn a_negative_factor_heals_up_to_the_maximum() {
    for (hp, hp_after) in [(100, 500), (800, 900)] {
        let (mut pyromancer, mut knight) = (hero(Pyromancer, 0), wounded(Knight, hp));
        pyromancer.gain_bonus(-2.0);
        assert_eq!(fight(pyromancer.as_mut(), knight.as_mut(), Desert)[0], -400);
        assert_eq!(knight.hp(), hp_after);
    }
}

#[test]
fn the_two_damages_land_as_one_sum() {
    // Execute takes all 50 HP, and a Slam of -80 gives more than that back.
    let (mut weakling, mut victim) = (hero(Knight, 0), wounded(Knight, 50));
    weakling.gain_bonus(-2.0);
    fight(weakling.as_mut(), victim.as_mut(), Desert);
    assert_eq!(victim.hp(), 80);
}

#[test]
fn a_rogue_counts_its_fights_on_either_side_and_through_death() {
    let mut rogue = hero(Rogue, 0);
    let damage = [0, 1, 0, 1].map(|side| {
        let mut knight = hero(Knight, 50);
        rogue.set_hp(1);
        let damage = match side {
            0 => fight(rogue.as_mut(), knight.as_mut(), Woods),
            _ => fight(knight.as_mut(), rogue.as_mut(), Woods),
        };
        assert!(!rogue.is_alive());
        damage[side]
    });
    assert_eq!(damage, [311 + 37, 207 + 37, 207 + 37, 311 + 37]);
}
