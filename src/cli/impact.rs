//! `penguin impact`

use std::io::{self, Write};
use std::process::ExitCode;

use rand::RngExt;

use super::game::{GameArgs, dice, print_wins};
use crate::games::impact::rules::Game;
use crate::games::impact::rules::random;
use crate::games::impact::rules::team::Team;
use crate::games::impact::simulation;
use crate::games::impact::view::plain;
use crate::games::impact::view::screen::{Choice, ImpactScreen};
use crate::games::terminal;

/// A seed that nobody chose stays below this, so that it is easy to type again.
const SHORT_SEEDS: u64 = 100_000;

const EXAMPLES: &str = "\
Examples:
  penguin impact                       Fight the exam's team
  penguin impact --seed 7              Fight a random team
  penguin impact --simulate 1000       See how often the hint wins";

/// Play Penguin Impact, the exam's game (the default command)
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(Args { game: args }: Args) -> anyhow::Result<ExitCode> {
    if let Some(games) = args.simulate {
        simulate(games, args.seed)?;
        return Ok(ExitCode::SUCCESS);
    }

    if args.is_full_screen() {
        let (selected, seed) = match args.seed {
            Some(seed) => (Choice::Random(seed), seed),
            None => (Choice::Exam, dice(None).random_range(0..SHORT_SEEDS)),
        };
        terminal::run(&mut ImpactScreen::new(selected, seed))?;
    } else {
        let game = Game::against(match args.seed {
            Some(_) => random::enemies(&mut dice(args.seed)),
            None => Team::enemies(),
        });
        plain::play(game, io::stdin().lock(), io::stdout().lock())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn simulate(games: u32, seed: Option<u64>) -> io::Result<()> {
    let tally = simulation::simulate(games, &mut dice(seed));
    let mut output = io::stdout().lock();
    print_wins(&mut output, tally.wins, games)?;
    let moves = tally.moves as f64 / f64::from(games);
    writeln!(output, "moves in a game: {moves:.1} on average")
}
