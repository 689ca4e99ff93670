//! Playing the real program through a pseudo-terminal.

use std::io::{Read, Write};
use std::num::NonZero;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// How long to wait for output. Only a test that is about to fail ever waits this long.
const GIVE_UP_AFTER: Duration = Duration::from_secs(60);
/// How long Windows' console may take to pass on what a program wrote last.
const LAST_OUTPUT: Duration = Duration::from_millis(500);

/// `penguin`, running in a terminal of 80x24.
pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
}

impl Pty {
    pub fn spawn(args: &[&str]) -> Self {
        Self::run(super::penguin(args).current_dir(env!("CARGO_MANIFEST_DIR")))
    }

    /// Runs the program of `model`, with its arguments, its variables and its folder.
    pub fn run(model: &Command) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut command = CommandBuilder::new(model.get_program());
        command.args(model.get_args());
        command.env("TERM", "xterm-256color");
        for (name, value) in model.get_envs() {
            value.inspect(|value| command.env(name, value));
        }
        command.cwd(model.get_current_dir().unwrap());

        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..count].to_vec()).is_ok()
            {}
        });

        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            emulator: vt100::Parser::new(cells(24), cells(80), 0),
        }
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Types `keys`, which may hold escape sequences.
    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.emulator
            .screen_mut()
            .set_size(cells(rows), cells(columns));
        self.master.resize(size(columns, rows)).unwrap();
    }

    /// Waits until the screen shows `text`, and returns the whole screen.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        let deadline = Instant::now() + GIVE_UP_AFTER;
        loop {
            let screen = self.emulator.screen().contents();
            if screen.contains(text) {
                return screen;
            }
            assert!(self.receive(deadline), "{text:?} never came:\n{screen}");
        }
    }

    /// Types `keys`, then asserts exit 0 and a terminal that is as it was found.
    #[track_caller]
    pub fn quit_with(mut self, keys: &str) {
        self.send(keys);
        let deadline = Instant::now() + GIVE_UP_AFTER;
        // On Windows the output does not end with the program, so we wait until both are quiet.
        if cfg!(windows) {
            while self.receive(Instant::now() + LAST_OUTPUT)
                || self.child.try_wait().unwrap().is_none()
            {
                assert!(Instant::now() < deadline, "the program did not quit");
            }
        } else {
            while self.receive(deadline) {}
        }

        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen(), "still full-screen");
        assert!(!screen.hide_cursor(), "the cursor is still hidden");
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(self.child.wait().unwrap().exit_code(), 0);
    }

    /// Shows the next piece of output. Returns false at the end of it, or at the deadline.
    fn receive(&mut self, deadline: Instant) -> bool {
        let Some(time_left) = deadline.checked_duration_since(Instant::now()) else {
            return false;
        };
        let Ok(bytes) = self.output.recv_timeout(time_left) else {
            return false;
        };
        self.emulator.process(&bytes);
        // Windows' console asks where the cursor is, and shows nothing until it is told.
        if bytes.windows(4).any(|it| it == b"\x1b[6n") {
            self.send("\x1b[1;1R");
        }
        true
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.child.kill().ok();
        }
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

fn cells(count: u16) -> NonZero<u16> {
    NonZero::new(count).expect("a terminal has at least one cell")
}
