//! Java's `abstract class BaseStat`, its three subclasses, and the names of the twelve stats.

use rand::{Rng, RngExt};

use crate::games::dungeon::rules::config::BASE_TRAITS;

/// A number that describes a character: Java's `BaseStat`.
pub trait Stat {
    /// The name on a character sheet.
    fn name(&self) -> &'static str;

    /// The value before any modifier.
    fn base(&self) -> i32;

    /// What has been added to the base.
    fn modifiers(&self) -> Modifiers;

    /// The value when nothing has been lost or spent.
    fn maximum(&self) -> i32 {
        self.base() + self.modifiers().lasting
    }

    /// The value now.
    fn value(&self) -> i32 {
        self.maximum() + self.modifiers().passing
    }

    /// The part of the maximum that comes from gear or from the rule set.
    fn bonus(&self) -> i32 {
        self.modifiers().lasting
    }
}

/// The two modifiers of every stat.
#[derive(Debug, Clone, Copy, Default)]
pub struct Modifiers {
    /// Java's static modifier: gear, the health of the boss, and the boost of a rule set.
    pub(super) lasting: i32,
    /// Java's dynamic modifier: damage and spending. It is never above 0.
    pub(super) passing: i32,
}

impl Modifiers {
    /// Moves the value by `change`, but not below 0 or above `maximum`.
    pub(super) fn shift(&mut self, change: i32, maximum: i32) {
        self.passing = (self.passing + change).clamp(-maximum, 0);
    }
}

/// A stat whose base depends on the character's class. Weapons raise it.
#[derive(Debug, Clone)]
pub struct Attribute {
    pub(super) name: AttributeName,
    pub(super) base: i32,
    pub(super) modifiers: Modifiers,
}

impl Stat for Attribute {
    fn name(&self) -> &'static str {
        self.name.label()
    }

    fn base(&self) -> i32 {
        self.base
    }

    fn modifiers(&self) -> Modifiers {
        self.modifiers
    }
}

/// A stat whose base is the same for everyone. Armour raises it.
#[derive(Debug, Clone)]
pub struct Trait {
    pub(super) name: TraitName,
    pub(super) modifiers: Modifiers,
}

impl Stat for Trait {
    fn name(&self) -> &'static str {
        self.name.label()
    }

    fn base(&self) -> i32 {
        BASE_TRAITS[self.name as usize]
    }

    fn modifiers(&self) -> Modifiers {
        self.modifiers
    }
}

/// A stat derived from an attribute and the Attack Rate.
///
/// Java stores references to those two stats. A struct cannot borrow from its own fields, so
/// [`super::CharacterStats`] makes a `CombatStat` whenever it is asked for one.
#[derive(Debug, Clone)]
pub struct CombatStat<'a> {
    pub(super) name: CombatName,
    pub(super) attribute: &'a Attribute,
    pub(super) attack_rate: &'a Trait,
    pub(super) modifiers: Modifiers,
}

impl Stat for CombatStat<'_> {
    fn name(&self) -> &'static str {
        self.name.label()
    }

    fn base(&self) -> i32 {
        rounded_fifth(self.attribute.value() + self.attack_rate.value())
    }

    fn modifiers(&self) -> Modifiers {
        self.modifiers
    }

    /// Gear raises this stat's base and not its modifiers, so the inherited method would always
    /// return 0.
    fn bonus(&self) -> i32 {
        self.base() - rounded_fifth(self.attribute.base() + self.attack_rate.base())
    }
}

fn rounded_fifth(sum: i32) -> i32 {
    (sum + 2) / 5
}

/// The name of an attribute. With [`TraitName`] and [`CombatName`], this is Java's `StatsManager`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AttributeName {
    Strength,
    Dexterity,
    Intelligence,
    Willpower,
}

impl AttributeName {
    pub const ALL: [Self; 4] = [
        Self::Strength,
        Self::Dexterity,
        Self::Intelligence,
        Self::Willpower,
    ];

    pub fn random(rng: &mut dyn Rng) -> Self {
        Self::ALL[rng.random_range(0..Self::ALL.len())]
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Strength => "Strength",
            Self::Dexterity => "Dexterity",
            Self::Intelligence => "Intelligence",
            Self::Willpower => "Willpower",
        }
    }
}

/// The name of a trait.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TraitName {
    Vitality,
    Energy,
    AttackRate,
    DefenceRate,
}

impl TraitName {
    pub const ALL: [Self; 4] = [
        Self::Vitality,
        Self::Energy,
        Self::AttackRate,
        Self::DefenceRate,
    ];

    pub fn random(rng: &mut dyn Rng) -> Self {
        Self::ALL[rng.random_range(0..Self::ALL.len())]
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Vitality => "Vitality",
            Self::Energy => "Energy",
            Self::AttackRate => "Attack Rate",
            Self::DefenceRate => "Defence Rate",
        }
    }
}

/// The name of a derived stat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CombatName {
    ActionPoints,
    PhysicalPower,
    MagicalPower,
    HealingPower,
}

impl CombatName {
    pub const ALL: [Self; 4] = [
        Self::ActionPoints,
        Self::PhysicalPower,
        Self::MagicalPower,
        Self::HealingPower,
    ];

    /// The attribute that this stat is derived from.
    pub fn source(self) -> AttributeName {
        match self {
            Self::ActionPoints => AttributeName::Dexterity,
            Self::PhysicalPower => AttributeName::Strength,
            Self::MagicalPower => AttributeName::Intelligence,
            Self::HealingPower => AttributeName::Willpower,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::ActionPoints => "Action Points",
            Self::PhysicalPower => "Physical Power",
            Self::MagicalPower => "Magical Power",
            Self::HealingPower => "Healing Power",
        }
    }
}
