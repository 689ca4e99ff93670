//! Everything in one game, and all that can be done to it. The phases decide when each action is
//! allowed.

mod fight;
mod preparation;

use std::sync::mpsc::{self, Receiver, Sender};

use super::event::{Event, Place};
use super::limits::Sizes;
use super::model::{Character, Enemy, Inventory, Notice, PlayerCharacter, Weapon};
use super::turn_queue::TurnQueue;

#[derive(Debug)]
pub struct World {
    sizes: Sizes,
    party: Vec<Box<dyn PlayerCharacter>>,
    inventory: Inventory,
    enemies: Vec<Enemy>,
    queue: TurnQueue,
    /// The two ends of the channel on which the observers report.
    mailbox: Sender<Notice>,
    notices: Receiver<Notice>,
    /// What has happened since the controller last asked.
    events: Vec<Event>,
}

impl World {
    pub fn new(sizes: Sizes) -> Self {
        let (mailbox, notices) = mpsc::channel();
        Self {
            sizes,
            party: Vec::new(),
            inventory: Inventory::for_party_of(sizes.party()),
            enemies: Vec::new(),
            queue: TurnQueue::default(),
            mailbox,
            notices,
            events: Vec::new(),
        }
    }

    pub fn sizes(&self) -> Sizes {
        self.sizes
    }

    pub fn party(&self) -> &[Box<dyn PlayerCharacter>] {
        &self.party
    }

    pub fn inventory(&self) -> &Inventory {
        &self.inventory
    }

    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    pub fn queue(&self) -> &TurnQueue {
        &self.queue
    }

    pub fn character(&self, place: Place) -> &dyn Character {
        match place {
            Place::Party(index) => self.party[index].as_ref(),
            Place::Enemy(index) => &self.enemies[index],
        }
    }

    /// The living members of the party, with their indices.
    pub fn living_party(&self) -> impl Iterator<Item = (usize, &dyn PlayerCharacter)> {
        let members = self.party.iter().map(Box::as_ref).enumerate();
        members.filter(|(_, member)| member.is_alive())
    }

    /// The living enemies, with their indices.
    pub fn living_enemies(&self) -> impl Iterator<Item = (usize, &Enemy)> {
        self.enemies
            .iter()
            .enumerate()
            .filter(|(_, enemy)| enemy.is_alive())
    }

    /// The living enemy with the fewest HP. A tie goes to the first.
    pub fn weakest_enemy(&self) -> Option<usize> {
        let weakest = self.living_enemies().min_by_key(|(_, enemy)| enemy.hp());
        weakest.map(|(index, _)| index)
    }

    /// Every weapon, in a hand or in the inventory.
    pub fn weapons(&self) -> impl Iterator<Item = &dyn Weapon> {
        let held = self.party.iter().filter_map(|member| member.weapon());
        held.chain(self.inventory.weapons().iter().map(Box::as_ref))
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}
