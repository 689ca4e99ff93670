//! The three screens before play.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::page::Page;
use super::play::Play;
use super::state::{Action, Context, State, Transition};
use crate::games::frogger::rules::level::Level;

const MENU_KEYS: &[(&str, &str)] = &[("↑ ↓", "select"), ("Enter", "choose")];

/// Java's `Menu` and `MenuState`.
#[derive(Default)]
pub struct MainMenu {
    selected: usize,
}

#[derive(Debug, Clone, Copy)]
enum Entry {
    Play,
    Instructions,
    Levels,
    Exit,
}

const ENTRIES: [Entry; 4] = [Entry::Play, Entry::Instructions, Entry::Levels, Entry::Exit];

impl State for MainMenu {
    fn draw(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let mut page = Page::new(area, buffer, MENU_KEYS);
        let title = page.scaled(4);
        page.write(title, "F R O G G E R".bold());
        page.write(title + 1, format!("Level {}", context.level.number()));
        let labels = ENTRIES.iter().map(|entry| format!("{entry:?}"));
        page.write_menu(10, labels, self.selected);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match (action, ENTRIES[self.selected]) {
            (Action::Confirm, Entry::Play) => Transition::to(Play::new(context)),
            (Action::Confirm, Entry::Instructions) => Transition::to(Instructions),
            (Action::Confirm, Entry::Levels) => Transition::to(LevelMenu::default()),
            (Action::Confirm, Entry::Exit) => Transition::Quit,
            _ => select(&mut self.selected, action, ENTRIES.len()),
        }
    }
}

/// Java's `Level`: the three levels, and a way back.
#[derive(Default)]
pub struct LevelMenu {
    selected: usize,
}

impl State for LevelMenu {
    fn draw(&self, area: Rect, buffer: &mut Buffer, _context: &Context) {
        let labels = Level::ALL.iter().map(|level| match level {
            Level::One => "Level 1: Sunday stroll",
            Level::Two => "Level 2: Market day",
            Level::Three => "Level 3: Rush hour",
        });
        let labels = labels.chain(["Back"]).map(str::to_owned);
        Page::new(area, buffer, MENU_KEYS).write_menu(5, labels, self.selected);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        if action != Action::Confirm {
            return select(&mut self.selected, action, Level::ALL.len() + 1);
        }
        if let Some(&level) = Level::ALL.get(self.selected) {
            context.level = level;
        }
        Transition::to(MainMenu::default())
    }
}

/// Moves the selection in a menu of `length` entries. It stops at both ends.
fn select(selected: &mut usize, action: Action, length: usize) -> Transition {
    match action {
        Action::Up => *selected = selected.saturating_sub(1),
        Action::Down => *selected = (*selected + 1).min(length - 1),
        _ => {}
    }
    Transition::Stay
}

/// Java's `Instructions`.
pub struct Instructions;

const INSTRUCTIONS: &str = "\
Get the frog @ to the grass at the top.
Each press of an arrow key is one hop.

On the road, keep clear of the cars < >.
On the river, ride the logs === and turtles o.
Riding over the edge brings you round again.

A car or the water costs one of your 3 lives.
Each level is faster than the last, with more
cars, and fewer logs and turtles.

Press q at any time to quit.";

impl State for Instructions {
    fn draw(&self, area: Rect, buffer: &mut Buffer, _context: &Context) {
        let mut page = Page::new(area, buffer, &[("Enter", "menu")]);
        let top = (area.height - INSTRUCTIONS.lines().count() as u16) / 2;
        page.write(top - 2, "How to play".bold());
        for (y, line) in (top..).zip(INSTRUCTIONS.lines()) {
            page.write(y, format!("{line:<46}"));
        }
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Transition {
        match action {
            Action::Confirm => Transition::to(MainMenu::default()),
            _ => Transition::Stay,
        }
    }
}
