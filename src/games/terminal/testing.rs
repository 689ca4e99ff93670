//! Playing a [`Screen`] in a test, through the same code that a real terminal goes through.

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::Event;
use ratatui::layout::Size;

use super::colour::Depth;
use super::event_loop::{dispatch, draw};
use super::help::WithHelp;
use super::{Flow, KeyCode, Screen};

/// The text of the screen in a default terminal.
pub fn snapshot(screen: &mut impl Screen) -> String {
    snapshot_at(screen, 80, 24)
}

/// The text of the screen in a window of any size, without colour.
pub fn snapshot_at(screen: &mut impl Screen, width: u16, height: u16) -> String {
    let cells = render(screen, width, height, Depth::NoColour);
    let row = |y| -> String { (0..width).map(|x| cells[(x, y)].symbol()).collect() };
    (0..height)
        .map(|y| format!("{}\n", row(y).trim_end()))
        .collect()
}

/// `text` with a bar before each row. Without it, the spaces that start every row of an expected
/// text would be removed as indentation.
pub fn with_margin(text: &str) -> String {
    text.lines().map(|row| format!("|{row}\n")).collect()
}

/// The cells of the screen, with their colours.
pub fn render(screen: &mut impl Screen, width: u16, height: u16, depth: Depth) -> Buffer {
    let Ok(mut terminal) = Terminal::new(TestBackend::new(width, height));
    let Ok(frame) = terminal.draw(|frame| {
        draw(screen, frame, depth);
    });
    frame.buffer.clone()
}

#[track_caller]
pub fn assert_shows(screen: &mut impl Screen, text: &str) {
    let shown = snapshot(screen);
    assert!(shown.contains(text), "no {text:?} in\n{shown}");
}

/// Asserts that the row of keys is whole in windows of many shapes, down to the smallest.
#[track_caller]
pub fn assert_fits<S: Screen>(screen: &mut S) {
    let Size { width, height } = S::MIN_SIZE;
    for (width, height) in [(width, height), (width, 60), (200, height), (140, 45)] {
        let shown = snapshot_at(screen, width, height);
        assert!(shown.ends_with(" quit\n"), "{shown}");
    }
}

/// Asserts that `?` stops the game and shows all of its help, and that Esc goes back.
#[track_caller]
pub fn assert_has_help<S: Screen>(game: &mut S) {
    let before = snapshot(game);
    let mut screen = WithHelp::new(game);
    press(&mut screen, KeyCode::Char('?'));
    assert_eq!(screen.tick_interval(), None);

    let page = snapshot_at(&mut screen, S::MIN_SIZE.width, S::MIN_SIZE.height);
    let actions = S::HELP.keys.iter().map(|&(_, action)| action);
    for words in S::HELP.goal.split(' ').chain(actions).chain(["quit"]) {
        assert!(page.contains(words), "no {words:?} in\n{page}");
    }
    press(&mut screen, KeyCode::Esc);
    assert_eq!(snapshot(&mut screen), before);
}

/// Ticks until nothing moves.
pub fn settle(screen: &mut impl Screen) {
    while screen.tick_interval().is_some() {
        screen.tick();
    }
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
