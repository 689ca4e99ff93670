//! Small drawings, written as text.

use ratatui::style::Color;

use super::palette::{WHITE, colour_of};

/// A drawing with one word for each row and one letter for each pixel.
///
/// A letter is a colour of the [palette](super::palette), `#` is the tint, and `.` is clear.
#[derive(Debug, Clone, Copy)]
pub struct Sprite {
    art: &'static str,
    tint: Color,
    /// One colour that replaces all the others.
    paint: Option<Color>,
    is_mirrored: bool,
    scale: i32,
}

impl Sprite {
    pub const fn new(art: &'static str) -> Self {
        Self {
            art,
            tint: WHITE,
            paint: None,
            is_mirrored: false,
            scale: 1,
        }
    }

    pub const fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// The same shape, in one colour.
    pub const fn silhouette(self, colour: Color) -> Self {
        let paint = Some(colour);
        Self { paint, ..self }
    }

    /// The same sprite, facing the other way.
    pub const fn mirrored(self) -> Self {
        let is_mirrored = !self.is_mirrored;
        Self {
            is_mirrored,
            ..self
        }
    }

    /// The same sprite, with each letter `scale` pixels wide and high.
    pub const fn scaled(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    pub fn width(&self) -> i32 {
        self.rows().next().map_or(0, str::len) as i32 * self.scale
    }

    pub fn height(&self) -> i32 {
        self.rows().count() as i32 * self.scale
    }

    /// The side of the square that one letter covers.
    pub(super) fn scale(&self) -> i32 {
        self.scale
    }

    /// The top left corner and the colour of each square that is not clear.
    pub(super) fn squares(self) -> impl Iterator<Item = (i32, i32, Color)> {
        (0..).zip(self.rows()).flat_map(move |(y, row)| {
            let last = row.len() as i32 - 1;
            (0..).zip(row.chars()).filter_map(move |(x, letter)| {
                let x = if self.is_mirrored { last - x } else { x };
                Some((x * self.scale, y * self.scale, self.colour(letter)?))
            })
        })
    }

    fn colour(&self, letter: char) -> Option<Color> {
        let own = match letter {
            '#' => self.tint,
            _ => colour_of(letter)?,
        };
        Some(self.paint.unwrap_or(own))
    }

    fn rows(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.art.split_ascii_whitespace()
    }
}
