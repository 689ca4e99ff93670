//! The two screens after play.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::menus::MainMenu;
use super::page::Page;
use super::play::Play;
use super::state::{Action, Context, State, Transition};

/// The row of the message, on a full page.
const MESSAGE_ROW: u16 = 15;

const ORNAMENTS: usize = 7;
const EPITAPH: &str = "You croaked. Game over.";

/// Java's `Win` and `WinState`.
#[derive(Default)]
pub struct Victory(Reveal);

impl State for Victory {
    fn draw(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let keys: &[_] = match context.level.next() {
            Some(_) => &[("n", "next level"), ("Enter", "menu")],
            None => &[("Enter", "menu")],
        };
        let mut page = Page::new(area, buffer, keys);
        let y = page.scaled(MESSAGE_ROW);
        let ornament = |index| if index < self.0.count() { " * " } else { "   " };
        page.write(
            y - 2,
            (0..ORNAMENTS).map(ornament).collect::<String>().bold(),
        );
        page.write(
            y,
            format!("You crossed level {}!", context.level.number()).bold(),
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match (action, context.level.next()) {
            (Action::Confirm, _) => Transition::to(MainMenu::default()),
            (Action::NextLevel, Some(level)) => {
                context.level = level;
                Transition::to(Play::new(context))
            }
            _ => Transition::Stay,
        }
    }

    fn is_moving(&self) -> bool {
        self.0.count() < ORNAMENTS
    }

    fn tick(&mut self) -> Transition {
        self.0.tick()
    }
}

/// Java's `Lose` and `LoseState`.
#[derive(Default)]
pub struct Defeat(Reveal);

impl State for Defeat {
    fn draw(&self, area: Rect, buffer: &mut Buffer, _context: &Context) {
        let mut page = Page::new(area, buffer, &[("Enter", "menu")]);
        let (width, letters) = (EPITAPH.len(), self.0.count());
        page.write(
            page.scaled(MESSAGE_ROW),
            format!("{EPITAPH:width$.letters$}").bold(),
        );
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Transition {
        match action {
            Action::Confirm => Transition::to(MainMenu::default()),
            _ => Transition::Stay,
        }
    }

    fn is_moving(&self) -> bool {
        self.0.count() < EPITAPH.len()
    }

    fn tick(&mut self) -> Transition {
        self.0.tick()
    }
}

/// An animation in which things appear one by one, two ticks apart.
#[derive(Default)]
struct Reveal {
    ticks: usize,
}

impl Reveal {
    /// How many have appeared. The first is there from the start.
    fn count(&self) -> usize {
        1 + self.ticks / 2
    }

    fn tick(&mut self) -> Transition {
        self.ticks += 1;
        Transition::Stay
    }
}
