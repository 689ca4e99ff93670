//! `penguin dungeon`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;

use super::game::{GameArgs, dice, percent, print_wins};
use super::text_file;
use crate::games::dungeon::rules::balance::RuleSet;
use crate::games::dungeon::rules::game::{Game, Rules};
use crate::games::dungeon::rules::gear_file;
use crate::games::dungeon::rules::model::Catalogue;
use crate::games::dungeon::simulation::{Tally, simulate, simulate_without_healing};
use crate::games::dungeon::view::plain::Console;
use crate::games::dungeon::view::screen::DungeonScreen;
use crate::games::terminal;

const EXAMPLES: &str = "\
Examples:
  penguin dungeon                            Send a party in
  penguin dungeon --contest                  Play longer, closer fights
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

    /// Use the course's multipliers, where costlier abilities hit no harder
    #[arg(long)]
    classic: bool,

    /// Play closer fights, with short turns, more HP and a Cleric who heals the weakest
    #[arg(long, conflicts_with = "classic")]
    contest: bool,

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
    let catalogue = own_gear.as_ref().unwrap_or_else(|| gear_file::built_in());
    let rule_set = match (args.classic, args.contest) {
        (true, _) => RuleSet::Classic,
        (_, true) => RuleSet::Contest,
        _ => RuleSet::Standard,
    };
    let balance = rule_set.balance();
    let rules = Rules { catalogue, balance };
    let mut dice = dice(args.game.seed);
    if let Some(games) = args.game.simulate {
        let tally = simulate(games, rules, &mut dice);
        print_tally(&tally, games)?;
        if rule_set == RuleSet::Contest {
            let unhealed = simulate_without_healing(games, rules, &mut dice);
            print_contest(&tally, unhealed.wins, games)?;
        }
        return Ok(ExitCode::SUCCESS);
    }

    let is_watched = io::stdin().is_terminal() && io::stdout().is_terminal();
    let delay = Duration::from_millis(if is_watched { args.delay } else { 0 });
    if args.game.is_full_screen() {
        terminal::run(&mut DungeonScreen::new(catalogue, rule_set, dice, delay))?;
    } else {
        let (input, output) = (io::stdin().lock(), anstream::stdout().lock());
        Console {
            game: Game::new(rules, &mut dice),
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
    for (level, figures) in tally.levels.iter().rev() {
        let (falls, percent) = (figures.falls, percent(figures.falls, games));
        writeln!(output, "fell on level {level}: {falls} ({percent:.1}%)")?;
    }
    Ok(())
}

/// Prints the figures that show whether the fights are a contest.
fn print_contest(tally: &Tally, wins_unhealed: u32, games: u32) -> io::Result<()> {
    let mut output = io::stdout().lock();
    let mut print = |what: &str, part: u32, whole: u32| {
        let percent = percent(part, whole);
        writeln!(output, "{what}: {part} of {whole} ({percent:.1}%)")
    };
    print(
        "enemies acted on every level played",
        tally.contested,
        games,
    )?;
    print("the Cleric healed", tally.healed, games)?;
    print("won if the Cleric only attacks", wins_unhealed, games)?;
    let boss = tally.boss();
    print(
        "boss fights of three rounds or more",
        boss.long_fights,
        boss.fights,
    )?;
    writeln!(
        output,
        "rounds in a boss fight: {:.1} on average",
        boss.mean_rounds()
    )
}
