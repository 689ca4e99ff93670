//! The replay itself: the map, the heroes and the log, forwards and backwards.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::replay::Replay;
use super::tile::{self, Zoom};
use super::{map_view, results, roster};
use crate::games::league::rules::event::Event;
use crate::games::league::rules::game::Game;
use crate::games::league::view::magician::is_logged;
use crate::games::terminal::KeyCode;
use crate::games::terminal::keys::KeyRow;
use crate::games::terminal::widgets::{draw_log, panel};

/// The rows or columns that a panel's frame takes.
const FRAME: u16 = 2;

pub struct Viewer<'a> {
    replay: Replay<'a>,
    is_playing: bool,
    /// The index of the hero that the map and the roster keep in sight.
    followed: usize,
    /// How many of the log's newest lines are scrolled out of sight.
    scrolled: usize,
    /// How many lines of the log fitted when it was last drawn.
    page: usize,
}

impl<'a> Viewer<'a> {
    pub fn new(replay: Replay<'a>) -> Self {
        Self {
            replay,
            is_playing: false,
            followed: 0,
            scrolled: 0,
            page: 0,
        }
    }

    pub fn game(&self) -> &Game<'a> {
        self.replay.game()
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn press(&mut self, key: KeyCode) {
        let (round, last_hero) = (self.game().rounds_played(), self.game().heroes().len() - 1);
        match key {
            KeyCode::Right | KeyCode::Enter => self.pause_at(round + 1),
            KeyCode::Left => self.pause_at(round.saturating_sub(1)),
            KeyCode::Home => self.pause_at(0),
            KeyCode::End => self.pause_at(usize::MAX),
            KeyCode::Char(' ') => self.play_or_pause(),
            KeyCode::Up => self.followed = self.followed.saturating_sub(1),
            KeyCode::Down => self.followed = last_hero.min(self.followed + 1),
            KeyCode::PageUp => self.scrolled += self.page,
            KeyCode::PageDown => self.scrolled = self.scrolled.saturating_sub(self.page),
            _ => {}
        }
    }

    /// Plays one round, and keeps playing if there is another.
    pub fn play_round(&mut self) {
        self.pause_at(self.game().rounds_played() + 1);
        self.is_playing = !self.game().is_over();
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        let (game, area) = (self.replay.game(), frame.area());
        let most = area.height * 2 / 3 - 2;
        let room = Size::new(area.width - roster::WIDTH - FRAME, most - FRAME);
        let zoom = Zoom::fitting(game.scenario().map(), room);
        let wanted = zoom.height(game.scenario().map()).max(game.heroes().len());
        let height = most.min(FRAME.saturating_add(wanted.try_into().unwrap_or(most)));
        let [top, legend, log, keys] =
            Layout::vertical([Length(height), Length(2), Fill(1), Length(1)]).areas(area);
        let [map, heroes] = Layout::horizontal([Fill(1), Length(roster::WIDTH)]).areas(top);

        map_view::draw(frame, map, game, self.followed, zoom);
        roster::draw(frame, heroes, game.heroes(), self.followed);
        frame.render_widget(tile::legend(), legend);
        self.draw_log(frame, log);
        frame.render_widget(self.keys(), keys);
    }

    pub fn pause_at(&mut self, round: usize) {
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
        let mut panel = panel(&title);
        if game.is_over() {
            panel = panel.title_bottom(format!(" {} ", results::summary(game)).green().bold());
        }
        draw_log(
            frame,
            area,
            panel,
            log.range(..shown).copied().map(log_line),
        );
    }

    fn keys(&self) -> KeyRow {
        let own = match (self.game().is_over(), self.is_playing) {
            (true, _) => [("Enter", "results"), ("←", "step back")],
            (_, true) => [("Space", "pause"), ("←→", "step")],
            (_, false) => [("Space", "play"), ("←→", "step")],
        };
        KeyRow::new(
            &[
                own.as_slice(),
                &[("↑↓", "follow"), ("Esc", "back"), ("Home End", "jump")],
            ]
            .concat(),
        )
    }
}

fn log_line(event: Event) -> Line<'static> {
    let line = Line::from(event.to_string());
    match event {
        Event::Chose { .. } => line.yellow(),
        _ if !is_logged(event) => line.dim(),
        Event::RoundBegan(_) => line.bold(),
        Event::Killed { .. } | Event::KilledByAngel(_) => line.red(),
        Event::ReachedLevel(..) | Event::Revived(_) => line.green(),
        _ => line.cyan(),
    }
}
