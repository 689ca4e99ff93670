//! Java's `abstract class BaseAbility`, and the types that it takes and returns.

use std::fmt::Debug;

use super::{CharacterState, CombatName, Stat, TraitName};
use crate::games::dungeon::rules::config::GROUP_SIZE;

/// Something that a character can do in a turn: Java's `BaseAbility`, a Command.
pub trait Ability: Debug {
    /// The name in the log.
    fn name(&self) -> &'static str;

    /// The ability's price, which also decides its number of targets and its multiplier.
    fn tier(&self) -> Tier;

    /// Combines Java's two abstract methods `isMagic` and `isHeal`.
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

/// An ability that has been performed, and that the battle has yet to apply: Java's `AbilityInfo`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AbilityInfo {
    pub effect: Effect,
    /// The damage or healing for each target, before criticals, Defence Rate and armour.
    pub amount: i32,
    /// The most characters that it reaches.
    pub targets: usize,
}

/// What an ability does to its targets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// Damages opponents. Their Defence Rate and armour are subtracted from the damage.
    Physical,
    /// Damages opponents. Only their Defence Rate is subtracted from the damage.
    Magical,
    /// Heals allies.
    Healing,
}

/// The three prices that an ability can have.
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

/// The multipliers that turn an ability's base value into its damage or healing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Multipliers {
    /// Abilities that cost more hit harder.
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
