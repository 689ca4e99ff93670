//! One party's game on the screen: its keys, and the speed of its log.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::field::Field;
use super::{hall, panels};
use crate::games::Dice;
use crate::games::dungeon::rules::game::{Game, Phase};
use crate::games::dungeon::view::log::{self, Entry};
use crate::games::terminal::KeyCode::{self, Char, Down, End, Enter, PageDown, PageUp, Up};
use crate::games::terminal::keys::KeyRow;

/// The delays that `+` and `-` step through.
const DELAYS_MS: [u64; 6] = [10, 40, 100, 200, 400, 800];

/// The lines that Page Up and Page Down move the log by.
const PAGE: isize = 10;

pub struct Descent<'a> {
    game: Game<'a>,
    pub dice: Dice,
    pub delay: Duration,
    paused: bool,
    /// The rules play a whole turn at once. These are the lines of that turn that are not yet
    /// shown.
    untold: VecDeque<Entry>,
    log: Vec<Entry>,
    /// How many of the newest lines the player has scrolled past.
    scrolled: usize,
    field: Field,
    /// The hero whose sheet is open.
    sheet: Option<usize>,
}

impl<'a> Descent<'a> {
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

    pub fn draw(&self, frame: &mut Frame<'_>) {
        let [body, prompt, keys] =
            Layout::vertical([Fill(1), Length(1), Length(1)]).areas(frame.area());
        frame.render_widget(self.prompt(), prompt);
        frame.render_widget(self.keys(), keys);
        if let Some(index) = self.sheet {
            return panels::draw_sheet(frame, body, self.game.battle().heroes(), index);
        }

        let [hall, teams, log] =
            Layout::vertical([Length(hall::height(body)), Length(10), Fill(1)]).areas(body);
        let [party, other] = Layout::horizontal([Fill(2), Fill(3)]).areas(teams);
        frame.render_widget(hall::picture(hall, self.game.battle(), &self.field), hall);
        self.field.draw_party(frame, party, self.game.battle());
        match self.phase() {
            Phase::Fighting | Phase::Lost => {
                self.field.draw_enemies(frame, other, self.game.battle())
            }
            Phase::Resting | Phase::Won => panels::draw_levels(frame, other, &self.game),
        }
        panels::draw_entries(frame, log, &self.log, self.scrolled);
    }

    pub fn tick_interval(&self) -> Option<Duration> {
        let held = self.paused || self.scrolled > 0 || self.sheet.is_some();
        (self.phase() == Phase::Fighting && !held).then_some(self.delay)
    }

    pub fn tick(&mut self) {
        if self.delay.is_zero() {
            self.finish_level();
        } else {
            self.tell_line();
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

    pub fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Won | Phase::Lost)
    }

    pub fn shows_sheet(&self) -> bool {
        self.sheet.is_some()
    }

    pub fn press(&mut self, key: KeyCode) {
        if let Some(index) = self.sheet {
            self.sheet = self.leaf_through_sheets(key, index);
            return;
        }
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
            KeyCode::Right | Down | KeyCode::Tab => Some((index + 1) % count),
            KeyCode::Left | Up | KeyCode::BackTab => Some((index + count - 1) % count),
            Char(digit @ '1'..='4') => Some(digit as usize - '1' as usize),
            KeyCode::Esc | Enter | Char('h' | '0') => None,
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

    fn keys(&self) -> KeyRow {
        let own: &[_] = match self.phase() {
            _ if self.sheet.is_some() => {
                return KeyRow::new(&[("←→", "hero"), ("Esc", "back")]);
            }
            Phase::Resting => &[("Enter", "fight")],
            Phase::Fighting if self.tick_interval().is_none() => {
                &[("Space", "go on"), ("s", "skip")]
            }
            Phase::Fighting => &[("Space", "pause"), ("+ -", "speed"), ("s", "skip")],
            Phase::Won | Phase::Lost => &[("r", "play again")],
        };
        KeyRow::new(&[own, &[("h", "heroes"), ("Esc", "back"), ("↑↓", "log")]].concat())
    }
}

fn delays() -> impl DoubleEndedIterator<Item = Duration> {
    DELAYS_MS.into_iter().map(Duration::from_millis)
}
