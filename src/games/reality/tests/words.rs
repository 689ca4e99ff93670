//! What the full screen says and shows in a fight.

use std::collections::HashSet;

use super::screen::open;
use crate::games::reality::view::screen::RealityScreen;
use crate::games::terminal::KeyCode::{Down, Enter, Esc, Home, Tab};
use crate::games::terminal::colour::Depth;
use crate::games::terminal::testing::{
    assert_fits, assert_has_help, assert_shows, press, render, settle, snapshot, snapshot_at,
    type_keys,
};

/// The longest names, which differ only at the end.
fn long_name(start: &str, number: usize) -> String {
    format!("{start} of the Sea {number}")
}

fn fight_with_long_names() -> RealityScreen {
    let mut screen = open("b");
    for (page, start, fields) in [("c", "Wen", 3), ("w", "Axe", 2)] {
        type_keys(&mut screen, page);
        for number in 1..=5 {
            press(&mut screen, Tab);
            type_keys(&mut screen, &long_name(start, number));
            for _ in 0..=fields {
                press(&mut screen, Enter);
            }
        }
    }
    press(&mut screen, Esc);
    type_keys(&mut screen, "e     ");
    assert_shows(&mut screen, "Your party is ready. ");
    type_keys(&mut screen, "s");
    screen
}

#[test]
fn no_name_is_ever_cut_or_split() {
    let mut screen = fight_with_long_names();
    while !snapshot(&mut screen).contains("Play again") {
        for (width, height) in [(80, 24), (110, 42)] {
            let shown = snapshot_at(&mut screen, width, height);
            for start in ["Wen", "Axe"] {
                let whole = (1..=5).map(|number| shown.matches(&long_name(start, number)).count());
                assert_eq!(
                    shown.matches(start).count(),
                    whole.sum::<usize>(),
                    "{shown}"
                );
            }
        }
        press(&mut screen, Enter);
        settle(&mut screen);
    }
}

#[test]
fn the_history_has_no_filler_and_a_killing_blow_shows_its_damage() {
    let mut screen = open("g");
    settle(&mut screen);
    // Oath does 250, and Enemy1 has 178 HP and a defence of 13.
    assert_shows(&mut screen, "Attacking Enemy1 will do 237 and kill it.");
    press(&mut screen, Enter);
    let shown = snapshot(&mut screen);
    assert!(shown.contains("Gallant hits Enemy1 for 237."), "{shown}");
    assert!(!shown.contains("'s turn") && !shown.contains("is done"));
}

#[test]
fn each_class_and_each_enemy_has_a_portrait_of_its_own() {
    let mut screen = open("g");
    settle(&mut screen);
    let pixels = |screen: &mut RealityScreen, left: u16, top: u16, rows: u16| -> Vec<_> {
        let cells = render(screen, 80, 24, Depth::TrueColour);
        let places = (top..top + rows).flat_map(|y| (left..left + 8).map(move |x| (x, y)));
        places.map(|at| (cells[at].fg, cells[at].bg)).collect()
    };
    let classes = (0..5).map(|member| pixels(&mut screen, 1, 3 + 3 * member, 3));
    assert_eq!(classes.collect::<HashSet<_>>().len(), 5);

    press(&mut screen, Home);
    let enemies = (0..10).map(|_| {
        let portrait = pixels(&mut screen, 70, 5, 5);
        press(&mut screen, Down);
        portrait
    });
    assert_eq!(enemies.collect::<HashSet<_>>().len(), 10);
}

#[test]
fn esc_leaves_a_fight_for_the_title_screen_and_it_can_be_continued() {
    let mut screen = open("g");
    settle(&mut screen);
    assert_has_help(&mut screen);
    assert_fits(&mut screen);
    let fight = snapshot(&mut screen);

    press(&mut screen, Esc);
    assert_shows(&mut screen, "[>Continue<]");
    assert_fits(&mut screen);
    press(&mut screen, Enter);
    assert_eq!(snapshot(&mut screen), fight);
}
