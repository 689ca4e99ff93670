//! The two sides of a battle.

use crate::penguin::PenguinType::{Fire, Snow, Water};
use crate::penguin::{ElementalPenguin, FighterPenguin, NpcPenguin, Penguin};

/// Penguins of any kind, one of which is on the field.
///
/// `derive(Clone)` works on the boxes thanks to dyn-clone. Undo and hints both rely on it.
#[derive(Debug, Clone)]
pub struct Team {
    members: Vec<Box<dyn Penguin>>,
    active: usize,
}

impl Team {
    /// A team whose first member is on the field. A team must have at least one member.
    pub fn new(members: Vec<Box<dyn Penguin>>) -> Self {
        assert!(!members.is_empty(), "a team needs a penguin");
        Self { members, active: 0 }
    }

    /// The player's party in the exam.
    pub fn party() -> Self {
        Self::new(vec![
            Box::new(FighterPenguin::new("Pebble", 60, 8, "Flippers up!")),
            Box::new(ElementalPenguin::new(
                "Ember",
                80,
                5,
                Fire,
                "Feel the heat!",
            )),
            Box::new(ElementalPenguin::new("Flurry", 60, 7, Snow, "Let it snow!")),
            Box::new(ElementalPenguin::new("Ripple", 40, 9, Water, "Splash!")),
        ])
    }

    /// The enemies in the exam.
    pub fn enemies() -> Self {
        Self::new(vec![
            Box::new(NpcPenguin::new("Dozer", 50, "Is it lunch yet?")),
            Box::new(FighterPenguin::new("Bruiser", 60, 5, "This is my floe.")),
            Box::new(ElementalPenguin::new("Cinder", 40, 10, Fire, "Melt!")),
            Box::new(ElementalPenguin::new("Sleet", 70, 8, Snow, "Chill.")),
            Box::new(ElementalPenguin::new("Riptide", 100, 12, Water, "Sink!")),
        ])
    }

    pub fn members(&self) -> &[Box<dyn Penguin>] {
        &self.members
    }

    /// The place of the penguin on the field, counting from 0.
    pub fn active_index(&self) -> usize {
        self.active
    }

    pub fn active(&self) -> &dyn Penguin {
        self.members[self.active].as_ref()
    }

    pub fn active_mut(&mut self) -> &mut dyn Penguin {
        self.members[self.active].as_mut()
    }

    /// The places of the living penguins that are not on the field.
    pub fn reserves(&self) -> impl Iterator<Item = usize> {
        (0..self.members.len())
            .filter(|&index| index != self.active && is_standing(self.members[index].as_ref()))
    }

    /// Puts one of the [`reserves`](Self::reserves) on the field.
    pub fn send_in(&mut self, index: usize) {
        self.active = index;
    }

    pub fn total_hp(&self) -> i32 {
        self.members.iter().map(|penguin| penguin.hp()).sum()
    }
}

pub fn is_standing(penguin: &dyn Penguin) -> bool {
    penguin.hp() > 0
}
