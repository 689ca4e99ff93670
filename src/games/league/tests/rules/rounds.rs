use std::fmt::Write;

use expect_test::expect;

use super::{check, play};
use crate::games::league::rules::map::{Cell, Map, Terrain};

#[test]
fn the_map_ends_on_all_four_sides() {
    let map = Map::new(vec![vec![Terrain::Land; 3], vec![Terrain::Woods; 3]]);
    assert_eq!((map.height(), map.width()), (2, 3));
    let terrain = |(row, column)| map.terrain(Cell::new(row, column));
    assert_eq!(
        [(0, 0), (1, 2)].map(terrain),
        [Some(Terrain::Land), Some(Terrain::Woods)]
    );
    assert_eq!([(-1, 0), (0, -1), (2, 0), (0, 3)].map(terrain), [None; 4]);
}

#[test]
fn heroes_walk_off_the_map_and_do_not_fight_there() {
    check(
        "1 1 L  5 K 0 0 K 0 0 P 0 0 R 0 0 W 0 0  2 UUDLR UUDLR",
        expect![[r#"
            ~~ Round 1 ~~
            ~~ Round 2 ~~
            Knight: 900 HP, 0 XP, at -2 0
            Knight: 900 HP, 0 XP, at -2 0
            Pyromancer: 500 HP, 0 XP, at 2 0
            Rogue: 600 HP, 0 XP, at 0 -2
            Wizard: 400 HP, 0 XP, at 0 2
        "#]],
    );
}

#[test]
fn heroes_who_part_or_swap_do_not_meet_and_those_who_return_do() {
    check(
        "1 2 DD  2 W 0 0 W 0 0  5 _R RL UU LR DD",
        expect![[r#"
        ~~ Round 1 ~~
        ~~ Round 2 ~~
        ~~ Round 3 ~~
        ~~ Round 4 ~~
        ~~ Round 5 ~~
        Wizard: 400 HP, 0 XP, at 0 0
        Wizard: 400 HP, 0 XP, at 0 1
    "#]],
    );
    check(
        "1 1 D  2 W 0 0 W 0 0  3 UL DR __",
        expect![[r#"
        ~~ Round 1 ~~
        ~~ Round 2 ~~
        Wizard 0 dealt 28 to Wizard 1, and took 28
        ~~ Round 3 ~~
        Wizard 0 dealt 28 to Wizard 1, and took 28
        Wizard: 344 HP, 0 XP, at 0 0
        Wizard: 344 HP, 0 XP, at 0 0
    "#]],
    );
}

#[test]
fn fights_go_by_id_and_not_by_cell() {
    check(
        "1 2 DD  5 K 0 1 K 0 0 K 0 1 K 0 0 K 0 1  1 _____",
        expect![[r#"
            ~~ Round 1 ~~
            Knight 0 dealt 320 to Knight 2, and took 320
            Knight 0 dealt 320 to Knight 4, and took 320
            Knight 1 dealt 320 to Knight 3, and took 320
            Knight 2 dealt 320 to Knight 4, and took 320
            Knight: 260 HP, 0 XP, at 0 1
            Knight: 580 HP, 0 XP, at 0 0
            Knight: 260 HP, 0 XP, at 0 1
            Knight: 580 HP, 0 XP, at 0 0
            Knight: 260 HP, 0 XP, at 0 1
        "#]],
    );
}

#[test]
fn in_a_crowd_the_fallen_drop_out() {
    check(
        "1 1 L  5 P 0 0 W 0 0 W 0 0 K 0 0 R 0 0  1 _____",
        expect![[r#"
            ~~ Round 1 ~~
            Pyromancer 0 dealt 525 to Wizard 1, and took 254
            Player Wizard 1 was killed by Pyromancer 0
            Pyromancer 0 dealt 525 to Wizard 2, and took 254
            Player Wizard 2 was killed by Pyromancer 0
            Player Pyromancer 0 was killed by Wizard 2
            Pyromancer 0 reached level 1
            Pyromancer 0 reached level 2
            Pyromancer 0 reached level 3
            Pyromancer 0 reached level 4
            Knight 3 dealt 357 to Rogue 4, and took 212
            Pyromancer: 0 HP, 400 XP, at 0 0
            Wizard: 0 HP, 0 XP, at 0 0
            Wizard: 0 HP, 200 XP, at 0 0
            Knight: 688 HP, 0 XP, at 0 0
            Rogue: 243 HP, 0 XP, at 0 0
        "#]],
    );
}

#[test]
fn a_level_counts_in_the_next_fight_of_the_same_round() {
    check(
        "1 3 VVV  3 P 0 1 W 0 0 W 0 2  2 ___ _RL  1 XPAngel,0,1  0",
        expect![[r#"
            ~~ Round 1 ~~
            Angel XPAngel was spawned at 0 1
            XPAngel helped Pyromancer 0
            ~~ Round 2 ~~
            Pyromancer 0 dealt 657 to Wizard 1, and took 312
            Player Wizard 1 was killed by Pyromancer 0
            Pyromancer 0 reached level 1
            Pyromancer 0 dealt 749 to Wizard 2, and took 354
            Player Wizard 2 was killed by Pyromancer 0
            Pyromancer 0 reached level 2
            Pyromancer 0 reached level 3
            Pyromancer 0 reached level 4
            Pyromancer: 700 HP, 410 XP, at 0 1
            Wizard: 0 HP, 0 XP, at 0 1
            Wizard: 0 HP, 0 XP, at 0 1
        "#]],
    );
}

#[test]
fn a_double_kill_is_told_second_hero_first_and_then_the_levels() {
    let angels = "2 LevelUpAngel,0,0 LevelUpAngel,0,1  0";
    check(
        &format!("1 2 VV  2 P 0 0 P 0 1  2 __ R_  {angels}"),
        expect![[r#"
            ~~ Round 1 ~~
            Angel LevelUpAngel was spawned at 0 0
            LevelUpAngel helped Pyromancer 0
            Pyromancer 0 reached level 1
            Angel LevelUpAngel was spawned at 0 1
            LevelUpAngel helped Pyromancer 1
            Pyromancer 1 reached level 1
            ~~ Round 2 ~~
            Pyromancer 0 dealt 784 to Pyromancer 1, and took 784
            Player Pyromancer 1 was killed by Pyromancer 0
            Player Pyromancer 0 was killed by Pyromancer 1
            Pyromancer 0 reached level 2
            Pyromancer 0 reached level 3
            Pyromancer 0 reached level 4
            Pyromancer 0 reached level 5
            Pyromancer 1 reached level 2
            Pyromancer 1 reached level 3
            Pyromancer 1 reached level 4
            Pyromancer 1 reached level 5
            Pyromancer: 0 HP, 450 XP, at 0 1
            Pyromancer: 0 HP, 450 XP, at 0 1
        "#]],
    );
}

#[test]
fn the_held_lose_their_orders_but_still_fight() {
    check(
        "1 1 D  2 K 0 0 K 0 0  2 __ UD",
        expect![[r#"
        ~~ Round 1 ~~
        Knight 0 dealt 320 to Knight 1, and took 320
        ~~ Round 2 ~~
        Knight 0 dealt 320 to Knight 1, and took 320
        Knight: 260 HP, 0 XP, at 0 0
        Knight: 260 HP, 0 XP, at 0 0
    "#]],
    );
}

#[test]
fn a_burn_kills_before_the_move_and_earns_nobody_xp() {
    check(
        "1 1 L  2 P 0 0 P 0 0  4 __ UD UD UD",
        expect![[r#"
        ~~ Round 1 ~~
        Pyromancer 0 dealt 450 to Pyromancer 1, and took 450
        ~~ Round 2 ~~
        ~~ Round 3 ~~
        Pyromancer 0 died of a lingering effect
        Pyromancer 1 died of a lingering effect
        ~~ Round 4 ~~
        Pyromancer: 0 HP, 0 XP, at -1 0
        Pyromancer: 0 HP, 0 XP, at 1 0
    "#]],
    );
}

#[test]
fn strategies_belong_to_stage_2_and_come_after_the_tick() {
    // The fight leaves both on 50 HP, and each burn takes 45.
    let ending = |angels| play(&format!("1 1 L  2 P 0 0 P 0 0  2 __ UD {angels}"), 100);
    assert!(ending("").ends_with("Pyromancer: 5 HP, 0 XP, at 1 0\n"));
    assert!(ending("0 0").ends_with("Pyromancer: 6 HP, 0 XP, at 1 0\n"));
}

#[test]
fn the_held_use_no_strategy() {
    // The Knight slams the Wizard down to 135 HP, and leaves.
    let ending = |rounds| play(&format!("1 1 D  2 K 0 0 W 0 0  {rounds}"), 100);
    assert!(ending("2 __ U_  0 0").ends_with("Wizard: 135 HP, 0 XP, at 0 0\n"));
    assert!(ending("3 __ U_ __  0 0 0").ends_with("Wizard: 122 HP, 0 XP, at 0 0\n"));
}

#[test]
fn each_limit_allows_exactly_its_number() {
    let is_over_budget = |input, limit| play(input, limit).contains("limit");
    let crowd = "1 1 L  4 W 0 0 W 0 0 W 0 0 W 0 0  1 ____";
    let meetings = "1 1 L  2 W 0 0 W 0 0  1 UU  3 Spawner,-1,0 LifeGiver,-1,0 Spawner,-1,0";
    let levels = "1 1 V  3 P 0 0 W 0 0 W 0 0  1 ___";
    let mut errors = String::new();
    for (input, needed) in [(crowd, 6), (meetings, 6), (levels, 4)] {
        assert!(!is_over_budget(input, needed), "{input}");
        writeln!(errors, "{}", play(input, needed - 1)).unwrap();
    }
    expect![[r#"
        the game passes the limit of 5 fights; heroes on one cell fight in all pairs, so spread them out
        the game passes the limit of 5 meetings of an angel and a hero; use fewer angels, or spread the heroes out
        the game passes the limit of 3 levels gained; use fewer angels or rounds
    "#]].assert_eq(&errors);
}
