//! The game full-screen: one loop, and whichever state is current.

mod animations;
mod art;
mod board;
mod endings;
mod map;
mod menus;
mod play;
pub mod state;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Size;

use super::rules::level::Level;
use super::rules::position::WIDTH;
use super::rules::score::TICKS_PER_SECOND;
use crate::games::Dice;
use crate::games::terminal::{Flow, Help, Input, Screen};
use menus::MainMenu;
use state::{Action, Context, State, Transition};

const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);

/// Java's `Game`.
pub struct FroggerScreen {
    state: Box<dyn State>,
    context: Context,
}

impl Screen for FroggerScreen {
    const MIN_SIZE: Size = Size::new(WIDTH as u16, 18);

    const HELP: Help = Help {
        title: "Frogger",
        goal: "Get the frog to the grass at the top. Keep clear of the cars, then cross the \
            river on logs and turtles. A car or the water costs one of your three lives. Each \
            new row earns points, and so does a quick crossing.",
        keys: &[
            ("Arrows", "hop"),
            ("p, Space", "pause, or go on"),
            ("r", "retry this board"),
            ("m", "switch between the pictures and the map"),
            ("n", "play the next level, after a crossing"),
        ],
    };

    fn draw(&mut self, frame: &mut Frame<'_>) {
        self.state.draw(frame, &self.context);
    }

    fn handle(&mut self, input: Input) -> Flow {
        let Input::Key(key) = input else {
            return Flow::Continue;
        };
        let transition = self.state.act(Action::of(key), &mut self.context);
        self.follow(transition)
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.state.tick_interval()
    }

    fn tick(&mut self) {
        let transition = self.state.tick();
        self.follow(transition);
    }
}

impl FroggerScreen {
    /// Opens on the main menu. Without colour, letters are easier to read than sprites.
    pub fn new(level: Level, dice: Dice, has_colour: bool) -> Self {
        let context = Context {
            level,
            dice_of_board: dice.clone(),
            dice,
            earlier_points: 0,
            shows_map: !has_colour,
            suspended: None,
        };
        Self {
            state: Box::new(MainMenu::new(&context)),
            context,
        }
    }

    fn follow(&mut self, transition: Transition) -> Flow {
        match transition {
            Transition::Stay => {}
            Transition::To(state) => self.state = state,
            Transition::Suspend => {
                let menu = Box::new(MainMenu::with_continue());
                self.context.suspended = Some(std::mem::replace(&mut self.state, menu));
            }
            Transition::Quit => return Flow::Quit,
        }
        Flow::Continue
    }
}
