//! `penguin league`

mod check;

use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use tempfile::SpooledTempFile;

use super::game::has_terminal;
use super::{output_file, text_file};
use crate::games::league::rules::input;
use crate::games::league::rules::scenario::Scenario;
use crate::games::league::view::magician;
use crate::games::league::view::screen::WatchScreen;
use crate::games::terminal;
use crate::support::files;

/// The largest size of an input file or a reference file.
const MAX_MIB: u64 = 64;

/// How much output is kept in memory until the game ends. Longer output goes to a temporary file.
const SPOOL_BYTES: usize = 16 << 20;

const EXAMPLES: &str = "\
Examples:
  penguin league docs/league/duel.in             Print a game's results
  penguin league game.in game.out                Write them to a file
  penguin league docs/league/melee.in --watch    Step through a game
  penguin league --check docs/league             Compare each NAME.in with NAME.ref

Limits:
  A file of 64 MiB, a map of 10000 x 10000, 100000 heroes and 1000000 rounds. A game stops with
  an error past 10000000 fights, levels gained, or meetings of an angel and a hero.";

/// Run a game of League of OOP, in which scripted heroes duel and angels meddle
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(
    override_usage = "penguin league <INPUT> [OUTPUT] [--watch]\n       penguin league --check <DIR>"
)]
pub struct Args {
    /// The game to play, or - for standard input
    #[arg(required_unless_present = "check")]
    input: Option<PathBuf>,

    /// Where to write the log and the results [default: -, standard output]
    output: Option<PathBuf>,

    /// Replay the game full-screen
    #[arg(long)]
    watch: bool,

    /// Play every NAME.in in this folder and below, and compare its output with NAME.ref
    #[arg(long, value_name = "DIR", conflicts_with_all = ["input", "watch"])]
    check: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    if let Some(folder) = args.check {
        return check::run(&folder);
    }
    let [input, output] = [args.input, args.output].map(|path| path.filter(|path| path != "-"));
    ensure!(
        !args.watch || has_terminal(),
        "--watch needs a terminal for both input and output; leave it out to print the game"
    );
    if let Some(output) = &output {
        output_file::check(output, &input)?;
    }

    let scenario = match input {
        Some(path) => load(&path)?,
        None => load_standard_input()?,
    };
    match output {
        Some(path) => save(&scenario, &path)?,
        None if args.watch => {}
        None => magician::report(&scenario, BufWriter::new(io::stdout().lock()))?,
    }
    if args.watch {
        terminal::run(&mut WatchScreen::new(&scenario)?)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn load(path: &Path) -> anyhow::Result<Scenario> {
    let text = text_file::read_path(path, MAX_MIB)?;
    input::parse(&text).with_context(|| path.display().to_string())
}

fn load_standard_input() -> anyhow::Result<Scenario> {
    if io::stdin().is_terminal() {
        writeln!(io::stderr(), "Type or paste the game, then press Ctrl-D.")?;
    }
    let text =
        text_file::read(io::stdin().lock(), MAX_MIB).context("cannot read standard input")?;
    input::parse(&text).context("standard input")
}

/// Replaces `path` only once the game has ended well, so that a failure leaves the file as it was.
fn save(scenario: &Scenario, path: &Path) -> anyhow::Result<()> {
    files::replace(path, play(scenario)?)
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Plays the whole game, and returns its output ready to be read.
fn play(scenario: &Scenario) -> anyhow::Result<SpooledTempFile> {
    let mut output = SpooledTempFile::new(SPOOL_BYTES);
    magician::report(scenario, BufWriter::new(&mut output))?;
    output.rewind()?;
    Ok(output)
}
