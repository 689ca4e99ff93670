//! The five classes of the party.

use super::{CharacterState, Mage, PlayerCharacter, PlayerState, Weapon};

const MANA: i32 = 10;

/// A class as a value that can be picked from a list. Each class is a type, so this holds its
/// constructor.
#[derive(Debug, Clone, Copy)]
pub struct Class(fn(PlayerState) -> Box<dyn PlayerCharacter>);

impl Class {
    pub const BLACK_MAGE: Self = Self(|state| Box::new(BlackMage { state, mana: MANA }));
    pub const ENGINEER: Self = Self(|state| Box::new(Engineer { state }));
    pub const KNIGHT: Self = Self(|state| Box::new(Knight { state }));
    pub const THIEF: Self = Self(|state| Box::new(Thief { state }));
    pub const WHITE_MAGE: Self = Self(|state| Box::new(WhiteMage { state, mana: MANA }));

    pub const ALL: [Self; 5] = [
        Self::BLACK_MAGE,
        Self::ENGINEER,
        Self::KNIGHT,
        Self::THIEF,
        Self::WHITE_MAGE,
    ];

    pub fn of(member: &dyn PlayerCharacter) -> Self {
        Self::ALL[Self::index_of(member)]
    }

    /// The place of the class of `member` in [`Self::ALL`].
    pub fn index_of(member: &dyn PlayerCharacter) -> usize {
        let index = Self::ALL
            .iter()
            .position(|class| class.name() == member.class_name());
        index.expect("every class is listed")
    }

    pub fn create(self, state: CharacterState) -> Box<dyn PlayerCharacter> {
        self.0(PlayerState::unarmed(state))
    }

    /// A nameless member of this class. It is used to ask about the class, such as what it can
    /// hold.
    pub fn sample(self) -> Box<dyn PlayerCharacter> {
        self.create(CharacterState::default())
    }

    pub fn name(self) -> &'static str {
        self.sample().class_name()
    }
}

/// Holds knives and staffs.
#[derive(Debug)]
pub struct BlackMage {
    state: PlayerState,
    mana: i32,
}

impl PlayerCharacter for BlackMage {
    fn player_state(&self) -> &PlayerState {
        &self.state
    }

    fn player_state_mut(&mut self) -> &mut PlayerState {
        &mut self.state
    }

    fn class_name(&self) -> &'static str {
        "Black Mage"
    }

    fn can_hold(&self, weapon: &dyn Weapon) -> bool {
        weapon.fits_black_mage(self)
    }

    fn as_mage(&self) -> Option<&dyn Mage> {
        Some(self)
    }
}

impl Mage for BlackMage {
    fn mana(&self) -> i32 {
        self.mana
    }
}

/// Holds axes and bows.
#[derive(Debug)]
pub struct Engineer {
    state: PlayerState,
}

impl PlayerCharacter for Engineer {
    fn player_state(&self) -> &PlayerState {
        &self.state
    }

    fn player_state_mut(&mut self) -> &mut PlayerState {
        &mut self.state
    }

    fn class_name(&self) -> &'static str {
        "Engineer"
    }

    fn can_hold(&self, weapon: &dyn Weapon) -> bool {
        weapon.fits_engineer(self)
    }
}

/// Holds axes, knives and swords.
#[derive(Debug)]
pub struct Knight {
    state: PlayerState,
}

impl PlayerCharacter for Knight {
    fn player_state(&self) -> &PlayerState {
        &self.state
    }

    fn player_state_mut(&mut self) -> &mut PlayerState {
        &mut self.state
    }

    fn class_name(&self) -> &'static str {
        "Knight"
    }

    fn can_hold(&self, weapon: &dyn Weapon) -> bool {
        weapon.fits_knight(self)
    }
}

/// Holds bows, knives and swords.
#[derive(Debug)]
pub struct Thief {
    state: PlayerState,
}

impl PlayerCharacter for Thief {
    fn player_state(&self) -> &PlayerState {
        &self.state
    }

    fn player_state_mut(&mut self) -> &mut PlayerState {
        &mut self.state
    }

    fn class_name(&self) -> &'static str {
        "Thief"
    }

    fn can_hold(&self, weapon: &dyn Weapon) -> bool {
        weapon.fits_thief(self)
    }
}

/// Holds staffs only.
#[derive(Debug)]
pub struct WhiteMage {
    state: PlayerState,
    mana: i32,
}

impl PlayerCharacter for WhiteMage {
    fn player_state(&self) -> &PlayerState {
        &self.state
    }

    fn player_state_mut(&mut self) -> &mut PlayerState {
        &mut self.state
    }

    fn class_name(&self) -> &'static str {
        "White Mage"
    }

    fn can_hold(&self, weapon: &dyn Weapon) -> bool {
        weapon.fits_white_mage(self)
    }

    fn as_mage(&self) -> Option<&dyn Mage> {
        Some(self)
    }
}

impl Mage for WhiteMage {
    fn mana(&self) -> i32 {
        self.mana
    }
}
