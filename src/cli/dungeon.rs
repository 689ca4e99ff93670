//! `penguin dungeon`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;

use super::game::{GameArgs, dice, print_wins};
use super::text_file;
use crate::games::dungeon::model::{Catalogue, Multipliers};
use crate::games::dungeon::simulation::{Tally, simulate};
use crate::games::dungeon::view::plain::Console;
use crate::games::dungeon::view::screen::DungeonScreen;
use crate::games::dungeon::{Game, Rules, gear_file};
use crate::games::terminal;

const EXAMPLES: &str = "\
Examples:
  penguin dungeon                            Send a party in
  penguin dungeon --simulate 10000           See how often parties win, and where they fall
  penguin dungeon --print-gear > gear.toml   Get a copy of the gear to edit
  penguin dungeon --gear gear.toml           Play with it";

const LARGEST_GEAR_FILE_MIB: u64 = 1;

/// Play Dungeon: watch four heroes fight through five levels of skeletons
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,

    /// Use the course's multipliers, where dearer abilities hit no harder
    #[arg(long)]
    classic: bool,

    /// Hand out the weapons and armour of this TOML file
    #[arg(long, value_name = "FILE")]
    gear: Option<PathBuf>,

    /// Print the built-in gear file, to start your own from
    #[arg(long, exclusive = true)]
    print_gear: bool,

    /// Wait this many milliseconds after each line of a fight (never when piped)
    #[arg(long, value_name = "MS", default_value_t = 200, value_parser = clap::value_parser!(u64).range(..=5000))]
    delay: u64,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    if args.print_gear {
        io::stdout().write_all(gear_file::BUILT_IN.as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    }

    let own_gear = args.gear.as_deref().map(read_gear).transpose()?;
    let rules = Rules {
        catalogue: own_gear.as_ref().unwrap_or_else(|| gear_file::built_in()),
        multipliers: if args.classic {
            Multipliers::Classic
        } else {
            Multipliers::ByCost
        },
    };
    let mut dice = dice(args.game.seed);
    if let Some(games) = args.game.simulate {
        print_tally(&simulate(games, rules, &mut dice), games)?;
        return Ok(ExitCode::SUCCESS);
    }

    let game = Game::new(rules, &mut dice);
    let is_watched = io::stdin().is_terminal() && io::stdout().is_terminal();
    let delay = Duration::from_millis(if is_watched { args.delay } else { 0 });
    if args.game.is_full_screen() {
        terminal::run(&mut DungeonScreen::new(game, dice, delay))?;
    } else {
        let (input, output) = (io::stdin().lock(), anstream::stdout().lock());
        Console {
            game,
            dice,
            delay,
            input,
            output,
        }
        .play()?;
    }
    Ok(ExitCode::SUCCESS)
}

fn read_gear(path: &Path) -> anyhow::Result<Catalogue> {
    let text = text_file::read_path(path, LARGEST_GEAR_FILE_MIB)?;
    gear_file::parse(&text)
        .map_err(|error| {
            anyhow::anyhow!(
                "{error}\n`penguin dungeon --print-gear` prints a good file to compare with."
            )
        })
        .with_context(|| format!("cannot use {}", path.display()))
}

fn print_tally(tally: &Tally, games: u32) -> io::Result<()> {
    let mut output = io::stdout().lock();
    print_wins(&mut output, tally.wins, games)?;
    for (level, &falls) in tally.falls.iter().rev() {
        let percent = 100.0 * f64::from(falls) / f64::from(games);
        writeln!(output, "fell on level {level}: {falls} ({percent:.1}%)")?;
    }
    Ok(())
}
