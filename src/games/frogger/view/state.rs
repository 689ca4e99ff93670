//! The **State** pattern: what a key means depends on the screen that is showing.

use std::time::Duration;

use ratatui::Frame;

use crate::games::Dice;
use crate::games::frogger::rules::level::Level;
use crate::games::terminal::KeyCode;

/// One screen: Java's `State`.
///
/// Java's `State` has `onMenu`, `onPlay`, `onWin` and `onLose`, and most states ignore most of
/// them. Here a state returns the next state, so it names only the states that it leads to. The
/// loop switches to the next state after the call has ended, so one screen never runs inside
/// another.
pub trait State {
    fn draw(&self, frame: &mut Frame<'_>, context: &Context);

    fn act(&mut self, action: Action, context: &mut Context) -> Transition;

    /// The time between calls of `tick`, or `None` while nothing moves.
    fn tick_interval(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self) -> Transition {
        Transition::Stay
    }
}

pub enum Transition {
    Stay,
    To(Box<dyn State>),
    /// Goes to the main menu, and keeps the present state so that it can be continued.
    Suspend,
    Quit,
}

impl Transition {
    pub fn to(state: impl State + 'static) -> Self {
        Self::To(Box::new(state))
    }
}

/// The data that is kept from one state to the next.
pub struct Context {
    /// The level of the next game. On the screens after play, it is the level that has just ended.
    pub level: Level,
    pub dice: Dice,
    /// The dice as they were before the latest board was made. A retry makes the same board from
    /// them.
    pub dice_of_board: Dice,
    /// The points of the levels that were crossed before this one.
    pub earlier_points: u32,
    /// Whether the board is shown as a map of letters, and not as sprites.
    pub shows_map: bool,
    /// The game that the player left with Esc.
    pub suspended: Option<Box<dyn State>>,
}

/// What the player asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
    Retry,
    NextLevel,
    ToggleMap,
    /// A key with no meaning of its own.
    Other,
}

impl Action {
    /// The action for a key. No other code of this game looks at keys.
    pub fn of(key: KeyCode) -> Self {
        match key {
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Enter => Self::Confirm,
            KeyCode::Esc => Self::Back,
            KeyCode::Char('p' | 'P' | ' ') => Self::Pause,
            KeyCode::Char('r' | 'R') => Self::Retry,
            KeyCode::Char('n' | 'N') => Self::NextLevel,
            KeyCode::Char('m' | 'M') => Self::ToggleMap,
            _ => Self::Other,
        }
    }
}
