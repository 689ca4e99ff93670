//! The one loop behind every full-screen game: draw, wait, then tick or pass the input on.

use std::time::{Duration, Instant};
use std::{io, iter};

use ratatui::Frame;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Size};
use ratatui::widgets::{Paragraph, Wrap};

use super::colour::Depth;
use super::help::WithHelp;
use super::session::Session;
use super::{Flow, Input, Screen};

/// How long a game that is waiting for a key may take to notice a signal or a lost terminal.
const PATIENCE: Duration = Duration::from_millis(200);

/// The most waiting keys to handle in one frame. Any others wait for the next frame.
const MOST_WAITING_KEYS: usize = 64;

/// Plays `screen` until the player quits.
pub fn run<S: Screen>(screen: &mut S) -> io::Result<()> {
    let mut session = Session::start(S::USES_MOUSE)?;
    match play(&mut WithHelp::new(screen), &mut session) {
        // Drawing fails once the terminal has hung up. That counts as the end of input, not as an
        // error.
        Err(_) if session.is_over() => Ok(()),
        result => result,
    }
}

fn play<S: Screen>(screen: &mut S, session: &mut Session) -> io::Result<()> {
    let depth = Depth::detect();
    let mut last_tick = Instant::now();
    let mut visible = true;
    let mut changed = true;

    while !session.is_over() {
        if changed {
            session.draw(|frame| visible = draw(screen, frame, depth))?;
        }

        let interval = screen.tick_interval().filter(|_| visible);
        let until_tick = interval.map(|interval| interval.saturating_sub(last_tick.elapsed()));
        let first = session.next_event(until_tick.unwrap_or(PATIENCE).min(PATIENCE));
        changed = false;
        // Keys that are already waiting are handled together, so a slow terminal never lags behind
        // them. A click refers to what was last drawn, so a game with a mouse is drawn after each
        // event.
        let waiting = iter::from_fn(|| session.next_event(Duration::ZERO));
        let most = if S::USES_MOUSE { 0 } else { MOST_WAITING_KEYS };
        for event in first.into_iter().chain(waiting.take(most)) {
            if dispatch(screen, &event, visible) == Flow::Quit {
                return Ok(());
            }
            changed = true;
        }

        // The input may have started or stopped whatever moves.
        match interval.and(screen.tick_interval()) {
            Some(interval) if last_tick.elapsed() >= interval => {
                screen.tick();
                changed = true;
                // Ticks stay evenly spaced. After a long delay, the missed ticks are skipped.
                last_tick += interval;
                if last_tick.elapsed() >= interval {
                    last_tick = Instant::now();
                }
            }
            Some(_) => {}
            None => last_tick = Instant::now(),
        }
    }
    Ok(())
}

/// Draws the game, or asks for a larger window. Returns whether the game is visible.
pub(super) fn draw<S: Screen>(screen: &mut S, frame: &mut Frame<'_>, depth: Depth) -> bool {
    let Size { width, height } = S::MIN_SIZE;
    let area = frame.area();
    let fits = area.width >= width && area.height >= height;
    if fits {
        screen.draw(frame);
    } else {
        let advice = format!("Enlarge the window to {width}x{height}, or press q to quit.");
        frame.render_widget(Paragraph::new(advice).wrap(Wrap { trim: true }), area);
    }
    for cell in &mut frame.buffer_mut().content {
        depth.adapt(cell);
    }
    fits
}

/// Quits, or gives the event to the game. A hidden game gets no input.
pub(super) fn dispatch(screen: &mut impl Screen, event: &Event, visible: bool) -> Flow {
    let input = match *event {
        Event::Key(key) if key.is_release() => None,
        Event::Key(key) if quits(key, visible && screen.is_typing()) => return Flow::Quit,
        Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => None,
        Event::Key(key) => Some(Input::Key(key.code)),
        Event::Mouse(mouse) => mouse_input(mouse),
        _ => None,
    };
    match input {
        Some(input) if visible => screen.handle(input),
        _ => Flow::Continue,
    }
}

fn quits(key: KeyEvent, typing: bool) -> bool {
    match key.code {
        KeyCode::Char('c' | 'd') => key.modifiers == KeyModifiers::CONTROL,
        KeyCode::Char('q' | 'Q') => !typing,
        _ => false,
    }
}

fn mouse_input(mouse: MouseEvent) -> Option<Input> {
    let cell = Position::new(mouse.column, mouse.row);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(cell)),
        MouseEventKind::ScrollUp => Some(Input::Key(KeyCode::Up)),
        MouseEventKind::ScrollDown => Some(Input::Key(KeyCode::Down)),
        _ => None,
    }
}
