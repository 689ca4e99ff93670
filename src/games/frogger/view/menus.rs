//! The three screens before play.

use ratatui::Frame;

use super::FroggerScreen;
use super::art::{LEAPING, SITTING};
use super::play::Play;
use super::state::{Action, Context, State, Transition};
use crate::games::frogger::rules::level::Level;
use crate::games::terminal::Screen;
use crate::games::terminal::menu::{Entry, Menu};
use crate::games::terminal::palette::{LIME, MOSS};
use crate::games::terminal::poster::Poster;

/// Java's `Menu` and `MenuState`.
pub struct MainMenu(Menu<Choice>);

impl MainMenu {
    pub fn new(context: &Context) -> Self {
        use Choice::{Exit, Instructions, Levels, Play};
        match context.suspended {
            Some(_) => Self::with_continue(),
            None => Self(Menu::new([Play, Instructions, Levels, Exit], Play)),
        }
    }

    /// The menu while a game is suspended.
    pub fn with_continue() -> Self {
        use Choice::{Continue, Exit, Instructions, Levels, Play};
        Self(Menu::new(
            [Continue, Play, Instructions, Levels, Exit],
            Continue,
        ))
    }
}

impl State for MainMenu {
    fn draw(&self, frame: &mut Frame<'_>, context: &Context) {
        self.0.draw(frame, poster(), &[&context.level.label()], &[]);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match (action, self.0.selected()) {
            (Action::Confirm, Choice::Continue) => context
                .suspended
                .take()
                .map_or(Transition::Stay, Transition::To),
            (Action::Confirm, Choice::Play) => {
                context.earlier_points = 0;
                Transition::to(Play::new(context))
            }
            (Action::Confirm, Choice::Instructions) => Transition::to(Instructions),
            (Action::Confirm, Choice::Levels) => {
                Transition::to(LevelMenu(Menu::new(Level::ALL, context.level)))
            }
            (Action::Confirm, Choice::Exit) => Transition::Quit,
            _ => select(&mut self.0, action),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Choice {
    Continue,
    Play,
    Instructions,
    Levels,
    Exit,
}

impl Entry for Choice {
    fn label(self) -> String {
        format!("{self:?}")
    }

    fn description(self) -> String {
        let description = match self {
            Self::Continue => "Go back to the game that you left.",
            Self::Play => "Hop over a road and a river, with three lives.",
            Self::Instructions => "Read the goal and the keys.",
            Self::Levels => "Choose the level to start on.",
            Self::Exit => "Leave the game.",
        };
        description.to_owned()
    }
}

/// Java's `Level`. It opens on the current level.
pub struct LevelMenu(Menu<Level>);

impl State for LevelMenu {
    fn draw(&self, frame: &mut Frame<'_>, _context: &Context) {
        self.0
            .draw(frame, poster(), &["Choose a level"], &[("Esc", "back")]);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            // A suspended game belongs to the old level, so it ends here.
            Action::Confirm if context.level != self.0.selected() => {
                context.level = self.0.selected();
                context.suspended = None;
            }
            Action::Confirm | Action::Back => {}
            _ => return select(&mut self.0, action),
        }
        Transition::to(MainMenu::new(context))
    }
}

impl Entry for Level {
    fn label(self) -> String {
        let name = match self {
            Self::One => "Sunday stroll",
            Self::Two => "Market day",
            Self::Three => "Rush hour",
        };
        format!("Level {}: {name}", self.number())
    }

    fn description(self) -> String {
        let description = match self {
            Self::One => "Slow lanes, few cars, and many logs and turtles.",
            Self::Two => "Faster lanes, more cars, and fewer logs and turtles.",
            Self::Three => "The fastest lanes, and little to ride on.",
        };
        description.to_owned()
    }
}

/// Java's `Instructions`: the same page that `?` opens.
pub struct Instructions;

impl State for Instructions {
    fn draw(&self, frame: &mut Frame<'_>, _context: &Context) {
        FroggerScreen::HELP.draw(frame);
    }

    fn act(&mut self, _action: Action, context: &mut Context) -> Transition {
        Transition::to(MainMenu::new(context))
    }
}

fn select(menu: &mut Menu<impl Entry>, action: Action) -> Transition {
    match action {
        Action::Up => menu.step(-1),
        Action::Down => menu.step(1),
        _ => {}
    }
    Transition::Stay
}

fn poster() -> Poster {
    Poster {
        heading: "FROGGER",
        colour: LIME,
        ground: MOSS,
        cast: vec![SITTING, LEAPING, SITTING],
    }
}
