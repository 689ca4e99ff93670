//! Putting the terminal in full-screen mode, and restoring it however the game ends.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::cursor::Show;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use ratatui::crossterm::execute;
use ratatui::crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::{DefaultTerminal, Frame, Terminal};

use super::signals;

/// Whether there is anything for `restore` to undo.
static FULL_SCREEN: AtomicBool = AtomicBool::new(false);

/// The terminal in raw, full-screen mode, until this is dropped.
pub struct Session {
    // This is never dropped. Its `drop` only shows the cursor, and panics if the terminal has gone.
    terminal: ManuallyDrop<DefaultTerminal>,
    events: Receiver<Event>,
    signalled: Arc<AtomicBool>,
}

impl Session {
    pub fn start(uses_mouse: bool) -> io::Result<Self> {
        let signalled = Arc::new(AtomicBool::new(false));
        signals::set_on_stop(&signalled)?;
        restore_before_panic_messages();

        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        enable_raw_mode()?;
        FULL_SCREEN.store(true, Ordering::Relaxed);
        // From here on, an early return drops the session and so restores the terminal.
        let session = Self {
            terminal,
            events: read_events_in_background(),
            signalled,
        };
        execute!(io::stdout(), EnterAlternateScreen)?;
        if uses_mouse {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        Ok(session)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }

    /// Waits up to `timeout` for a key, a click or a resize.
    pub fn next_event(&self, timeout: Duration) -> Option<Event> {
        self.events.recv_timeout(timeout).ok()
    }

    /// Whether the process was told to stop, or the terminal has hung up.
    pub fn is_over(&self) -> bool {
        self.signalled.load(Ordering::Relaxed) || !io::stdin().is_terminal()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        restore();
    }
}

/// crossterm never returns from reading a terminal that has hung up, so a thread does the reading.
fn read_events_in_background() -> Receiver<Event> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        while let Ok(event) = event::read()
            && sender.send(event).is_ok()
        {}
    });
    receiver
}

/// A panic prints its message before it drops anything, so the message would be lost on the full
/// screen.
fn restore_before_panic_messages() {
    let print_message = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore();
        print_message(panic);
    }));
}

fn restore() {
    if FULL_SCREEN.swap(false, Ordering::Relaxed) {
        // These calls fail only if the terminal has gone, and then an error could not be shown.
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
    }
}
