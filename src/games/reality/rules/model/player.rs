//! Java's `IPlayerCharacter` and `IMage`, with their abstract classes.

use super::{Character, CharacterState, Weapon};

/// A member of the party.
pub trait PlayerCharacter: Character {
    /// The fields of Java's `AbstractPlayerCharacter`.
    fn player_state(&self) -> &PlayerState;

    /// The fields of Java's `AbstractPlayerCharacter`, for changing them.
    fn player_state_mut(&mut self) -> &mut PlayerState;

    fn class_name(&self) -> &'static str;

    /// The first half of a double dispatch: each class calls its own method of [`Weapon`].
    fn can_hold(&self, weapon: &dyn Weapon) -> bool;

    /// Java's `instanceof IMage`, and its cast.
    fn as_mage(&self) -> Option<&dyn Mage> {
        None
    }

    fn weapon(&self) -> Option<&dyn Weapon> {
        self.player_state().weapon.as_deref()
    }

    /// Takes `weapon` and returns the one that it replaces, or else hands `weapon` back.
    ///
    /// A `Box` has one owner, so no weapon can end up with two holders.
    fn equip(
        &mut self,
        weapon: Box<dyn Weapon>,
    ) -> Result<Option<Box<dyn Weapon>>, Box<dyn Weapon>> {
        if self.is_alive() && self.can_hold(weapon.as_ref()) {
            Ok(self.player_state_mut().weapon.replace(weapon))
        } else {
            Err(weapon)
        }
    }
}

/// The overrides of Java's `AbstractPlayerCharacter`, written once for all five classes.
impl<P: PlayerCharacter> Character for P {
    fn state(&self) -> &CharacterState {
        &self.player_state().base
    }

    fn state_mut(&mut self) -> &mut CharacterState {
        &mut self.player_state_mut().base
    }

    fn attack_value(&self) -> i32 {
        self.weapon().map_or(0, Weapon::damage)
    }

    fn weight(&self) -> i32 {
        self.weapon().map_or(0, Weapon::weight)
    }
}

/// A member of the party who has mana.
pub trait Mage: PlayerCharacter {
    /// No rule spends it, here or in the Java.
    fn mana(&self) -> i32;
}

/// The fields of Java's `AbstractPlayerCharacter`.
#[derive(Debug)]
pub struct PlayerState {
    base: CharacterState,
    weapon: Option<Box<dyn Weapon>>,
}

impl PlayerState {
    pub(super) fn unarmed(base: CharacterState) -> Self {
        Self { base, weapon: None }
    }
}
