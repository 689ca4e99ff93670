//! The game full-screen: one loop, and whichever state is current.

mod board;
mod endings;
mod menus;
mod page;
mod play;
pub mod state;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::Max;
use ratatui::layout::Size;

use super::rules::level::Level;
use super::rules::position::{HEIGHT, WIDTH};
use crate::games::Dice;
use crate::games::terminal::{Flow, Input, Screen};
use menus::MainMenu;
use state::{Action, Context, State, Transition};

const TICK: Duration = Duration::from_millis(50);

/// Java's `Game`.
pub struct FroggerScreen {
    state: Box<dyn State>,
    context: Context,
}

impl Screen for FroggerScreen {
    const MIN_SIZE: Size = Size::new(WIDTH as u16, 18);

    fn draw(&mut self, frame: &mut Frame<'_>) {
        let area = frame.area().centered(Max(WIDTH as u16), Max(HEIGHT as u16));
        self.state.draw(area, frame.buffer_mut(), &self.context);
    }

    fn handle(&mut self, input: Input) -> Flow {
        let Some(action) = Action::of(input) else {
            return Flow::Continue;
        };
        let transition = self.state.act(action, &mut self.context);
        self.follow(transition)
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.state.is_moving().then_some(TICK)
    }

    fn tick(&mut self) {
        let transition = self.state.tick();
        self.follow(transition);
    }
}

impl FroggerScreen {
    /// Opens on the main menu.
    pub fn new(level: Level, dice: Dice, has_colour: bool) -> Self {
        Self {
            state: Box::new(MainMenu::default()),
            context: Context {
                level,
                dice,
                has_colour,
            },
        }
    }

    fn follow(&mut self, transition: Transition) -> Flow {
        match transition {
            Transition::Stay => {}
            Transition::To(state) => self.state = state,
            Transition::Quit => return Flow::Quit,
        }
        Flow::Continue
    }
}
