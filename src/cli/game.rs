//! What the commands of the games have in common.

use std::io::{self, IsTerminal, Write};

use rand::SeedableRng;

use crate::games::Dice;

/// The flags of a game that is played in turns.
#[derive(Debug, clap::Args)]
pub struct GameArgs {
    /// Roll the dice from this number: the same seed plays the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Play line by line, as when input or output is piped
    #[arg(long)]
    pub plain: bool,

    /// Let the computer play this many games, and report how often it wins
    #[arg(long, value_name = "GAMES", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub simulate: Option<u32>,
}

impl GameArgs {
    pub fn is_full_screen(&self) -> bool {
        !self.plain && has_terminal()
    }
}

/// Whether both input and output are a terminal that can show a full screen.
pub fn has_terminal() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// The dice for `--seed`, or unpredictable ones without it.
pub fn dice(seed: Option<u64>) -> Dice {
    seed.map_or_else(rand::make_rng, Dice::seed_from_u64)
}

/// Prints the line that every `--simulate` starts with.
pub fn print_wins(output: &mut impl Write, wins: u32, games: u32) -> io::Result<()> {
    let percent = percent(wins, games);
    writeln!(output, "wins: {wins} of {games} ({percent:.1}%)")
}

/// `part` as a percentage of `whole`. The result is 0 if both are 0.
pub fn percent(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole.max(1))
}
