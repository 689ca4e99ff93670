use std::io::Read;
use std::{env, thread};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use ratatui::Frame;
use ratatui::layout::Size;

use crate::games::terminal::{self, Flow, Help, Input, Screen};

struct Buggy;

impl Screen for Buggy {
    const MIN_SIZE: Size = Size::new(1, 1);
    const HELP: Help = Help {
        title: "",
        goal: "",
        keys: &[],
    };

    fn draw(&mut self, _: &mut Frame<'_>) {
        panic!("a bug in a game");
    }

    fn handle(&mut self, _: Input) -> Flow {
        Flow::Continue
    }
}

/// No real game panics, so the test runs itself again in a pseudo-terminal, as one that does.
#[test]
fn a_panic_restores_the_terminal_before_it_speaks() {
    if env::var_os("PLAY_BUGGY").is_some() {
        return terminal::run(&mut Buggy).unwrap();
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let settings = pty.master.get_termios();
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["--exact", "--nocapture", thread::current().name().unwrap()]);
    command.env("PLAY_BUGGY", "1");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);

    let mut output = String::new();
    let mut reader = pty.master.try_clone_reader().unwrap();
    reader.read_to_string(&mut output).unwrap();
    assert!(!child.wait().unwrap().success());

    let (_, after_leaving) = output
        .split_once("\x1b[?1049l")
        .expect("it left the full screen");
    assert!(after_leaving.contains("a bug in a game"));
    assert_eq!(pty.master.get_termios(), settings);
}
