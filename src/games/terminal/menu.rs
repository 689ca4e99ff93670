//! A list of choices, and the title screen that is built around one.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use super::KeyCode;
use super::keys::{Key, KeyRow};
use super::poster::Poster;
use super::widgets::FOCUSED;

/// One choice of a menu.
pub trait Entry: Copy + PartialEq {
    fn label(self) -> String;

    /// One sentence that is shown while this entry is selected.
    fn description(self) -> String;
}

/// Entries, of which one is selected.
#[derive(Debug)]
pub struct Menu<E> {
    entries: Vec<E>,
    selected: usize,
}

impl<E: Entry> Menu<E> {
    /// Opens on `selected`, or on the first entry if that is not among them.
    pub fn new(entries: impl IntoIterator<Item = E>, selected: E) -> Self {
        let entries: Vec<_> = entries.into_iter().collect();
        let selected = entries.iter().position(|&entry| entry == selected);
        Self {
            entries,
            selected: selected.unwrap_or(0),
        }
    }

    pub fn selected(&self) -> E {
        self.entries[self.selected]
    }

    /// Moves the selection by `steps`. It stops at both ends.
    pub fn step(&mut self, steps: isize) {
        let last = self.entries.len() - 1;
        self.selected = self.selected.saturating_add_signed(steps).min(last);
    }

    /// Moves the selection, or returns the entry that `key` chooses.
    pub fn press(&mut self, key: KeyCode) -> Option<E> {
        match key {
            KeyCode::Up => self.step(-1),
            KeyCode::Down => self.step(1),
            KeyCode::Enter | KeyCode::Char(' ') => return Some(self.selected()),
            _ => {}
        }
        None
    }

    /// Draws a whole screen: the poster, a few lines about the game, and this menu.
    ///
    /// `keys` are those that work besides the menu's own.
    pub fn draw(&self, frame: &mut Frame<'_>, poster: Poster, about: &[&str], keys: &[Key]) {
        let mut text: Text<'_> = about.iter().copied().collect();
        text.push_line("");
        for row in self.rows() {
            text.push_line(row);
        }
        text.push_line("");
        text.push_line(self.selected().description().italic());

        let [picture, words, foot] =
            Layout::vertical([Fill(1), Length(text.height() as u16 + 1), Length(1)])
                .areas(frame.area());
        frame.render_widget(poster, picture);
        frame.render_widget(text.centered(), words);
        let own = [("↑↓", "move"), ("Enter", "choose")];
        frame.render_widget(KeyRow::new(&[&own, keys].concat()), foot);
    }

    fn rows(&self) -> impl Iterator<Item = Line<'static>> {
        let labels = self.entries.iter().map(|entry| entry.label());
        let width = labels.clone().map(|label| label.len()).max().unwrap_or(0);
        labels.enumerate().map(move |(index, label)| {
            if index == self.selected {
                Span::styled(format!("> {label:<width$}  "), FOCUSED).into()
            } else {
                format!("  {label:<width$}  ").into()
            }
        })
    }
}
