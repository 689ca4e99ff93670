//! Figures for `league`.
//!
//! Set `LEAGUE_CASES` to the course's folder of cases to time its own `stage2/dense.in`.

use std::path::Path;
use std::{env, fs};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use tempfile::NamedTempFile;

use crate::measure::{Cost, Report, measure};
use crate::support::penguin;

/// The most that the time may grow with four times the work. A linear cost grows 4 times, and a
/// quadratic cost grows 16 times.
const LINEAR: f64 = 6.0;

const ANGELS: [&str; 10] = [
    "DamageAngel",
    "DarkAngel",
    "Dracula",
    "GoodBoy",
    "LevelUpAngel",
    "LifeGiver",
    "SmallAngel",
    "Spawner",
    "TheDoomer",
    "XPAngel",
];

pub fn run(report: &mut Report) {
    let (what, dense) = match env::var_os("LEAGUE_CASES") {
        Some(cases) => (
            "the course's dense",
            time_file(101, &Path::new(&cases).join("stage2/dense.in")),
        ),
        None => (
            "a generated game the size of dense (no LEAGUE_CASES)",
            time(101, &random_game(20, 50, 28, 7)),
        ),
    };
    report.under(what, dense.seconds * 1e3, "ms", 10.0);

    let large = time(3, &random_game(1000, 10_000, 1000, 100));
    report.under(
        "10,000 heroes, 1,000 rounds, 100,000 angels, 1000x1000",
        large.seconds,
        "s",
        3.0,
    );
    report.under("  its memory", large.megabytes, "MB", 200.0);

    // A hero costs the most time if it lives through every round, and fights in each.
    let pairs = time(3, &wizards_in_pairs(10_000, 1000));
    report.under(
        "10,000 heroes who fight in all 1,000 rounds, 1000x1000",
        pairs.seconds,
        "s",
        3.0,
    );
    report.under("  its memory", pairs.megabytes, "MB", 200.0);

    let mut growth = |what: &str, small: &str, large: Cost| {
        let ratio = large.seconds / time(3, small).seconds;
        report.under(
            &format!("4 times the {what}"),
            ratio,
            "times as long",
            LINEAR,
        );
    };
    growth("heroes", &wizards_in_pairs(2500, 1000), pairs);
    growth("rounds", &wizards_in_pairs(10_000, 250), pairs);
    let angels = time(3, &random_game(100, 10_000, 10, 200_000));
    growth("angels", &random_game(100, 10_000, 10, 50_000), angels);
    let fights = time(3, &wizards_in_a_crowd(4000));
    growth("fights", &wizards_in_a_crowd(2000), fights);

    report.figure("2,000,000 angels among 10,000 heroes", angels.seconds, "s");
    report.figure("7,998,000 fights on one cell", fights.seconds, "s");
}

fn time(runs: usize, game: &str) -> Cost {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, game).unwrap();
    time_file(runs, file.path())
}

fn time_file(runs: usize, game: &Path) -> Cost {
    measure(runs, penguin(&["league"]).arg(game))
}

/// A stage 2 game on a square map, with `angels` in each round.
fn random_game(side: usize, heroes: usize, rounds: usize, angels: usize) -> String {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut game = format!("{side} {side}\n");
    game.extend((0..side).map(|_| word(b"LVDW", side, rng) + "\n"));
    game += &format!("{heroes}\n");
    for _ in 0..heroes {
        let [row, column] = [(); 2].map(|()| rng.random_range(0..side));
        game += &format!("{} {row} {column}\n", word(b"KPRW", 1, rng));
    }
    game += &format!("{rounds}\n");
    game.extend((0..rounds).map(|_| word(b"UDLR_", heroes, rng) + "\n"));
    for _ in 0..rounds {
        game += &format!("{angels}\n");
        for _ in 0..angels {
            let [row, column] = [(); 2].map(|()| rng.random_range(0..side));
            game += &format!("{},{row},{column}\n", ANGELS.choose(rng).unwrap());
        }
    }
    game
}

fn word(letters: &[u8], length: usize, rng: &mut impl Rng) -> String {
    (0..length)
        .map(|_| char::from(*letters.choose(rng).unwrap()))
        .collect()
}

/// A stage 2 game in which nobody moves or dies. A Wizard's attack takes only a share of another
/// Wizard's HP, so it never kills.
fn wizards_in_pairs(heroes: usize, rounds: usize) -> String {
    let map = ("L".repeat(1000) + "\n").repeat(1000);
    let pair = |pair| format!("W {} {}\n", pair / 100 * 10, pair % 100 * 10).repeat(2);
    let pairs: String = (0..heroes / 2).map(pair).collect();
    let orders = ("_".repeat(heroes) + "\n").repeat(rounds);
    let angels = "1 LifeGiver,0,0\n".repeat(rounds);
    format!("1000 1000\n{map}{heroes}\n{pairs}{rounds}\n{orders}{angels}")
}

/// One round in which every Wizard fights every other.
fn wizards_in_a_crowd(heroes: usize) -> String {
    let (crowd, orders) = ("W 0 0\n".repeat(heroes), "_".repeat(heroes));
    format!("1 1\nL\n{heroes}\n{crowd}1\n{orders}\n")
}
