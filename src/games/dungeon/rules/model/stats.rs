//! Java's `CharacterStats`.

use super::{Attribute, AttributeName, CombatName, CombatStat, Modifiers, Stat, Trait, TraitName};

/// The twelve stats of one character. Anyone may read them, and only the hierarchy may change them.
#[derive(Debug, Clone)]
pub struct CharacterStats {
    attributes: [Attribute; 4],
    traits: [Trait; 4],
    /// A derived stat stores only its modifiers. Its base is worked out from other stats.
    combat: [Modifiers; 4],
}

impl CharacterStats {
    /// Takes Strength, Dexterity, Intelligence and Willpower.
    pub(super) fn new(bases: [i32; 4]) -> Self {
        let modifiers = Modifiers::default();
        Self {
            attributes: AttributeName::ALL.map(|name| Attribute {
                name,
                base: bases[name as usize],
                modifiers,
            }),
            traits: TraitName::ALL.map(|name| Trait { name, modifiers }),
            combat: [modifiers; 4],
        }
    }

    pub fn attribute(&self, name: AttributeName) -> &Attribute {
        &self.attributes[name as usize]
    }

    pub fn trait_stat(&self, name: TraitName) -> &Trait {
        &self.traits[name as usize]
    }

    pub fn combat(&self, name: CombatName) -> CombatStat<'_> {
        CombatStat {
            name,
            attribute: self.attribute(name.source()),
            attack_rate: self.trait_stat(TraitName::AttackRate),
            modifiers: self.combat[name as usize],
        }
    }

    pub fn hp(&self) -> i32 {
        self.trait_stat(TraitName::Vitality).value()
    }

    pub fn max_hp(&self) -> i32 {
        self.trait_stat(TraitName::Vitality).maximum()
    }

    pub fn energy(&self) -> i32 {
        self.trait_stat(TraitName::Energy).value()
    }

    pub fn ap(&self) -> i32 {
        self.combat(CombatName::ActionPoints).value()
    }

    pub(super) fn raise_attribute(&mut self, name: AttributeName, bonus: i32) {
        self.attributes[name as usize].modifiers.lasting += bonus;
    }

    pub(super) fn raise_trait(&mut self, name: TraitName, bonus: i32) {
        self.traits[name as usize].modifiers.lasting += bonus;
    }

    pub(super) fn shift_trait(&mut self, name: TraitName, change: i32) {
        let stat = &mut self.traits[name as usize];
        let maximum = stat.maximum();
        stat.modifiers.shift(change, maximum);
    }

    pub(super) fn shift_ap(&mut self, change: i32) {
        let maximum = self.combat(CombatName::ActionPoints).maximum();
        self.combat[CombatName::ActionPoints as usize].shift(change, maximum);
    }

    /// Undoes all damage and spending.
    pub(super) fn reset(&mut self) {
        let traits = self.traits.iter_mut().map(|stat| &mut stat.modifiers);
        for modifiers in traits.chain(&mut self.combat) {
            modifiers.passing = 0;
        }
    }
}
