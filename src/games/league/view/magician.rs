//! The course's output: the Great Magician's log, and the results.

use std::fmt::{self, Display};
use std::io::{self, Write};

use crate::games::league::rules::angel::Intent;
use crate::games::league::rules::budget::OverBudget;
use crate::games::league::rules::event::{Event, HeroId, Observer};
use crate::games::league::rules::game::Game;
use crate::games::league::rules::hero::Hero;
use crate::games::league::rules::map::Cell;
use crate::games::league::rules::scenario::{Scenario, Stage};

/// Plays `scenario`, and writes its output as it goes.
pub fn report(scenario: &Scenario, mut output: impl Write) -> Result<(), ReportError> {
    let mut game = Game::new(scenario);
    match scenario.stage() {
        Stage::One => {
            while !game.is_over() {
                game.play_round(&mut Nobody)?;
            }
            write_results(game.heroes(), &mut output)?;
            writeln!(output)?;
        }
        Stage::Two => {
            while !game.is_over() {
                let mut magician = GreatMagician::new(&mut output);
                game.play_round(&mut magician)?;
                magician.finish_round()?;
            }
            writeln!(output, "~~ Results ~~")?;
            write_results(game.heroes(), &mut output)?;
        }
    }
    Ok(output.flush()?)
}

#[derive(Debug, thiserror::Error)]
pub enum ReportError {
    #[error(transparent)]
    OverBudget(#[from] OverBudget),
    #[error("cannot write the output")]
    Output(#[from] io::Error),
}

fn write_results(heroes: &[Box<dyn Hero>], output: &mut impl Write) -> io::Result<()> {
    for hero in heroes {
        let letter = hero.race().letter();
        if hero.is_alive() {
            let (level, xp, hp, cell) = (hero.level(), hero.xp(), hero.hp(), hero.cell());
            writeln!(output, "{letter} {level} {xp} {hp} {cell}")?;
        } else {
            writeln!(output, "{letter} dead")?;
        }
    }
    Ok(())
}

/// The observer who writes the log of stage 2: Java's `GreatMagician`.
pub struct GreatMagician<W> {
    output: W,
    /// The rules do not handle files, so an error in writing is kept here until the round ends.
    status: io::Result<()>,
}

impl<W: Write> GreatMagician<W> {
    fn new(output: W) -> Self {
        Self {
            output,
            status: Ok(()),
        }
    }

    fn finish_round(mut self) -> io::Result<()> {
        self.status?;
        writeln!(self.output)
    }
}

impl<W: Write> Observer for GreatMagician<W> {
    fn notify(&mut self, event: Event) {
        if is_logged(event) && self.status.is_ok() {
            self.status = writeln!(self.output, "{event}");
        }
    }
}

/// The observer of stage 1, which has no log.
struct Nobody;

impl Observer for Nobody {
    fn notify(&mut self, _event: Event) {}
}

/// Whether the course's log has a line for `event`. Only a replay shows the others.
pub fn is_logged(event: Event) -> bool {
    !matches!(
        event,
        Event::Chose { .. } | Event::Fought { .. } | Event::Succumbed(_)
    )
}

impl Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RoundBegan(round) => write!(f, "~~ Round {round} ~~"),
            Self::Succumbed(hero) => write!(f, "{hero} died of a lingering effect"),
            Self::Chose {
                hero,
                strategy,
                hp_change,
            } => {
                let (name, bonus) = (strategy.name(), strategy.bonus());
                write!(
                    f,
                    "{hero} chose {name}: {hp_change:+} HP, {bonus:+} to its damage factors"
                )
            }
            Self::Fought {
                heroes: [a, b],
                damage: [by_a, by_b],
            } => {
                write!(f, "{a} dealt {by_a} to {b}, and took {by_b}")
            }
            Self::Killed { victim, killer } => write!(f, "Player {victim} was killed by {killer}"),
            Self::ReachedLevel(hero, level) => write!(f, "{hero} reached level {level}"),
            Self::AngelAppeared(angel, cell) => {
                write!(f, "Angel {} was spawned at {cell}", angel.name())
            }
            Self::Touched(angel, hero) => match angel.intent() {
                Intent::Help => write!(f, "{} helped {hero}", angel.name()),
                Intent::Harm => write!(f, "{} hit {hero}", angel.name()),
            },
            Self::KilledByAngel(hero) => write!(f, "Player {hero} was killed by an angel"),
            Self::Revived(hero) => write!(f, "Player {hero} was brought to life by an angel"),
        }
    }
}

impl Display for HeroId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.race.name(), self.index)
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row, self.column)
    }
}
