use expect_test::expect;

use super::{ANGELS, MELEE};
use crate::games::league::input::parse;
use crate::games::league::watch::WatchScreen;
use crate::games::terminal::KeyCode::{
    self, Char, Down, End, Home, Left, PageDown, PageUp, Right, Up,
};
use crate::games::terminal::Screen;
use crate::games::terminal::testing::{press, snapshot, snapshot_at};

/// The screen of the game in `input`, after these keys.
fn watch(input: &str, keys: &[KeyCode]) -> String {
    let scenario = parse(input).unwrap();
    let mut screen = WatchScreen::new(&scenario).unwrap();
    for &key in keys {
        snapshot(&mut screen);
        press(&mut screen, key);
    }
    snapshot(&mut screen)
}

#[test]
fn screen_in_mid_game() {
    expect![[r#"
        ╭ Pyromancer 1 at -1 5 ────────╮╭ Heroes: 7 of 8 alive ────────────────────────╮
        │                [P]           ││  Knight 0       L0  ▆▆▆▆▆▆▆▆▆▆  840 HP       │
        │  "  "  "  .  .  .  ^  ^      ││ >Pyromancer 1   L0  ▆▆▆▆▆▆▆▆▆▆  500 HP       │
        │  x  "  .  .  .  ^  ^  ^      ││  Rogue 2        L0  ▆▆▁▁▁▁▁▁▁▁  120 HP       │
        │  "  .  .  ~  ~  .  ^  ^      ││  Wizard 3       L0  ▆▆▆▆▆▆▆▆▆▆  400 HP       │
        │  .  R  ~  ~  ~  K  .  .      ││  Knight 4       L0  ▆▆▆▆▆▆▆▆▆▆  900 HP       │
        │  W  ~  ~  K* ~  .  .  "      ││  Pyromancer 5   L0  ▁▁▁▁▁▁▁▁▁▁    0 HP dead  │
        │  ~  ~  ~  W* .  .  "  "      ││  Rogue 6        L1  ▆▆▆▆▆▆▆▆▆▆  640 HP       │
        │                              ││  Wizard 7       L0  ▆▆▆▆▆▆▆▆▆▆  400 HP       │
        ╰──────────────────────────────╯╰ Pyromancer 1: 0 of 250 XP ───────────────────╯
          . land  ^ volcanic  ~ desert  " woods  2-9 crowd  x body  * angel
        ╭ Round 4 of 14 (PgUp for earlier lines) ──────────────────────────────────────╮
        │ ~~ Round 3 ~~                                                                │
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
         ← →  step   space  play    Home End  jump   ↑ ↓  follow a hero   q  quit
    "#]]
    .assert_eq(&watch(MELEE, &[Right, Right, Right, Right, Down]));
}

#[test]
fn the_smallest_window_follows_a_hero_far_off_the_map() {
    let scenario = parse(&format!("1 1 L 2 K 0 0 W 0 0 40 {}", "DL UL ".repeat(20))).unwrap();
    let mut screen = WatchScreen::new(&scenario).unwrap();
    press(&mut screen, End);
    press(&mut screen, Down);
    expect![[r#"
        ╭ Wizard 1 at 0 -40 ───────╮╭ Heroes: 2 of 2 alive ────────────────────────╮
        │                          ││  Knight 0       L0  ▆▆▆▆▆▆▆▆▆▆  900 HP       │
        │ [W]                      ││ >Wizard 1       L0  ▆▆▆▆▆▆▆▆▆▆  400 HP       │
        │                          ││                                              │
        ╰──────────────────────────╯╰ Wizard 1: 0 of 250 XP ───────────────────────╯
          . land  ^ volcanic  ~ desert  " woods  2-9 crowd  x body  * angel
        ╭ Round 40 of 40 (PgUp for earlier lines) ─────────────────────────────────╮
        │ ~~ Round 34 ~~                                                           │
        │ ~~ Round 35 ~~                                                           │
        │ ~~ Round 36 ~~                                                           │
        │ ~~ Round 37 ~~                                                           │
        │ ~~ Round 38 ~~                                                           │
        │ ~~ Round 39 ~~                                                           │
        │ ~~ Round 40 ~~                                                           │
        ╰──────────────────────────────────────────────────────────────────────────╯
         ← →  step   space  play    Home End  jump   ↑ ↓  follow a hero   q  quit
    "#]]
    .assert_eq(&snapshot_at(&mut screen, 76, 16));
}

#[test]
fn going_back_shows_what_going_forward_did() {
    // Long enough that most rounds are not checkpoints.
    let input = format!("1 2 DD 2 W 0 0 W 0 1 200 {}", "R_ L_ ".repeat(100));
    let scenario = parse(&input).unwrap();
    let mut screen = WatchScreen::new(&scenario).unwrap();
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
    assert_eq!(watch(ANGELS, &[Right; 5]), watch(ANGELS, &[End]));
    assert_eq!(watch(ANGELS, &[Down, Down, Up]), start);
}

#[test]
fn the_log_scrolls() {
    assert!(!watch(ANGELS, &[End]).contains("~~ Round 1 ~~"));
    assert!(watch(ANGELS, &[End, PageUp, PageUp]).contains("~~ Round 1 ~~"));
    assert_eq!(
        watch(ANGELS, &[End, PageUp, PageUp, PageDown]),
        watch(ANGELS, &[End])
    );
}

#[test]
fn playing_stops_at_the_end_and_starts_again_from_the_top() {
    let scenario = parse(ANGELS).unwrap();
    let mut screen = WatchScreen::new(&scenario).unwrap();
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
