use std::collections::BTreeSet;

use expect_test::expect;

use super::{ANGELS, MELEE, output};
use crate::games::league::rules::input::parse;
use crate::games::league::rules::scenario::Scenario;
use crate::games::league::view::screen::WatchScreen;
use crate::games::terminal::KeyCode::{
    self, Char, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Up,
};
use crate::games::terminal::Screen;
use crate::games::terminal::testing::{
    assert_fits, assert_has_help, press, snapshot, snapshot_at, with_margin,
};

/// The screen just past its title.
fn replay(scenario: &Scenario) -> WatchScreen<'_> {
    let mut screen = WatchScreen::new(scenario).unwrap();
    press(&mut screen, Enter);
    screen
}

/// The screen of the game in `input`, after these keys.
fn watch(input: &str, keys: &[KeyCode]) -> String {
    let scenario = parse(input).unwrap();
    let mut screen = replay(&scenario);
    for &key in keys {
        snapshot(&mut screen);
        press(&mut screen, key);
    }
    snapshot(&mut screen)
}

#[test]
fn screen_in_mid_game() {
    expect![[r#"
        ╭ Pyromancer 1 at -1 5 ──────────╮╭ Heroes: 7 of 8 alive ──────────────────────╮
        │                    [P]         ││  Knight 0       L0  ▆▆▆▆▆▆▆▆  840 HP       │
        │ "   "   "   .   .   .   ^   ^  ││ >Pyromancer 1   L0  ▆▆▆▆▆▆▆▆  500 HP       │
        │ x   "   .   .   .   ^   ^   ^  ││  Rogue 2        L0  ▆▆▁▁▁▁▁▁  120 HP       │
        │ "   .   .   ~   ~   .   ^   ^  ││  Wizard 3       L0  ▆▆▆▆▆▆▆▆  400 HP       │
        │ .   R   ~   ~   ~   K   .   .  ││  Knight 4       L0  ▆▆▆▆▆▆▆▆  900 HP       │
        │ W   ~   ~   K * ~   .   .   "  ││  Pyromancer 5   L0  ▁▁▁▁▁▁▁▁    0 HP dead  │
        │ ~   ~   ~   W * .   .   "   "  ││  Rogue 6        L1  ▆▆▆▆▆▆▆▆  640 HP       │
        │                                ││  Wizard 7       L0  ▆▆▆▆▆▆▆▆  400 HP       │
        ╰────────────────────────────────╯╰ Pyromancer 1: 0 of 250 XP ─────────────────╯
          K Knight  P Pyromancer  R Rogue  W Wizard  [ ] followed  * angel
          . land  ^ volcanic  ~ desert  " woods  2-9 + crowd  x body
        ╭ Round 4 of 14 (PgUp for earlier lines) ──────────────────────────────────────╮
        │ Angel DamageAngel was spawned at 7 8                                         │
        │ DamageAngel helped Rogue 6                                                   │
        │ Angel GoodBoy was spawned at 3 3                                             │
        │ GoodBoy helped Knight 0                                                      │
        │ ~~ Round 4 ~~                                                                │
        │ Angel LifeGiver was spawned at 5 3                                           │
        │ LifeGiver helped Wizard 7                                                    │
        │ Angel Dracula was spawned at 4 3                                             │
        │ Dracula hit Knight 0                                                         │
        ╰──────────────────────────────────────────────────────────────────────────────╯
         Space  play  ←→  step  ↑↓  follow  Esc  back  Home End  jump  ?  help  q  quit
    "#]]
    .assert_eq(&watch(MELEE, &[Right, Right, Right, Right, Down]));
}

#[test]
fn the_smallest_window_follows_a_hero_far_off_the_map() {
    let scenario = parse(&format!("1 1 L 2 K 0 0 W 0 0 40 {}", "DL UL ".repeat(20))).unwrap();
    let mut screen = replay(&scenario);
    press(&mut screen, End);
    press(&mut screen, Down);
    expect![[r#"
        ╭ Wizard 1 at 0 -40 ─────────╮╭ Heroes: 2 of 2 alive ──────────────────────╮
        │    ▄▄█▄ █                  ││  Knight 0       L0  ▆▆▆▆▆▆▆▆  900 HP       │
        │    ▄███▄█                  ││ >Wizard 1       L0  ▆▆▆▆▆▆▆▆  400 HP       │
        │    ▄███ █[W]               ││                                            │
        │                            ││                                            │
        │                            ││                                            │
        │                            ││                                            │
        ╰────────────────────────────╯╰ Wizard 1: 0 of 250 XP ─────────────────────╯
          K Knight  P Pyromancer  R Rogue  W Wizard  [ ] followed  * angel
          . land  ^ volcanic  ~ desert  " woods  2-9 + crowd  x body
        ╭ Round 40 of 40 (PgUp for earlier lines) ─────────────────────────────────╮
        │ ~~ Round 38 ~~                                                           │
        │ ~~ Round 39 ~~                                                           │
        │ ~~ Round 40 ~~                                                           │
        ╰ Result: 2 of 2 survived. 2 share the lead with 0 XP. ────────────────────╯
         Enter  results  ←  step back  ↑↓  follow  Esc  back  ?  help  q  quit
    "#]]
    .assert_eq(&snapshot_at(&mut screen, 76, 16));
}

#[test]
fn going_back_shows_what_going_forward_did() {
    // Long enough that most rounds are not checkpoints.
    let input = format!("1 2 DD 2 W 0 0 W 0 1 200 {}", "R_ L_ ".repeat(100));
    let scenario = parse(&input).unwrap();
    let mut screen = replay(&scenario);
    let mut seen = Vec::new();
    for _ in 0..10 {
        seen.push(snapshot(&mut screen));
        press(&mut screen, Right);
    }
    while let Some(earlier) = seen.pop() {
        press(&mut screen, Left);
        assert_eq!(snapshot(&mut screen), earlier);
    }
}

#[test]
fn every_key_stops_at_its_end() {
    let start = watch(ANGELS, &[]);
    assert_eq!(watch(ANGELS, &[Left, Up, PageUp, PageDown]), start);
    assert_eq!(watch(ANGELS, &[End, Home]), start);
    assert_eq!(watch(ANGELS, &[Right; 9]), watch(ANGELS, &[End, Enter]));
    assert_eq!(watch(ANGELS, &[Down, Down, Up]), start);
}

#[test]
fn the_log_scrolls() {
    assert!(!watch(ANGELS, &[End]).contains("~~ Round 1 ~~"));
    assert!(
        watch(ANGELS, &[End, PageUp, PageUp, PageUp, PageUp, PageUp]).contains("~~ Round 1 ~~")
    );
    assert_eq!(
        watch(ANGELS, &[End, PageUp, PageDown]),
        watch(ANGELS, &[End])
    );
}

#[test]
fn playing_stops_at_the_end_and_starts_again_from_the_top() {
    let scenario = parse(ANGELS).unwrap();
    let mut screen = replay(&scenario);
    for _ in 0..2 {
        assert_eq!(screen.tick_interval(), None);
        press(&mut screen, Char(' '));
        for round in 1..=4 {
            assert!(screen.tick_interval().is_some());
            screen.tick();
            assert!(snapshot(&mut screen).contains(&format!("Round {round} of 4")));
        }
    }
}

#[test]
fn the_title_screen_says_what_this_is() {
    expect![[r#"
        |                                                                             ▀
        |             █   █▀▀ ▄▀▄ ▄▀▀▀ █ █ █▀▀    ▄▀▀▄ █▀▀    ▄▀▀▄ ▄▀▀▄ █▀▄  ▄
        |             █   █▀  █▀█ █ ▀█ █ █ █▀     █  █ █▀     █  █ █  █ █▀
        |             ▀▀▀ ▀▀▀ ▀ ▀  ▀▀  ▀▀▀ ▀▀▀     ▀▀  ▀       ▀▀   ▀▀  ▀
        |                      ▀
        |
        |
        |          ██████  ██       ██████  ██       ██████        ▄    ██    ██
        |          ██████  ██       ██████████       ██████         ████████  ██
        |        ████████  ██       ██████  ██       ██████  ██       ██████  ██
        |        ████████████     ████████████     ██████████       ████████████
        |          ██████           ██████           ██████           ██████  ██
        |          ██  ██         ██████████         ██  ██         ████████  ██
        |
        |        A replay: heroes walk scripted routes, and fight when they meet.
        |         8 heroes and 14 rounds of stage 2, with strategies and angels.
        |
        |                                  > Watch
        |                                    Results
        |                                    Quit
        |
        |           Go through the game round by round, forwards or backwards.
        |
        | ↑↓  move  Enter  choose  ?  help  q  quit
    "#]]
    .assert_eq(&with_margin(&watch(MELEE, &[Esc])));
}

#[test]
fn the_results_come_after_the_last_round() {
    expect![[r#"
                                                                                     ▀
                                  █▀▄ █▀▀ ▄▀▀ █ █ █   ▀█▀ ▄▀▀               ▄
                                  █▀▄ █▀   ▀▄ █ █ █    █   ▀▄
                                  ▀ ▀ ▀▀▀ ▀▀  ▀▀▀ ▀▀▀  ▀  ▀▀

                ██████        ██████  ██    ██████  ██    ██████          ██    ██
                ██████        ██████  ██    ██████████    ██████      ████████  ██
                ██████  ██  ████████  ██    ██████  ██    ██████  ██    ██████  ██
              ██████████    ████████████  ████████████  ██████████    ████████████
                ██████        ██████        ██████        ██████  ▄     ██████  ██
                ██  ██        ██  ██      ██████████      ██  ██      ████████  ██

        ╭ Result: 5 of 8 survived. Rogue 6 leads with 490 XP. ─────────────────────────╮
        │ Hero                Level         XP         HP   Cell                       │
        │ Rogue 6                 5        490        310   3 4                        │
        │ Knight 4                5        485        200   2 4                        │
        │ Pyromancer 1            1        250        550   -1 3                       │
        │ Rogue 2                 0        120        180   2 4                        │
        │ Wizard 7                0         60        117   2 3                        │
        │ Knight 0                0        200       dead   3 4                        │
        │ Wizard 3                0        200       dead   3 4                        │
        │ Pyromancer 5            0         50       dead   1 2                        │
        ╰──────────────────────────────────────────────────────────────────────────────╯
         Esc  back  r  watch again  ?  help  q  quit
    "#]]
    .assert_eq(&watch(MELEE, &[End, Enter]));
    assert_eq!(
        watch(MELEE, &[Esc, Down, Enter]),
        watch(MELEE, &[End, Enter])
    );
    assert_eq!(watch(MELEE, &[End, Enter, Esc]), watch(MELEE, &[End]));
    assert_eq!(watch(MELEE, &[End, Enter, Char('r')]), watch(MELEE, &[]));
}

#[test]
fn the_last_round_names_a_leader_only_if_there_is_one() {
    for (input, result) in [
        (
            "1 1 L 2 P 0 0 W 0 0 1 __",
            "1 of 2 survived. Pyromancer 0 leads with 200 XP.",
        ),
        (
            "1 2 LL 2 P 0 0 W 0 1 0",
            "2 of 2 survived. 2 share the lead with 0 XP.",
        ),
        ("1 1 L 2 P 0 0 P 0 0 3 __ UD __", "nobody survived."),
    ] {
        assert!(watch(input, &[End]).contains(result), "{result}");
    }
}

#[test]
fn a_strategy_is_shown_in_the_replay_and_not_in_the_output() {
    let shown = (0..=14)
        .map(|round| watch(MELEE, &vec![Right; round]))
        .collect::<String>();
    let choices: BTreeSet<_> = shown
        .lines()
        .filter(|line| line.contains(" chose "))
        .map(|line| line.trim_matches(['│', ' ']))
        .collect();
    expect![[r#"
        Knight 0 chose Defence: +50 HP, -0.2 to its damage factors
        Knight 0 chose Offence: -62 HP, +0.5 to its damage factors
        Pyromancer 5 chose Offence: -37 HP, +0.7 to its damage factors
        Wizard 3 chose Offence: -12 HP, +0.6 to its damage factors
        Wizard 7 chose Offence: -10 HP, +0.6 to its damage factors"#]]
    .assert_eq(&choices.into_iter().collect::<Vec<_>>().join("\n"));
    assert!(!output(MELEE).unwrap().contains("chose"));
}

#[test]
fn an_angel_leaves_the_brackets_of_the_followed_hero_whole() {
    let scenario = parse("1 1 L 1 K 0 0 1 _ 1 GoodBoy,0,0").unwrap();
    let mut screen = replay(&scenario);
    press(&mut screen, Right);
    assert!(snapshot(&mut screen).contains("[K]*"));
    assert!(watch(MELEE, &[Right; 4]).contains("[K]*"));
}

#[test]
fn every_page_fits_and_has_help() {
    let scenario = parse(MELEE).unwrap();
    let mut screen = WatchScreen::new(&scenario).unwrap();
    for key in [Enter, Char(' '), End, Enter, Esc] {
        assert_fits(&mut screen);
        assert_has_help(&mut screen);
        press(&mut screen, key);
    }
}

#[test]
fn the_results_scroll_and_lead_back_to_where_they_were_opened() {
    let scenario = parse(MELEE).unwrap();
    let mut screen = WatchScreen::new(&scenario).unwrap();
    let mut after = |keys: &[KeyCode]| {
        for &key in keys {
            press(&mut screen, key);
        }
        snapshot_at(&mut screen, 76, 16)
    };
    assert!(!after(&[KeyCode::Down, KeyCode::Enter]).contains("Pyromancer 5"));
    assert!(after(&[KeyCode::Down; 9]).contains("Pyromancer 5"));
    assert!(after(&[KeyCode::Esc]).contains("> Watch"));
    assert!(!after(&[KeyCode::Enter]).contains("Result:"));
}
