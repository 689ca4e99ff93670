//! Playing a [`Screen`] in a test, through the same code that a real terminal goes through.

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::Event;

use super::event_loop::{dispatch, draw};
use super::{Flow, KeyCode, Screen};

/// The text of the screen in a default terminal.
pub fn snapshot(screen: &mut impl Screen) -> String {
    snapshot_at(screen, 80, 24)
}

/// The text of the screen in a window of any size.
pub fn snapshot_at(screen: &mut impl Screen, width: u16, height: u16) -> String {
    let Ok(mut terminal) = Terminal::new(TestBackend::new(width, height));
    let Ok(frame) = terminal.draw(|frame| {
        draw(screen, frame, true);
    });
    let row = |y| -> String { (0..width).map(|x| frame.buffer[(x, y)].symbol()).collect() };
    (0..height)
        .map(|y| format!("{}\n", row(y).trim_end()))
        .collect()
}

/// Presses one key.
pub fn press(screen: &mut impl Screen, key: KeyCode) -> Flow {
    dispatch(screen, &Event::Key(key.into()), true)
}

/// Presses the key of each character in turn.
pub fn type_keys(screen: &mut impl Screen, keys: &str) {
    for key in keys.chars() {
        press(screen, KeyCode::Char(key));
    }
}
