//! How many colours a terminal has, and the nearest of them to any other.
//!
//! Games draw in 24-bit colour and never ask what the terminal can show. Each finished frame is
//! reduced here.

use std::env;

use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::picture::UPPER_HALF;

/// The colours that a terminal can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    NoColour,
    Ansi16,
    Ansi256,
    TrueColour,
}

impl Depth {
    /// The depth that the environment announces.
    pub fn detect() -> Self {
        Self::from_variables(|name| env::var(name).unwrap_or_default())
    }

    pub(super) fn from_variables(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        if !variable("NO_COLOR").is_empty() {
            Self::NoColour
        } else if ["truecolor", "24bit"].contains(&variable("COLORTERM").as_str())
            || term.ends_with("-direct")
            // A Windows console sets no `TERM`, and has 24-bit colour.
            || cfg!(windows) && term.is_empty()
        {
            Self::TrueColour
        } else if term.contains("256color") {
            Self::Ansi256
        } else {
            Self::Ansi16
        }
    }

    /// Changes `cell` into the nearest one that this terminal can show.
    pub fn adapt(self, cell: &mut Cell) {
        if self == Self::NoColour && cell.symbol() == UPPER_HALF {
            cell.set_symbol(black_and_white(cell));
        }
        (cell.fg, cell.bg) = (self.nearest(cell.fg), self.nearest(cell.bg));
    }

    pub fn nearest(self, colour: Color) -> Color {
        match (self, colour) {
            (Self::NoColour, _) => Color::Reset,
            (Self::Ansi16, Color::Rgb(red, green, blue)) => nearest_of_16([red, green, blue]),
            (Self::Ansi256, Color::Rgb(red, green, blue)) => nearest_of_256([red, green, blue]),
            _ => colour,
        }
    }
}

/// A block character for the two pixels of a cell. Light pixels are filled, and dark ones are
/// empty.
fn black_and_white(cell: &Cell) -> &'static str {
    match (is_light(cell.fg), is_light(cell.bg)) {
        (true, true) => "█",
        (true, false) => UPPER_HALF,
        (false, true) => "▄",
        (false, false) => " ",
    }
}

fn is_light(colour: Color) -> bool {
    matches!(colour, Color::Rgb(red, green, blue) if red.max(green).max(blue) >= 128)
}

/// Each terminal has its own shades of the 16 colours, so this chooses by hue and not by distance.
fn nearest_of_16(channels @ [red, green, blue]: [u8; 3]) -> Color {
    let (high, low) = (red.max(green).max(blue), red.min(green).min(blue));
    let is_grey = high - low <= high / 3;
    match high {
        0..72 => return Color::Black,
        72..150 if is_grey => return Color::DarkGray,
        150..220 if is_grey => return Color::Gray,
        _ if is_grey => return Color::White,
        _ => {}
    }
    let is_strong = channels.map(|channel| channel > high.midpoint(low));
    let (dark, light) = match is_strong {
        [true, false, false] => (Color::Red, Color::LightRed),
        [false, true, false] => (Color::Green, Color::LightGreen),
        [false, false, true] => (Color::Blue, Color::LightBlue),
        [true, true, _] => (Color::Yellow, Color::LightYellow),
        [true, false, true] => (Color::Magenta, Color::LightMagenta),
        [false, ..] => (Color::Cyan, Color::LightCyan),
    };
    if high < 200 { dark } else { light }
}

/// Colours 16 to 231 are a cube with six levels of each channel, and 232 to 255 are greys.
fn nearest_of_256(channels: [u8; 3]) -> Color {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let steps = channels.map(|channel| {
        let midpoints = LEVELS.windows(2).map(|pair| pair[0].midpoint(pair[1]));
        midpoints.filter(|&midpoint| channel > midpoint).count() as u8
    });
    let mean = (channels.map(u16::from).iter().sum::<u16>() / 3) as u8;
    let grey_step = (mean.saturating_sub(3) / 10).min(23);

    let distance = |other: [u8; 3]| -> u32 {
        let gaps = channels.into_iter().zip(other).map(|(a, b)| a.abs_diff(b));
        gaps.map(|gap| u32::from(gap).pow(2)).sum()
    };
    let in_cube = steps.map(|step| LEVELS[usize::from(step)]);
    if distance(in_cube) <= distance([8 + 10 * grey_step; 3]) {
        Color::Indexed(16 + 36 * steps[0] + 6 * steps[1] + steps[2])
    } else {
        Color::Indexed(232 + grey_step)
    }
}
