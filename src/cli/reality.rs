//! `penguin reality`

use std::io::{self, Write};
use std::process::ExitCode;

use super::game::{GameArgs, dice, print_wins};
use crate::games::reality::simulation;
use crate::games::reality::view::plain;
use crate::games::reality::view::screen::RealityScreen;
use crate::games::terminal;

const EXAMPLES: &str = "\
Examples:
  penguin reality                      Play with the keyboard and the mouse
  penguin reality --plain --seed 7     Play by typed commands, with repeatable dice
  penguin reality --simulate 10000     See how often the quick game is won";

/// Play Final Reality: build a party, forge its weapons and fight
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(Args { game: args }: Args) -> anyhow::Result<ExitCode> {
    let mut dice = dice(args.seed);
    if let Some(games) = args.simulate {
        let tally = simulation::simulate(games, &mut dice);
        let mut output = io::stdout().lock();
        print_wins(&mut output, tally.wins, games)?;
        let survivors = tally.survivors as f64 / f64::from(tally.wins.max(1));
        writeln!(output, "survivors of a win: {survivors:.1} on average")?;
    } else if args.is_full_screen() {
        terminal::run(&mut RealityScreen::new(dice))?;
    } else {
        plain::play(dice, io::stdin().lock(), io::stdout().lock())?;
    }
    Ok(ExitCode::SUCCESS)
}
