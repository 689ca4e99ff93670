//! The screen on which the game is played.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::endings::{Defeat, Victory};
use super::state::{Action, Context, State, Transition};
use super::{TICK, board, map};
use crate::games::frogger::rules::arena::{Arena, Event, LIVES, Phase, START};
use crate::games::frogger::rules::command::{Command, MoveDown, MoveLeft, MoveRight, MoveUp};
use crate::games::frogger::rules::element::Hazard;
use crate::games::frogger::rules::grounds::GOAL_ROW;
use crate::games::terminal::keys::KeyRow;
use crate::games::terminal::palette::WHITE;
use crate::games::terminal::widgets::draw_label;

/// How many columns the frog can stray from the middle before the view follows it.
const SLACK: i16 = 2;

/// Java's `GameState`.
pub struct Play {
    arena: Arena,
    /// The column in the middle of the view.
    focus: i16,
    is_paused: bool,
}

impl Play {
    /// A new game at the chosen level, on a fresh board.
    pub fn new(context: &mut Context) -> Self {
        context.suspended = None;
        context.dice_of_board = context.dice.clone();
        Self {
            arena: Arena::random(context.level, &mut context.dice),
            focus: START.x,
            is_paused: false,
        }
    }

    /// A new game on the same board as the last.
    pub fn again(context: &mut Context) -> Self {
        context.dice = context.dice_of_board.clone();
        Self::new(context)
    }

    fn hop(&mut self, command: &dyn Command) -> Transition {
        if self.is_paused {
            return Transition::Stay;
        }
        let event = self.arena.hop(command);
        self.follow(event)
    }

    fn follow(&mut self, event: Option<Event>) -> Transition {
        let (x, score) = (self.arena.frog().x, self.arena.score());
        self.focus = self.focus.clamp(x - SLACK, x + SLACK);
        match event {
            Some(Event::Won) => Transition::to(Victory::new(score)),
            Some(Event::Lost) => Transition::to(Defeat::new(score)),
            Some(Event::Died(_)) | None => Transition::Stay,
        }
    }

    fn status(&self, context: &Context) -> Line<'static> {
        let (score, lives) = (self.arena.score(), self.arena.lives());
        let (minutes, seconds) = (score.seconds() / 60, score.seconds() % 60);
        let status = vec![
            format!("Level {}  ", self.arena.level().number()).bold(),
            "♥ ".repeat(lives.into()).light_red(),
            "· ".repeat((LIVES - lives).into()).dim(),
            format!(" Score {:<5}", context.earlier_points + score.points()).bold(),
            format!(" Time {minutes}:{seconds:02}").into(),
            format!("  Rows to go {:<2}", self.arena.frog().y - GOAL_ROW).into(),
        ];
        Line::from(status).centered()
    }

    fn label(&self) -> Option<&'static str> {
        match self.arena.phase() {
            _ if self.is_paused => Some(" Paused. Press p to go on. "),
            Phase::Frozen { hazard, .. } => Some(match hazard {
                Hazard::Car => " Splat! ",
                Hazard::Water => " Splash! ",
            }),
            Phase::Hopping | Phase::Over => None,
        }
    }
}

impl State for Play {
    fn draw(&self, frame: &mut Frame<'_>, context: &Context) {
        let [status, field, keys] =
            Layout::vertical([Length(1), Fill(1), Length(1)]).areas(frame.area());
        frame.render_widget(self.status(context), status);
        if context.shows_map {
            map::draw(&self.arena, field, frame.buffer_mut());
        } else {
            frame.render_widget(board::picture(&self.arena, self.focus, field), field);
        }
        if let Some(label) = self.label() {
            draw_label(frame, field, label, WHITE);
        }
        let other_view = if context.shows_map { "pictures" } else { "map" };
        let own = [
            ("Arrows", "hop"),
            ("p", "pause"),
            ("Esc", "menu"),
            ("r", "retry"),
            ("m", other_view),
        ];
        frame.render_widget(KeyRow::new(&own), keys);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Up => return self.hop(&MoveUp),
            Action::Down => return self.hop(&MoveDown),
            Action::Left => return self.hop(&MoveLeft),
            Action::Right => return self.hop(&MoveRight),
            Action::Back => {
                self.is_paused = true;
                return Transition::Suspend;
            }
            Action::Retry => *self = Self::again(context),
            Action::Pause => self.is_paused = !self.is_paused,
            Action::ToggleMap => context.shows_map = !context.shows_map,
            Action::Confirm | Action::NextLevel | Action::Other => {}
        }
        Transition::Stay
    }

    /// The ticks are slower while a lost life is shown. Nothing moves then, so this does not change
    /// the game.
    fn tick_interval(&self) -> Option<Duration> {
        match self.arena.phase() {
            _ if self.is_paused => None,
            Phase::Frozen { .. } => Some(2 * TICK),
            Phase::Hopping | Phase::Over => Some(TICK),
        }
    }

    fn tick(&mut self) -> Transition {
        let event = self.arena.tick();
        self.follow(event)
    }
}
