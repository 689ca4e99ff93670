use expect_test::expect;

use super::{assert_bonus, check, hero, wounded};
use crate::games::league::rules::angel::Intent;
use crate::games::league::rules::angels::{ANGELS, summon};
use crate::games::league::rules::race::Race::{self, Knight};

/// Sends the angel to a hero of each race who has 200 HP, and checks what each is left with.
#[track_caller]
fn check_gift(name: &str, hp: [i64; 4], xp: [i64; 4], bonus: [f32; 4]) {
    for (index, race) in Race::ALL.into_iter().enumerate() {
        let mut hero = wounded(race, if name == "Spawner" { 0 } else { 200 });
        summon(name).unwrap().visit(hero.as_mut());
        assert_eq!((hero.hp(), hero.xp()), (hp[index], xp[index]), "{race:?}");
        assert_bonus(hero.as_ref(), bonus[index]);
    }
}

#[test]
fn what_each_angel_gives_each_race() {
    let (same_hp, no_xp, no_bonus) = ([200; 4], [0; 4], [0.0; 4]);
    let full_at_level_1 = [980, 550, 640, 430];
    check_gift("DamageAngel", same_hp, no_xp, [0.15, 0.2, 0.3, 0.4]);
    check_gift("DarkAngel", [160, 170, 190, 180], no_xp, no_bonus);
    check_gift(
        "Dracula",
        [140, 160, 165, 180],
        no_xp,
        [-0.2, -0.3, -0.1, -0.4],
    );
    check_gift("GoodBoy", [220, 230, 240, 250], no_xp, [0.4, 0.5, 0.4, 0.3]);
    check_gift(
        "LevelUpAngel",
        full_at_level_1,
        [250; 4],
        [0.1, 0.2, 0.15, 0.25],
    );
    check_gift("LifeGiver", [300, 280, 290, 320], no_xp, no_bonus);
    check_gift(
        "SmallAngel",
        [210, 215, 220, 225],
        no_xp,
        [0.1, 0.15, 0.05, 0.1],
    );
    check_gift("Spawner", [200, 150, 180, 120], no_xp, no_bonus);
    check_gift("TheDoomer", [0; 4], no_xp, no_bonus);
    check_gift("XPAngel", same_hp, [45, 50, 40, 60], no_bonus);
}

#[test]
fn three_angels_harm_and_one_touches_the_dead() {
    for angel in ANGELS {
        let harms = ["DarkAngel", "Dracula", "TheDoomer"].contains(&angel.name());
        assert_eq!(angel.intent() == Intent::Harm, harms, "{angel:?}");
        let revives = angel.name() == "Spawner";
        assert_eq!(
            angel.touches(wounded(Knight, 0).as_ref()),
            revives,
            "{angel:?}"
        );
        assert_eq!(
            angel.touches(wounded(Knight, 1).as_ref()),
            !revives,
            "{angel:?}"
        );
    }
}

#[test]
fn the_level_up_angel_gives_only_the_missing_xp() {
    let mut knight = hero(Knight, 2);
    knight.gain_xp(49);
    summon("LevelUpAngel").unwrap().visit(knight.as_mut());
    assert_eq!((knight.level(), knight.xp()), (3, 350));
}

#[test]
fn the_factory_knows_names_in_any_case() {
    assert_eq!(summon("xpangel").unwrap().name(), "XPAngel");
    assert!(summon("Angel").is_none());
}

#[test]
fn angels_go_in_order_and_finish_with_one_hero_before_the_next() {
    let angels = "7 Spawner,-1,0 LevelUpAngel,-1,0 TheDoomer,-1,0 LifeGiver,-1,0 Spawner,-1,0 \
                  XPAngel,-1,0 Dracula,5,5";
    check(
        &format!("1 1 L  3 W 0 0 K 0 0 R 0 0  1 U_U  {angels}"),
        expect![[r#"
            ~~ Round 1 ~~
            Angel Spawner was spawned at -1 0
            Angel LevelUpAngel was spawned at -1 0
            LevelUpAngel helped Wizard 0
            Wizard 0 reached level 1
            LevelUpAngel helped Rogue 2
            Rogue 2 reached level 1
            Angel TheDoomer was spawned at -1 0
            TheDoomer hit Wizard 0
            Player Wizard 0 was killed by an angel
            TheDoomer hit Rogue 2
            Player Rogue 2 was killed by an angel
            Angel LifeGiver was spawned at -1 0
            Angel Spawner was spawned at -1 0
            Spawner helped Wizard 0
            Player Wizard 0 was brought to life by an angel
            Spawner helped Rogue 2
            Player Rogue 2 was brought to life by an angel
            Angel XPAngel was spawned at -1 0
            XPAngel helped Wizard 0
            Wizard 0 reached level 2
            XPAngel helped Rogue 2
            Angel Dracula was spawned at 5 5
            Wizard: 460 HP, 310 XP, at -1 0
            Knight: 900 HP, 0 XP, at 0 0
            Rogue: 180 HP, 290 XP, at -1 0
        "#]],
    );
}

#[test]
fn a_wound_from_an_angel_can_kill() {
    check(
        "1 1 L  2 P 0 0 P 0 0  1 __  2 DarkAngel,0,0 Dracula,0,0",
        expect![[r#"
            ~~ Round 1 ~~
            Pyromancer 0 dealt 450 to Pyromancer 1, and took 450
            Angel DarkAngel was spawned at 0 0
            DarkAngel hit Pyromancer 0
            DarkAngel hit Pyromancer 1
            Angel Dracula was spawned at 0 0
            Dracula hit Pyromancer 0
            Player Pyromancer 0 was killed by an angel
            Dracula hit Pyromancer 1
            Player Pyromancer 1 was killed by an angel
            Pyromancer: 0 HP, 0 XP, at 0 0
            Pyromancer: 0 HP, 0 XP, at 0 0
        "#]],
    );
}

#[test]
fn a_body_stays_put_and_its_effect_runs_on() {
    // Paralysis lasts 3 rounds. The Wizard is dead for two of them, and takes damage in the third.
    let angels = "1 TheDoomer,0,0  0  1 Spawner,0,0  0  0";
    check(
        &format!("1 1 L  2 W 0 0 R 0 0  5 __ UD UD UD UD  {angels}"),
        expect![[r#"
            ~~ Round 1 ~~
            Wizard 0 dealt 130 to Rogue 1, and took 300
            Angel TheDoomer was spawned at 0 0
            TheDoomer hit Wizard 0
            Player Wizard 0 was killed by an angel
            TheDoomer hit Rogue 1
            Player Rogue 1 was killed by an angel
            ~~ Round 2 ~~
            ~~ Round 3 ~~
            Angel Spawner was spawned at 0 0
            Spawner helped Wizard 0
            Player Wizard 0 was brought to life by an angel
            Spawner helped Rogue 1
            Player Rogue 1 was brought to life by an angel
            ~~ Round 4 ~~
            ~~ Round 5 ~~
            Wizard 0 chose Defence: +14 HP, -0.2 to its damage factors
            Wizard: 84 HP, 0 XP, at -1 0
            Rogue: 180 HP, 0 XP, at 2 0
        "#]],
    );
}
