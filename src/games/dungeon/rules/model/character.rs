//! Java's `abstract class BaseCharacter`.

use std::array;
use std::fmt::Debug;

use rand::{Rng, RngExt};

use super::{
    Abilities, Ability, AbilityInfo, Armour, Catalogue, CharacterEquipment, CharacterStats, Effect,
    HeroClass, Multipliers, NoRoom, Pool, Stat, TraitName, Weapon,
};
use crate::games::dungeon::rules::config::{
    ACTIONS_IN_A_TURN, AP_REFILL, ENEMY_CRITICAL, ENERGY_REFILL, HERO_CRITICAL,
};

/// Anyone who fights: Java's `BaseCharacter`, the invoker of abilities.
pub trait Character: Debug {
    /// The fields of Java's `BaseCharacter`.
    fn state(&self) -> &CharacterState;

    /// The fields of Java's `BaseCharacter`, for changing them.
    fn state_mut(&mut self) -> &mut CharacterState;

    /// What this character can do.
    fn abilities(&self) -> Abilities;

    fn name(&self) -> &str {
        &self.state().name
    }

    fn side(&self) -> Side {
        self.state().side
    }

    fn stats(&self) -> &CharacterStats {
        &self.state().stats
    }

    fn equipment(&self) -> &CharacterEquipment {
        &self.state().equipment
    }

    fn is_alive(&self) -> bool {
        self.stats().hp() > 0
    }

    /// The first half of Java's `doTurn`: draws the abilities to try. One may be drawn several
    /// times.
    fn plan_turn(&self, rng: &mut dyn Rng) -> [&'static dyn Ability; ACTIONS_IN_A_TURN] {
        let known = self.abilities();
        array::from_fn(|_| known[rng.random_range(0..known.len())])
    }

    /// The second half of `doTurn`: pays for one ability and performs it, or returns what is
    /// lacking.
    fn invoke(
        &mut self,
        ability: &dyn Ability,
        multipliers: Multipliers,
    ) -> Result<AbilityInfo, Lack> {
        let tier = ability.tier();
        let stats = &mut self.state_mut().stats;
        match (stats.ap() < tier.ap(), stats.energy() < tier.energy()) {
            (true, true) => return Err(Lack::Both),
            (true, false) => return Err(Lack::Ap),
            (false, true) => return Err(Lack::Energy),
            (false, false) => {}
        }
        stats.shift_ap(-tier.ap());
        stats.shift_trait(TraitName::Energy, -tier.energy());
        Ok(ability.perform(self.state(), multipliers))
    }

    /// Takes `amount` damage, minus what its defence stops. Returns the damage that got through.
    fn take_damage(&mut self, amount: i32, effect: Effect) -> i32 {
        let mut mitigation = self.stats().trait_stat(TraitName::DefenceRate).value();
        if effect == Effect::Physical {
            mitigation += self.equipment().total_protection();
        }
        let taken = (amount - mitigation).max(0);
        self.state_mut()
            .stats
            .shift_trait(TraitName::Vitality, -taken);
        taken
    }

    /// Regains `amount` HP, up to the maximum.
    fn heal(&mut self, amount: i32) {
        self.state_mut()
            .stats
            .shift_trait(TraitName::Vitality, amount);
    }

    /// Gains `boost` permanently.
    fn boost(&mut self, boost: Boost) {
        let stats = &mut self.state_mut().stats;
        stats.raise_trait(TraitName::Vitality, boost.hp);
        stats.raise_trait(TraitName::AttackRate, boost.attack_rate);
    }

    /// Regains a round's AP and energy, up to the maxima.
    fn refill(&mut self) {
        let stats = &mut self.state_mut().stats;
        stats.shift_ap(AP_REFILL);
        stats.shift_trait(TraitName::Energy, ENERGY_REFILL);
    }

    /// Regains all HP, AP and energy, unless the character is dead.
    fn rest(&mut self) {
        if self.is_alive() {
            self.state_mut().stats.reset();
        }
    }
}

/// The fields of Java's `BaseCharacter`. What is `protected` there is `pub(super)` here.
#[derive(Debug, Clone)]
pub struct CharacterState {
    name: String,
    side: Side,
    pub(super) stats: CharacterStats,
    pub(super) equipment: CharacterEquipment,
}

impl CharacterState {
    /// Java's `protected` constructor. `attributes` are Strength, Dexterity, Intelligence, Willpower.
    pub(super) fn new(name: &str, side: Side, attributes: [i32; 4]) -> Self {
        Self {
            name: name.to_owned(),
            side,
            stats: CharacterStats::new(attributes),
            equipment: CharacterEquipment::default(),
        }
    }

    /// Takes up `weapon` and gains its bonus.
    pub fn wield(&mut self, weapon: Weapon) -> Result<(), NoRoom> {
        let (attribute, bonus) = (weapon.attribute, weapon.bonus);
        self.equipment.add_weapon(weapon)?;
        self.stats.raise_attribute(attribute, bonus);
        Ok(())
    }

    /// Puts on `piece` and gains its bonus.
    pub fn wear(&mut self, piece: Armour) -> Result<(), NoRoom> {
        let (trait_name, bonus) = (piece.trait_name, piece.bonus);
        self.equipment.add_armour(piece)?;
        self.stats.raise_trait(trait_name, bonus);
        Ok(())
    }

    /// Takes random weapons from `pool` until no weapon fits the free hands.
    pub(super) fn draw_weapons(&mut self, catalogue: &Catalogue, pool: Pool, rng: &mut dyn Rng) {
        while let Some(weapon) = catalogue.random_weapon(pool, self.equipment.free_hands(), rng) {
            self.wield(weapon)
                .expect("it was drawn to fit the free hands");
        }
    }

    /// Takes a random piece of armour for each free slot.
    pub(super) fn draw_armour(
        &mut self,
        catalogue: &Catalogue,
        class: HeroClass,
        rng: &mut dyn Rng,
    ) {
        for slot in self.equipment.free_slots() {
            if let Some(piece) = catalogue.random_armour(class, slot, rng) {
                self.wear(piece).expect("it was drawn for a free slot");
            }
        }
    }
}

/// What a rule set adds to a character's traits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Boost {
    pub hp: i32,
    pub attack_rate: i32,
}

impl Boost {
    pub const NONE: Self = Self {
        hp: 0,
        attack_rate: 0,
    };
}

/// Who a character fights for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    Heroes,
    Enemies,
}

impl Side {
    pub fn opposite(self) -> Self {
        match self {
            Self::Heroes => Self::Enemies,
            Self::Enemies => Self::Heroes,
        }
    }

    /// The factor by which a critical blow or heal from this side is multiplied.
    pub fn critical_factor(self) -> i32 {
        match self {
            Self::Heroes => HERO_CRITICAL,
            Self::Enemies => ENEMY_CRITICAL,
        }
    }
}

/// What a character lacks when it cannot pay for an ability.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lack {
    Ap,
    Energy,
    Both,
}
