//! Building and arming the party.

use rand::Rng;

use super::World;
use crate::games::reality::rules::event::Refusal;
use crate::games::reality::rules::limits::{Stat, check_name};
use crate::games::reality::rules::model::{CharacterState, Class, Weapon, WeaponKind, WeaponState};

impl World {
    /// How many characters are still to be created.
    pub fn vacancies(&self) -> usize {
        self.sizes.party() - self.party.len()
    }

    pub fn check_vacancy(&self) -> Result<(), Refusal> {
        match self.vacancies() {
            0 => Err(Refusal::PartyComplete),
            _ => Ok(()),
        }
    }

    pub fn check_complete(&self) -> Result<(), Refusal> {
        match self.vacancies() {
            0 => Ok(()),
            vacancies => Err(Refusal::PartyIncomplete(vacancies)),
        }
    }

    /// Whether the party is complete and armed.
    pub fn check_ready(&self) -> Result<(), Refusal> {
        self.check_complete()?;
        match self.party.iter().find(|member| member.weapon().is_none()) {
            Some(unarmed) => Err(Refusal::Unarmed(unarmed.name().to_owned())),
            None => Ok(()),
        }
    }

    pub fn create_character(
        &mut self,
        class: Class,
        name: &str,
        hp: i32,
        defence: i32,
    ) -> Result<(), Refusal> {
        self.check_vacancy()?;
        let name = check_name(name, self.party.iter().map(|member| member.name()))?;
        let state = CharacterState::new(&name, Stat::Hp.check(hp)?, Stat::Defence.check(defence)?);
        self.party.push(class.create(state));
        Ok(())
    }

    pub fn create_weapon(
        &mut self,
        kind: WeaponKind,
        name: &str,
        damage: i32,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        // All checks come before the weight is rolled, so that a refusal does not change later
        // rolls.
        self.inventory.check_room()?;
        let name = check_name(name, self.weapons().map(Weapon::name))?;
        let state = WeaponState::roll(&name, Stat::Damage.check(damage)?, rng);
        self.inventory.add(kind.create(state))
    }

    /// Adds a weapon whose weight a test has chosen.
    #[cfg(test)]
    pub fn stock(&mut self, weapon: Box<dyn Weapon>) {
        self.inventory.add(weapon).unwrap();
    }

    /// A new world with the same party, holding the same weapons. The inventory is left out.
    ///
    /// A fighter cannot be cloned, since its observers report to this world.
    pub fn copy_of_party(&self) -> Self {
        let mut copy = Self::new(self.sizes);
        for member in &self.party {
            let state = CharacterState::new(member.name(), member.max_hp(), member.defence());
            let mut twin = Class::of(member.as_ref()).create(state);
            if let Some(weapon) = member.weapon() {
                let state = WeaponState::new(weapon.name(), weapon.damage(), weapon.weight());
                let weapon = WeaponKind::of(weapon).create(state);
                twin.equip(weapon)
                    .expect("its original holds the same kind");
            }
            copy.party.push(twin);
        }
        copy
    }

    pub fn drop_weapon(&mut self, weapon: usize) -> Result<(), Refusal> {
        self.inventory.take(weapon).map(drop)
    }

    pub fn equip(&mut self, member: usize, weapon: usize) -> Result<(), Refusal> {
        self.check_complete()?;
        let member = self.party.get_mut(member).ok_or(Refusal::NoSuchCharacter)?;
        self.inventory.give(weapon, member.as_mut())
    }
}
