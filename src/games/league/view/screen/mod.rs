//! Watching a game full-screen: a title screen, the replay, and the results.

mod art;
mod map_view;
mod replay;
mod results;
mod roster;
mod tile;
mod viewer;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Size;

use crate::games::league::rules::budget::OverBudget;
use crate::games::league::rules::race::Race;
use crate::games::league::rules::scenario::{Scenario, Stage};
use crate::games::terminal::menu::{Entry, Menu};
use crate::games::terminal::palette::{GOLD, MOSS};
use crate::games::terminal::poster::Poster;
use crate::games::terminal::text::count;
use crate::games::terminal::{Flow, Help, Input, KeyCode, Screen};
use replay::Replay;
use viewer::Viewer;

const TIME_PER_ROUND: Duration = Duration::from_millis(700);

pub struct WatchScreen<'a> {
    viewer: Viewer<'a>,
    page: Page,
}

enum Page {
    Title(Menu<Choice>),
    Replay,
    Results {
        /// Whether Esc leads to the title screen, and not to the replay.
        is_from_title: bool,
        /// How many of the best heroes are scrolled out of view.
        skipped: usize,
    },
}

impl Page {
    fn results(is_from_title: bool) -> Self {
        Self::Results {
            is_from_title,
            skipped: 0,
        }
    }
}

impl Screen for WatchScreen<'_> {
    const MIN_SIZE: Size = Size::new(76, 16);

    const HELP: Help = Help {
        title: "League of OOP",
        goal: "This is a replay, so there is nothing to win. Heroes walk the routes of the input \
            file and fight when they meet. In stage 2, the wounded choose a strategy, and angels \
            help or harm whoever is on their cell.",
        keys: &[
            ("Space", "play, or pause"),
            ("← →", "go one round back or forward"),
            ("Home, End", "jump to the start or the end"),
            ("↑ ↓", "choose the hero that the map follows"),
            ("PgUp, PgDn", "scroll the log"),
            ("Enter", "see the results, after the last round"),
        ],
    };

    fn draw(&mut self, frame: &mut Frame<'_>) {
        match &mut self.page {
            Page::Title(menu) => draw_title(frame, menu, self.viewer.game().scenario()),
            Page::Replay => self.viewer.draw(frame),
            Page::Results { skipped, .. } => results::draw(frame, self.viewer.game(), skipped),
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let Input::Key(key) = input else {
            return Flow::Continue;
        };
        let is_over = self.viewer.game().is_over();
        match (&mut self.page, key) {
            (Page::Title(menu), _) => match menu.press(key) {
                Some(Choice::Watch) => {
                    if is_over {
                        self.viewer.pause_at(0);
                    }
                    self.page = Page::Replay;
                }
                Some(Choice::Results) => {
                    self.viewer.pause_at(usize::MAX);
                    self.page = Page::results(true);
                }
                Some(Choice::Quit) => return Flow::Quit,
                None => {}
            },
            (Page::Replay, KeyCode::Esc) => self.page = title_page(),
            (Page::Replay, KeyCode::Enter | KeyCode::Right) if is_over => {
                self.page = Page::results(false)
            }
            (Page::Replay, _) => self.viewer.press(key),
            (
                Page::Results {
                    is_from_title: true,
                    ..
                },
                KeyCode::Esc,
            ) => self.page = title_page(),
            (Page::Results { .. }, KeyCode::Esc | KeyCode::Left) => self.page = Page::Replay,
            (Page::Results { skipped, .. }, KeyCode::Up) => *skipped = skipped.saturating_sub(1),
            (Page::Results { skipped, .. }, KeyCode::Down) => *skipped += 1,
            (Page::Results { .. }, KeyCode::Char('r')) => {
                self.viewer.pause_at(0);
                self.page = Page::Replay;
            }
            (Page::Results { .. }, _) => {}
        }
        Flow::Continue
    }

    fn tick_interval(&self) -> Option<Duration> {
        let is_playing = matches!(self.page, Page::Replay) && self.viewer.is_playing();
        is_playing.then_some(TIME_PER_ROUND)
    }

    fn tick(&mut self) {
        self.viewer.play_round();
    }
}

impl<'a> WatchScreen<'a> {
    /// Opens on the title screen. Fails if the game cannot be played to its end.
    pub fn new(scenario: &'a Scenario) -> Result<Self, OverBudget> {
        Ok(Self {
            viewer: Viewer::new(Replay::new(scenario)?),
            page: title_page(),
        })
    }
}

/// An entry of the title screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Choice {
    Watch,
    Results,
    Quit,
}

impl Entry for Choice {
    fn label(self) -> String {
        format!("{self:?}")
    }

    fn description(self) -> String {
        let description = match self {
            Self::Watch => "Go through the game round by round, forwards or backwards.",
            Self::Results => "Jump to the end, and see who survived.",
            Self::Quit => "Leave the replay.",
        };
        description.to_owned()
    }
}

fn title_page() -> Page {
    Page::Title(Menu::new(
        [Choice::Watch, Choice::Results, Choice::Quit],
        Choice::Watch,
    ))
}

fn draw_title(frame: &mut Frame<'_>, menu: &Menu<Choice>, scenario: &Scenario) {
    let poster = Poster {
        heading: "LEAGUE OF OOP",
        colour: GOLD,
        ground: MOSS,
        cast: Race::ALL.map(art::hero).into(),
    };
    let heroes = count(scenario.heroes().len(), "hero", "heroes");
    let rounds = count(scenario.rounds(), "round", "rounds");
    let stage = match scenario.stage() {
        Stage::One => "stage 1, which has only fights",
        Stage::Two => "stage 2, with strategies and angels",
    };
    let about = [
        "A replay: heroes walk scripted routes, and fight when they meet.",
        &format!("{heroes} and {rounds} of {stage}."),
    ];
    menu.draw(frame, poster, &about, &[]);
}
