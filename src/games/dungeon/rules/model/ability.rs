//! Java's `abstract class BaseAbility`, and the values that it deals in.

use std::fmt::Debug;

use super::{CharacterState, CombatName, Stat, TraitName};
use crate::games::dungeon::rules::config::GROUP_SIZE;

/// Something that a character can do in a turn: Java's `BaseAbility`, a Command.
pub trait Ability: Debug {
    /// The name in the log.
    fn name(&self) -> &'static str;

    /// What it costs, and so how far it reaches and how hard it hits.
    fn tier(&self) -> Tier;

    /// Java's abstract `isMagic` and `isHeal`, as one answer.
    fn effect(&self) -> Effect;

    /// The words of a spell.
    fn incantation(&self) -> Option<&'static str> {
        None
    }

    /// Java's `performAbility`, a Template Method: the steps are fixed, and subclasses fill them in.
    fn perform(&self, caster: &CharacterState, multipliers: Multipliers) -> AbilityInfo {
        let (effect, tier) = (self.effect(), self.tier());
        let power = |name| caster.stats.combat(name).value();
        let power = match effect {
            Effect::Physical => power(CombatName::PhysicalPower) + caster.equipment.total_damage(),
            Effect::Magical => power(CombatName::MagicalPower),
            Effect::Healing => power(CombatName::HealingPower),
        };
        let base = power + caster.stats.trait_stat(TraitName::AttackRate).value();
        AbilityInfo {
            effect,
            amount: base * multipliers.of(tier),
            targets: tier.targets(),
        }
    }
}

/// A performed ability, on its way to the battle: Java's `AbilityInfo`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AbilityInfo {
    pub effect: Effect,
    /// What each target gets, before criticals and mitigation.
    pub amount: i32,
    /// The most characters that it reaches.
    pub targets: usize,
}

/// What an ability does to its targets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// Harms opponents, less their Defence Rate and armour.
    Physical,
    /// Harms opponents, less their Defence Rate.
    Magical,
    /// Heals allies.
    Healing,
}

/// The three prices that abilities come at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Basic,
    Focused,
    Group,
}

impl Tier {
    pub fn ap(self) -> i32 {
        match self {
            Self::Basic => 2,
            Self::Focused => 4,
            Self::Group => 6,
        }
    }

    pub fn energy(self) -> i32 {
        match self {
            Self::Basic => 0,
            Self::Focused => 20,
            Self::Group => 40,
        }
    }

    /// Java's `getAmountOfTargets`.
    fn targets(self) -> usize {
        match self {
            Self::Basic | Self::Focused => 1,
            Self::Group => GROUP_SIZE,
        }
    }
}

/// How an ability's base becomes its amount.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Multipliers {
    /// Dearer abilities hit harder.
    ByCost,
    /// As in the course, where a basic attack hits as hard as a heavy one.
    Classic,
}

impl Multipliers {
    fn of(self, tier: Tier) -> i32 {
        match (self, tier) {
            (Self::ByCost, Tier::Basic) => 2,
            (Self::ByCost, Tier::Focused) => 5,
            (Self::ByCost, Tier::Group) => 3,
            (Self::Classic, Tier::Basic | Tier::Focused) => 3,
            (Self::Classic, Tier::Group) => 1,
        }
    }
}
