//! The green-on-white page behind every screen but the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::board::{GRASS, WHITE};
use crate::games::frogger::rules::position::HEIGHT;
use crate::games::terminal::widgets::key_hints;

/// The rows from one entry of a menu to the next, on a full page.
const ENTRY_SPACING: u16 = 5;

/// A page as high as the board, or squeezed into a lower window.
pub struct Page<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
}

impl<'a> Page<'a> {
    /// A blank page with `keys` at its foot.
    pub fn new(area: Rect, buffer: &'a mut Buffer, keys: &[(&str, &str)]) -> Self {
        buffer.set_style(area, Style::new().fg(GRASS).bg(WHITE));
        let mut page = Self { area, buffer };
        page.write(
            area.height - 1,
            key_hints(&[keys, &[("q", "quit")]].concat()),
        );
        page
    }

    /// Where the `row` of a full page falls on this one.
    pub fn scaled(&self, row: u16) -> u16 {
        row * self.area.height / HEIGHT as u16
    }

    /// Writes `line` in the middle of row `y`.
    pub fn write<'l>(&mut self, y: u16, line: impl Into<Line<'l>>) {
        if let Some(row) = self.area.rows().nth(y.into()) {
            line.into().centered().render(row, self.buffer);
        }
    }

    /// Writes a menu from `row` of a full page down, with a frog on each side of the selected entry.
    pub fn write_menu(&mut self, row: u16, labels: impl Iterator<Item = String>, selected: usize) {
        let rows = (self.scaled(row)..).step_by(self.scaled(ENTRY_SPACING).into());
        for (index, (label, y)) in labels.zip(rows).enumerate() {
            if index == selected {
                self.write(y, format!("@  {label}  @").bold());
            } else {
                self.write(y, label);
            }
        }
    }
}
