//! Java's `CharacterEquipment`.

use super::{Armour, Slot, Weapon};

/// What one character holds in two hands and wears in five slots.
#[derive(Debug, Clone, Default)]
pub struct CharacterEquipment {
    weapons: Vec<Weapon>,
    armour: [Option<Armour>; Slot::ALL.len()],
}

/// The error for an item whose slots are already taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NoRoom;

impl CharacterEquipment {
    pub fn weapons(&self) -> &[Weapon] {
        &self.weapons
    }

    /// The pieces of armour, in order from head to feet.
    pub fn armour(&self) -> impl Iterator<Item = &Armour> {
        self.armour.iter().flatten()
    }

    pub fn free_hands(&self) -> usize {
        let used: usize = self.weapons.iter().map(|weapon| weapon.design.hands).sum();
        2 - used
    }

    pub fn free_slots(&self) -> Vec<Slot> {
        let is_free = |&slot: &Slot| self.armour[slot as usize].is_none();
        Slot::ALL.into_iter().filter(is_free).collect()
    }

    pub fn total_damage(&self) -> i32 {
        self.weapons.iter().map(|weapon| weapon.design.damage).sum()
    }

    pub fn total_protection(&self) -> i32 {
        self.armour().map(|piece| piece.design.protection).sum()
    }

    pub(super) fn add_weapon(&mut self, weapon: Weapon) -> Result<(), NoRoom> {
        if weapon.design.hands > self.free_hands() {
            return Err(NoRoom);
        }
        self.weapons.push(weapon);
        Ok(())
    }

    pub(super) fn add_armour(&mut self, piece: Armour) -> Result<(), NoRoom> {
        let slot @ None = &mut self.armour[piece.design.slot as usize] else {
            return Err(NoRoom);
        };
        *slot = Some(piece);
        Ok(())
    }
}
