mod board;
mod pages;
mod rules;
mod score;
mod sprites;

use rand::SeedableRng;

use crate::games::Dice;
use crate::games::frogger::rules::level::Level;
use crate::games::frogger::view::FroggerScreen;
use crate::games::terminal::KeyCode::{self, Enter, Left, Right, Up};
use crate::games::terminal::testing::{press, snapshot_at};
use crate::games::terminal::{Flow, Screen};

/// The game after these keys. It has no colour, so it shows the map.
fn after(keys: &[KeyCode]) -> FroggerScreen {
    let mut screen = FroggerScreen::new(Level::One, Dice::seed_from_u64(1), false);
    press_all(&mut screen, keys);
    screen
}

fn press_all(screen: &mut FroggerScreen, keys: &[KeyCode]) {
    for &key in keys {
        assert_eq!(press(screen, key), Flow::Continue);
    }
}

fn ticks(screen: &mut FroggerScreen, count: usize) {
    (0..count).for_each(|_| screen.tick());
}

/// The screen in a window that just holds the whole map.
fn full(screen: &mut FroggerScreen) -> String {
    snapshot_at(screen, 60, 32)
}

/// The letter of a cell of the map, which starts below the status line.
fn glyph(board: &str, x: usize, y: usize) -> char {
    board
        .lines()
        .nth(y + 1)
        .unwrap()
        .chars()
        .nth(x)
        .unwrap_or(' ')
}

fn frog(board: &str) -> Option<(usize, usize)> {
    let mut rows = board.lines().skip(1).enumerate();
    rows.find_map(|(y, row)| Some((row.find('@')?, y)))
}

/// Plays as a careful player would, from what is on the screen.
fn win(screen: &mut FroggerScreen) {
    for _ in 0..1000 {
        let board = full(screen);
        let Some((x, y)) = frog(&board) else {
            return assert!(board.contains("This level:"), "{board}");
        };
        if "~<>".contains(glyph(&board, x, y - 1)) {
            let is_on_the_road = (17..=26).contains(&y);
            if is_on_the_road {
                press(
                    screen,
                    if "<>".contains(glyph(&board, x - 1, y)) {
                        Right
                    } else {
                        Left
                    },
                );
            } else {
                ticks(screen, 6);
            }
        } else {
            press(screen, Up);
        }
    }
    panic!("the frog never got across");
}

/// Hops up until the frog dies.
fn die(screen: &mut FroggerScreen) {
    while frog(&full(screen)).is_some() {
        press(screen, Up);
    }
}

fn won() -> FroggerScreen {
    let mut screen = after(&[Enter]);
    win(&mut screen);
    screen
}

fn lost() -> FroggerScreen {
    let mut screen = after(&[Enter]);
    for _ in 0..3 {
        die(&mut screen);
        ticks(&mut screen, 10);
    }
    screen
}
