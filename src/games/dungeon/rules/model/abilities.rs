//! The nine subclasses of `BaseAbility`.

use super::{Ability, Effect, Tier};

/// The attack that everyone has. It costs no energy.
#[derive(Debug)]
pub struct WeaponAttack;

impl Ability for WeaponAttack {
    fn name(&self) -> &'static str {
        "Basic Attack"
    }

    fn tier(&self) -> Tier {
        Tier::Basic
    }

    fn effect(&self) -> Effect {
        Effect::Physical
    }
}

/// One hard blow.
#[derive(Debug)]
pub struct HeavyAttack;

impl Ability for HeavyAttack {
    fn name(&self) -> &'static str {
        "Heavy Attack"
    }

    fn tier(&self) -> Tier {
        Tier::Focused
    }

    fn effect(&self) -> Effect {
        Effect::Physical
    }
}

/// A swing at a group.
#[derive(Debug)]
pub struct Whirlwind;

impl Ability for Whirlwind {
    fn name(&self) -> &'static str {
        "Whirlwind"
    }

    fn tier(&self) -> Tier {
        Tier::Group
    }

    fn effect(&self) -> Effect {
        Effect::Physical
    }
}

/// One aimed arrow.
#[derive(Debug)]
pub struct FocusedShot;

impl Ability for FocusedShot {
    fn name(&self) -> &'static str {
        "Focused Shot"
    }

    fn tier(&self) -> Tier {
        Tier::Focused
    }

    fn effect(&self) -> Effect {
        Effect::Physical
    }
}

/// Arrows at a group.
#[derive(Debug)]
pub struct SprayOfArrows;

impl Ability for SprayOfArrows {
    fn name(&self) -> &'static str {
        "Spray of Arrows"
    }

    fn tier(&self) -> Tier {
        Tier::Group
    }

    fn effect(&self) -> Effect {
        Effect::Physical
    }
}

/// A spell at one opponent.
#[derive(Debug)]
pub struct ElementalBolt(pub Element);

impl Ability for ElementalBolt {
    fn name(&self) -> &'static str {
        match self.0 {
            Element::Fire => "Fire Bolt",
            Element::Ice => "Ice Bolt",
            Element::Air => "Air Bolt",
        }
    }

    fn tier(&self) -> Tier {
        Tier::Focused
    }

    fn effect(&self) -> Effect {
        Effect::Magical
    }

    fn incantation(&self) -> Option<&'static str> {
        Some("Fly true!")
    }
}

/// A spell at a group.
#[derive(Debug)]
pub struct ElementalBlast(pub Element);

impl Ability for ElementalBlast {
    fn name(&self) -> &'static str {
        match self.0 {
            Element::Fire => "Fire Blast",
            Element::Ice => "Ice Blast",
            Element::Air => "Air Blast",
        }
    }

    fn tier(&self) -> Tier {
        Tier::Group
    }

    fn effect(&self) -> Effect {
        Effect::Magical
    }

    fn incantation(&self) -> Option<&'static str> {
        Some("Sky, come down!")
    }
}

/// Heals one ally.
#[derive(Debug)]
pub struct FocusedHeal;

impl Ability for FocusedHeal {
    fn name(&self) -> &'static str {
        "Focused Heal"
    }

    fn tier(&self) -> Tier {
        Tier::Focused
    }

    fn effect(&self) -> Effect {
        Effect::Healing
    }

    fn incantation(&self) -> Option<&'static str> {
        Some("Knit and mend.")
    }
}

/// Heals a group of allies.
#[derive(Debug)]
pub struct GroupHeal;

impl Ability for GroupHeal {
    fn name(&self) -> &'static str {
        "Group Heal"
    }

    fn tier(&self) -> Tier {
        Tier::Group
    }

    fn effect(&self) -> Effect {
        Effect::Healing
    }

    fn incantation(&self) -> Option<&'static str> {
        Some("Rise, all of you.")
    }
}

/// The element of a spell. It changes the spell's name, but not its effect.
#[derive(Debug, Clone, Copy)]
pub enum Element {
    Fire,
    Ice,
    Air,
}

/// The abilities of a character. Abilities have no state, so all characters share the same values.
pub type Abilities = &'static [&'static dyn Ability];

pub(super) const MELEE: Abilities = &[&WeaponAttack, &HeavyAttack, &Whirlwind];

pub(super) const ARCHERY: Abilities = &[&WeaponAttack, &FocusedShot, &SprayOfArrows];

pub(super) const SORCERY: Abilities = &[
    &WeaponAttack,
    &ElementalBolt(Element::Fire),
    &ElementalBolt(Element::Ice),
    &ElementalBolt(Element::Air),
    &ElementalBlast(Element::Fire),
    &ElementalBlast(Element::Ice),
    &ElementalBlast(Element::Air),
];
