//! The menus, the keys of play, and the endings.

use std::collections::HashSet;

use expect_test::expect;

use super::{after, frog, full, lost, press_all, ticks, win, won};
use crate::games::frogger::view::FroggerScreen;
use crate::games::terminal::KeyCode::{Char, Down, Enter, Esc, Left, Right, Up};
use crate::games::terminal::testing::{
    assert_fits, assert_has_help, assert_shows, press, settle, snapshot, with_margin,
};
use crate::games::terminal::{Flow, Screen};

/// The screen after all three levels.
fn home() -> FroggerScreen {
    let mut screen = won();
    for key in [Char('n'), Enter] {
        press(&mut screen, key);
        win(&mut screen);
    }
    screen
}

#[test]
fn the_main_menu() {
    expect![[r#"
        |                                                                             ▀
        |                         █▀▀ █▀▄ ▄▀▀▄ ▄▀▀▀ ▄▀▀▀ █▀▀ █▀▄             ▄
        |                         █▀  █▀▄ █  █ █ ▀█ █ ▀█ █▀  █▀▄
        |                         ▀   ▀ ▀  ▀▀   ▀▀   ▀▀  ▀▀▀ ▀ ▀
        |                      ▀
        |
        |
        |                                                          ▄
        |              ▄▄▄  ▄▄▄              █▀█▄▄█▀█              ▄▄▄  ▄▄▄
        |             ▄█▄████▄█▄           ▄█▀▀▀▀▀▀▀▀█▄           ▄█▄████▄█▄
        |             █▄▀▀▀▀▀▀▄█           ▀ █▄████▄█ ▀           █▄▀▀▀▀▀▀▄█
        |             ▄████████▄             ████████             ▄████████▄
        |            ██▀██▀▀██▀██          ▄█▀      ▀█▄          ██▀██▀▀██▀██
        |
        |                             Level 1: Sunday stroll
        |
        |                                > Play
        |                                  Instructions
        |                                  Levels
        |                                  Exit
        |
        |                 Hop over a road and a river, with three lives.
        |
        | ↑↓  move  Enter  choose  ?  help  q  quit
    "#]]
    .assert_eq(&with_margin(&snapshot(&mut after(&[]))));
}

#[test]
fn the_selection_does_not_wrap_and_exit_quits() {
    assert_shows(&mut after(&[Up]), "> Play");
    assert_eq!(press(&mut after(&[Down; 5]), Enter), Flow::Quit);
}

#[test]
fn levels_opens_on_the_current_level_and_esc_keeps_it() {
    let mut screen = after(&[Down, Down, Enter, Down, Down, Enter]);
    press_all(&mut screen, &[Down, Down, Enter]);
    assert_shows(&mut screen, "> Level 3: Rush hour");
    press_all(&mut screen, &[Up, Esc, Enter]);
    assert_shows(&mut screen, "Level 3  ♥");
}

#[test]
fn a_pause_stops_the_lanes_the_clock_and_the_frog() {
    let mut screen = after(&[Enter, Char('p'), Up]);
    assert_shows(&mut screen, "Paused");
    assert_eq!(screen.tick_interval(), None);
    press(&mut screen, Char('p'));
    assert_eq!(full(&mut screen), full(&mut after(&[Enter])));
    ticks(&mut screen, 20 * 61);
    assert_shows(&mut screen, "Time 1:01");
}

#[test]
fn a_retry_is_the_same_board_and_leaves_the_next_board_as_it_was() {
    let next_board = [Esc, Down, Enter];
    let mut unretried = after(&[Enter]);
    press_all(&mut unretried, &next_board);
    assert_ne!(full(&mut unretried), full(&mut after(&[Enter])));

    for mut screen in [after(&[Enter, Up, Left]), won(), lost()] {
        press(&mut screen, Char('r'));
        assert_eq!(full(&mut screen), full(&mut after(&[Enter])));
        press_all(&mut screen, &next_board);
        assert_eq!(full(&mut screen), full(&mut unretried));
    }
}

#[test]
fn the_score_is_carried_to_the_next_level_but_not_through_the_menu() {
    let mut screen = won();
    let ending = snapshot(&mut screen);
    let (_, total) = ending.split_once("Your score: ").unwrap();
    let (total, _) = total.split_once('.').unwrap();
    assert!(total.parse::<u32>().unwrap() >= 260 + 200 + 300);

    press(&mut screen, Char('n'));
    assert_shows(&mut screen, &format!("Level 2  ♥ ♥ ♥  Score {total} "));
    press_all(&mut screen, &[Esc, Down, Enter]);
    assert_shows(&mut screen, "Level 2  ♥ ♥ ♥  Score 0 ");
}

#[test]
fn level_3_leads_to_the_ending_and_no_further() {
    let mut screen = home();
    ticks(&mut screen, 40);
    press(&mut screen, Char('n'));
    expect![[r#"
          ▀                           ▀                                              ▀
                        ▄ ▄  ▄▄  ▄   ▄ ▄▄▄     ▄  ▄▄▄    ▄    ▄   ▄▄ ▄▄▄
                        █▄█ █  █ █▀▄▀█ █▄     █▄█  █     █   █▄█ ▀▄   █
                        █ █ ▀▄▄▀ █   █ █▄▄    █ █  █     █▄▄ █ █ ▄▄▀  █

         ▄                                                                  ▄
                        ▄  ▀  ▄
                     ▀     ▄     ▀     ▄ ▄ ▄                              ▄▄▄
                    ▄  ▀       ▀  ▄  ▀   ▄   ▀  ▄                       ▄▀▄▀▄▀▄
                                    ▀  ▀▄  ▀▀ ▀     ▀   ▄         ▄     █▀▄ ▄▀█
                   ▀  ▀       ▀ ▀  ▀▀▄▀   ▄▄████████▄▄▄    ▄             ▀▄█▄▀
            █       ▄             ▄ ▀  ▀▄███████████████▄
                       ▀   ▄█▀██▄█▀█ ▀▄███████████████████▄  ▀
            ▄▄▄  ▄▄▄ ▀  ▄ ▄█▀▀▀▀▀▀▀▀████████████████████████▄▄▄  ▄▄▄        ▄▄▄  ▄▄▄
           ▄█▄████▄█▄     ▀▀█▄████▄█▄████████████████████████▄████▄█▄      ▄█▄████▄█▄
           █▄▀▀▀▀▀▀▄█      ▀████████████████████████████████▄▀▀▀▀▀▀▄█      █▄▀▀▀▀▀▀▄█
           ▄████████▄     ▄█▀    ▀ ▀████████████████████████████████▄      ▄████████▄
          ██▀██▀▀██▀██              ███████████████████████████▀▀██▀██    ██▀██▀▀██▀██
        ████████████████████████████████████████████████████████████████████████████████
        ████████████████████████████████████████████████████████████████████████████████
                        The last river is behind you. The frog is home!
                       This level: 1425 points in 37 s. Your score: 3840.

         Esc  menu  r  retry  ?  help  q  quit
    "#]]
    .assert_eq(&snapshot(&mut screen));
}

#[test]
fn each_ending_moves_and_then_rests_and_arrows_do_not_leave_it() {
    for mut screen in [won(), lost(), home()] {
        let frames = (0..20).map(|_| {
            screen.tick();
            snapshot(&mut screen)
        });
        assert_eq!(frames.collect::<HashSet<_>>().len(), 20);
        settle(&mut screen);
        press_all(&mut screen, &[Up, Down, Left, Right]);
        assert_eq!(frog(&full(&mut screen)), None);
        assert_shows(&mut screen, "Your score");
    }
}

#[test]
fn every_screen_fits_has_help_quits_and_leads_back_to_the_menu() {
    let (menu, menu_with_continue) = (full(&mut after(&[])), full(&mut after(&[Enter, Esc])));
    assert!(menu_with_continue.contains("> Continue"));
    let pages = [
        (after(&[]), &menu),
        (after(&[Enter]), &menu_with_continue),
        (after(&[Enter, Char('m')]), &menu_with_continue),
        (after(&[Down, Down, Enter]), &menu),
        (won(), &menu),
        (lost(), &menu),
    ];
    for (mut screen, expected) in pages {
        assert_fits(&mut screen);
        assert_has_help(&mut screen);
        assert_eq!(press(&mut screen, Char('q')), Flow::Quit);
        press(&mut screen, Esc);
        assert_eq!(&full(&mut screen), expected);
    }
}

#[test]
fn any_key_leaves_the_instructions() {
    let mut screen = after(&[Down, Enter]);
    assert_shows(&mut screen, "Get the frog to the grass");
    press(&mut screen, Char('x'));
    assert_shows(&mut screen, "> Play");
}

#[test]
fn a_game_that_was_left_with_esc_can_be_continued() {
    let [mut left, mut paused] = [Esc, Char('p')].map(|key| after(&[Enter, Up, key]));
    assert_shows(&mut left, "> Continue");
    press(&mut left, Enter);
    assert_eq!(snapshot(&mut left), snapshot(&mut paused));
}
