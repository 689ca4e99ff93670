//! `penguin frogger`, run as a process.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

use support::pty::Pty;
use support::{penguin, run};

const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";

#[test]
fn without_a_terminal_it_says_so() {
    let error = run(&mut penguin(&["frogger"]), "").failure();
    assert!(error.contains("needs a terminal"), "{error}");
}

#[test]
fn there_are_only_three_levels() {
    for level in ["0", "4", "hard"] {
        let refused = run(&mut penguin(&["frogger", "--level", level]), "");
        assert_eq!(refused.code, Some(2));
        assert!(refused.stderr.contains("the levels are 1, 2 and 3"));
    }
}

#[test]
fn a_burst_of_hops_costs_one_life_and_three_lose_the_game() {
    let mut game = Pty::spawn(&["frogger", "--level", "3", "--seed", "1"]);
    game.wait_for("Level 3");
    game.send("\r");
    game.wait_for("♥ ♥ ♥");
    let dash = LEFT.repeat(5) + &UP.repeat(30);
    for hearts in ["♥ ♥ ·", "♥ · ·"] {
        game.send(&dash);
        game.wait_for(" Spla");
        // The next frog is at the start.
        let screen = game.wait_for("Rows to go 26");
        assert!(screen.contains(hearts), "{screen}");
    }
    game.send(&dash);
    game.wait_for("That was your last life.");
    game.send("r");
    game.wait_for("♥ ♥ ♥");
    game.send("\x1b");
    game.wait_for("Instructions");
    game.quit_with("q");
}

#[test]
fn play_survives_a_tiny_window_and_ctrl_c() {
    let mut game = Pty::spawn(&["frogger"]);
    game.wait_for("Play");
    game.send("\r");
    game.wait_for("Rows to go");
    game.resize(40, 10);
    game.wait_for("Enlarge the window");
    game.resize(80, 27);
    game.wait_for("Rows to go");
    game.quit_with("\x03");
}
