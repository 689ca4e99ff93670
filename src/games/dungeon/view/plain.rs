//! The game line by line, with the numbered menus of the Java.

use std::io::{self, BufRead, Write};
use std::thread;
use std::time::Duration;

use anstyle::{AnsiColor, Style};

use super::log::{self, Tone};
use super::sheet;
use crate::games::Dice;
use crate::games::dungeon::rules::game::{Game, Phase};
use crate::games::terminal::text::read_line;

/// A game on a pair of streams. `output` decides whether the colours get through.
pub struct Console<'a, R, W> {
    pub game: Game<'a>,
    pub dice: Dice,
    /// The pause after each line of a fight.
    pub delay: Duration,
    pub input: R,
    pub output: W,
}

impl<R: BufRead, W: Write> Console<'_, R, W> {
    /// Plays until the game ends, the player quits or the input runs out.
    pub fn play(mut self) -> io::Result<()> {
        self.banner(
            AnsiColor::Blue,
            "DUNGEON: four heroes, five levels, one lich lord",
        )?;
        loop {
            let status = log::status(&self.game);
            match self.game.phase() {
                Phase::Won => return self.banner(AnsiColor::Green, &status),
                Phase::Lost => return self.banner(AnsiColor::Red, &status),
                Phase::Fighting => self.fight()?,
                Phase::Resting => {
                    writeln!(self.output, "\n{status}\n1 fight, 2 heroes, 0 quit")?;
                    match self.ask(2)? {
                        Some(1) => self.game.enter_level(&mut self.dice),
                        Some(2) if self.hero_menu()? => {}
                        _ => return Ok(()),
                    }
                }
            }
        }
    }

    fn fight(&mut self) -> io::Result<()> {
        while self.game.phase() == Phase::Fighting {
            for entry in log::tell_turn(&mut self.game, &mut self.dice) {
                let style = style(entry.tone);
                writeln!(self.output, "{style}{}{style:#}", entry.text)?;
                thread::sleep(self.delay);
            }
        }
        Ok(())
    }

    /// Shows sheets until the player goes back. Returns false if the player quit instead.
    fn hero_menu(&mut self) -> io::Result<bool> {
        let all = self.game.survivors().len() + 1;
        loop {
            writeln!(self.output)?;
            for (number, hero) in (1..).zip(self.game.survivors()) {
                writeln!(self.output, "{number} {}", sheet::title(hero))?;
            }
            writeln!(self.output, "{all} all of them\n0 back")?;

            let chosen = match self.ask(all)? {
                None => return Ok(false),
                Some(0) => return Ok(true),
                Some(number) if number == all => 0..all - 1,
                Some(number) => number - 1..number,
            };
            let bold = Style::new().bold();
            for &hero in &self.game.survivors()[chosen] {
                writeln!(self.output, "\n{bold}{}{bold:#}", sheet::title(hero))?;
                for table in sheet::tables(hero) {
                    writeln!(self.output, "\n{}", table.join("\n"))?;
                }
            }
        }
    }

    /// Asks until it gets a number up to `largest`. `None` is `q` or the end of input.
    fn ask(&mut self, largest: usize) -> io::Result<Option<usize>> {
        loop {
            self.output.flush()?;
            let answer = read_line(&mut self.input)?;
            let Some(answer) = answer.filter(|answer| !answer.eq_ignore_ascii_case("q")) else {
                return Ok(None);
            };
            match answer.parse() {
                Ok(number) if number <= largest => return Ok(Some(number)),
                _ => writeln!(self.output, "Enter a number from 0 to {largest}.")?,
            }
        }
    }

    fn banner(&mut self, colour: AnsiColor, text: &str) -> io::Result<()> {
        let (style, rule) = (colour.on_default().bold(), "*".repeat(text.len() + 4));
        writeln!(self.output, "{style}{rule}\n* {text} *\n{rule}{style:#}")
    }
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Round => AnsiColor::Magenta.on_default(),
        Tone::Turn => AnsiColor::BrightBlue.on_default(),
        Tone::Ability | Tone::Healing => AnsiColor::Green.on_default(),
        Tone::Skip => Style::new().dimmed(),
        Tone::Damage => AnsiColor::Yellow.on_default(),
        Tone::Death => AnsiColor::Red.on_default(),
    }
}
