//! The full screen.

use expect_test::expect;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::games::Dice;
use crate::games::impact::rules::random;
use crate::games::impact::view::screen::{Choice, ImpactScreen};
use crate::games::terminal::KeyCode::{Char, Enter, Esc};
use crate::games::terminal::testing::{
    assert_fits, assert_has_help, assert_shows, press, settle, snapshot, snapshot_at, type_keys,
};
use crate::games::terminal::{Flow, Screen};

/// Pebble fights until Cinder enters.
const TO_CINDER: &str = "aaaaaaaaaaaaaaa";

/// The exam's fight after these keys, with nothing moving.
fn exam_screen(keys: &str) -> ImpactScreen {
    let mut screen = ImpactScreen::new(Choice::Exam, 7);
    press(&mut screen, Enter);
    type_keys(&mut screen, keys);
    settle(&mut screen);
    screen
}

#[test]
fn the_title_screen() {
    let mut screen = ImpactScreen::new(Choice::Random(7), 7);
    expect![[r#"
                                                                                     ▀
                  ▄▄  ▄▄▄ ▄  ▄  ▄▄▄ ▄ ▄ ▄▄▄ ▄  ▄    ▄▄▄ ▄   ▄ ▄▄   ▄   ▄▄ ▄▄▄
                  █▄▀ █▄  █▀▄█ █ ▄▄ █ █  █  █▀▄█     █  █▀▄▀█ █▄▀ █▄█ █    █
                  █   █▄▄ █  █ ▀▄▄▀ █▄█ ▄█▄ █  █    ▄█▄ █   █ █   █ █ ▀▄▄  █

                           ▀          ▀

                                    ▄█▄ █▄            ▄██▄          ▄▀▀▄ ▄▀▀▄
                ▀▄▄▄████▄▄          ██████          ▄██████▄          ▄▄█▄▄▄
                  ██████▀█▄▄       ██████▀█▄▄       ██████▀█▄▄    ▄  ██████▀█▄▄
                 ▄████████▀   ▀   ▄████████▀     ▄▄▄████████▀       ▄████████▀
               ▄█▀▄██████████   ▄█▀▄████████▄    ▄█▀▄████████▄    ▄█▀▄████████▄
               ██▄████████      ▀ ▄████████ ▀    ▀ ▄████████ ▀    ▀ ▄████████ ▀
                  ███▀▀██▄         ███▀▀██▄         ███▀▀██▄         ███▀▀██▄
        ████████████████████████████████████████████████████████████████████████████████
                 Four penguins defend their floe against five, one against one.

                                        The exam's fight
                                      > A random fight
                                        Quit

                               Five strangers, as with --seed 7.

         ↑↓  move  Enter  choose  ?  help  q  quit
    "#]]
    .assert_eq(&snapshot(&mut screen));
    assert_fits(&mut screen);
}

#[test]
fn in_mid_battle() {
    let mut screen = exam_screen(&format!("{TO_CINDER}4a"));
    expect![[r#"
               Ripple ▆▆▆▆▆▆▆▆▆▁▁▁  30/40              Cinder ▆▆▆▆▆▆▆▁▁▁▁▁  22/40
                       ▄▀▀▄ ▄▀▀▄                                 ▄█ ▄█▄              ▀
                         ▄▄█▄▄▄                                  ██████     ▄
                        ██████▀█▄▄                            ▄▄█▀██████
                       ▄████████▀                              ▀████████▄
                     ▄█▀▄████████▄                            ▄████████▄▀█▄
                     ▀ ▄████████ ▀                            ▀ ████████▄ ▀
                        ███▀▀██▄                                ▄██▀▀███
           ▀▀██████████████████████████████████████████████████████████████████████▀▀
        ╭ Your party ────────────────── HP POW ╮╭ Enemies ───────────────────── HP POW ╮
        │  1 Pebble         ▆▆▁▁▁▁▁▁▁▁  10   8 ││  1 Dozer          ▁▁▁▁▁▁▁▁▁▁   0     │
        │  2 Ember    Fire  ▆▆▆▆▆▆▆▆▆▆  80   5 ││  2 Bruiser        ▁▁▁▁▁▁▁▁▁▁   0   5 │
        │  3 Flurry   Snow  ▆▆▆▆▆▆▆▆▆▆  60   7 ││ >3 Cinder   Fire  ▆▆▆▆▆▆▁▁▁▁  22  10 │
        │ >4 Ripple   Water ▆▆▆▆▆▆▆▆▁▁  30   9 ││  4 Sleet    Snow  ▆▆▆▆▆▆▆▆▆▆  70   8 │
        │                                      ││  5 Riptide  Water ▆▆▆▆▆▆▆▆▆▆ 100  12 │
        ╰ Switching costs a turn ──────────────╯╰──────────────────────────────────────╯
        ╭ The exam's fight ────────────────────────────────────────────────────────────╮
        │ Cinder hits Ripple for 5, at a disadvantage.                                 │
        │ Ripple hits Cinder for 18, with the advantage!                               │
        │ Cinder hits Ripple for 5, at a disadvantage.                                 │
        ╰────────────────────────────────────── Fire beats Snow beats Water beats Fire ╯
         Ripple's next attack is doubled to 18: Water beats Fire.
         Cinder's next attack is halved to 5: Fire loses to Water.
         a  attack  1-4  switch  h  hint  u  undo  Esc  back  ?  help  q  quit
    "#]]
    .assert_eq(&snapshot(&mut screen));
    assert_fits(&mut screen);
    assert_has_help(&mut screen);
}

#[test]
fn a_defeat_in_the_smallest_window() {
    let keys = ["", "2", "3", "4"].map(|switch| switch.to_owned() + &"a".repeat(20));
    let mut screen = exam_screen(&(keys.concat() + "x"));
    expect![[r#"
        ╭ Your party ────────────── HP POW ╮╭ Enemies ───────────────── HP POW ╮
        │  1 Pebble         ▁▁▁▁▁▁   0   8 ││  1 Dozer          ▁▁▁▁▁▁   0     │
        │  2 Ember    Fire  ▁▁▁▁▁▁   0   5 ││  2 Bruiser        ▁▁▁▁▁▁   0   5 │
        │  3 Flurry   Snow  ▁▁▁▁▁▁   0   7 ││  3 Cinder   Fire  ▁▁▁▁▁▁   0  10 │
        │ >4 Ripple   Water ▁▁▁▁▁▁   0   9 ││  4 Sleet    Snow  ▁▁▁▁▁▁   0   8 │
        │                                  ││ >5 Riptide  Water ▆▁▁▁▁▁   8  12 │
        ╰──────────────────────────────────╯╰──────────────────────────────────╯
        ╭ The exam's fight ────────────────────────────────────────────────────╮
        │ Riptide hits Ripple for 12.                                          │
        │ Ripple hits Riptide for 9.                                           │
        │ Riptide hits Ripple for 12.                                          │
        │ Ripple is defeated.                                                  │
        │ You lose. The floe is theirs.                                        │
        ╰────────────────────────────── Fire beats Snow beats Water beats Fire ╯
         Defeat.
         Undo a few turns, or start again.
         r  play again  n  random fight  u  undo  Esc  back  ?  help  q  quit
    "#]]
    .assert_eq(&snapshot_at(&mut screen, 72, 17));

    type_keys(&mut screen, "r");
    assert_eq!(snapshot(&mut screen), snapshot(&mut exam_screen("")));
}

#[test]
fn the_forecast_names_the_element_and_the_blow_that_follows() {
    for (switch, forecast, blow) in [
        (
            "",
            "does 8: elements play no part",
            "Pebble hits Cinder for 8",
        ),
        ("2", "does 5: both are Fire", "Ember hits Cinder for 5"),
        (
            "3",
            "halved to 3: Snow loses to Fire",
            "Flurry hits Cinder for 3",
        ),
        (
            "4",
            "doubled to 18: Water beats Fire",
            "Ripple hits Cinder for 18",
        ),
    ] {
        assert_shows(&mut exam_screen(&format!("{TO_CINDER}{switch}")), forecast);
        assert_shows(&mut exam_screen(&format!("{TO_CINDER}{switch}a")), blow);
    }
}

#[test]
fn hp_falls_when_the_blow_lands_and_not_before() {
    let mut screen = exam_screen("");
    press(&mut screen, Enter);
    assert_shows(&mut screen, "50/50");
    assert!(!snapshot(&mut screen).contains("hits"));

    screen.tick();
    screen.tick();
    for text in ["42/50", "-8 hp", "Pebble hits Dozer for 8."] {
        assert_shows(&mut screen, text);
    }
}

#[test]
fn watching_and_hurrying_end_on_the_same_screen() {
    let mut dice = Dice::seed_from_u64(1);
    let (mut watched, mut hurried) = (exam_screen("n"), exam_screen("n"));
    for _ in 0..120 {
        let key = Char(
            *['a', 'a', 'a', 'a', 'u', '2', '3', '4']
                .choose(&mut dice)
                .unwrap(),
        );
        press(&mut watched, key);
        settle(&mut watched);
        press(&mut hurried, key);
    }
    settle(&mut hurried);
    assert_eq!(snapshot(&mut watched), snapshot(&mut hurried));
}

#[test]
fn a_random_fight_is_the_one_that_its_seed_gives() {
    for (keys, seed) in [("n", 7), ("nn", 8)] {
        let mut screen = exam_screen(keys);
        assert_shows(&mut screen, &format!("Random fight, seed {seed}"));
        let team = random::enemies(&mut Dice::seed_from_u64(seed));
        for (number, penguin) in (1..).zip(team.members()) {
            assert_shows(&mut screen, &format!("{number} {}", penguin.name()));
        }
    }
}

#[test]
fn esc_goes_to_the_title_screen_and_keeps_the_fight() {
    let mut screen = exam_screen("aaa");
    press(&mut screen, Esc);
    assert_shows(&mut screen, "> Continue");
    press(&mut screen, Enter);
    assert_eq!(snapshot(&mut screen), snapshot(&mut exam_screen("aaa")));
}

#[test]
fn a_refusal_is_explained() {
    assert_shows(&mut exam_screen("1"), "Pebble is already on the field.");
    assert_shows(&mut exam_screen("7"), "numbered 1 to 4");
}

#[test]
fn a_tiny_window_asks_for_more_room() {
    let mut screen = exam_screen("");
    expect![[r#"
        Enlarge the window to 72x17,
        or press q to quit.
    "#]]
    .assert_eq(&snapshot_at(&mut screen, 30, 2));
    assert_eq!(press(&mut screen, Char('q')), Flow::Quit);
}

#[test]
fn the_forecast_names_the_enemy_who_answers_a_last_blow() {
    assert_shows(
        &mut exam_screen(&TO_CINDER[1..]),
        "That defeats Bruiser. Then Cinder enters and hits for 10.",
    );
    assert_shows(&mut exam_screen(TO_CINDER), "Cinder hits Pebble for 10.");
}
