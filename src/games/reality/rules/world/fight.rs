//! The steps of a fight.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::World;
use crate::games::reality::rules::event::{Event, Place, Warning};
use crate::games::reality::rules::model::{
    AddToQueueHandler, Character, Enemy, EnemyDeathHandler, Handler, Notice, PlayerDeathHandler,
    Weapon,
};

impl World {
    /// Starts everyone's first wait, beginning with the party. Warns if a fighter cannot be hurt.
    pub fn begin_fight(&mut self, enemies: Vec<Enemy>) {
        self.enemies = enemies;
        let party = (0..self.party.len()).map(Place::Party);
        for place in party.chain((0..self.enemies.len()).map(Place::Enemy)) {
            self.observe(place);
            self.queue.wait(place, self.character(place).wait_seconds());
        }

        let (ours, theirs) = (self.hardest_party_blow(), self.hardest_enemy_blow());
        if self.enemies.iter().any(|enemy| enemy.harm_from(ours) == 0) {
            self.events.push(Event::Warned(Warning::CannotWin));
        }
        if self
            .party
            .iter()
            .any(|member| member.harm_from(theirs) == 0)
        {
            self.events.push(Event::Warned(Warning::CannotLose));
        }
    }

    fn observe(&mut self, place: Place) {
        let mailbox = self.mailbox.clone();
        let (state, on_death): (_, Box<dyn Handler>) = match place {
            Place::Party(member) => (
                self.party[member].state_mut(),
                Box::new(PlayerDeathHandler { member, mailbox }),
            ),
            Place::Enemy(enemy) => (
                self.enemies[enemy].state_mut(),
                Box::new(EnemyDeathHandler { enemy, mailbox }),
            ),
        };
        state.observe_death(on_death);
        let mailbox = self.mailbox.clone();
        state.observe_readiness(Box::new(AddToQueueHandler { place, mailbox }));
    }

    fn read_notices(&mut self) {
        for notice in self.notices.try_iter() {
            match notice {
                Notice::Ready(place) => self.queue.join(place),
                Notice::Died(place) => {
                    self.queue.remove(place);
                    self.events.push(Event::Died(place));
                }
            }
        }
    }

    /// Lets time pass, if it must, until someone is in the queue.
    pub fn wait_for_turn(&mut self) {
        if self.queue.head().is_none() {
            for place in self.queue.run_clock() {
                self.character(place).finish_waiting();
            }
            self.read_notices();
        }
    }

    /// Begins the turn of the first fighter in the queue.
    pub fn begin_turn(&mut self) -> Option<Place> {
        let head = self.queue.head()?;
        self.events.push(Event::TurnBegan(head));
        Some(head)
    }

    /// A member's attack, which ends the turn even if the enemy is already dead.
    pub fn member_attacks(&mut self, member: usize, enemy: usize) {
        let (attacker, target) = (Place::Party(member), Place::Enemy(enemy));
        self.events.push(if self.enemies[enemy].is_alive() {
            let damage = self.party[member].attack(&mut self.enemies[enemy]);
            Event::Attacked {
                attacker,
                target,
                damage,
            }
        } else {
            Event::Wasted { attacker, target }
        });
        self.end_turn(attacker);
    }

    /// An enemy's whole turn: it attacks a random living member.
    pub fn enemy_attacks(&mut self, enemy: usize, rng: &mut dyn Rng) {
        let attacker = Place::Enemy(enemy);
        let living: Vec<usize> = self.living_party().map(|(index, _)| index).collect();
        if let Some(&member) = living.choose(rng) {
            let damage = self.enemies[enemy].attack(self.party[member].as_mut());
            let target = Place::Party(member);
            self.events.push(Event::Attacked {
                attacker,
                target,
                damage,
            });
        }
        self.end_turn(attacker);
    }

    fn end_turn(&mut self, actor: Place) {
        self.read_notices();
        self.queue.remove(actor);
        self.queue.wait(actor, self.character(actor).wait_seconds());
        self.events.push(Event::TurnEnded(actor));
    }

    /// Whether nobody can hurt anybody, whatever weapons change hands.
    pub fn is_stalemate(&self) -> bool {
        let theirs = self.hardest_enemy_blow();
        self.living_party()
            .all(|(_, member)| member.harm_from(theirs) == 0)
            && {
                let ours = self.hardest_party_blow();
                self.living_enemies()
                    .all(|(_, enemy)| enemy.harm_from(ours) == 0)
            }
    }

    fn hardest_enemy_blow(&self) -> i32 {
        let attacks = self.living_enemies().map(|(_, enemy)| enemy.attack_value());
        attacks.max().unwrap_or(0)
    }

    /// The damage of the best weapon that a living member holds or could take up.
    ///
    /// Passing weapons between members cannot give more damage, because every held weapon is
    /// counted.
    fn hardest_party_blow(&self) -> i32 {
        let held = self
            .living_party()
            .filter_map(|(_, member)| member.weapon());
        let spare = self.inventory.weapons().iter().map(Box::as_ref);
        let usable = spare.filter(|&weapon| {
            self.living_party()
                .any(|(_, member)| member.can_hold(weapon))
        });
        held.chain(usable).map(Weapon::damage).max().unwrap_or(0)
    }
}
