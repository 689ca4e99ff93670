//! The game full-screen: forms, lists and buttons, for the keyboard and the mouse.
//!
//! Whatever can be focused or clicked is a `Control`. Drawing notes where each one is, so a click
//! and a key both end in the same `activate`.

mod actions;
mod canvas;
mod combat;
mod control;
mod form;
mod keys;
mod pages;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::Page;
use crate::games::Dice;
use crate::games::reality::controller::GameController;
use crate::games::reality::limits::Sizes;
use crate::games::reality::phase::Awaits;
use crate::games::terminal::{Flow, Input, Screen};
use canvas::Canvas;
use control::Control;
use form::Form;

/// How long each enemy's turn stays on screen.
const TURN_TIME: Duration = Duration::from_millis(400);
/// How long the last blow does.
const ENDING_TIME: Duration = Duration::from_millis(1200);

pub struct RealityScreen {
    dice: Dice,
    game: GameController,
    page: Page,
    focus: Control,
    /// The form of the two pages that have one.
    form: Form,
    /// The member who gets the next weapon that is picked.
    holder: usize,
    /// A confirmation or a refusal, shown until the next input.
    notice: Option<Line<'static>>,
    /// Where each control was last drawn.
    hotspots: Vec<(Rect, Control)>,
}

impl Screen for RealityScreen {
    const MIN_SIZE: Size = Size::new(80, 24);
    const USES_MOUSE: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_>) {
        let [body, message, buttons, keys] =
            Layout::vertical([Fill(1), Length(1), Length(1), Length(1)]).areas(frame.area());
        let mut canvas = Canvas::new(frame, self.focus);
        self.draw_page(&mut canvas, body);
        canvas.put(
            self.notice.clone().unwrap_or_else(|| self.advice()),
            message,
        );
        canvas.buttons(buttons, &self.foot_buttons(), |button| {
            self.is_enabled(button)
        });
        canvas.put(self.key_hints(), keys);
        self.hotspots = canvas.finish();
    }

    fn handle(&mut self, input: Input) -> Flow {
        self.notice = None;
        let control = match input {
            Input::Key(key) => self.press(key),
            Input::Click(cell) => {
                let clicked = self.hotspots.iter().rfind(|(area, _)| area.contains(cell));
                clicked.map(|&(_, control)| control)
            }
        };
        control.map_or(Flow::Continue, |control| self.activate(control))
    }

    fn tick_interval(&self) -> Option<Duration> {
        match (self.page, self.game.awaits()) {
            (Page::Combat, Awaits::Computer) => Some(TURN_TIME),
            (Page::Combat, Awaits::Nothing(_)) => Some(ENDING_TIME),
            _ => None,
        }
    }

    fn tick(&mut self) {
        match self.game.awaits() {
            Awaits::Nothing(_) => self.show(Page::Result),
            _ => self.play_computer_turn(),
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.focus, Control::Field(_))
    }
}

impl RealityScreen {
    pub fn new(dice: Dice) -> Self {
        Self {
            dice,
            game: GameController::new(Sizes::SUGGESTED),
            page: Page::Setup,
            focus: Control::Quick,
            form: Form::default(),
            holder: 0,
            notice: None,
            hotspots: Vec::new(),
        }
    }
}
