//! The game line by line, with the input of the exam's console game.

use std::io::{self, BufRead, Read, Write};

use super::Game;
use super::battle::{Command, Phase};
use super::event::Side;

/// No answer is nearly this long. The rest of a longer line is skipped, not stored.
const LONGEST_LINE: u64 = 1024;

/// Plays until the game ends, the player quits or the input runs out, then lists the party.
pub fn play(game: Game, input: impl BufRead, output: impl Write) -> io::Result<()> {
    let mut console = Console {
        game,
        input,
        output,
    };
    console.print_log_from(0)?;
    while let Some(request) = console.ask()? {
        console.serve(request)?;
    }
    writeln!(console.output, "\nYour party:")?;
    for penguin in console.game.battle().team(Side::Party).members() {
        writeln!(console.output, "{penguin}")?;
    }
    Ok(())
}

struct Console<R, W> {
    game: Game,
    input: R,
    output: W,
}

enum Request {
    Play(Command),
    Undo,
    Hint,
    /// The input was not understood. The text says what the player can type.
    Unclear(&'static str),
}

impl<R: BufRead, W: Write> Console<R, W> {
    /// The player's next request, or `None` when play is over.
    fn ask(&mut self) -> io::Result<Option<Request>> {
        match self.game.battle().phase() {
            Phase::Choosing => self.ask_for_action(),
            Phase::Replacing => self.ask_for_penguin(),
            Phase::Won | Phase::Lost => Ok(None),
        }
    }

    fn ask_for_action(&mut self) -> io::Result<Option<Request>> {
        let active = |side| self.game.battle().team(side).active();
        writeln!(self.output, "\nYou:   {}", active(Side::Party))?;
        writeln!(self.output, "Enemy: {}", active(Side::Enemies))?;
        writeln!(
            self.output,
            "1 attack, 2 switch (costs a turn), u undo, h hint, q quit"
        )?;

        Ok(match self.read_answer()?.as_deref() {
            Some("1") => Some(Request::Play(Command::Attack)),
            Some("2") => self.ask_for_penguin()?,
            other => other.map(|answer| aside(answer, "Enter 1 to attack or 2 to switch.")),
        })
    }

    fn ask_for_penguin(&mut self) -> io::Result<Option<Request>> {
        writeln!(self.output, "Send in which penguin?")?;
        for (number, penguin) in (1..).zip(self.game.battle().team(Side::Party).members()) {
            writeln!(self.output, "  {number}. {penguin}")?;
        }

        Ok(self
            .read_answer()?
            .map(|answer| match answer.parse::<usize>() {
                Ok(number @ 1..) => Request::Play(Command::Switch(number - 1)),
                _ => aside(&answer, "Enter the number of one of your penguins."),
            }))
    }

    /// The next line, trimmed and in lower case; `None` for `q` or the end of input.
    fn read_answer(&mut self) -> io::Result<Option<String>> {
        self.output.flush()?;
        let mut line = Vec::new();
        let mut limited = self.input.by_ref().take(LONGEST_LINE);
        if limited.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if limited.limit() == 0 && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
        }
        let line = String::from_utf8_lossy(&line);
        let answer = line.trim_start_matches('\u{feff}').trim().to_lowercase();
        Ok((answer != "q").then_some(answer))
    }

    fn serve(&mut self, request: Request) -> io::Result<()> {
        let already_shown = self.game.log().len();
        match request {
            Request::Play(command) => match self.game.play(command) {
                Ok(()) => self.print_log_from(already_shown),
                Err(refusal) => writeln!(self.output, "{refusal}"),
            },
            Request::Undo if self.game.undo() => writeln!(self.output, "Undone."),
            Request::Undo => writeln!(self.output, "There is nothing to undo."),
            Request::Hint => writeln!(self.output, "{}", self.game.hint()),
            Request::Unclear(advice) => writeln!(self.output, "{advice}"),
        }
    }

    fn print_log_from(&mut self, start: usize) -> io::Result<()> {
        for &event in &self.game.log()[start..] {
            writeln!(self.output, "{}", self.game.describe(event))?;
        }
        Ok(())
    }
}

/// Reads the answers that every question accepts.
fn aside(answer: &str, advice: &'static str) -> Request {
    match answer {
        "u" => Request::Undo,
        "h" => Request::Hint,
        _ => Request::Unclear(advice),
    }
}
