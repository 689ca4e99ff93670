//! The share of a core that Frogger takes at its highest speed, with a busy player.

use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::measure::Report;
use crate::support::pty::Pty;

const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";

pub fn run(report: &mut Report) {
    let mut game = Pty::spawn(&["frogger", "--level", "3", "--seed", "1"]);
    game.wait_for("Instructions");
    game.send("\r");
    game.wait_for("Rows to go");

    let start = Instant::now();
    for hop in [LEFT, RIGHT].repeat(40) {
        game.send(hop);
        thread::sleep(Duration::from_millis(125));
    }
    match cpu_seconds(game.process_id()) {
        Some(cpu) => {
            let share = 100.0 * cpu / start.elapsed().as_secs_f64();
            report.under("level 3, eight hops a second", share, "% of a core", 5.0);
        }
        None => println!("  this figure needs Linux's /proc"),
    }
    game.quit_with("q");
}

/// The time that all of a process's threads have spent running.
fn cpu_seconds(process: u32) -> Option<f64> {
    let mut nanoseconds = 0.0;
    for thread in fs::read_dir(format!("/proc/{process}/task")).ok()? {
        let figures = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        nanoseconds += figures.split(' ').next()?.parse::<f64>().ok()?;
    }
    Some(nanoseconds / 1e9)
}
