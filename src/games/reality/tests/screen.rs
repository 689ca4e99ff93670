//! Whole games on the full screen, by keyboard and by mouse.

use expect_test::expect;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Position;

use crate::games::Dice;
use crate::games::reality::view::screen::RealityScreen;
use crate::games::terminal::KeyCode::{
    self, Backspace, Delete, Down, Enter, Esc, Home, Left, Right, Tab, Up,
};
use crate::games::terminal::testing::{assert_shows, press, settle, snapshot, type_keys};
use crate::games::terminal::{Input, Screen};

pub fn open(keys: &str) -> RealityScreen {
    let mut screen = RealityScreen::new(Dice::seed_from_u64(1));
    type_keys(&mut screen, keys);
    screen
}

/// Clicks each text in turn, where it is lowest on the screen above the row of keys.
#[track_caller]
fn click(screen: &mut RealityScreen, texts: &[&str]) {
    for text in texts {
        let shown = snapshot(screen);
        let rows = shown.lines().zip(0..23).filter(|&(_, y)| y != 21);
        let cells = rows.filter_map(|(row, y)| Some((row[..row.rfind(text)?].chars().count(), y)));
        let (x, y) = cells
            .last()
            .unwrap_or_else(|| panic!("no {text:?} in\n{shown}"));
        screen.handle(Input::Click(Position::new(x as u16, y)));
    }
}

#[test]
fn a_whole_game_by_mouse_alone() {
    let mut screen = open("");
    click(
        &mut screen,
        &[
            "2   3   4  [5]",
            " 8 ",
            "Build a party",
            "Create characters",
        ],
    );
    click(
        &mut screen,
        &["Thief", "Create", "White Mage", "Create", "Forge weapons"],
    );
    click(
        &mut screen,
        &[
            "Axe", "Create", "Bow", "Create", "Staff", "Create", "Knife", "Create",
        ],
    );
    click(
        &mut screen,
        &["Equip the party", "Linnet", "Lantern", "Splitter"],
    );
    expect![[r#"
        ╭ Party: 2 of 2 ───────────────────────────────────────────────────────────────╮
        │   Class      Name               HP  Def  Weapon            Dmg  Wt           │
        │ * Thief      Magpie            250   10  (none)                              │
        │   White Mage Linnet            300   15  Lantern           200  22  10 mana  │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        ╰──────────────────────────────────────────────────────────────────────────────╯
        ╭ Inventory: 3 of 4 ───────────────────────────────────────────────────────────╮
        │ Type   Name              Dmg  Wt  Wait                                       │
        │>Axe    Splitter          180  35   3 s                                 [drop]│
        │ Bow    Swallow           175  32   3 s            fits Magpie          [drop]│
        │ Knife  Splinter          100  29   2 s            fits Magpie          [drop]│
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        ╰──────────────────────────────────────────────────────────────────────────────╯
         ! Magpie the Thief cannot hold any axe.
         ( Start the fight ) [ Back ]
         Enter  give  d  drop  ↑↓  move  s  start  Esc  back  ?  help  q  quit
    "#]]
    .assert_eq(&snapshot(&mut screen));

    click(&mut screen, &["[drop]", "Swallow", "Start the fight"]);
    loop {
        settle(&mut screen);
        let shown = snapshot(&mut screen);
        let Some((_, target)) = shown.split_once(">Enemy") else {
            break;
        };
        click(&mut screen, &[&format!("Enemy{}  ▆", &target[..1])]);
    }
    click(&mut screen, &["Play again"]);
    assert_eq!(snapshot(&mut screen), snapshot(&mut open("")));
}

#[test]
fn the_fight_and_a_change_of_weapon() {
    let mut screen = open("g");
    settle(&mut screen);
    press(&mut screen, Enter);
    settle(&mut screen);
    expect![[r#"
         Queue Now: Linnet, Enemy4, Enemy7, Enemy8, Enemy10, Enemy2, Enemy3. +1s: Umbra,
               Sprocket, Magpie, Enemy5, Enemy6, Enemy9. +2s: Gallant.
        ╭ Party ─────────────────────────╮╭ Enemies ──────────  HP Def Atk Wt ─────────╮
        │ ▄████▄  Umbra, Black Mage      ││ Enemy2  ▆▆▆▆▆▆▆▆▆▆ 187  10  97 14          │
        │██▀██▀██ ▆▆▆▆▆▆▆▆▆ 350 def 20   ││ Enemy3  ▆▆▆▆▆▆▆▆▆▆ 183  10  94 15          │
        │▄██▀▀██▄ dmg 100 wt 31 Thorn    ││ Enemy4  ▆▆▆▆▆▆▆▆▆▆ 194  14  96 27   ▄▄▄▄   │
        │▄██████▄ Sprocket, Engineer     ││ Enemy5  ▆▆▆▆▆▆▆▆▆▆ 187  13  94 38 ▄▄▀██▀▄▄ │
        │ ██▄▄██  ▆▆▆▆▆▆▆▆▁ 346 def 40   ││ Enemy6  ▆▆▆▆▆▆▆▆▆▆ 181   9  96 37 █▀████▀█ │
        │▄██████▄ dmg 200 wt 34 Rivet    ││ Enemy7  ▆▆▆▆▆▆▆▆▆▆ 188  12  91 21 ▀ █▀▀█ ▀ │
        │ ▄▄██▄▄  Gallant, Knight        ││ Enemy8  ▆▆▆▆▆▆▆▆▆▆ 191  13  93 28  ▀▀  ▀▀  │
        │ █▄  ▄█  ▆▆▆▆▆▆▆▆▆ 453 def 50   ││>Enemy9  ▆▆▆▆▆▆▆▆▆▆ 178   8  83 32  Enemy9  │
        │▄█▀▄▄▀█▄ dmg 250 wt 24 Oath     ││ Enemy10 ▆▆▆▆▆▆▆▆▆▆ 186  11  85 23          │
        │▄██████▄ Magpie, Thief          ││                                            │
        │ ▄█▄▄█▄  ▆▆▆▆▆▆▆▆▆ 250 def 10   │╰────────────────────────────────────────────╯
        │ ▀███▀▀█ dmg 175 wt 32 Whisper  │╭ History, 2 s into the fight ───────────────╮
        │ ▄████▄ *Linnet, White Mage     ││ Enemy2 hits Gallant for 47.                │
        │████████ ▆▆▆▆▆▆▆▆▆ 300 def 15   ││ Enemy3 hits Sprocket for 54.               │
        │▄██████▄ dmg 150 wt 20 Willow   ││ Gallant hits Enemy1 for 237.               │
        │                                ││ Enemy1 dies!                               │
        │                                ││                                            │
        ╰────────────────────────────────╯╰────────────────────────────────────────────╯
         Linnet's turn. Attacking Enemy9 will take 142 of its 178 HP.
         [ Change weapon ] [ Back ]
         Enter  attack  ↑↓  move  w  change weapon  Esc  back  ?  help  q  quit
    "#]]
    .assert_eq(&snapshot(&mut screen));
    type_keys(&mut screen, "w");
    expect![[r#"
        ╭ Party: 5 of 5 ───────────────────────────────────────────────────────────────╮
        │   Class      Name               HP  Def  Weapon            Dmg  Wt           │
        │   Black Mage Umbra             350   20  Thorn             100  31  10 mana  │
        │   Engineer   Sprocket          346   40  Rivet             200  34           │
        │   Knight     Gallant           453   50  Oath              250  24           │
        │   Thief      Magpie            250   10  Whisper           175  32           │
        │ * White Mage Linnet            300   15  Willow            150  20  10 mana  │
        ╰──────────────────────────────────────────────────────────────────────────────╯
        ╭ Inventory: 10 of 10, full ───────────────────────────────────────────────────╮
        │ Type   Name              Dmg  Wt  Wait                                       │
        │ Axe    Splitter          180  30   3 s                                       │
        │ Axe    Timber            200  39   3 s                                       │
        │ Bow    Swallow           175  28   2 s                                       │
        │ Bow    Farsight          250  23   2 s                                       │
        │ Knife  Splinter          100  17   1 s                                       │
        │ Knife  Icicle            120  34   3 s                                       │
        │>Staff  Lantern           200  26   2 s  10 magic  fits Linnet                │
        │ Staff  Aurora            250  23   2 s  10 magic  fits Linnet                │
        │ Sword  Keel              230  28   2 s                                       │
        │ Sword  Daybreak          250  23   2 s                                       │
        ╰──────────────────────────────────────────────────────────────────────────────╯
         Pick a weapon for Linnet. It does not cost the turn.
         [ Back ]
         Enter  take  ↑↓  move  Esc  back  ?  help  q  quit
    "#]]
    .assert_eq(&snapshot(&mut screen));
    press(&mut screen, Enter);
    assert_shows(&mut screen, " holds ");
    assert_eq!(screen.tick_interval(), None);
}

#[test]
fn enter_alone_builds_a_party_and_finishes_its_fight() {
    let mut screen = open("b");
    for presses in 0.. {
        assert!(presses < 400, "stuck at\n{}", snapshot(&mut screen));
        press(&mut screen, Enter);
        settle(&mut screen);
        if snapshot(&mut screen).contains("Play again") {
            break;
        }
    }
    expect![[r#"
                                                                                     ▀
                                  █ █ ▀█▀ ▄▀▀ ▀█▀ ▄▀▀▄ █▀▄ █ █
                                  █ █  █  █    █  █  █ █▀▄  █
                                   ▀  ▀▀▀  ▀▀  ▀   ▀▀  ▀ ▀  ▀

                           ▀                                                ▄
                  ▄▄▄▄         ▄▄▄▄▄▄          ▄▄          ▄▄▄▄▄▄         ▄▄▄▄
                ▄██████▄      ▀██▀▀██▀       █▀▀▀▀█       ▀▀█▀▀█▀▀      ▄██████▄
                ▀█▄██▄█▀       ██████        ██  ██        ██████▄      ▀██████▀
                ▀▀▀  ▀▀▀      ▀▀▀▀▀▀▀▀      ▀▀ ▀▀ ▀▀        ▀▀▀  ▀      ▀▀▀▀▀▀▀▀
                              Victory! The last enemy has fallen.
        ╭ History, 8 s into the fight ─────────────────────────────────────────────────╮
        │ Enemy8 dies!                                                                 │
        │ Enemy3 hits Gallant for 53.                                                  │
        │ Enemy7 hits Linnet for 85.                                                   │
        │ Gallant hits Enemy3 for 216.                                                 │
        │ Enemy3 dies!                                                                 │
        │ Linnet hits Enemy7 for 189.                                                  │
        │ Gallant hits Enemy7 for 219.                                                 │
        │ Enemy7 dies!                                                                 │
        ╰──────────────────────────────────────────────────────────────────────────────╯
         The fight took 8 s. Survivors: 5 of 5.
         [>Play again<] [ Quit ]
         Enter  press  ↑↓  move  r  play again  Esc  back  ?  help  q  quit
    "#]]
    .assert_eq(&snapshot(&mut screen));
}

#[test]
fn random_input_always_leaves_a_way_out() {
    let mut keys = vec![Enter; 12];
    keys.extend([
        Backspace,
        Delete,
        Down,
        Esc,
        Home,
        Left,
        Right,
        Tab,
        Up,
        KeyCode::BackTab,
    ]);
    keys.extend("bcdesw19é界".chars().map(KeyCode::Char));
    for seed in 0..4 {
        let (mut screen, mut dice) = (open("b"), Dice::seed_from_u64(seed));
        for _ in 0..150 {
            assert_shows(&mut screen, " quit\n");
            screen.handle(Input::Click(Position::new(
                dice.random_range(0..80),
                dice.random_range(0..24),
            )));
            for _ in 0..8 {
                press(&mut screen, *keys.choose(&mut dice).unwrap());
            }
            settle(&mut screen);
        }
    }
}
