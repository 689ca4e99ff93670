//! The screen on which the game is played.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::board;
use super::endings::{Defeat, Victory};
use super::state::{Action, Context, State, Transition};
use crate::games::frogger::rules::arena::{Arena, Event};
use crate::games::frogger::rules::command::{Command, MoveDown, MoveLeft, MoveRight, MoveUp};

/// Java's `GameState`.
pub struct Play {
    arena: Arena,
}

impl Play {
    /// A new game at the chosen level, on a fresh board.
    pub fn new(context: &mut Context) -> Self {
        Self {
            arena: Arena::random(context.level, &mut context.dice),
        }
    }
}

impl State for Play {
    fn draw(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        board::draw(&self.arena, area, buffer, context.has_colour);
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Transition {
        let command: &dyn Command = match action {
            Action::Up => &MoveUp,
            Action::Down => &MoveDown,
            Action::Left => &MoveLeft,
            Action::Right => &MoveRight,
            Action::Confirm | Action::NextLevel => return Transition::Stay,
        };
        after(self.arena.hop(command))
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn tick(&mut self) -> Transition {
        after(self.arena.tick())
    }
}

fn after(event: Option<Event>) -> Transition {
    match event {
        Some(Event::Won) => Transition::to(Victory::default()),
        Some(Event::Lost) => Transition::to(Defeat::default()),
        Some(Event::Died(_)) | None => Transition::Stay,
    }
}
