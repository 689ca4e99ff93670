//! The board as pictures.

use std::collections::HashSet;

use ratatui::style::Color;

use super::{after, die, full, press_all, ticks};
use crate::games::frogger::view::FroggerScreen;
use crate::games::terminal::KeyCode::{self, Char, Enter, Left, Right, Up};
use crate::games::terminal::Screen;
use crate::games::terminal::colour::Depth;
use crate::games::terminal::palette::{
    ASPHALT, BLUE, GOLD, LIME, MOSS, ORANGE, RED, RIVER, SLATE, VIOLET, WHITE, WOOD,
};
use crate::games::terminal::testing::{press, render};

const TOGGLE: KeyCode = Char('m');

/// How many pixels have the frog's own colour.
fn frog_pixels(screen: &mut FroggerScreen, width: u16, height: u16) -> usize {
    let cells = render(screen, width, height, Depth::TrueColour).content;
    let pixels = cells.iter().flat_map(|cell| [cell.fg, cell.bg]);
    pixels.filter(|&pixel| pixel == LIME).count()
}

#[test]
fn the_frog_grows_with_the_window() {
    let mut screen = after(&[Enter, TOGGLE]);
    let sizes = [(80, 24), (140, 45), (220, 64)].map(|(w, h)| frog_pixels(&mut screen, w, h));
    assert_eq!(sizes, [14, 20, 80]);
}

#[test]
fn the_whole_frog_stays_in_view_from_edge_to_edge() {
    let mut screen = after(&[Enter, TOGGLE]);
    for key in [[Left; 30], [Right; 30], [Right; 30]]
        .concat()
        .into_iter()
        .chain([Up, Up])
    {
        press(&mut screen, key);
        assert_eq!(frog_pixels(&mut screen, 60, 18), 14);
    }
}

#[test]
fn each_frame_of_a_lost_life_is_new() {
    let mut causes = HashSet::new();
    for sidestep in 0..8 {
        let mut screen = after(&[Enter]);
        press_all(&mut screen, &vec![Left; sidestep]);
        die(&mut screen);
        causes.insert(full(&mut screen).contains("Splash!"));
        press(&mut screen, TOGGLE);
        let frames = (0..10).map(|_| {
            let cells = render(&mut screen, 80, 24, Depth::TrueColour);
            screen.tick();
            cells
        });
        assert_eq!(frames.collect::<HashSet<_>>().len(), 10);
    }
    assert_eq!(causes.len(), 2, "both a car and the water were met");
}

#[test]
fn everything_stands_out_from_what_it_is_on_with_few_colours() {
    let pairs: [(&[Color], Color); 3] = [
        (&[RED, GOLD, BLUE, WHITE, VIOLET], ASPHALT),
        (&[WOOD, ORANGE], RIVER),
        (&[ASPHALT, SLATE, MOSS, WOOD, ORANGE], LIME),
    ];
    for depth in [Depth::Ansi16, Depth::Ansi256] {
        for (colours, other) in pairs {
            for &colour in colours {
                assert_ne!(depth.nearest(colour), depth.nearest(other), "{colour}");
            }
        }
        let mut screen = after(&[Enter, TOGGLE]);
        ticks(&mut screen, 12);
        let cells = render(&mut screen, 80, 24, depth).content;
        let mut pixels = cells.iter().flat_map(|cell| [cell.fg, cell.bg]);
        assert!(pixels.all(|pixel| !matches!(pixel, Color::Rgb(..))));
    }
}
