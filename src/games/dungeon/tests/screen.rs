//! The full screen.

use std::time::Duration;

use expect_test::expect;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::{LOSING_SEED, WINNING_SEED, default_rules, new_game};
use crate::games::Dice;
use crate::games::dungeon::rules::balance::RuleSet;
use crate::games::dungeon::rules::gear_file::built_in;
use crate::games::dungeon::view::screen::DungeonScreen;
use crate::games::terminal::testing::{
    assert_fits, assert_has_help, assert_shows, press, snapshot, snapshot_at, type_keys,
    with_margin,
};
use crate::games::terminal::{Flow, KeyCode, Screen};

fn title_screen(rule_set: RuleSet, seed: u64) -> DungeonScreen<'static> {
    let delay = Duration::from_millis(200);
    DungeonScreen::new(built_in(), rule_set, Dice::seed_from_u64(seed), delay)
}

/// A game by the standard rules, after these keys.
fn open(seed: u64, keys: &str) -> DungeonScreen<'static> {
    let mut screen = title_screen(RuleSet::Standard, seed);
    press(&mut screen, KeyCode::Enter);
    type_keys(&mut screen, keys);
    screen
}

#[test]
fn the_title_screen_offers_what_the_flags_do() {
    let mut chosen = title_screen(RuleSet::Standard, 1);
    expect![[r#"
        |                                                                             ▀
        |                        █▀▄ █ █ █▄ █ ▄▀▀▀ █▀▀ ▄▀▀▄ █▄ █             ▄
        |                        █ █ █ █ █ ▀█ █ ▀█ █▀  █  █ █ ▀█
        |                        ▀▀  ▀▀▀ ▀  ▀  ▀▀  ▀▀▀  ▀▀  ▀  ▀
        |                      ▀
        |
        |
        |                                                          ▄
        |         ▄██▄  █       ▄██▄ ▄         █▄  ▄█       ▀▀▀▀        █▄ █▄█▄█
        |         ███▄  █   ▀   ███▄  █      ▀███▀▀ █       ███▄ ██     █  █████
        |        ██████▄█      ▄████▄▄█      ▄████▄▄█      ██████▀      █▄▄██▄███▄
        |        ▀████▀         ████ ▄▀      ▀████▀ █      ▀████▀       █ ▀███████
        |         █▄ █▄         █▄ █▄        ▄████▄ █      ▄████▄       █ ▄█▀██▀█▄
        |
        |                    Four heroes, five levels, one lich lord.
        |
        |                               > Standard rules
        |                                 Contest rules
        |                                 Classic rules
        |                                 Quit
        |
        |                    Short, deadly fights. Most parties lose.
        |
        | ↑↓  move  Enter  choose  ?  help  q  quit
    "#]]
    .assert_eq(&with_margin(&snapshot(&mut chosen)));
    assert_fits(&mut chosen);
    press(&mut chosen, KeyCode::Down);

    let mut flagged = title_screen(RuleSet::Contest, 1);
    type_keys(&mut chosen, " fs");
    type_keys(&mut flagged, " fs");
    assert_eq!(snapshot(&mut chosen), snapshot(&mut flagged));
    assert_ne!(snapshot(&mut chosen), snapshot(&mut open(1, "fs")));
    assert_shows(
        &mut chosen,
        "Level 5 is cleared! 4 heroes left. Next is level 4",
    );
}

#[test]
fn esc_closes_a_sheet_then_goes_to_the_title_screen_and_keeps_the_game() {
    let mut screen = open(WINNING_SEED, "fsfh");
    press(&mut screen, KeyCode::Esc);
    assert_has_help(&mut screen);
    assert_fits(&mut screen);
    press(&mut screen, KeyCode::Esc);
    assert_shows(&mut screen, "> Continue");
    assert_eq!(screen.tick_interval(), None);
    press(&mut screen, KeyCode::Enter);
    assert_eq!(
        snapshot(&mut screen),
        snapshot(&mut open(WINNING_SEED, "fsf"))
    );
}

#[test]
fn a_large_window_shows_the_fighters_above_the_lists() {
    let mut screen = open(WINNING_SEED, "f");
    let hall = |screen: &mut DungeonScreen<'_>| {
        let shown = snapshot_at(screen, 140, 45);
        shown.split_once('╭').unwrap().0.to_owned()
    };
    let before = hall(&mut screen);
    assert!(before.contains('█'));
    (0..4).for_each(|_| screen.tick());
    assert_ne!(hall(&mut screen), before);
}

#[test]
fn the_welcome() {
    expect![[r#"
        ╭ Heroes ──────────────────────╮╭ The dungeon: levels count down ──────────────╮
        │  Brannock the Warrior        ││                                              │
        │  ▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆ 200/200 ││ > Level 5   4 skeletons         next         │
        │  Sorrel the Ranger           ││   Level 4   8 skeletons                      │
        │  ▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆ 200/200 ││   Level 3   12 skeletons                     │
        │  Ysolde the Wizard           ││   Level 2   16 skeletons                     │
        │  ▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆ 212/212 ││   Level 1   Lich Lord Morvane                │
        │  Odo the Cleric              ││                                              │
        │  ▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆ 214/214 ││                                              │
        ╰──────────────────────────────╯╰──────────────────────────────────────────────╯
        ╭ Welcome ─────────────────────────────────────────────────────────────────────╮
        │                                                                              │
        │             The fights play themselves. You choose when to go on.            │
        │           Survivors recover between levels, but the dead stay dead.          │
        │      Each party finds different gear: press h to see what this one has.      │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        ╰──────────────────────────────────────────────────────────────────────────────╯
         Levels count down from 5 to 1. Next is level 5: 4 skeletons.
         Enter  fight  h  heroes  Esc  back  ↑↓  log  ?  help  q  quit
    "#]]
    .assert_eq(&snapshot(&mut open(WINNING_SEED, "")));
}

#[test]
fn a_sheet_in_the_smallest_window() {
    expect![[r#"
        ╭ Ysolde the Wizard ──────────────────── 1 Brannock  2 Sorrel  3 Ysolde  4 Odo ╮
        │ Attributes                Traits                    Derived                  │
        │ Strength        20   +0   Vitality       212  +12   Action Points   16   +2  │
        │ Dexterity       45   +5   Energy         109   +9   Physical Power  11   +1  │
        │ Intelligence    80   +0   Attack Rate     33   +3   Magical Power   23   +1  │
        │ Willpower       66   +6   Defence Rate    30   +0   Healing Power   20   +2  │
        │                                                                              │
        │ Weapon   Wield             Damage  Speed  Bonus                              │
        │ wand     one-handed ranged      4      5   +5 Hazel Wand of Dexterity        │
        │ wand     one-handed ranged      4      5   +6 Hazel Wand of Willpower        │
        │                                                                              │
        │ Armour   Material      Protection Weight  Bonus                              │
        │ head     organic                1      0   +3 Ivy Wreath of Attack Rate      │
        │ chest    fabric                 3      2  +12 Quilted Robe of Vitality       │
        │ hands    fabric                 1      0   +3 Hand Wraps of Energy           │
        │ legs     fabric                 2      1   +4 Woollen Hose of Energy         │
        │ feet     fabric                 2      1   +2 Slippers of Energy             │
        │                                                                              │
        │ Abilities: Basic Attack, Fire Bolt, Ice Bolt, Air Bolt, Fire Blast, Ice      │
        │  Blast, Air Blast                                                            │
        ╰──────────────────────────────────────────────────────────────────────────────╯
         Levels count down from 5 to 1. Next is level 5: 4 skeletons.
         ←→  hero  Esc  back  ?  help  q  quit
    "#]]
    .assert_eq(&snapshot_at(&mut open(WINNING_SEED, "3"), 80, 23));
}

#[test]
fn the_largest_fight() {
    let mut screen = open(WINNING_SEED, "fsfsfsf");
    (0..12).for_each(|_| screen.tick());
    expect![[r#"
        ╭ Heroes ──────────────────────╮╭ Enemies ─────────────────────────────────────╮
        │  Brannock the Warrior        ││  Warrior 1 ▆▆▆▆▆▆▆ 200  Archer 4  ▆▁▁▁▁▁  24 │
        │  ▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆ 200/200 ││  Mage 1    ▆▆▆▆▆▆▆ 200  Mage 2    ▆▆▆▆▆▆ 200 │
        │ >Sorrel the Ranger           ││  Warrior 2 ▆▆▆▆▆▆▆ 200  Archer 5  ▁▁▁▁▁▁   0 │
        │  ▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆ 200/200 ││  Warrior 3 ▁▁▁▁▁▁▁   0  Warrior 5 ▆▆▆▆▆▆ 200 │
        │  Ysolde the Wizard           ││  Archer 1  ▆▆▆▆▆▆▆ 200  Warrior 6 ▆▆▆▆▆▆ 200 │
        │  ▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆ 212/212 ││  Archer 2  ▆▆▆▆▆▆▆ 200  Archer 6  ▁▁▁▁▁▁   0 │
        │  Odo the Cleric              ││  Archer 3  ▆▆▆▆▆▆▆ 200  Warrior 7 ▆▆▆▆▆▆ 200 │
        │  ▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆▆ 214/214 ││  Warrior 4 ▆▁▁▁▁▁▁  24  Mage 3    ▆▆▆▆▆▆ 200 │
        ╰──────────────────────────────╯╰──────────────────────────────────────────────╯
        ╭ Log ─────────────────────────────────────────────────────────────────────────╮
        │   Basic Attack (2 AP, 0 energy) on 1 target                                  │
        │     Skeleton Warrior 4 deflects 30, takes 176: 24 HP left                    │
        │   Basic Attack (2 AP, 0 energy) on 1 target                                  │
        │     Skeleton Archer 4 deflects 30, takes 176: 24 HP left                     │
        │   Basic Attack (2 AP, 0 energy) on 1 target                                  │
        │     CRITICAL! Skeleton Warrior 3 deflects 30, takes 588 and dies: 0 HP       │
        │   Focused Shot (4 AP, 20 energy) on 1 target                                 │
        │     Skeleton Archer 6 deflects 30, takes 485 and dies: 0 HP                  │
        │   Spray of Arrows (6 AP, 40 energy) on 3 targets                             │
        │     Skeleton Archer 5 deflects 30, takes 279 and dies: 0 HP                  │
        ╰──────────────────────────────────────────────────────────────────────────────╯
         Fighting, at 200 ms a line.
         Space  pause  + -  speed  s  skip  h  heroes  Esc  back  ?  help  q  quit
    "#]]
    .assert_eq(&snapshot(&mut screen));
}

#[test]
fn both_endings_and_playing_again() {
    for (seed, ending) in [(WINNING_SEED, "VICTORY!"), (LOSING_SEED, "DEFEAT.")] {
        let mut screen = open(seed, "fsfsfsfsfs");
        assert!(snapshot(&mut screen).contains(ending));
        type_keys(&mut screen, "r");
        assert!(snapshot(&mut screen).contains("Levels count down from 5 to 1. Next is level 5"));
    }
}

#[test]
fn the_player_sets_the_pace() {
    let delay = |keys| open(0, keys).tick_interval().map(|delay| delay.as_millis());
    assert_eq!([delay(""), delay("f "), delay("fh")], [None; 3]);
    assert_eq!([delay("f"), delay("f  ")], [Some(200); 2]);
    assert_eq!(
        [delay("f+"), delay("f+++++"), delay("f---")],
        [100, 10, 800].map(Some)
    );
}

#[test]
fn watching_and_skipping_play_the_same_game() {
    let mut watched = open(3, "f");
    while watched.tick_interval().is_some() {
        watched.tick();
    }
    assert_eq!(snapshot(&mut watched), snapshot(&mut open(3, "fs")));
}

#[test]
fn random_keys_always_leave_a_way_out() {
    use KeyCode::{Char, Down, End, Enter, Esc, Left, PageUp, Right, Up};
    let mut keys = vec![Down, End, Enter, Esc, Left, PageUp, Right, Up];
    keys.extend(" shr4+-".chars().map(Char));
    let (mut screen, (_, mut dice)) = (open(0, ""), new_game(default_rules(), 0));
    for _ in 0..200 {
        if press(&mut screen, *keys.choose(&mut dice).unwrap()) == Flow::Quit {
            press(&mut screen, Up);
        }
        screen.tick();
        assert!(snapshot_at(&mut screen, 80, 23).ends_with("q  quit\n"));
    }
}
