//! The game full-screen: a title screen with the rule sets, and the descent that it leads to.

mod art;
mod descent;
mod field;
mod hall;
mod panels;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Size;

use crate::games::Dice;
use crate::games::dungeon::rules::balance::RuleSet;
use crate::games::dungeon::rules::game::{Game, Rules};
use crate::games::dungeon::rules::model::Catalogue;
use crate::games::terminal::menu::{Entry, Menu};
use crate::games::terminal::palette::{ORANGE, SLATE};
use crate::games::terminal::poster::Poster;
use crate::games::terminal::{Flow, Help, Input, KeyCode, Screen};
use descent::Descent;

const ABOUT: &str = "Four heroes, five levels, one lich lord.";

const CHOICES: [Choice; 4] = [
    Choice::Play(RuleSet::Standard),
    Choice::Play(RuleSet::Contest),
    Choice::Play(RuleSet::Classic),
    Choice::Quit,
];

pub struct DungeonScreen<'a> {
    catalogue: &'a Catalogue,
    rule_set: RuleSet,
    /// The dice and the delay of the first descent. Each later descent continues with the dice and
    /// the delay of the one before it.
    first: (Dice, Duration),
    /// The title screen, while it is showing.
    menu: Option<Menu<Choice>>,
    descent: Option<Descent<'a>>,
}

impl Screen for DungeonScreen<'_> {
    const MIN_SIZE: Size = Size::new(80, 23);

    const HELP: Help = Help {
        title: "Dungeon",
        goal: "Bring at least one hero past the lich lord. Levels count down from 5 to 1, and \
            the fights play themselves. The survivors recover between levels, but the dead stay \
            dead. Abilities cost Action Points (AP) and energy.",
        keys: &[
            ("Enter", "start the next level"),
            ("Space", "pause, or go on"),
            ("+, -", "fight faster or slower"),
            ("s", "skip to the end of the level"),
            ("h, 1 to 4", "read the heroes' sheets"),
            ("↑ ↓ End", "scroll the log; so do Page Up and Page Down"),
            ("r", "play again, once the game is over"),
        ],
    };

    fn draw(&mut self, frame: &mut Frame<'_>) {
        if let Some(menu) = &self.menu {
            menu.draw(frame, poster(), &[ABOUT], &[]);
        } else if let Some(descent) = &self.descent {
            descent.draw(frame);
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let Input::Key(key) = input else {
            return Flow::Continue;
        };
        if let Some(menu) = &mut self.menu {
            match menu.press(key) {
                Some(Choice::Continue) => self.menu = None,
                Some(Choice::Play(rule_set)) => self.start(rule_set),
                Some(Choice::Quit) => return Flow::Quit,
                None => {}
            }
        } else if let Some(descent) = &mut self.descent {
            match key {
                KeyCode::Esc if !descent.shows_sheet() => {
                    let choices = [Choice::Continue].into_iter().chain(CHOICES);
                    self.menu = Some(Menu::new(choices, Choice::Continue));
                }
                KeyCode::Char('r') if descent.is_over() => self.start(self.rule_set),
                _ => descent.press(key),
            }
        }
        Flow::Continue
    }

    fn tick_interval(&self) -> Option<Duration> {
        let descent = self.descent.as_ref().filter(|_| self.menu.is_none())?;
        descent.tick_interval()
    }

    fn tick(&mut self) {
        if let Some(descent) = &mut self.descent {
            descent.tick();
        }
    }
}

impl<'a> DungeonScreen<'a> {
    /// Opens on the title screen, with `rule_set` selected.
    pub fn new(catalogue: &'a Catalogue, rule_set: RuleSet, dice: Dice, delay: Duration) -> Self {
        Self {
            catalogue,
            rule_set,
            first: (dice, delay),
            menu: Some(Menu::new(CHOICES, Choice::Play(rule_set))),
            descent: None,
        }
    }

    fn start(&mut self, rule_set: RuleSet) {
        let (mut dice, delay) = match self.descent.take() {
            Some(last) => (last.dice, last.delay),
            None => self.first.clone(),
        };
        let rules = Rules {
            catalogue: self.catalogue,
            balance: rule_set.balance(),
        };
        self.descent = Some(Descent::new(Game::new(rules, &mut dice), dice, delay));
        self.rule_set = rule_set;
        self.menu = None;
    }
}

/// An entry of the title screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Choice {
    Continue,
    Play(RuleSet),
    Quit,
}

impl Entry for Choice {
    fn label(self) -> String {
        match self {
            Self::Play(rule_set) => format!("{rule_set:?} rules"),
            Self::Continue | Self::Quit => format!("{self:?}"),
        }
    }

    fn description(self) -> String {
        let description = match self {
            Self::Continue => "Go back to the party that you left.",
            Self::Play(RuleSet::Standard) => "Short, deadly fights. Most parties lose.",
            Self::Play(RuleSet::Contest) => {
                "Long, close fights in which healing matters. About half of the parties win."
            }
            Self::Play(RuleSet::Classic) => {
                "The course's numbers: costly abilities hit no harder. Few parties win."
            }
            Self::Quit => "Leave the game.",
        };
        description.to_owned()
    }
}

fn poster() -> Poster {
    Poster {
        heading: "DUNGEON",
        colour: ORANGE,
        ground: SLATE,
        cast: [art::HEROES.as_slice(), &[art::LICH.mirrored()]].concat(),
    }
}
