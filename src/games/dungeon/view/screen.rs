//! The game full-screen: its keys, and the pace of its log.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::log::{self, Entry};
use super::panels::{self, Field};
use crate::games::Dice;
use crate::games::dungeon::game::{Game, Phase};
use crate::games::terminal::widgets::key_hints;
use crate::games::terminal::{Flow, Input, KeyCode, Screen};

/// The delays that `+` and `-` step through.
const DELAYS_MS: [u64; 6] = [10, 40, 100, 200, 400, 800];

/// The lines that Page Up and Page Down move the log by.
const PAGE: isize = 10;

pub struct DungeonScreen<'a> {
    game: Game<'a>,
    dice: Dice,
    delay: Duration,
    paused: bool,
    /// The rules play a whole turn at once. These are its lines that are not yet shown.
    untold: VecDeque<Entry>,
    log: Vec<Entry>,
    /// How many of the newest lines the player has scrolled past.
    scrolled: usize,
    /// The fight as far as the log has told it.
    field: Field,
    /// The hero whose sheet is open.
    sheet: Option<usize>,
}

impl Screen for DungeonScreen<'_> {
    const MIN_SIZE: Size = Size::new(80, 23);

    fn draw(&mut self, frame: &mut Frame<'_>) {
        let [body, prompt, keys] =
            Layout::vertical([Fill(1), Length(1), Length(1)]).areas(frame.area());
        frame.render_widget(self.prompt(), prompt);
        frame.render_widget(self.keys(), keys);
        if let Some(index) = self.sheet {
            return panels::draw_sheet(frame, body, self.game.battle().heroes(), index);
        }

        let [teams, log] = Layout::vertical([Length(10), Fill(1)]).areas(body);
        let [party, other] = Layout::horizontal([Length(32), Fill(1)]).areas(teams);
        self.field.draw_party(frame, party, self.game.battle());
        match self.phase() {
            Phase::Fighting | Phase::Lost => {
                self.field.draw_enemies(frame, other, self.game.battle())
            }
            Phase::Resting | Phase::Won => panels::draw_levels(frame, other, &self.game),
        }
        panels::draw_entries(frame, log, &self.log, self.scrolled);
    }

    fn handle(&mut self, input: Input) -> Flow {
        match (input, self.sheet) {
            (Input::Key(key), Some(index)) => self.sheet = self.leaf_through_sheets(key, index),
            (Input::Key(key), None) => self.press(key),
            (Input::Click(_), _) => {}
        }
        Flow::Continue
    }

    fn tick_interval(&self) -> Option<Duration> {
        let held = self.paused || self.scrolled > 0 || self.sheet.is_some();
        (self.phase() == Phase::Fighting && !held).then_some(self.delay)
    }

    fn tick(&mut self) {
        if self.delay.is_zero() {
            self.finish_level();
        } else {
            self.tell_line();
        }
    }
}

impl<'a> DungeonScreen<'a> {
    pub fn new(game: Game<'a>, dice: Dice, delay: Duration) -> Self {
        Self {
            field: Field::of(game.battle()),
            game,
            dice,
            delay,
            paused: false,
            untold: VecDeque::new(),
            log: Vec::new(),
            scrolled: 0,
            sheet: None,
        }
    }

    /// The phase as the player sees it: a fight lasts until its last line is shown.
    fn phase(&self) -> Phase {
        if self.untold.is_empty() {
            self.game.phase()
        } else {
            Phase::Fighting
        }
    }

    fn press(&mut self, key: KeyCode) {
        use KeyCode::{Char, Down, End, Enter, PageDown, PageUp, Up};
        match (key, self.phase()) {
            (Enter | Char('f'), Phase::Resting) => {
                self.game.enter_level(&mut self.dice);
                self.field = Field::of(self.game.battle());
                (self.paused, self.scrolled) = (false, 0);
            }
            (Char(' '), Phase::Fighting) => {
                self.paused = !self.paused && self.scrolled == 0;
                self.scrolled = 0;
            }
            (Char('s'), Phase::Fighting) => self.finish_level(),
            (Char('r'), Phase::Won | Phase::Lost) => {
                let game = Game::new(self.game.rules(), &mut self.dice);
                *self = Self::new(game, self.dice.clone(), self.delay);
            }
            (Char('h'), _) => self.sheet = Some(0),
            (Char('1'..='4'), _) => self.sheet = self.leaf_through_sheets(key, 0),
            (Char('+' | '='), _) => {
                let shorter = delays().rfind(|&delay| delay < self.delay);
                self.delay = shorter.unwrap_or(self.delay);
            }
            (Char('-'), _) => {
                let longer = delays().find(|&delay| delay > self.delay);
                self.delay = longer.unwrap_or(self.delay);
            }
            (Up, _) => self.scroll(1),
            (Down, _) => self.scroll(-1),
            (PageUp, _) => self.scroll(PAGE),
            (PageDown, _) => self.scroll(-PAGE),
            (End, _) => self.scrolled = 0,
            _ => {}
        }
    }

    /// The sheet that `key` turns to, or `None` if it closes them.
    fn leaf_through_sheets(&self, key: KeyCode, index: usize) -> Option<usize> {
        let count = self.game.battle().heroes().len();
        match key {
            KeyCode::Right | KeyCode::Down | KeyCode::Tab => Some((index + 1) % count),
            KeyCode::Left | KeyCode::Up | KeyCode::BackTab => Some((index + count - 1) % count),
            KeyCode::Char(digit @ '1'..='4') => Some(digit as usize - '1' as usize),
            KeyCode::Esc | KeyCode::Enter | KeyCode::Char('h' | '0') => None,
            _ => Some(index),
        }
    }

    fn scroll(&mut self, lines: isize) {
        let oldest = self.log.len().saturating_sub(1);
        self.scrolled = self.scrolled.saturating_add_signed(lines).min(oldest);
    }

    fn tell_line(&mut self) {
        if self.untold.is_empty() {
            self.untold = log::tell_turn(&mut self.game, &mut self.dice).into();
        }
        if let Some(entry) = self.untold.pop_front() {
            self.field.follow(entry.event);
            self.log.push(entry);
        }
        if self.phase() != Phase::Fighting {
            self.field = Field::of(self.game.battle());
        }
    }

    fn finish_level(&mut self) {
        self.scrolled = 0;
        while self.phase() == Phase::Fighting {
            self.tell_line();
        }
    }

    fn prompt(&self) -> Line<'static> {
        let status = Line::from(format!(" {} ", log::status(&self.game))).bold();
        match self.phase() {
            Phase::Resting => status,
            Phase::Won => status.green().reversed(),
            Phase::Lost => status.red().reversed(),
            Phase::Fighting if self.tick_interval().is_none() => Line::from(" Paused.").bold(),
            Phase::Fighting => {
                format!(" Fighting, at {} ms a line.", self.delay.as_millis()).into()
            }
        }
    }

    fn keys(&self) -> Line<'static> {
        let own: &[_] = match self.phase() {
            _ if self.sheet.is_some() => {
                return key_hints(&[("←→", "hero"), ("Esc", "back"), ("q", "quit")]);
            }
            Phase::Resting => &[("Enter", "fight")],
            Phase::Fighting if self.tick_interval().is_none() => {
                &[("Space", "go on"), ("s", "skip")]
            }
            Phase::Fighting => &[("Space", "pause"), ("+ -", "speed"), ("s", "skip")],
            Phase::Won | Phase::Lost => &[("r", "play again")],
        };
        key_hints(&[own, &[("h", "heroes"), ("↑↓", "log"), ("q", "quit")]].concat())
    }
}

fn delays() -> impl DoubleEndedIterator<Item = Duration> {
    DELAYS_MS.into_iter().map(Duration::from_millis)
}
