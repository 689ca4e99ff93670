//! Java's `GearManager`.

use std::sync::Arc;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Armour, ArmourDesign, HeroClass, Slot, Weapon, WeaponDesign, WeaponKind};

/// Every design that can be handed out. A clone shares the designs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Catalogue {
    pub weapons: Vec<Arc<WeaponDesign>>,
    pub armour: Vec<Arc<ArmourDesign>>,
}

/// The weapons that a character chooses from.
#[derive(Debug, Clone, Copy)]
pub enum Pool {
    /// The weapons that this class of hero may hold.
    Class(HeroClass),
    /// The weapons of these types, whichever classes may hold them.
    Kinds(&'static [WeaponKind]),
}

impl Catalogue {
    /// The weapons of `pool` that need no more than `hands`.
    pub fn weapons_in(&self, pool: Pool, hands: usize) -> Vec<&Arc<WeaponDesign>> {
        let in_pool = |design: &WeaponDesign| match pool {
            Pool::Class(class) => design.classes.contains(&class),
            Pool::Kinds(kinds) => kinds.contains(&design.kind),
        };
        let suits = |design: &&Arc<WeaponDesign>| design.hands <= hands && in_pool(design);
        self.weapons.iter().filter(suits).collect()
    }

    /// The armour that `class` may wear in `slot`.
    pub fn armour_for(&self, class: HeroClass, slot: Slot) -> Vec<&Arc<ArmourDesign>> {
        let suits =
            |design: &&Arc<ArmourDesign>| design.slot == slot && design.classes.contains(&class);
        self.armour.iter().filter(suits).collect()
    }

    /// One of [`Self::weapons_in`], with a new bonus.
    pub fn random_weapon(&self, pool: Pool, hands: usize, rng: &mut dyn Rng) -> Option<Weapon> {
        Some(Weapon::roll(self.weapons_in(pool, hands).choose(rng)?, rng))
    }

    /// One of [`Self::armour_for`], with a new bonus.
    pub fn random_armour(&self, class: HeroClass, slot: Slot, rng: &mut dyn Rng) -> Option<Armour> {
        Some(Armour::roll(self.armour_for(class, slot).choose(rng)?, rng))
    }
}
