//! The two screens after play.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Text;

use super::menus::MainMenu;
use super::play::Play;
use super::state::{Action, Context, State, Transition};
use super::{TICK, animations};
use crate::games::frogger::rules::score::Score;
use crate::games::terminal::keys::{Key, KeyRow};
use crate::games::terminal::picture::Picture;

/// An animation stops after this many frames, so that a forgotten window uses no power.
const FRAMES: i32 = 1200;

/// Java's `Win` and `WinState`. After the last level, it is the ending of the game.
pub struct Victory(Ending);

impl Victory {
    pub fn new(score: Score) -> Self {
        Self(Ending { score, frame: 0 })
    }
}

impl State for Victory {
    fn draw(&self, frame: &mut Frame<'_>, context: &Context) {
        if context.level.next().is_some() {
            let message = format!("You crossed level {}!", context.level.number());
            let keys = [("n", "next level"), ("r", "retry"), ("Esc", "menu")];
            self.0
                .draw(frame, context, animations::crossing, &message, &keys);
        } else {
            let message = "The last river is behind you. The frog is home!";
            let keys = [("Esc", "menu"), ("r", "retry")];
            self.0
                .draw(frame, context, animations::homecoming, message, &keys);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match (action, context.level.next()) {
            (Action::NextLevel | Action::Confirm, Some(level)) => {
                context.level = level;
                context.earlier_points += self.0.score.points();
                Transition::to(Play::new(context))
            }
            (Action::Retry, _) => Transition::to(Play::again(context)),
            (Action::Back | Action::Confirm, _) => Transition::to(MainMenu::new(context)),
            _ => Transition::Stay,
        }
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.0.tick_interval()
    }

    fn tick(&mut self) -> Transition {
        self.0.tick()
    }
}

/// Java's `Lose` and `LoseState`.
pub struct Defeat(Ending);

impl Defeat {
    pub fn new(score: Score) -> Self {
        Self(Ending { score, frame: 0 })
    }
}

impl State for Defeat {
    fn draw(&self, frame: &mut Frame<'_>, context: &Context) {
        let keys = [("r", "retry"), ("Esc", "menu")];
        let message = "That was your last life.";
        self.0
            .draw(frame, context, animations::game_over, message, &keys);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Retry => Transition::to(Play::again(context)),
            Action::Back | Action::Confirm => Transition::to(MainMenu::new(context)),
            _ => Transition::Stay,
        }
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.0.tick_interval()
    }

    fn tick(&mut self) -> Transition {
        self.0.tick()
    }
}

/// What both screens are made of: an animation above the score.
struct Ending {
    score: Score,
    frame: i32,
}

impl Ending {
    fn draw(
        &self,
        frame: &mut Frame<'_>,
        context: &Context,
        animation: fn(Rect, i32) -> Picture,
        message: &str,
        keys: &[Key],
    ) {
        let [scene, words, foot] =
            Layout::vertical([Fill(1), Length(3), Length(1)]).areas(frame.area());
        let (points, seconds) = (self.score.points(), self.score.seconds());
        let total = context.earlier_points + points;
        let figures = format!("This level: {points} points in {seconds} s. Your score: {total}.");
        frame.render_widget(animation(scene, self.frame), scene);
        frame.render_widget(
            [message.bold(), figures.into()]
                .into_iter()
                .collect::<Text<'_>>()
                .centered(),
            words,
        );
        frame.render_widget(KeyRow::new(keys), foot);
    }

    fn tick_interval(&self) -> Option<Duration> {
        (self.frame < FRAMES).then_some(TICK)
    }

    fn tick(&mut self) -> Transition {
        self.frame += 1;
        Transition::Stay
    }
}
