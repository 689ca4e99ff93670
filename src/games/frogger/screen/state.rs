//! The **State** pattern: what a key means depends on the screen that is showing.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::games::Dice;
use crate::games::frogger::rules::level::Level;
use crate::games::terminal::{Input, KeyCode};

/// One screen: Java's `State`.
///
/// Java's has `onMenu`, `onPlay`, `onWin` and `onLose`, and most states refuse most of them. This
/// one returns its successor, so a state names only the places that it leads to. The loop installs
/// the successor after the call has ended, and so screens never run inside one another.
pub trait State {
    fn draw(&self, area: Rect, buffer: &mut Buffer, context: &Context);

    fn act(&mut self, action: Action, context: &mut Context) -> Transition;

    /// Whether there is anything for `tick` to do.
    fn is_moving(&self) -> bool {
        false
    }

    fn tick(&mut self) -> Transition {
        Transition::Stay
    }
}

pub enum Transition {
    Stay,
    To(Box<dyn State>),
    Quit,
}

impl Transition {
    pub fn to(state: impl State + 'static) -> Self {
        Self::To(Box::new(state))
    }
}

/// What outlives a state.
pub struct Context {
    /// The level of the next game, and of the one just ended.
    pub level: Level,
    pub dice: Dice,
    pub has_colour: bool,
}

/// What the player asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    NextLevel,
}

impl Action {
    /// The only place that knows the keys.
    pub fn of(input: Input) -> Option<Self> {
        match input {
            Input::Key(KeyCode::Up) => Some(Self::Up),
            Input::Key(KeyCode::Down) => Some(Self::Down),
            Input::Key(KeyCode::Left) => Some(Self::Left),
            Input::Key(KeyCode::Right) => Some(Self::Right),
            Input::Key(KeyCode::Enter) => Some(Self::Confirm),
            Input::Key(KeyCode::Char('n' | 'N')) => Some(Self::NextLevel),
            _ => None,
        }
    }
}
