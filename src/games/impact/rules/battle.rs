//! The rules of a turn.

use super::event::{Event, Place, Refusal, Side};
use super::team::{Team, is_standing};
use crate::penguin::{Advantage, Penguin};

/// Two teams, each with one penguin on the field.
#[derive(Debug, Clone)]
pub struct Battle {
    party: Team,
    enemies: Team,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Attack,
    /// Sends in the party member at this place, counting from 0.
    Switch(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The player attacks or switches, and either uses up the turn.
    Choosing,
    /// The player's penguin has fallen, and its replacement enters at no cost.
    Replacing,
    Won,
    Lost,
}

impl Battle {
    /// Starts a battle. The events are the first two penguins entering.
    pub fn start(party: Team, enemies: Team) -> (Self, Vec<Event>) {
        let battle = Self { party, enemies };
        let entries = [Side::Party, Side::Enemies].map(|side| Event::Entered(battle.place(side)));
        (battle, entries.into())
    }

    pub fn team(&self, side: Side) -> &Team {
        match side {
            Side::Party => &self.party,
            Side::Enemies => &self.enemies,
        }
    }

    pub fn penguin(&self, place: Place) -> &dyn Penguin {
        self.team(place.side).members()[place.index].as_ref()
    }

    pub fn phase(&self) -> Phase {
        if !is_standing(self.enemies.active()) {
            Phase::Won
        } else if is_standing(self.party.active()) {
            Phase::Choosing
        } else if self.party.reserves().next().is_some() {
            Phase::Replacing
        } else {
            Phase::Lost
        }
    }

    /// Carries out the player's command and the enemy's answer.
    pub fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        let uses_turn = self.phase() == Phase::Choosing;

        let mut events = match command {
            Command::Attack => self.act(Side::Party),
            Command::Switch(index) => {
                self.party.send_in(index);
                vec![Event::Entered(self.place(Side::Party))]
            }
        };
        if uses_turn {
            events.extend(self.enemy_turn());
        }
        match self.phase() {
            Phase::Won => events.push(Event::Won),
            Phase::Lost => events.push(Event::Lost),
            Phase::Choosing | Phase::Replacing => {}
        }
        Ok(events)
    }

    fn check(&self, command: Command) -> Result<(), Refusal> {
        if matches!(self.phase(), Phase::Won | Phase::Lost) {
            return Err(Refusal::GameOver);
        }
        let members = self.party.members();
        let index = match command {
            Command::Attack => self.party.active_index(),
            Command::Switch(index) => index,
        };
        let Some(penguin) = members.get(index) else {
            let party_size = members.len();
            return Err(Refusal::NoSuchPenguin { party_size });
        };
        let name = || penguin.name().to_owned();
        if !is_standing(penguin.as_ref()) {
            Err(Refusal::Defeated { name: name() })
        } else if command == Command::Switch(self.party.active_index()) {
            Err(Refusal::AlreadyOut { name: name() })
        } else {
            Ok(())
        }
    }

    /// A fallen enemy is replaced, and the newcomer strikes at once.
    fn enemy_turn(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if !is_standing(self.enemies.active()) {
            let Some(next) = self.enemies.reserves().next() else {
                return events;
            };
            self.enemies.send_in(next);
            events.push(Event::Entered(self.place(Side::Enemies)));
        }
        events.extend(self.act(Side::Enemies));
        events
    }

    /// The penguin of `side` attacks if it is a fighter, and speaks if it is not.
    fn act(&mut self, side: Side) -> Vec<Event> {
        let (ours, theirs) = (self.place(Side::Party), self.place(Side::Enemies));
        let (attacker, target, actor, victim) = match side {
            Side::Party => (ours, theirs, self.party.active(), self.enemies.active_mut()),
            Side::Enemies => (theirs, ours, self.enemies.active(), self.party.active_mut()),
        };
        let Some(fighter) = actor.as_fighter() else {
            return vec![Event::Spoke(attacker)];
        };

        let mut events = vec![Event::Struck {
            attacker,
            target,
            advantage: advantage(actor, victim),
            blow: fighter.attack(victim),
        }];
        if !is_standing(victim) {
            events.push(Event::Fell(target));
        }
        events
    }

    fn place(&self, side: Side) -> Place {
        let index = self.team(side).active_index();
        Place { side, index }
    }
}

/// The advantage of any penguin against another. It is neutral if either has no element.
pub fn advantage(attacker: &dyn Penguin, target: &dyn Penguin) -> Advantage {
    match attacker.as_elemental() {
        Some(elemental) => elemental.elemental_advantage(target),
        None => Advantage::Neutral,
    }
}
