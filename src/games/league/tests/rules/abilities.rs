use super::{hero, wounded};
use crate::games::league::rules::abilities::{
    Backstab, Deflect, Drain, Execute, Fireblast, Ignite, Paralysis, Slam,
};
use crate::games::league::rules::ability::{Ability, Attack, Effect, round};
use crate::games::league::rules::hero::Hero;
use crate::games::league::rules::map::Terrain::{self, Desert, Land, Volcanic, Woods};
use crate::games::league::rules::race::Race::{Knight, Pyromancer, Rogue, Wizard};

/// Owns what an [`Attack`] borrows: an attacker, a victim, and where they stand.
struct Duel(Box<dyn Hero>, Box<dyn Hero>, Terrain);

impl Duel {
    fn attack(&self) -> Attack<'_> {
        Attack {
            attacker: self.0.as_ref(),
            victim: self.1.as_ref(),
            terrain: self.2,
        }
    }
}

#[test]
fn halves_round_up_on_both_sides_of_zero() {
    let rounded = [2.5, 2.499_999_8, 0.499_999_97, -0.5, -2.5, -2.500_000_2].map(round);
    assert_eq!(rounded, [3, 2, 0, 0, -2, -3]);
}

#[test]
fn the_land_factor_counts_only_at_home() {
    let land = |terrain| {
        Duel(hero(Pyromancer, 0), hero(Knight, 0), terrain)
            .attack()
            .land()
    };
    assert_eq!(
        [Land, Volcanic, Desert, Woods].map(land),
        [1.0, 1.25, 1.0, 1.0]
    );
}

#[test]
fn each_base_grows_with_the_attackers_level() {
    let table: [(&dyn Ability, _, _); 9] = [
        (&Fireblast, Desert, [350, 500]),
        (&Ignite, Desert, [150, 210]),
        (&Execute, Desert, [200, 290]),
        (&Slam, Desert, [100, 220]),
        (&Backstab::default(), Desert, [200, 260]),
        (&Backstab::default(), Woods, [300, 390]),
        (&Paralysis, Woods, [40, 70]),
        (&Drain, Desert, [0, 0]),
        (&Deflect, Desert, [0, 0]),
    ];
    for (ability, terrain, bases) in table {
        let base = |level| ability.base(Duel(hero(Rogue, level), hero(Rogue, 7), terrain).attack());
        assert_eq!([0, 3].map(base), bases, "{ability:?}");
    }
}

#[test]
fn flat_damage_is_rounded_twice() {
    // 437.5 becomes 438, and 525.6 becomes 526. Rounded once, it would be 525.
    let duel = Duel(hero(Pyromancer, 0), hero(Knight, 0), Volcanic);
    assert_eq!(Fireblast.damage(duel.attack(), 1.2), 526);
}

#[test]
fn the_lingering_effects() {
    let table: [(&dyn Ability, _, _, _); 9] = [
        (&Ignite, hero(Pyromancer, 0), Volcanic, Some((76, 2, false))),
        (&Ignite, hero(Pyromancer, 3), Land, Some((168, 2, false))),
        (&Slam, hero(Knight, 3), Land, Some((0, 1, true))),
        (&Paralysis, hero(Rogue, 3), Land, Some((84, 3, true))),
        (&Paralysis, hero(Rogue, 0), Woods, Some((55, 6, true))),
        (&Fireblast, hero(Pyromancer, 0), Land, None),
        (&Execute, hero(Knight, 0), Land, None),
        (&Drain, hero(Wizard, 0), Land, None),
        (&Deflect, hero(Wizard, 0), Land, None),
    ];
    for (ability, attacker, terrain, expected) in table {
        let effect = ability.effect(Duel(attacker, hero(Knight, 0), terrain).attack(), 1.2);
        let expected = expected.map(|(damage, rounds, holds)| Effect {
            damage,
            rounds,
            holds,
        });
        assert_eq!(effect, expected, "{ability:?}");
    }
}

#[test]
fn every_third_stab_may_be_critical_and_a_chance_outside_the_woods_is_lost() {
    let mut backstab = Backstab::default();
    let bases = [Woods, Woods, Woods, Land, Woods, Woods, Woods, Woods].map(|terrain| {
        let base = backstab.base(Duel(hero(Rogue, 0), hero(Knight, 0), terrain).attack());
        backstab.finish_fight();
        base
    });
    assert_eq!(bases, [300, 200, 200, 200, 200, 200, 300, 200]);
}

#[test]
fn execute_finishes_strictly_below_a_limit_that_stops_at_two_fifths() {
    for (level, limit, ordinary) in [(0, 100, 400), (10, 150, 1000), (30, 200, 2200)] {
        let damage = |hp| {
            let duel = Duel(hero(Knight, level), wounded(Pyromancer, hp), Desert);
            Execute.damage(duel.attack(), 2.0)
        };
        assert_eq!(
            [limit - 1, limit, limit + 1].map(damage),
            [limit - 1, ordinary, ordinary]
        );
    }
}

#[test]
fn drain_takes_a_share_of_the_smaller_pool() {
    for (level, hp, terrain, damage) in [
        (0, 900, Land, 108),
        (0, 271, Land, 108),
        (0, 100, Land, 40),
        (0, 100, Desert, 44),
        (6, 100, Land, 100),
        (36, 100, Land, 400),
    ] {
        let duel = Duel(hero(Wizard, level), wounded(Knight, hp), terrain);
        assert_eq!(
            Drain.damage(duel.attack(), 2.0),
            damage,
            "level {level}, {hp} HP"
        );
    }
}

#[test]
fn deflect_returns_a_share_that_stops_at_seven_tenths() {
    for (level, terrain, damage) in [
        (0, Land, 350),
        (0, Desert, 385),
        (5, Land, 450),
        (17, Land, 690),
        (18, Land, 700),
        (40, Land, 700),
    ] {
        let duel = Duel(hero(Wizard, level), hero(Pyromancer, 0), terrain);
        assert_eq!(Deflect.damage(duel.attack(), 2.0), damage, "level {level}");
    }
}

#[test]
fn deflect_sees_the_raw_damage_of_the_opponent() {
    let mut blessed = hero(Pyromancer, 0);
    blessed.gain_bonus(5.0);
    for (opponent, terrain, taken) in [
        (blessed, Land, 350 + 150),
        (hero(Pyromancer, 0), Volcanic, 438 + 188),
        (hero(Rogue, 0), Woods, 345 + 46),
        (hero(Knight, 2), Woods, 260 + 180),
        (hero(Wizard, 2), Woods, 0),
    ] {
        // With 1 HP, the Wizard is killed outright by Execute. Deflect still uses Execute's base
        // damage.
        let duel = Duel(wounded(Wizard, 1), opponent, terrain);
        assert_eq!(
            Deflect.damage(duel.attack(), 20.0),
            7 * taken,
            "{:?}",
            duel.1
        );
    }
}

/// Each product is very close to a half, so most other orders of multiplying round it the other
/// way.
#[test]
fn a_wizards_factors_are_multiplied_in_order() {
    let duel = Duel(hero(Wizard, 0), wounded(Knight, 250), Desert);
    assert_eq!(Drain.damage(duel.attack(), 1.3), 71);
    let duel = Duel(hero(Wizard, 15), hero(Knight, 0), Desert);
    assert_eq!(Deflect.damage(duel.attack(), 1.0), 215);
    let duel = Duel(hero(Wizard, 10), hero(Rogue, 17), Desert);
    assert_eq!(Deflect.damage(duel.attack(), 1.2), 545);
}

#[test]
fn bonuses_are_added_one_at_a_time() {
    let mut rogue = hero(Rogue, 1);
    for bonus in [0.15, -0.1, -0.1, -0.1, -0.1] {
        rogue.gain_bonus(bonus);
    }
    let race = rogue.skills()[1].factor(Knight);
    assert_eq!(race, 0.549_999_95);
    assert_eq!(
        Paralysis.damage(Duel(rogue, hero(Knight, 0), Desert).attack(), race),
        27
    );
}
