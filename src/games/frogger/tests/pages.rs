use expect_test::expect;

use super::{after, frog, full, lost, press_all, rows, ticks, win, won};
use crate::games::terminal::KeyCode::{Char, Down, Enter, Left, Right, Up};
use crate::games::terminal::testing::{press, snapshot_at};
use crate::games::terminal::{Flow, Screen};

#[test]
fn the_menus() {
    expect![[r#"
         4 F R O G G E R
         5 Level 1
        10 @  Play  @
        15 Instructions
        20 Levels
        25 Exit
        29 ↑ ↓  select   Enter  choose   q  quit
    "#]]
    .assert_eq(&rows(&mut after(&[])));
    expect![[r#"
         5 Level 1: Sunday stroll
        10 @  Level 2: Market day  @
        15 Level 3: Rush hour
        20 Back
        29 ↑ ↓  select   Enter  choose   q  quit
    "#]]
    .assert_eq(&rows(&mut after(&[Down, Down, Enter, Down])));
}

#[test]
fn the_instructions_fit_the_smallest_window() {
    let page = snapshot_at(&mut after(&[Down, Enter]), 60, 18);
    let rows: String = page.lines().map(|row| format!("|{row}\n")).collect();
    expect![[r#"
        |
        |                        How to play
        |
        |       Get the frog @ to the grass at the top.
        |       Each press of an arrow key is one hop.
        |
        |       On the road, keep clear of the cars < >.
        |       On the river, ride the logs === and turtles o.
        |       Riding over the edge brings you round again.
        |
        |       A car or the water costs one of your 3 lives.
        |       Each level is faster than the last, with more
        |       cars, and fewer logs and turtles.
        |
        |       Press q at any time to quit.
        |
        |
        |                   Enter  menu   q  quit
    "#]]
    .assert_eq(&rows);
    assert_eq!(
        full(&mut after(&[Down, Enter, Up, Enter])),
        full(&mut after(&[]))
    );
}

#[test]
fn the_selection_does_not_wrap_and_exit_quits() {
    assert!(full(&mut after(&[Up])).contains("@  Play  @"));
    assert_eq!(press(&mut after(&[Down; 5]), Enter), Flow::Quit);
}

#[test]
fn a_chosen_level_is_played_and_back_keeps_it() {
    let mut screen = after(&[Down, Down, Enter, Down, Down, Enter]);
    press_all(
        &mut screen,
        &[Down, Down, Enter, Down, Down, Down, Down, Enter, Enter],
    );
    assert!(
        full(&mut screen)
            .lines()
            .next()
            .unwrap()
            .ends_with("Level 3")
    );
}

#[test]
fn victory_brings_ornaments_two_ticks_apart() {
    let mut screen = won();
    for ornaments in [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6] {
        assert_eq!(full(&mut screen).matches('*').count(), ornaments);
        assert!(screen.tick_interval().is_some());
        screen.tick();
    }
    assert_eq!(screen.tick_interval(), None);
    expect![[r#"
        13 *  *  *  *  *  *  *
        15 You crossed level 1!
        29 n  next level   Enter  menu   q  quit
    "#]]
    .assert_eq(&rows(&mut screen));
}

#[test]
fn defeat_is_spelled_out_two_ticks_apart() {
    let mut screen = lost();
    ticks(&mut screen, 11);
    expect![[r#"
        15 You cr
        29 Enter  menu   q  quit
    "#]]
    .assert_eq(&rows(&mut screen));
    ticks(&mut screen, 33);
    assert!(full(&mut screen).contains("You croaked. Game over."));
    assert_eq!(screen.tick_interval(), None);
}

#[test]
fn n_leads_through_the_levels_and_no_further() {
    let mut screen = won();
    for level in ["level 2", "level 3"] {
        press(&mut screen, Char('n'));
        win(&mut screen);
        assert!(full(&mut screen).contains(level));
    }
    let last = full(&mut screen);
    press(&mut screen, Char('n'));
    assert_eq!(full(&mut screen), last);
    assert!(!last.contains("next level"));
}

#[test]
fn after_an_ending_only_enter_leaves_and_the_next_game_is_fresh() {
    for mut screen in [won(), lost()] {
        let ending = full(&mut screen);
        press_all(&mut screen, &[Up, Down, Left, Right, Char(' ')]);
        assert_eq!(full(&mut screen), ending);

        press(&mut screen, Enter);
        assert_eq!(full(&mut screen), full(&mut after(&[])));
        press(&mut screen, Enter);
        let board = full(&mut screen);
        assert_eq!(
            (frog(&board), board.matches('♥').count()),
            (Some((30, 29)), 3)
        );
        assert_ne!(board, full(&mut after(&[Enter])));
    }
}

#[test]
fn q_quits_from_every_screen() {
    let menus = [&[][..], &[Enter], &[Down, Enter], &[Down, Down, Enter]].map(after);
    for mut screen in menus.into_iter().chain([won(), lost()]) {
        assert_eq!(press(&mut screen, Char('q')), Flow::Quit);
        assert_eq!(press(&mut screen, Char('Q')), Flow::Quit);
    }
}
