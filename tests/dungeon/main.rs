//! `penguin dungeon`, run as a process.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

use std::fs;

use expect_test::expect;
use support::pty::Pty;
use support::{Run, penguin, run};

const WINNING_SEED: &str = "1";
const LOSING_SEED: &str = "2";
const EVERY_LEVEL: &str = "1\n1\n1\n1\n1\n";

fn play(seed: &str, input: &str) -> String {
    run(&mut penguin(&["dungeon", "--seed", seed]), input).success()
}

fn play_with_gear(gear: impl AsRef<[u8]>, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("gear.toml"), gear).unwrap();
    let mut command = penguin(&["dungeon", "--seed", WINNING_SEED, "--gear", "gear.toml"]);
    run(command.current_dir(&folder), input)
}

fn printed_gear() -> String {
    run(&mut penguin(&["dungeon", "--print-gear"]), "").success()
}

#[test]
fn the_menus_and_a_sheet() {
    expect![[r#"
        ****************************************************
        * DUNGEON: four heroes, five levels, one lich lord *
        ****************************************************

        Levels count down from 5 to 1. Next is level 5: 4 skeletons.
        1 fight, 2 heroes, 0 quit
        Enter a number from 0 to 2.
        Enter a number from 0 to 2.

        1 Brannock the Warrior
        2 Sorrel the Ranger
        3 Ysolde the Wizard
        4 Odo the Cleric
        5 all of them
        0 back
        Enter a number from 0 to 5.

        Brannock the Warrior

        Attributes                Traits                    Derived
        Strength        86   +6   Vitality       200   +0   Action Points   21   +3
        Dexterity       60   +0   Energy         102   +2   Physical Power  26   +4
        Intelligence    22   +2   Attack Rate     44  +14   Magical Power   13   +3
        Willpower       40   +0   Defence Rate    36   +6   Healing Power   17   +3

        Weapon   Wield             Damage  Speed  Bonus
        shield   one-handed melee       5      4   +2 Kite Shield of Intelligence
        shield   one-handed melee       5      4   +6 Kite Shield of Strength

        Armour   Material      Protection Weight  Bonus
        head     scale                  4      3   +2 Scale Coif of Attack Rate
        chest    plate                  8      8   +6 Cuirass of Defence Rate
        hands    plate                  5      3   +2 Gauntlets of Energy
        legs     plate                  7      5   +8 Greaves of Attack Rate
        feet     scale                  4      3   +4 Scale Boots of Attack Rate

        1 Brannock the Warrior
        2 Sorrel the Ranger
        3 Ysolde the Wizard
        4 Odo the Cleric
        5 all of them
        0 back

        Levels count down from 5 to 1. Next is level 5: 4 skeletons.
        1 fight, 2 heroes, 0 quit
    "#]]
    .assert_eq(&play(WINNING_SEED, "3\n\n2\n6\n1\n0\n0\n1\n"));
}

#[test]
fn all_sheets_then_the_end_of_input() {
    assert_eq!(
        play(WINNING_SEED, "2\n5\n").matches("Attributes").count(),
        4
    );
}

#[test]
fn the_log_of_a_fight() {
    let output = play(WINNING_SEED, "1\n");
    expect![[r#"
        == Level 5, round 1: 4 heroes against 4 enemies ==
        Hero Sorrel: 29 AP, 200 HP, 100 energy
          Spray of Arrows (6 AP, 40 energy) on 3 targets
            Skeleton Warrior 1 deflects 30, takes 279 and dies: 0 HP
            Skeleton Archer 1 deflects 30, takes 279 and dies: 0 HP
            Skeleton Warrior 2 deflects 30, takes 279 and dies: 0 HP
          Focused Shot (4 AP, 20 energy) on 1 target
            Skeleton Mage 1 deflects 30, takes 485 and dies: 0 HP

        Level 5 is cleared! 4 heroes left. Next is level 4: 8 skeletons.
        1 fight, 2 heroes, 0 quit
    "#]]
    .assert_eq(&output[output.find("==").unwrap()..]);
}

#[test]
fn a_seed_replays_a_win_or_a_loss() {
    let win = play(WINNING_SEED, EVERY_LEVEL);
    assert!(win.contains("* VICTORY!"));
    assert_eq!(win, play(WINNING_SEED, EVERY_LEVEL));
    assert!(play(LOSING_SEED, EVERY_LEVEL).contains("* DEFEAT."));
}

/// Never update these results: they are those of the first release.
#[test]
fn seeds_play_the_games_that_they_always_did() {
    let results = (0..8).map(|seed| {
        let output = play(&seed.to_string(), EVERY_LEVEL);
        let (blows, verdict) = (
            output.matches(" takes ").count(),
            output.lines().nth_back(1).unwrap(),
        );
        format!("{blows} blows: {verdict}\n")
    });
    expect![[r#"
        66 blows: * DEFEAT. The last hero fell on level 2. *
        51 blows: * VICTORY! Lich Lord Morvane is dust, with 4 heroes left to tell of it. *
        54 blows: * DEFEAT. The last hero fell on level 1. *
        61 blows: * DEFEAT. The last hero fell on level 2. *
        58 blows: * DEFEAT. The last hero fell on level 2. *
        57 blows: * DEFEAT. The last hero fell on level 1. *
        61 blows: * VICTORY! Lich Lord Morvane is dust, with 4 heroes left to tell of it. *
        66 blows: * DEFEAT. The last hero fell on level 2. *
    "#]]
    .assert_eq(&results.collect::<String>());
}

#[test]
fn seeded_simulations_repeat() {
    let simulate = |flags: &[&str]| {
        let mut command = penguin(&["dungeon", "--seed", "1", "--simulate", "50"]);
        run(command.args(flags), "").success()
    };
    expect![[r#"
        wins: 11 of 50 (22.0%)
        fell on level 5: 0 (0.0%)
        fell on level 4: 0 (0.0%)
        fell on level 3: 2 (4.0%)
        fell on level 2: 18 (36.0%)
        fell on level 1: 19 (38.0%)
    "#]]
    .assert_eq(&simulate(&[]));
    expect![[r#"
        wins: 4 of 50 (8.0%)
        fell on level 5: 0 (0.0%)
        fell on level 4: 0 (0.0%)
        fell on level 3: 21 (42.0%)
        fell on level 2: 23 (46.0%)
        fell on level 1: 2 (4.0%)
    "#]]
    .assert_eq(&simulate(&["--classic"]));
}

#[test]
fn a_contest_shows_its_figures_and_excludes_classic() {
    let mut command = penguin(&["dungeon", "--contest", "--seed", "1", "--simulate", "50"]);
    expect![[r#"
        wins: 29 of 50 (58.0%)
        fell on level 5: 0 (0.0%)
        fell on level 4: 0 (0.0%)
        fell on level 3: 0 (0.0%)
        fell on level 2: 17 (34.0%)
        fell on level 1: 4 (8.0%)
        enemies acted on every level played: 49 of 50 (98.0%)
        the Cleric healed: 50 of 50 (100.0%)
        won if the Cleric only attacks: 4 of 50 (8.0%)
        boss fights of three rounds or more: 33 of 33 (100.0%)
        rounds in a boss fight: 7.9 on average
    "#]]
    .assert_eq(&run(&mut command, "").success());
    assert_eq!(run(command.arg("--classic"), "").code, Some(2));
}

#[test]
fn the_printed_gear_plays_the_same_game_however_it_is_saved() {
    let windows = format!("\u{feff}{}", printed_gear().replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for gear in [windows.into_bytes(), utf16] {
        assert_eq!(
            play_with_gear(gear, EVERY_LEVEL).success(),
            play(WINNING_SEED, EVERY_LEVEL)
        );
    }
}

/// Never edit this gear file. It represents the files that players already have.
#[test]
fn a_file_of_format_1_is_still_read() {
    let output = play_with_gear(include_str!("format-1.toml"), "2\n5\n").success();
    assert_eq!(output.matches("Tea Cosy of").count(), 4);
}

#[test]
fn a_bad_gear_file_is_exit_1() {
    let gear = printed_gear().replace("damage = 11", "damage = -11");
    expect![[r#"
        error: cannot use gear.toml: line 24, column 78: expected a whole number from 0 to 999, without quotes
        `penguin dungeon --print-gear` prints a good file to compare with.
    "#]].assert_eq(&play_with_gear(gear, "").failure());
    let missing = run(&mut penguin(&["dungeon", "--gear", "missing.toml"]), "").failure();
    assert!(missing.starts_with("error: cannot read missing.toml"));
}

#[test]
fn full_screen_plays_to_a_win_across_a_resize() {
    let mut game = Pty::spawn(&["dungeon", "--seed", WINNING_SEED, "--delay", "10"]);
    game.wait_for("Contest rules");
    game.send("\r\r");
    game.wait_for("Next is level 4");
    game.resize(30, 8);
    game.wait_for("Enlarge the window");
    game.resize(100, 30);
    game.wait_for("Next is level 4");
    game.send("\rs\rs\rs\rs");
    game.wait_for("VICTORY!");
    game.quit_with("q");
}

#[test]
fn ctrl_c_in_a_fight_restores_the_terminal() {
    let mut game = Pty::spawn(&["dungeon"]);
    game.wait_for("Contest rules");
    game.send("\r\r");
    game.wait_for("Enemies");
    game.quit_with("\x03");
}
