//! Java's `abstract class BaseEnemy` and its four subclasses.

use rand::Rng;

use super::WeaponKind::{self, Axe, Bow, Crossbow, Shield, Staff, Sword, Wand};
use super::{
    ARCHERY, Abilities, Catalogue, Character, CharacterState, Element, ElementalBlast,
    ElementalBolt, FocusedHeal, HeavyAttack, MELEE, Pool, SORCERY, Side, TraitName, WeaponAttack,
    Whirlwind,
};
use crate::games::dungeon::rules::config::BOSS_VITALITY;

/// An enemy of the party: Java's `BaseEnemy`.
pub trait Enemy: Character {
    /// The types of weapon that it picks from.
    fn weapon_kinds(&self) -> &'static [WeaponKind];

    /// Java's `equipEnemy`: fills both hands. Enemies wear no armour.
    fn equip(&mut self, catalogue: &Catalogue, rng: &mut dyn Rng) {
        let pool = Pool::Kinds(self.weapon_kinds());
        self.state_mut().draw_weapons(catalogue, pool, rng);
    }
}

/// Makes a skeleton of each kind from its serial number, with no weapon yet.
pub const SKELETONS: [fn(usize) -> Box<dyn Enemy>; 3] = [
    |serial| Box::new(SkeletonWarrior::new(serial)),
    |serial| Box::new(SkeletonArcher::new(serial)),
    |serial| Box::new(SkeletonMage::new(serial)),
];

/// Fights as the Warrior does.
#[derive(Debug)]
pub struct SkeletonWarrior(CharacterState);

impl SkeletonWarrior {
    pub fn new(serial: usize) -> Self {
        let name = format!("Skeleton Warrior {serial}");
        Self(CharacterState::new(&name, Side::Enemies, [40, 30, 20, 10]))
    }
}

impl Character for SkeletonWarrior {
    fn state(&self) -> &CharacterState {
        &self.0
    }

    fn state_mut(&mut self) -> &mut CharacterState {
        &mut self.0
    }

    fn abilities(&self) -> Abilities {
        MELEE
    }
}

impl Enemy for SkeletonWarrior {
    fn weapon_kinds(&self) -> &'static [WeaponKind] {
        &[Axe, Sword, Shield]
    }
}

/// Fights as the Ranger does.
#[derive(Debug)]
pub struct SkeletonArcher(CharacterState);

impl SkeletonArcher {
    pub fn new(serial: usize) -> Self {
        let name = format!("Skeleton Archer {serial}");
        Self(CharacterState::new(&name, Side::Enemies, [30, 40, 20, 10]))
    }
}

impl Character for SkeletonArcher {
    fn state(&self) -> &CharacterState {
        &self.0
    }

    fn state_mut(&mut self) -> &mut CharacterState {
        &mut self.0
    }

    fn abilities(&self) -> Abilities {
        ARCHERY
    }
}

impl Enemy for SkeletonArcher {
    fn weapon_kinds(&self) -> &'static [WeaponKind] {
        &[Bow, Crossbow]
    }
}

/// Fights as the Wizard does.
#[derive(Debug)]
pub struct SkeletonMage(CharacterState);

impl SkeletonMage {
    pub fn new(serial: usize) -> Self {
        let name = format!("Skeleton Mage {serial}");
        Self(CharacterState::new(&name, Side::Enemies, [20, 30, 40, 10]))
    }
}

impl Character for SkeletonMage {
    fn state(&self) -> &CharacterState {
        &self.0
    }

    fn state_mut(&mut self) -> &mut CharacterState {
        &mut self.0
    }

    fn abilities(&self) -> Abilities {
        SORCERY
    }
}

impl Enemy for SkeletonMage {
    fn weapon_kinds(&self) -> &'static [WeaponKind] {
        &[Staff, Wand]
    }
}

/// The boss.
#[derive(Debug)]
pub struct LichLord(CharacterState);

impl LichLord {
    /// The boss sets its own health, so that no base class has to check which subclass it is
    /// building.
    pub fn new(name: &str) -> Self {
        let mut state = CharacterState::new(name, Side::Enemies, [100, 100, 80, 80]);
        state.stats.raise_trait(TraitName::Vitality, BOSS_VITALITY);
        Self(state)
    }
}

impl Character for LichLord {
    fn state(&self) -> &CharacterState {
        &self.0
    }

    fn state_mut(&mut self) -> &mut CharacterState {
        &mut self.0
    }

    fn abilities(&self) -> Abilities {
        &[
            &WeaponAttack,
            &HeavyAttack,
            &Whirlwind,
            &FocusedHeal,
            &ElementalBolt(Element::Fire),
            &ElementalBlast(Element::Fire),
        ]
    }
}

impl Enemy for LichLord {
    fn weapon_kinds(&self) -> &'static [WeaponKind] {
        &[Axe, Sword, Shield]
    }
}
