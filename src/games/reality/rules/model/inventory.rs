//! Java's `Inventory`.

use super::{PlayerCharacter, Weapon};
use crate::games::reality::rules::event::Refusal;

const WEAPONS_PER_MEMBER: usize = 2;

/// The weapons that nobody holds.
#[derive(Debug)]
pub struct Inventory {
    weapons: Vec<Box<dyn Weapon>>,
    capacity: usize,
}

impl Inventory {
    pub fn for_party_of(size: usize) -> Self {
        Self {
            weapons: Vec::new(),
            capacity: WEAPONS_PER_MEMBER * size,
        }
    }

    pub fn weapons(&self) -> &[Box<dyn Weapon>] {
        &self.weapons
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    pub fn check_room(&self) -> Result<(), Refusal> {
        if self.weapons.len() < self.capacity {
            Ok(())
        } else {
            Err(Refusal::InventoryFull)
        }
    }

    pub fn add(&mut self, weapon: Box<dyn Weapon>) -> Result<(), Refusal> {
        self.check_room()?;
        self.weapons.push(weapon);
        Ok(())
    }

    pub fn take(&mut self, index: usize) -> Result<Box<dyn Weapon>, Refusal> {
        if index < self.weapons.len() {
            Ok(self.weapons.remove(index))
        } else {
            Err(Refusal::NoSuchWeapon)
        }
    }

    /// Offers a weapon to `holder`. If it is refused, it stays in its place. If it is taken, the
    /// holder's old weapon goes into the inventory.
    pub fn give(&mut self, index: usize, holder: &mut dyn PlayerCharacter) -> Result<(), Refusal> {
        match holder.equip(self.take(index)?) {
            Ok(replaced) => {
                self.weapons.extend(replaced);
                Ok(())
            }
            Err(refused) => {
                let kind = refused.kind_name().to_lowercase();
                self.weapons.insert(index, refused);
                let (name, class) = (holder.name().to_owned(), holder.class_name());
                Err(if holder.is_alive() {
                    Refusal::CannotHold { name, class, kind }
                } else {
                    Refusal::Dead(name)
                })
            }
        }
    }
}
