//! Watching a game full-screen, forwards and backwards.

mod map_view;
mod replay;
mod roster;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::magician::is_logged;
use super::rules::budget::OverBudget;
use super::rules::event::Event;
use super::rules::race::{ByRace, Race};
use super::rules::scenario::Scenario;
use crate::games::terminal::widgets::{draw_log, key_hints};
use crate::games::terminal::{Flow, Input, KeyCode, Screen};
use replay::Replay;

const TIME_PER_ROUND: Duration = Duration::from_millis(700);

/// The rows that a panel's frame takes.
const FRAME: u16 = 2;

pub struct WatchScreen<'a> {
    replay: Replay<'a>,
    is_playing: bool,
    /// The index of the hero that the map and the roster keep in sight.
    followed: usize,
    /// How many of the log's newest lines are scrolled out of sight.
    scrolled: usize,
    /// How many lines of the log fitted when it was last drawn.
    page: usize,
}

impl Screen for WatchScreen<'_> {
    const MIN_SIZE: Size = Size::new(76, 16);

    fn draw(&mut self, frame: &mut Frame<'_>) {
        let game = self.replay.game();
        let wanted = map_view::height(game).max(game.heroes().len());
        let most = frame.area().height * 3 / 5;
        let height = most.min(FRAME.saturating_add(wanted.try_into().unwrap_or(most)));
        let [top, legend, log, keys] =
            Layout::vertical([Length(height), Length(1), Fill(1), Length(1)]).areas(frame.area());
        let [map, heroes] = Layout::horizontal([Fill(1), Length(roster::WIDTH)]).areas(top);

        map_view::draw(frame, map, game, self.followed);
        roster::draw(frame, heroes, game.heroes(), self.followed);
        frame.render_widget(map_view::legend(), legend);
        self.draw_log(frame, log);
        frame.render_widget(self.keys(), keys);
    }

    fn handle(&mut self, input: Input) -> Flow {
        let game = self.replay.game();
        let (round, last_hero) = (game.rounds_played(), game.heroes().len() - 1);
        match input {
            Input::Key(KeyCode::Right | KeyCode::Enter) => self.pause_at(round + 1),
            Input::Key(KeyCode::Left) => self.pause_at(round.saturating_sub(1)),
            Input::Key(KeyCode::Home) => self.pause_at(0),
            Input::Key(KeyCode::End) => self.pause_at(usize::MAX),
            Input::Key(KeyCode::Char(' ')) => self.play_or_pause(),
            Input::Key(KeyCode::Up) => self.followed = self.followed.saturating_sub(1),
            Input::Key(KeyCode::Down) => self.followed = last_hero.min(self.followed + 1),
            Input::Key(KeyCode::PageUp) => self.scrolled += self.page,
            Input::Key(KeyCode::PageDown) => {
                self.scrolled = self.scrolled.saturating_sub(self.page)
            }
            _ => {}
        }
        Flow::Continue
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.is_playing.then_some(TIME_PER_ROUND)
    }

    fn tick(&mut self) {
        if self.is_playing {
            self.pause_at(self.replay.game().rounds_played() + 1);
            self.is_playing = !self.replay.game().is_over();
        }
    }
}

impl<'a> WatchScreen<'a> {
    /// Opens before the first round. Fails if the game cannot be played to its end.
    pub fn new(scenario: &'a Scenario) -> Result<Self, OverBudget> {
        Ok(Self {
            replay: Replay::new(scenario)?,
            is_playing: false,
            followed: 0,
            scrolled: 0,
            page: 0,
        })
    }

    fn pause_at(&mut self, round: usize) {
        self.replay.seek(round);
        self.is_playing = false;
        self.scrolled = 0;
    }

    fn play_or_pause(&mut self) {
        if self.replay.game().is_over() {
            self.pause_at(0);
        }
        self.is_playing = !self.is_playing;
    }

    fn draw_log(&mut self, frame: &mut Frame<'_>, area: Rect) {
        let (game, log) = (self.replay.game(), self.replay.log());
        self.page = usize::from(area.height - FRAME);
        self.scrolled = self.scrolled.min(log.len().saturating_sub(self.page));
        let shown = log.len() - self.scrolled;

        let (round, rounds) = (game.rounds_played(), game.scenario().rounds());
        let remark = match (self.scrolled, log.len() > self.page) {
            (0, false) => String::new(),
            (0, true) => " (PgUp for earlier lines)".to_owned(),
            (lines, _) => format!(" (PgDn for {lines} more)"),
        };
        let title = format!("Round {round} of {rounds}{remark}");
        draw_log(
            frame,
            area,
            &title,
            log.range(..shown).copied().map(log_line),
        );
    }

    fn keys(&self) -> Line<'static> {
        key_hints(&[
            ("← →", "step"),
            ("space", if self.is_playing { "pause" } else { "play " }),
            ("Home End", "jump"),
            ("↑ ↓", "follow a hero"),
            ("q", "quit"),
        ])
    }
}

fn log_line(event: Event) -> Line<'static> {
    let line = Line::from(event.to_string());
    match event {
        _ if !is_logged(event) => line.dim(),
        Event::RoundBegan(_) => line.bold(),
        Event::Killed { .. } | Event::KilledByAngel(_) => line.red(),
        Event::ReachedLevel(..) | Event::Revived(_) => line.green(),
        _ => line.cyan(),
    }
}

fn colour(race: Race) -> Color {
    use Color::{LightBlue, LightGreen, LightMagenta, LightRed};
    ByRace(LightBlue, LightRed, LightGreen, LightMagenta)[race]
}
