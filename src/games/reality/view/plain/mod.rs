//! The game line by line, with typed commands.

mod pages;
mod typed;

use std::io::{self, BufRead, Write};

use typed::Mistake;

use super::{Page, words};
use crate::games::Dice;
use crate::games::reality::rules::controller::{GameController, Request};
use crate::games::reality::rules::limits::{MOST_ENEMIES, Sizes};
use crate::games::reality::rules::phase::{Awaits, Preparation};
use crate::games::reality::rules::quick;
use crate::games::reality::simulation::Odds;
use crate::games::terminal::text::read_line;

/// Plays until the player quits or the input runs out.
pub fn play(dice: Dice, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut console = Console::new(dice);
    console.show_page();
    loop {
        for line in console.lines.drain(..) {
            writeln!(output, "{line}")?;
        }
        output.flush()?;

        let Some(line) = read_line(&mut input)? else {
            return Ok(());
        };
        let mut words = line.split_whitespace();
        let command = words.next().unwrap_or("help").to_lowercase();
        if matches!(command.as_str(), "quit" | "q") {
            return Ok(());
        }
        if let Err(mistake) = console.obey(&command, &words.collect::<Vec<_>>().join(" ")) {
            console.say(mistake);
        }
    }
}

struct Console {
    dice: Dice,
    game: GameController,
    page: Page,
    party_size: Option<usize>,
    enemy_count: Option<usize>,
    /// What is yet to be printed.
    lines: Vec<String>,
}

impl Console {
    fn new(dice: Dice) -> Self {
        Self {
            dice,
            game: GameController::new(Sizes::SUGGESTED),
            page: Page::Setup,
            party_size: None,
            enemy_count: None,
            lines: Vec::new(),
        }
    }

    fn obey(&mut self, command: &str, rest: &str) -> Result<(), Mistake> {
        let world = self.game.world();
        match (self.page, command, self.game.awaits()) {
            (_, "help", _) => self.show_page(),
            (page, "back", _) if let Some(parent) = page.parent() => self.open(parent)?,
            (Page::Setup, "party", _) => {
                let size = Sizes::clamped(typed::size(rest)?, 1).party();
                self.party_size = Some(size);
                self.say(format!("Party size: {size}."));
            }
            (Page::Setup, "enemies", _) => {
                let count = Sizes::clamped(1, typed::size(rest)?).enemies();
                self.enemy_count = Some(count);
                self.say(format!("Enemies: {count}."));
            }
            (Page::Setup, "confirm", _) => {
                let (party, enemies) = self
                    .party_size
                    .zip(self.enemy_count)
                    .ok_or(Mistake::SizesMissing)?;
                let sizes = Sizes::clamped(party, enemies);
                self.say("With a typical party, this fight is:");
                self.say(words::difficulty(Odds::of_suggested_party(sizes)));
                self.game = GameController::new(sizes);
                self.open(Page::Menu)?;
            }
            (Page::Setup, "quick", _) => {
                self.game = quick::game(MOST_ENEMIES, &mut self.dice);
                self.fight_on();
            }
            (Page::Menu, "characters", _) => self.open(Page::Characters)?,
            (Page::Menu, "weapons", _) => self.open(Page::Weapons)?,
            (Page::Menu, "equip", _) => self.open(Page::Equip)?,
            (Page::Characters, "add", _) => {
                self.request(typed::new_character(rest)?)?;
                let world = self.game.world();
                self.say(format!(
                    "{} {}.",
                    words::joined(world),
                    words::party_count(world)
                ));
            }
            (Page::Weapons, "add", _) => {
                self.request(typed::new_weapon(rest)?)?;
                let world = self.game.world();
                self.say(format!(
                    "{} {}.",
                    words::forged(world),
                    words::inventory_count(world)
                ));
            }
            (Page::Equip, "give", _) => {
                let (member, weapon) = typed::gift(rest, world)?;
                self.equip(member, weapon)?;
            }
            (Page::Equip, "drop", _) => {
                let weapon = typed::weapon(rest, world)?;
                self.request(Request::Prepare(Preparation::Drop { weapon }))?;
                self.show_page();
            }
            (Page::Menu | Page::Equip, "start", _) => {
                self.request(Request::Start)?;
                self.fight_on();
            }
            (_, "inventory", Awaits::Member(_)) => self.open(Page::ChangeWeapon)?,
            (_, "use", Awaits::Member(member)) => {
                self.equip(member, typed::weapon(rest, world)?)?
            }
            (_, "attack", Awaits::Member(_)) => {
                self.request(Request::Attack {
                    enemy: typed::enemy(rest, world)?,
                })?;
                self.fight_on();
            }
            (Page::Result, "again", _) => {
                *self = Self::new(self.dice.clone());
                self.show_page();
            }
            (page, ..) => return Err(Mistake::Usage(page)),
        }
        Ok(())
    }

    fn request(&mut self, request: Request<'_>) -> Result<(), Mistake> {
        for event in self.game.request(request, &mut self.dice)? {
            self.lines.extend(words::describe(event, self.game.world()));
        }
        Ok(())
    }

    fn equip(&mut self, member: usize, weapon: usize) -> Result<(), Mistake> {
        self.request(Request::Equip { member, weapon })?;
        self.say(words::holds(self.game.world().party()[member].as_ref()));
        self.show_page();
        Ok(())
    }

    /// Plays and describes the turns until the player is next needed.
    fn fight_on(&mut self) {
        for event in self.game.run_computer(&mut self.dice) {
            self.lines.extend(words::describe(event, self.game.world()));
        }
        self.page = match self.game.awaits() {
            Awaits::Nothing(_) => Page::Result,
            _ => Page::Combat,
        };
        self.show_page();
    }

    fn open(&mut self, page: Page) -> Result<(), Mistake> {
        page.check_open(self.game.world())?;
        self.page = page;
        self.show_page();
        Ok(())
    }

    fn show_page(&mut self) {
        self.say("");
        self.lines.extend(pages::text(self.page, &self.game));
        self.say(format!(
            "Commands: {}, help, quit",
            pages::commands(self.page)
        ));
    }

    fn say(&mut self, line: impl ToString) {
        self.lines.push(line.to_string());
    }
}
