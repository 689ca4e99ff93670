//! `penguin frogger`

use std::process::ExitCode;

use anyhow::ensure;

use super::game::{dice, has_terminal};
use crate::games::frogger::rules::level::Level;
use crate::games::frogger::view::FroggerScreen;
use crate::games::terminal;
use crate::games::terminal::colour::Depth;

const EXAMPLES: &str = "\
Examples:
  penguin frogger                      Play from the main menu
  penguin frogger --level 3 --seed 7   Play the fastest level, on the same board each time";

/// Play Frogger: hop over a road and a river, in real time
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Lay out the boards from this number: the same seed gives the same boards
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The level to start on
    #[arg(long, value_name = "1..3", default_value = "1", value_parser = parse_level)]
    level: Level,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    ensure!(
        has_terminal(),
        "Frogger needs a terminal; run it in one, with neither input nor output redirected"
    );
    let has_colour = Depth::detect() != Depth::NoColour;
    let mut screen = FroggerScreen::new(args.level, dice(args.seed), has_colour);
    terminal::run(&mut screen)?;
    Ok(ExitCode::SUCCESS)
}

fn parse_level(text: &str) -> Result<Level, &'static str> {
    let level = text.parse().ok().and_then(Level::numbered);
    level.ok_or("the levels are 1, 2 and 3")
}
