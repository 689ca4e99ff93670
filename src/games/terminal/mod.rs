//! The full-screen terminal that all games share.
//!
//! A game implements [`Screen`] and hands it to [`run`]. Quitting, resizing, the help page, the
//! number of colours and restoring the terminal are handled here, once. The games also share their
//! look: one [`palette`], pixels in a [`picture`], and a title screen around a [`menu`].

pub mod banner;
pub mod colour;
mod event_loop;
mod help;
pub mod keys;
pub mod menu;
pub mod palette;
pub mod picture;
pub mod poster;
mod session;
pub mod signals;
pub mod sprite;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod text;
pub mod widgets;

use std::time::Duration;

use ratatui::Frame;
pub use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Size};

pub use event_loop::run;
pub use help::Help;

/// A full-screen game.
pub trait Screen {
    /// The smallest window that `draw` fits. In a smaller one the game is hidden and paused.
    const MIN_SIZE: Size;

    /// Whether the game wants [`Input::Click`] and the wheel. The player then cannot select text.
    const USES_MOUSE: bool = false;

    /// What `?` shows.
    const HELP: Help;

    /// Draws the whole game. Only the cells that changed reach the terminal.
    fn draw(&mut self, frame: &mut Frame<'_>);

    /// Reacts to the player. The keys that quit or open the help never arrive here.
    fn handle(&mut self, input: Input) -> Flow;

    /// The time between calls of `tick`, or `None` while nothing moves by itself.
    fn tick_interval(&self) -> Option<Duration> {
        None
    }

    /// Advances whatever moves by itself.
    fn tick(&mut self) {}

    /// Whether a text field has the focus, where `q` and `?` are letters like any other.
    fn is_typing(&self) -> bool {
        false
    }
}

/// Something that the player did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    /// A key was pressed. A turn of the wheel arrives as `Up` or `Down`.
    Key(KeyCode),
    /// The left button was pressed on this cell.
    Click(Position),
}

/// Whether the game goes on after an input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}
