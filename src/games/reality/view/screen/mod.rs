//! The game full-screen: forms, lists and buttons, for the keyboard and the mouse.
//!
//! Whatever can be focused or clicked is a `Control`. Drawing notes where each one is, so a click
//! and a key both end in the same `activate`.

mod actions;
mod art;
mod canvas;
mod combat;
mod control;
mod enemies;
mod form;
mod keys;
mod pages;
mod party;
mod posters;

use std::cell::OnceCell;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::Page;
use crate::games::Dice;
use crate::games::reality::rules::controller::GameController;
use crate::games::reality::rules::limits::Sizes;
use crate::games::reality::rules::phase::Awaits;
use crate::games::reality::simulation::Odds;
use crate::games::terminal::{Flow, Help, Input, Screen};
use canvas::Canvas;
use control::Control;
use form::Form;

/// How long each enemy's turn stays on screen.
const TURN_TIME: Duration = Duration::from_millis(400);
/// How long the last blow stays on screen before the result is shown.
const ENDING_TIME: Duration = Duration::from_millis(1200);

pub struct RealityScreen {
    dice: Dice,
    game: GameController,
    /// The sizes that are chosen on the title screen, for the next game.
    sizes: Sizes,
    /// The odds of the quick game. Odds take many trial fights, so they are worked out only once.
    quick_odds: OnceCell<Odds>,
    /// The odds of the fight that the page shows. They are cleared when that fight changes.
    page_odds: OnceCell<Option<Odds>>,
    page: Page,
    /// The page of a game that was left for the title screen.
    left_page: Option<Page>,
    focus: Control,
    /// The form on the page for characters or the page for weapons.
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

    const HELP: Help = Help {
        title: "Final Reality",
        goal: "Defeat every enemy before your party falls. Damage is the attack less the \
            target's defence. A fighter waits one second between turns for every 10 of weight, \
            so light weapons act more often. You can also click any button or row.",
        keys: &[
            ("↑ ↓ Tab", "move"),
            ("← →", "choose a size, a class or a type"),
            (
                "Enter",
                "press, pick or attack; while enemies act, skip to your turn",
            ),
            ("g, b", "play the quick game, or build a party"),
            (
                "c, w, e, s",
                "create characters, forge weapons, equip, start",
            ),
            ("d", "drop a weapon, before the fight"),
            ("w", "change weapon in a fight, which costs no turn"),
            ("r", "play again"),
        ],
    };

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
            sizes: Sizes::SUGGESTED,
            quick_odds: OnceCell::new(),
            page_odds: OnceCell::new(),
            page: Page::Setup,
            left_page: None,
            focus: Control::Quick,
            form: Form::default(),
            holder: 0,
            notice: None,
            hotspots: Vec::new(),
        }
    }
}
