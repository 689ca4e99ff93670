//! A battle together with what the player needs: a log in words, undo and hints.

use super::battle::{Battle, Command};
use super::event::{Event, Place, Refusal, Side};
use super::hint::best_move;
use super::team::Team;
use crate::penguin::Advantage;

#[derive(Debug)]
pub struct Game {
    battle: Battle,
    log: Vec<Event>,
    history: Vec<Checkpoint>,
}

/// The game as it was before a command.
#[derive(Debug)]
struct Checkpoint {
    battle: Battle,
    log_length: usize,
}

impl Game {
    /// The exam's party against `enemies`.
    pub fn against(enemies: Team) -> Self {
        let (battle, log) = Battle::start(Team::party(), enemies);
        Self {
            battle,
            log,
            history: Vec::new(),
        }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn log(&self) -> &[Event] {
        &self.log
    }

    /// Plays `command`, and adds what happened to the log.
    pub fn play(&mut self, command: Command) -> Result<(), Refusal> {
        let before = Checkpoint {
            battle: self.battle.clone(),
            log_length: self.log.len(),
        };
        self.log.extend(self.battle.play(command)?);
        self.history.push(before);
        Ok(())
    }

    /// Takes back the last command. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(checkpoint) = self.history.pop() else {
            return false;
        };
        self.battle = checkpoint.battle;
        self.log.truncate(checkpoint.log_length);
        true
    }

    /// The best move, in words.
    pub fn hint(&self) -> String {
        match best_move(&self.battle) {
            Some(Command::Attack) => "Hint: attack.".to_owned(),
            Some(Command::Switch(index)) => {
                let name = self.battle.team(Side::Party).members()[index].name();
                format!("Hint: send in {name}, number {}.", index + 1)
            }
            None => Refusal::GameOver.to_string(),
        }
    }

    /// One line of the log, in words.
    pub fn describe(&self, event: Event) -> String {
        let name = |place: Place| self.battle.penguin(place).name();
        let speech = |place: Place| self.battle.penguin(place).speech();
        match event {
            Event::Entered(place) => format!("{} enters. {}", name(place), speech(place)),
            Event::Spoke(place) => speech(place),
            Event::Struck {
                attacker,
                target,
                blow,
                advantage,
            } => {
                let remark = match advantage {
                    Advantage::Strong => ", with the advantage!",
                    Advantage::Neutral => ".",
                    Advantage::Weak => ", at a disadvantage.",
                };
                format!(
                    "{} hits {} for {blow}{remark}",
                    name(attacker),
                    name(target)
                )
            }
            Event::Fell(place) => format!("{} is defeated.", name(place)),
            Event::Won => "You win! The floe is yours.".to_owned(),
            Event::Lost => "You lose. The floe is theirs.".to_owned(),
        }
    }
}
