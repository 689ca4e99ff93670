//! Java's `abstract class BaseGear`, its two subclasses, and the designs that they are made from.

use std::fmt;
use std::sync::Arc;

use rand::{Rng, RngExt};
use serde::Deserialize;

use super::{AttributeName, HeroClass, TraitName};
use crate::games::dungeon::rules::config::{ARMOUR_BONUS, WEAPON_BONUS};

/// An item that a character carries: Java's `BaseGear`.
pub trait Gear {
    /// The name in the catalogue.
    fn name(&self) -> &str;

    /// Java's abstract `getStat`: the name of the stat that this item raises.
    fn stat(&self) -> &'static str;

    /// How much it raises that stat.
    fn bonus(&self) -> i32;

    /// Java's `toString`, such as "Hatchet of Strength".
    fn title(&self) -> String {
        format!("{} of {}", self.name(), self.stat())
    }
}

/// One weapon, with a bonus of its own.
#[derive(Debug, Clone)]
pub struct Weapon {
    pub design: Arc<WeaponDesign>,
    pub attribute: AttributeName,
    pub bonus: i32,
}

impl Weapon {
    pub(super) fn roll(design: &Arc<WeaponDesign>, rng: &mut dyn Rng) -> Self {
        Self {
            design: Arc::clone(design),
            attribute: AttributeName::random(rng),
            bonus: rng.random_range(WEAPON_BONUS),
        }
    }
}

impl Gear for Weapon {
    fn name(&self) -> &str {
        &self.design.name
    }

    fn stat(&self) -> &'static str {
        self.attribute.label()
    }

    fn bonus(&self) -> i32 {
        self.bonus
    }
}

/// One piece of armour, with a bonus of its own.
#[derive(Debug, Clone)]
pub struct Armour {
    pub design: Arc<ArmourDesign>,
    pub trait_name: TraitName,
    pub bonus: i32,
}

impl Armour {
    pub(super) fn roll(design: &Arc<ArmourDesign>, rng: &mut dyn Rng) -> Self {
        Self {
            design: Arc::clone(design),
            trait_name: TraitName::random(rng),
            bonus: rng.random_range(ARMOUR_BONUS),
        }
    }
}

impl Gear for Armour {
    fn name(&self) -> &str {
        &self.design.name
    }

    fn stat(&self) -> &'static str {
        self.trait_name.label()
    }

    fn bonus(&self) -> i32 {
        self.bonus
    }
}

/// A weapon as the catalogue lists it. Its range and speed affect no rule.
#[derive(Debug, PartialEq, Eq)]
pub struct WeaponDesign {
    pub name: String,
    pub kind: WeaponKind,
    /// 1 or 2.
    pub hands: usize,
    pub ranged: bool,
    pub damage: i32,
    pub speed: i32,
    /// The heroes that may hold it.
    pub classes: Vec<HeroClass>,
}

/// A piece of armour as the catalogue lists it. Its material and weight affect no rule.
#[derive(Debug, PartialEq, Eq)]
pub struct ArmourDesign {
    pub name: String,
    pub slot: Slot,
    pub material: String,
    pub protection: i32,
    pub weight: i32,
    /// The heroes that may wear it.
    pub classes: Vec<HeroClass>,
}

/// The type of a weapon, by which enemies choose theirs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WeaponKind {
    Axe,
    Sword,
    Shield,
    Bow,
    Crossbow,
    Staff,
    Wand,
    Orb,
    Tome,
}

impl fmt::Display for WeaponKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// Where a piece of armour is worn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    Head,
    Chest,
    Hands,
    Legs,
    Feet,
}

impl Slot {
    pub const ALL: [Self; 5] = [Self::Head, Self::Chest, Self::Hands, Self::Legs, Self::Feet];
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}
