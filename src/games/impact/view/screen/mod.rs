//! The game full-screen: a title screen, and the fight that it leads to.

mod art;
mod fight;
mod playback;
mod stage;
mod teams;
mod words;

use std::time::Duration;

use rand::SeedableRng;
use ratatui::Frame;
use ratatui::layout::Size;

use crate::games::Dice;
use crate::games::impact::rules::random;
use crate::games::impact::rules::team::Team;
use crate::games::terminal::menu::{Entry, Menu};
use crate::games::terminal::palette::{ICE, WHITE};
use crate::games::terminal::poster::Poster;
use crate::games::terminal::{Flow, Help, Input, KeyCode, Screen};
use fight::Fight;

/// How long one frame of an animation lasts.
const FRAME_TIME: Duration = Duration::from_millis(60);

const ABOUT: &str = "Four penguins defend their floe against five, one against one.";

pub struct ImpactScreen {
    /// The title screen, while it is showing.
    menu: Option<Menu<Choice>>,
    fight: Fight,
    /// The seed of the next random fight.
    seed: u64,
}

impl Screen for ImpactScreen {
    const MIN_SIZE: Size = Size::new(72, 17);

    const HELP: Help = Help {
        title: "Penguin Impact",
        goal: "Defeat all five enemies before your four penguins fall. Fire beats Snow, Snow \
            beats Water, and Water beats Fire. An attack is doubled against the element that it \
            beats, and halved against the one that beats it.",
        keys: &[
            ("a, Enter", "attack"),
            (
                "1 to 4",
                "switch, which costs a turn unless your penguin fell",
            ),
            ("h", "show a hint"),
            ("u", "undo a move"),
            ("r", "play this fight again, once it is over"),
            ("n", "start a new random fight"),
        ],
    };

    fn draw(&mut self, frame: &mut Frame<'_>) {
        match &self.menu {
            Some(menu) => menu.draw(frame, poster(), &[ABOUT], &[]),
            None => self.fight.draw(frame),
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let Input::Key(key) = input else {
            return Flow::Continue;
        };
        match (&mut self.menu, key) {
            (Some(menu), _) => {
                if let Some(choice) = menu.press(key) {
                    return self.choose(choice);
                }
            }
            (None, KeyCode::Char('n' | 'N')) => return self.choose(Choice::Random(self.seed)),
            (None, KeyCode::Esc) => {
                let choices = [Choice::Continue].into_iter().chain(choices(self.seed));
                self.menu = Some(Menu::new(choices, Choice::Continue));
            }
            (None, _) => self.fight.press(key),
        }
        Flow::Continue
    }

    fn tick_interval(&self) -> Option<Duration> {
        (self.menu.is_none() && self.fight.is_moving()).then_some(FRAME_TIME)
    }

    fn tick(&mut self) {
        self.fight.tick();
    }
}

impl ImpactScreen {
    /// Opens on the title screen. Random fights count up from `seed`.
    pub fn new(selected: Choice, seed: u64) -> Self {
        Self {
            menu: Some(Menu::new(choices(seed), selected)),
            fight: exam_fight(),
            seed,
        }
    }

    fn choose(&mut self, choice: Choice) -> Flow {
        match choice {
            Choice::Continue => {}
            Choice::Exam => self.fight = exam_fight(),
            Choice::Random(seed) => {
                let enemies = random::enemies(&mut Dice::seed_from_u64(seed));
                self.fight = Fight::new(format!("Random fight, seed {seed}"), enemies);
                self.seed = seed.wrapping_add(1);
            }
            Choice::Quit => return Flow::Quit,
        }
        self.menu = None;
        Flow::Continue
    }
}

/// An entry of the title screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Continue,
    Exam,
    /// The team that this seed gives.
    Random(u64),
    Quit,
}

impl Entry for Choice {
    fn label(self) -> String {
        let label = match self {
            Self::Continue => "Continue",
            Self::Exam => "The exam's fight",
            Self::Random(_) => "A random fight",
            Self::Quit => "Quit",
        };
        label.to_owned()
    }

    fn description(self) -> String {
        match self {
            Self::Continue => "Go back to the fight that you left.".to_owned(),
            Self::Exam => "The five enemies of the exam. They can be beaten.".to_owned(),
            Self::Random(seed) => format!("Five strangers, as with --seed {seed}."),
            Self::Quit => "Leave the game.".to_owned(),
        }
    }
}

fn choices(seed: u64) -> [Choice; 3] {
    [Choice::Exam, Choice::Random(seed), Choice::Quit]
}

fn exam_fight() -> Fight {
    Fight::new(Choice::Exam.label(), Team::enemies())
}

fn poster() -> Poster {
    let party = Team::party();
    let cast = party.members().iter().map(Box::as_ref).map(art::sprite);
    Poster {
        heading: "PENGUIN IMPACT",
        colour: ICE,
        ground: WHITE,
        cast: cast.collect(),
    }
}
