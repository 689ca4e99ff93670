//! Figures for `--simulate`: how long the games take, and how many of them are won.

use crate::measure::{Report, measure};
use crate::support::penguin;

const RUNS: usize = 5;

/// How far a share of wins may be from the expected one, in percentage points.
const TOLERANCE: f64 = 2.0;

pub fn run(report: &mut Report) {
    let (seconds, percent) = simulate("impact", "1000");
    report.figure("impact: 1,000 games", seconds, "s");
    report.figure("impact: wins", percent, "%");

    for (game, limit, expected) in [
        ("dungeon", 5.0, 20.0),
        ("dungeon --classic", 5.0, 5.5),
        ("reality", 2.0, 65.0),
    ] {
        let (seconds, percent) = simulate(game, "10000");
        report.under(&format!("{game}: 10,000 games"), seconds, "s", limit);
        report.figure(&format!("{game}: wins"), percent, "%");
        let distance = (percent - expected).abs();
        report.under(
            &format!("{game}: distance from {expected}%"),
            distance,
            "points",
            TOLERANCE,
        );
    }
}

/// The seconds that `games` games take, and the percentage that are won.
fn simulate(game: &str, games: &str) -> (f64, f64) {
    let mut args: Vec<&str> = game.split(' ').collect();
    args.extend(["--simulate", games, "--seed", "1"]);
    let output = String::from_utf8(penguin(&args).output().unwrap().stdout).unwrap();
    let percent = output.split(['(', '%']).nth(1).expect("a line of wins");
    (
        measure(RUNS, &mut penguin(&args)).seconds,
        percent.parse().unwrap(),
    )
}
