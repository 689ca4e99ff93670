use ratatui::style::Color;

use crate::games::terminal::colour::Depth;
use crate::games::terminal::palette::{ASPHALT, GOLD, ICE, LIME, MOSS, RED, RIVER, SLATE, WHITE};

#[test]
fn the_environment_sets_the_depth() {
    for (no_color, colorterm, term, expected) in [
        ("1", "truecolor", "xterm-256color", Depth::NoColour),
        ("", "truecolor", "xterm-256color", Depth::TrueColour),
        ("", "24bit", "xterm", Depth::TrueColour),
        ("", "", "xterm-direct", Depth::TrueColour),
        ("", "", "tmux-256color", Depth::Ansi256),
        ("", "", "linux", Depth::Ansi16),
    ] {
        let depth = Depth::from_variables(|name| match name {
            "NO_COLOR" => no_color.to_owned(),
            "COLORTERM" => colorterm.to_owned(),
            _ => term.to_owned(),
        });
        assert_eq!(depth, expected, "{term}");
    }
}

#[test]
fn each_of_the_256_colours_is_nearest_to_itself() {
    let levels = [0, 95, 135, 175, 215, 255];
    let level = |step: u8| levels[usize::from(step % 6)];
    let cube = (0..216).map(|at| Color::Rgb(level(at / 36), level(at / 6), level(at)));
    let greys = (0..24).map(|step| 8 + 10 * step);
    let colours = cube.chain(greys.map(|grey| Color::Rgb(grey, grey, grey)));
    for (index, colour) in (16..=255).zip(colours) {
        assert_eq!(Depth::Ansi256.nearest(colour), Color::Indexed(index));
    }
}

#[test]
fn the_16_colours_keep_their_hue() {
    for (colour, expected) in [
        (ASPHALT, Color::Black),
        (SLATE, Color::DarkGray),
        (WHITE, Color::White),
        (RED, Color::LightRed),
        (GOLD, Color::LightYellow),
        (MOSS, Color::Green),
        (LIME, Color::LightGreen),
        (RIVER, Color::Blue),
        (ICE, Color::LightCyan),
        (Color::Magenta, Color::Magenta),
    ] {
        assert_eq!(Depth::Ansi16.nearest(colour), expected, "{colour}");
    }
}
