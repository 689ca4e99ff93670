//! `penguin impact`, run as a process.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

use expect_test::expect;
use support::pty::Pty;
use support::{penguin, run};

/// Games recorded from the exam's Java program. Each character is a line of input.
const WIN: &str = "1111111111241111111211111111131111111";
const LOSS: &str = "1111111111111111211111111111311111111141111";
const LOSS_WITH_REFUSALS: &str = "x2x252111111111111111111211111111111311111111141111";

fn play(keys: &str) -> String {
    let input: String = keys.chars().map(|key| format!("{key}\n")).collect();
    run(&mut penguin(&["impact"]), input).success()
}

fn ending(output: &str) -> &str {
    &output[output.rfind("\nEnemy:").unwrap() + 1..]
}

#[test]
fn the_recorded_win() {
    expect![[r#"
        Enemy: Riptide (W) 12/100 HP, 12 POW
        1 attack, 2 switch (costs a turn), u undo, h hint, q quit
        Flurry hits Riptide for 14, with the advantage!
        Riptide is defeated.
        You win! The floe is yours.

        Your party:
        Pebble 40/60 HP, 8 POW
        Ember (F) 0/80 HP, 5 POW
        Flurry (S) 24/60 HP, 7 POW
        Ripple (W) 0/40 HP, 9 POW
    "#]]
    .assert_eq(ending(&play(WIN)));
}

#[test]
fn the_recorded_loss() {
    expect![[r#"
        Enemy: Riptide (W) 17/100 HP, 12 POW
        1 attack, 2 switch (costs a turn), u undo, h hint, q quit
        Ripple hits Riptide for 9.
        Riptide hits Ripple for 12.
        Ripple is defeated.
        You lose. The floe is theirs.

        Your party:
        Pebble 0/60 HP, 8 POW
        Ember (F) 0/80 HP, 5 POW
        Flurry (S) 0/60 HP, 7 POW
        Ripple (W) 0/40 HP, 9 POW
    "#]]
    .assert_eq(ending(&play(LOSS)));
}

#[test]
fn refusals_cost_nothing() {
    assert_eq!(ending(&play(LOSS_WITH_REFUSALS)), ending(&play(LOSS)));
}

#[test]
fn spaces_crlf_and_a_bom_are_forgiven() {
    let input: String = WIN.chars().map(|key| format!(" {key}\t\r\n")).collect();
    let output = run(&mut penguin(&[]), format!("\u{feff}{input}")).success();
    assert_eq!(output, play(WIN));
}

#[test]
fn undo_hint_and_the_end_of_input() {
    expect![[r#"
        Pebble enters. Pebble: "Flippers up!"
        Dozer enters. Dozer: "Is it lunch yet?"

        You:   Pebble 60/60 HP, 8 POW
        Enemy: Dozer 50/50 HP
        1 attack, 2 switch (costs a turn), u undo, h hint, q quit
        There is nothing to undo.

        You:   Pebble 60/60 HP, 8 POW
        Enemy: Dozer 50/50 HP
        1 attack, 2 switch (costs a turn), u undo, h hint, q quit
        Send in which penguin?
          1. Pebble 60/60 HP, 8 POW
          2. Ember (F) 80/80 HP, 5 POW
          3. Flurry (S) 60/60 HP, 7 POW
          4. Ripple (W) 40/40 HP, 9 POW
        Ripple enters. Ripple: "Splash!"
        Dozer: "Is it lunch yet?"

        You:   Ripple (W) 40/40 HP, 9 POW
        Enemy: Dozer 50/50 HP
        1 attack, 2 switch (costs a turn), u undo, h hint, q quit
        Undone.

        You:   Pebble 60/60 HP, 8 POW
        Enemy: Dozer 50/50 HP
        1 attack, 2 switch (costs a turn), u undo, h hint, q quit
        Hint: attack.

        You:   Pebble 60/60 HP, 8 POW
        Enemy: Dozer 50/50 HP
        1 attack, 2 switch (costs a turn), u undo, h hint, q quit

        Your party:
        Pebble 60/60 HP, 8 POW
        Ember (F) 80/80 HP, 5 POW
        Flurry (S) 60/60 HP, 7 POW
        Ripple (W) 40/40 HP, 9 POW
    "#]]
    .assert_eq(&play("u24uh"));
}

#[test]
fn a_huge_or_binary_line_is_one_refusal() {
    let input = [vec![0xff; 100_000], b"\n1\n".to_vec()].concat();
    assert_eq!(run(&mut penguin(&[]), input).success(), play("x1"));
}

#[test]
fn a_seeded_simulation_repeats() {
    let output = run(&mut penguin(&["--simulate", "20", "--seed", "1"]), "").success();
    expect![[r#"
        wins: 14 of 20 (70.0%)
        moves in a game: 42.1 on average
    "#]]
    .assert_eq(&output);
}

/// Never update these results: they are those of the first release.
#[test]
fn seeds_play_the_games_that_they_always_did() {
    let input = ["", "2\n", "3\n", "4\n"].map(|switch| switch.to_owned() + &"1\n".repeat(20));
    let results = (0..8).map(|seed| {
        let output = run(&mut penguin(&["--seed", &seed.to_string()]), input.concat()).success();
        let (blows, last) = (
            output.matches(" hits ").count(),
            output.lines().last().unwrap(),
        );
        format!("{blows} blows, then {last}\n")
    });
    expect![[r#"
        59 blows, then Ripple (W) 37/40 HP, 9 POW
        56 blows, then Ripple (W) 0/40 HP, 9 POW
        50 blows, then Ripple (W) 0/40 HP, 9 POW
        71 blows, then Ripple (W) 20/40 HP, 9 POW
        48 blows, then Ripple (W) 0/40 HP, 9 POW
        51 blows, then Ripple (W) 0/40 HP, 9 POW
        80 blows, then Ripple (W) 0/40 HP, 9 POW
        75 blows, then Ripple (W) 40/40 HP, 9 POW
    "#]]
    .assert_eq(&results.collect::<String>());
}

#[test]
fn bad_usage_is_exit_2() {
    assert_eq!(run(&mut penguin(&["--simulate", "0"]), "").code, Some(2));
}

#[test]
fn full_screen_survives_a_resize() {
    let mut game = Pty::spawn(&[]);
    game.wait_for("The exam's fight");
    game.send("\ra");
    game.wait_for("Pebble hits Dozer for 8.");
    game.resize(40, 10);
    game.wait_for("Enlarge the window");
    game.resize(100, 30);
    game.wait_for("Pebble hits Dozer for 8.");
    game.quit_with("q");
}

#[test]
fn a_random_fight_needs_no_seed_and_help_opens_over_it() {
    let mut game = Pty::spawn(&[]);
    game.wait_for("A random fight");
    game.send("\x1b[B\r");
    game.wait_for("Random fight, seed ");
    game.send("?");
    game.wait_for("Defeat all five");
    game.quit_with("q");
}

#[test]
fn ctrl_c_restores_the_terminal() {
    let mut game = Pty::spawn(&["impact", "--seed", "7"]);
    game.wait_for("A random fight");
    game.quit_with("\x03");
}

#[cfg(unix)]
#[test]
fn a_signal_to_stop_restores_the_terminal() {
    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::TERM, Signal::HUP] {
        let mut game = Pty::spawn(&[]);
        game.wait_for("A random fight");
        let id = Pid::from_raw(game.process_id().try_into().unwrap()).unwrap();
        kill_process(id, signal).unwrap();
        game.quit_with("");
    }
}
