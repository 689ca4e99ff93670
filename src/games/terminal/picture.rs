//! Pixels on a terminal. A cell shows two of them, one above the other, as a half block.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::palette::{NIGHT, SLATE, STEEL};
use super::sprite::Sprite;

/// The foreground is the upper pixel, and the background is the lower.
pub(super) const UPPER_HALF: &str = "▀";

/// A grid of pixels, counted from the top left. Whatever is drawn outside it is cut off.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    width: i32,
    height: i32,
    /// Row by row.
    pixels: Vec<Color>,
}

impl Picture {
    /// A picture that covers `area` in one colour.
    pub fn new(area: Rect, background: Color) -> Self {
        let (width, height) = (i32::from(area.width), 2 * i32::from(area.height));
        Self {
            width,
            height,
            pixels: vec![background; 2 * area.area() as usize],
        }
    }

    /// A night sky that covers `area`.
    pub fn night(area: Rect) -> Self {
        let mut sky = Self::new(area, NIGHT);
        for star in 0..sky.width * sky.height / 110 {
            let (x, y) = (scatter(star, sky.width), scatter(!star, sky.height));
            sky.set(x, y, if star % 4 == 0 { STEEL } else { SLATE });
        }
        sky
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn set(&mut self, x: i32, y: i32, colour: Color) {
        self.fill(x, y, 1, 1, colour);
    }

    pub fn fill(&mut self, left: i32, top: i32, width: i32, height: i32, colour: Color) {
        let (left, right) = (left.max(0), self.width.min(left + width));
        if left < right {
            for y in top.max(0)..self.height.min(top + height) {
                let row = y * self.width;
                self.pixels[(row + left) as usize..(row + right) as usize].fill(colour);
            }
        }
    }

    /// Fills everything from row `top` down.
    pub fn fill_below(&mut self, top: i32, colour: Color) {
        self.fill(0, top, self.width, self.height - top, colour);
    }

    /// Draws `sprite` with its top left corner at a point.
    pub fn stamp(&mut self, sprite: Sprite, left: i32, top: i32) {
        for (x, y, colour) in sprite.squares() {
            self.fill(left + x, top + y, sprite.scale(), sprite.scale(), colour);
        }
    }

    /// Draws `sprite` standing on row `ground`, with its middle in column `middle`.
    pub fn stand(&mut self, sprite: Sprite, middle: i32, ground: i32) {
        self.stamp(
            sprite,
            middle - sprite.width() / 2,
            ground - sprite.height(),
        );
    }

    /// Draws `sprites` side by side on row `ground`, at even distances.
    pub fn line_up(&mut self, sprites: &[Sprite], ground: i32) {
        let gap = self.room_for_each(sprites.len());
        let first = (self.width - gap * (sprites.len() as i32 - 1)) / 2;
        for (index, &sprite) in (0..).zip(sprites) {
            self.stand(sprite, first + index * gap, ground);
        }
    }

    /// The width that each of `count` sprites gets in a [line-up](Self::line_up).
    pub fn room_for_each(&self, count: usize) -> i32 {
        2 * self.width / (2 * count as i32 + 1)
    }

    /// Draws `count` dots on a circle: sparks, ripples or fireworks.
    pub fn ring(&mut self, (x, y): (i32, i32), radius: i32, count: i32, colour: Color) {
        for dot in 0..count {
            let angle = std::f64::consts::TAU * f64::from(dot) / f64::from(count);
            let reach = |share: f64| (share * f64::from(radius)).round() as i32;
            self.set(x + reach(angle.cos()), y + reach(angle.sin()), colour);
        }
    }
}

impl Widget for Picture {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let width = self.width.max(1) as usize;
        let area = area.intersection(buffer.area);
        for (pixels, row) in self.pixels.chunks(2 * width).zip(area.rows()) {
            let (uppers, lowers) = pixels.split_at(width);
            for ((&upper, &lower), cell) in uppers.iter().zip(lowers).zip(row.positions()) {
                buffer[cell]
                    .set_symbol(UPPER_HALF)
                    .set_fg(upper)
                    .set_bg(lower);
            }
        }
    }
}

/// A number below `limit` that looks random, and is always the same for the same `index`.
///
/// Pictures use this in place of the game's dice, so that drawing never changes a game.
pub fn scatter(index: i32, limit: i32) -> i32 {
    let mixed = index
        .cast_unsigned()
        .wrapping_add(1)
        .wrapping_mul(0x9e37_79b9);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    (mixed >> 12).cast_signed() % limit.max(1)
}
