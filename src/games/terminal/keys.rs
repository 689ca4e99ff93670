//! The row of keys at the foot of every screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

/// A key, and what it does.
pub type Key = (&'static str, &'static str);

/// A screen's own keys, then those for help and for quitting.
///
/// In a narrow window the last of its own keys are left out. The help page lists them all.
#[derive(Debug)]
pub struct KeyRow {
    own: Vec<Key>,
    shared: [Key; 2],
}

impl KeyRow {
    /// Takes the screen's own keys, with the most needed first.
    pub fn new(own: &[Key]) -> Self {
        Self {
            own: own.to_vec(),
            shared: [("?", "help"), ("q", "quit")],
        }
    }

    /// The row for a text field, in which `?` and `q` are letters.
    pub fn while_typing(own: &[Key]) -> Self {
        Self {
            own: own.to_vec(),
            shared: [("F1", "help"), ("Ctrl-C", "quit")],
        }
    }

    fn line(&self) -> Line<'static> {
        let keys = self.own.iter().chain(&self.shared);
        keys.flat_map(|(key, action)| [format!(" {key} ").reversed(), format!(" {action} ").into()])
            .collect()
    }
}

impl Widget for KeyRow {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        while self.line().width() > area.width.into() && self.own.pop().is_some() {}
        self.line().render(area, buffer);
    }
}
