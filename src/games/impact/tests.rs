use expect_test::expect;
use rand::{RngExt, SeedableRng};

use super::battle::{Battle, Command, Phase};
use super::event::{Refusal, Side};
use super::hint::best_move;
use super::screen::ImpactScreen;
use super::team::Team;
use super::{Game, random};
use crate::games::Dice;
use crate::games::terminal::testing::{press, snapshot, snapshot_at, type_keys};
use crate::games::terminal::{Flow, KeyCode};
use crate::penguin::NpcPenguin;

fn exam_game() -> Game {
    Game::against(Team::enemies())
}

fn exam_screen(keys: &str) -> ImpactScreen {
    let mut screen = ImpactScreen::new(exam_game());
    type_keys(&mut screen, keys);
    screen
}

#[test]
fn following_the_hint_beats_the_exams_team() {
    let mut game = exam_game();
    while let Some(command) = best_move(game.battle()) {
        game.play(command).unwrap();
    }
    assert_eq!(game.battle().phase(), Phase::Won);
    assert_eq!(game.play(Command::Attack), Err(Refusal::GameOver));
}

#[test]
fn the_hint_ends_even_when_the_battle_cannot() {
    let idlers = || Team::new(vec![Box::new(NpcPenguin::new("Dozer", 1, "Zzz"))]);
    let (battle, _) = Battle::start(idlers(), idlers());
    assert_eq!(best_move(&battle), Some(Command::Attack));
}

#[test]
fn random_commands_keep_hp_in_range_and_can_all_be_undone() {
    for seed in 0..50 {
        let mut dice = Dice::seed_from_u64(seed);
        let mut game = Game::against(random::enemies(&mut dice));
        let start = format!("{game:?}");

        for _ in 0..400 {
            let command = match dice.random_range(0..12) {
                index @ 0..6 => Command::Switch(index),
                _ => Command::Attack,
            };
            let before = format!("{:?}", game.battle());
            if game.play(command).is_err() {
                assert_eq!(format!("{:?}", game.battle()), before, "seed {seed}");
            }
            for side in [Side::Party, Side::Enemies] {
                for penguin in game.battle().team(side).members() {
                    assert!((0..=penguin.max_hp()).contains(&penguin.hp()));
                }
            }
        }
        assert!(matches!(game.battle().phase(), Phase::Won | Phase::Lost));

        while game.undo() {}
        assert_eq!(format!("{game:?}"), start, "seed {seed}");
    }
}

#[test]
fn a_seed_always_gives_the_same_team() {
    let team = random::enemies(&mut Dice::seed_from_u64(7));
    let lines: Vec<String> = team.members().iter().map(ToString::to_string).collect();
    expect![[r#"
        Barnacle 70/70 HP, 10 POW
        Blizzard 100/100 HP
        Herring 50/50 HP
        Gale 70/70 HP
        Waddle (S) 50/50 HP, 5 POW"#]]
    .assert_eq(&lines.join("\n"));
}

#[test]
fn screen_in_mid_battle() {
    expect![[r#"
        ╭ Your party ────────────────── HP POW ╮╭ Enemies ───────────────────── HP POW ╮
        │  1 Pebble       ▆▆▁▁▁▁▁▁▁▁▁▁  10   8 ││  1 Dozer        ▁▁▁▁▁▁▁▁▁▁▁▁   0     │
        │  2 Ember    (F) ▆▆▆▆▆▆▆▆▆▆▆▆  80   5 ││  2 Bruiser      ▁▁▁▁▁▁▁▁▁▁▁▁   0   5 │
        │  3 Flurry   (S) ▆▆▆▆▆▆▆▆▆▆▆▆  60   7 ││ >3 Cinder   (F) ▆▆▆▆▆▆▆▁▁▁▁▁  22  10 │
        │ >4 Ripple   (W) ▆▆▆▆▆▆▆▆▆▁▁▁  30   9 ││  4 Sleet    (S) ▆▆▆▆▆▆▆▆▆▆▆▆  70   8 │
        │                                      ││  5 Riptide  (W) ▆▆▆▆▆▆▆▆▆▆▆▆ 100  12 │
        ╰──────────────────────────────────────╯╰──────────────────────────────────────╯
        ╭ Elements ────────────────────────────────────────────────────────────────────╮
        │         Fire > Snow > Water > Fire    strong hits x2, weak hits half         │
        ╰──────────────────────────────────────────────────────────────────────────────╯
        ╭ Penguin Impact ──────────────────────────────────────────────────────────────╮
        │ Pebble hits Bruiser for 8.                                                   │
        │ Bruiser hits Pebble for 5.                                                   │
        │ Pebble hits Bruiser for 8.                                                   │
        │ Bruiser is defeated.                                                         │
        │ Cinder enters. Cinder: "Melt!"                                               │
        │ Cinder hits Pebble for 10.                                                   │
        │ Ripple enters. Ripple: "Splash!"                                             │
        │ Cinder hits Ripple for 5, at a disadvantage.                                 │
        │ Ripple hits Cinder for 18, with the advantage!                               │
        │ Cinder hits Ripple for 5, at a disadvantage.                                 │
        ╰──────────────────────────────────────────────────────────────────────────────╯
         Hint: attack.
         a  attack   1-4  switch   h  hint   u  undo   q  quit
    "#]]
    .assert_eq(&snapshot(&mut exam_screen("aaaaaaaaaaaaaaa4ah")));
}

#[test]
fn screen_after_a_defeat() {
    let keys = ["", "2", "3", "4"].map(|switch| switch.to_owned() + &"a".repeat(20));
    let mut screen = exam_screen(&keys.concat());
    type_keys(&mut screen, "x");
    expect![[r#"
        ╭ Your party ────────────── HP POW ╮╭ Enemies ───────────────── HP POW ╮
        │  1 Pebble       ▁▁▁▁▁▁▁▁   0   8 ││  1 Dozer        ▁▁▁▁▁▁▁▁   0     │
        │  2 Ember    (F) ▁▁▁▁▁▁▁▁   0   5 ││  2 Bruiser      ▁▁▁▁▁▁▁▁   0   5 │
        │  3 Flurry   (S) ▁▁▁▁▁▁▁▁   0   7 ││  3 Cinder   (F) ▁▁▁▁▁▁▁▁   0  10 │
        │ >4 Ripple   (W) ▁▁▁▁▁▁▁▁   0   9 ││  4 Sleet    (S) ▁▁▁▁▁▁▁▁   0   8 │
        │                                  ││ >5 Riptide  (W) ▆▁▁▁▁▁▁▁   8  12 │
        ╰──────────────────────────────────╯╰──────────────────────────────────╯
        ╭ Elements ────────────────────────────────────────────────────────────╮
        │     Fire > Snow > Water > Fire    strong hits x2, weak hits half     │
        ╰──────────────────────────────────────────────────────────────────────╯
        ╭ Penguin Impact ──────────────────────────────────────────────────────╮
        │ Riptide hits Ripple for 12.                                          │
        │ Ripple is defeated.                                                  │
        │ You lose. The floe is theirs.                                        │
        ╰──────────────────────────────────────────────────────────────────────╯
         Defeat. Undo a few turns, or start again.
         r  play again   u  undo   q  quit
    "#]]
    .assert_eq(&snapshot_at(&mut screen, 72, 17));

    type_keys(&mut screen, "r");
    assert_eq!(snapshot(&mut screen), snapshot(&mut exam_screen("")));
}

#[test]
fn a_refusal_is_explained_on_screen() {
    assert!(snapshot(&mut exam_screen("1")).contains("Pebble is already on the field."));
    assert!(snapshot(&mut exam_screen("7")).contains("numbered 1 to 4"));
}

#[test]
fn a_tiny_window_asks_for_more_room() {
    let mut screen = exam_screen("");
    expect![[r#"
        Enlarge the window to 72x17,
        or press q to quit.
    "#]]
    .assert_eq(&snapshot_at(&mut screen, 30, 2));
    assert_eq!(press(&mut screen, KeyCode::Char('q')), Flow::Quit);
}
