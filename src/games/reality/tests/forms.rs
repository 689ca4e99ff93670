//! The pages before the fight, by keyboard.

use expect_test::expect;

use super::screen::open;
use crate::games::reality::view::screen::RealityScreen;
use crate::games::terminal::Flow;
use crate::games::terminal::KeyCode::{
    self, Backspace, Delete, Enter, Esc, Home, Left, Right, Tab,
};
use crate::games::terminal::testing::{assert_shows, press, snapshot, type_keys};

fn press_all(screen: &mut RealityScreen, keys: &[KeyCode]) {
    for &key in keys {
        press(screen, key);
    }
}

#[test]
fn it_opens_on_a_button() {
    let mut screen = open("");
    expect![[r#"
                      ▄▄▄ ▄▄▄ ▄  ▄  ▄  ▄      ▄▄  ▄▄▄  ▄  ▄   ▄▄▄ ▄▄▄ ▄ ▄            ▀
                      █▄   █  █▀▄█ █▄█ █      █▄▀ █▄  █▄█ █    █   █  ▀▄▀   ▄
                      █   ▄█▄ █  █ █ █ █▄▄    █ █ █▄▄ █ █ █▄▄ ▄█▄  █   █
                  ▄▄▄▄         ▄▄▄▄▄▄          ▄▄          ▄▄▄▄▄▄         ▄▄▄▄
                ▄██████▄      ▀██▀▀██▀       █▀▀▀▀█       ▀▀█▀▀█▀▀      ▄██████▄
                ▀█▄██▄█▀       ██████        ██  ██        ██████▄      ▀██████▀
                ▀▀▀  ▀▀▀      ▀▀▀▀▀▀▀▀      ▀▀ ▀▀ ▀▀        ▀▀▀  ▀      ▀▀▀▀▀▀▀▀
           Build a party, forge its weapons, and fight. Light weapons act more often.
        ╭ Play at once ────────────────────────────────────────────────────────────────╮
        │ Five armed characters, and ten spare weapons, against ten random enemies.    │
        │ [>Quick game<]      Fair: the party won 123 of 200 trial fights.             │
        ╰──────────────────────────────────────────────────────────────────────────────╯
        ╭ Or make your own ────────────────────────────────────────────────────────────╮
        │ The enemies share out your party's strength: the fewer, the stronger each.   │
        │                                                                              │
        │ Party size   1   2   3   4  [5]                                              │
        │ Enemies      1   2   3   4   5   6   7   8   9  [10]                         │
        │                                                                              │
        │ [ Build a party ]   Hard: the party won 99 of 200 trial fights.              │
        │                     The trials used the suggested party.                     │
        ╰──────────────────────────────────────────────────────────────────────────────╯
         Use the arrow keys and Enter, or the mouse.
         [ Quit ]
         Enter  press  ↑↓  move  g  quick game  ?  help  q  quit
    "#]]
    .assert_eq(&snapshot(&mut screen));
    assert_eq!(press(&mut screen, KeyCode::Char('q')), Flow::Quit);
}

#[test]
fn the_menu_says_why_a_button_is_closed() {
    expect![[r#"
        ╭ Phase: the preparations ─────────────────────────────────────────────────────╮
        │                                                                              │
        │  c  [ Create characters ]    5 still to create                               │
        │                                                                              │
        │  w  [ Forge weapons ]        Inventory: 0 of 10                              │
        │                                                                              │
        │  e  [>Equip the party<]      Armed: 0 of 5                                   │
        │                                                                              │
        │  s  ( Start the fight )      Enemies: 10                                     │
        │                                                                              │
        ╰──────────────────────────────────────────────────────────────────────────────╯
        ╭ Party: 0 of 5 ───────────────────────────────────────────────────────────────╮
        │   Class      Name               HP  Def  Weapon            Dmg  Wt           │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        ╰──────────────────────────────────────────────────────────────────────────────╯
         ! The party is not complete. Create 5 more first.
         [ Back ]
         Enter  press  ↑↓  move  Esc  back  ?  help  q  quit
    "#]]
    .assert_eq(&snapshot(&mut open("be")));
}

#[test]
fn a_form_is_edited_in_place_and_points_at_a_mistake() {
    let mut screen = open("bc");
    press_all(
        &mut screen,
        &[Enter, Enter, Enter, Enter, Enter, Right, Tab],
    );
    type_keys(&mut screen, "xquéen");
    press_all(&mut screen, &[Left, Left, Backspace, Home, Delete, Tab]);
    type_keys(&mut screen, "lots");
    press_all(&mut screen, &[Enter, Enter, Enter]);
    expect![[r#"
        ╭ New character ───────────────────────────────────────────────────────────────╮
        │ Class        Black Mage   Engineer  [Knight]  Thief   White Mage             │
        │              Holds: Axe, Knife, Sword                                        │
        │ Name        [quen____________]                                               │
        │>HP          [lots____________]  250-500 recommended                 ▄▄       │
        │ Defence     [50______________]  10-50 recommended                 █▀▀▀▀█     │
        │                                                                   ██  ██     │
        │             [ Create ]                                           ▀▀ ▀▀ ▀▀    │
        ╰──────────────────────────────────────────────────────────────────────────────╯
        ╭ Party: 1 of 5 ───────────────────────────────────────────────────────────────╮
        │   Class      Name               HP  Def  Weapon            Dmg  Wt           │
        │   Black Mage Umbra             350   20  (none)                     10 mana  │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │                                                                              │
        │    ▄████▄                                                                    │
        │   ██▀██▀██                                                                   │
        │   ▄██▀▀██▄                                                                   │
        │     Umbra                                                                    │
        ╰──────────────────────────────────────────────────────────────────────────────╯
         ! HP must be a whole number from 1 to 9999.
         [ Back ]
         Enter  next  ↑↓  move  Esc  back  F1  help  Ctrl-C  quit
    "#]]
    .assert_eq(&snapshot(&mut screen));
}

#[test]
fn the_difficulty_follows_the_chosen_sizes() {
    let mut screen = open("");
    press_all(&mut screen, &[Tab, Tab, Right]);
    assert_shows(
        &mut screen,
        "Nearly hopeless: the party won 0 of 200 trial fights.",
    );
}

#[test]
fn what_was_made_is_kept_until_a_new_party_is_begun() {
    let mut screen = open("bw");
    press_all(&mut screen, &[Enter, Enter, Enter, Enter, Esc, Esc]);
    assert_shows(&mut screen, "Party size");
    press(&mut screen, Enter);
    assert_shows(&mut screen, "Inventory: 1 of 10");
    press(&mut screen, Esc);
    type_keys(&mut screen, "b");
    assert_shows(&mut screen, "Inventory: 0 of 10");
}
