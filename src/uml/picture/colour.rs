//! The colours of a picture, by what they are for.

use std::fmt;

use crate::uml::{Change, Theme};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Colour {
    Paper,
    Ink,
    Line,
    Faint,
    // For marks, and for what stands out.
    Blue,
    Green,
    Amber,
    Red,
    // For the headings of boxes.
    GreyTint,
    YellowTint,
    PurpleTint,
    GreenTint,
    OrangeTint,
    PinkTint,
    BlueTint,
}

/// Red, green and blue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

/// Each colour in the light theme and in the dark theme. No two colours may have the same light
/// value, because the site recolours a picture by looking for those values.
pub const PALETTE: [(Colour, u32, u32); 15] = [
    (Colour::Paper, 0xffffff, 0x0d1117),
    (Colour::Ink, 0x1f2328, 0xe6edf3),
    (Colour::Line, 0x3d444d, 0xaab4bf),
    (Colour::Faint, 0x59636e, 0xb1bac4),
    (Colour::Blue, 0x095fc8, 0x58a6ff),
    (Colour::Green, 0x117a37, 0x56d364),
    (Colour::Amber, 0x9a6700, 0xe3b341),
    (Colour::Red, 0xcf222e, 0xff7b72),
    (Colour::GreyTint, 0xf6f8fa, 0x1b2129),
    (Colour::YellowTint, 0xfbf3c8, 0x453c12),
    (Colour::PurpleTint, 0xe0daf8, 0x372d63),
    (Colour::GreenTint, 0xd6eeda, 0x1a3d27),
    (Colour::OrangeTint, 0xfce6cb, 0x50330f),
    (Colour::PinkTint, 0xfadce6, 0x52223a),
    (Colour::BlueTint, 0xd3e8f8, 0x163a57),
];

impl Colour {
    pub fn of_change(change: Change) -> Self {
        match change {
            Change::Added => Self::Green,
            Change::Removed => Self::Red,
            Change::Changed => Self::Amber,
        }
    }

    pub fn rgb(self, theme: Theme) -> Rgb {
        let (_, light, dark) = PALETTE[self as usize];
        let [_, rgb @ ..] = if theme == Theme::Dark { dark } else { light }.to_be_bytes();
        Rgb(rgb)
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
