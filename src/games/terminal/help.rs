//! The page that `?` opens in any game.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Length, Max};
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use super::keys::Key;
use super::text::paragraph;
use super::widgets::panel;
use super::{Flow, Input, KeyCode, Screen};

/// The widest that the page gets, with its frame.
const WIDTH: u16 = 78;

/// What a game is about, and how it is played.
#[derive(Debug, Clone, Copy)]
pub struct Help {
    pub title: &'static str,
    pub goal: &'static str,
    /// The game's own keys. The keys that every game has are added when the page is drawn.
    pub keys: &'static [Key],
}

impl Help {
    const SHARED_KEYS: [Key; 2] = [("Esc", "go back"), ("q", "quit")];

    /// Draws the page in the middle of the frame.
    pub fn draw(&self, frame: &mut Frame<'_>) {
        let panel = panel(self.title).title_bottom(" Press a key to go back ");
        let column = frame.area().centered_horizontally(Max(WIDTH));
        let mut text: Text<'_> = paragraph(self.goal, panel.inner(column).width.into())
            .into_iter()
            .collect();
        text.push_line("");
        for (key, action) in self.keys.iter().chain(&Self::SHARED_KEYS) {
            text.push_line(Line::from(vec![
                format!("{key:<13}").cyan().bold(),
                (*action).into(),
            ]));
        }

        let area = column.centered_vertically(Length(text.height() as u16 + 2));
        frame.render_widget(Paragraph::new(text).block(panel), area);
    }
}

/// A game that stands still while its help is open.
pub struct WithHelp<'a, S> {
    game: &'a mut S,
    is_open: bool,
}

impl<'a, S> WithHelp<'a, S> {
    pub fn new(game: &'a mut S) -> Self {
        let is_open = false;
        Self { game, is_open }
    }
}

impl<S: Screen> Screen for WithHelp<'_, S> {
    const MIN_SIZE: Size = S::MIN_SIZE;
    const USES_MOUSE: bool = S::USES_MOUSE;
    const HELP: Help = S::HELP;

    fn draw(&mut self, frame: &mut Frame<'_>) {
        if self.is_open {
            S::HELP.draw(frame);
        } else {
            self.game.draw(frame);
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        match input {
            _ if self.is_open => self.is_open = false,
            Input::Key(KeyCode::F(1)) => self.is_open = true,
            Input::Key(KeyCode::Char('?')) if !self.game.is_typing() => self.is_open = true,
            _ => return self.game.handle(input),
        }
        Flow::Continue
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.game.tick_interval().filter(|_| !self.is_open)
    }

    fn tick(&mut self) {
        self.game.tick();
    }

    fn is_typing(&self) -> bool {
        !self.is_open && self.game.is_typing()
    }
}
