//! Java's `IWeapon` and `AbstractWeapon`, and the five kinds of weapon.

use std::fmt::Debug;

use rand::{Rng, RngExt};

use super::{BlackMage, Engineer, Knight, Thief, WhiteMage};

const MAGIC_DAMAGE: i32 = 10;

/// Something to hit with. Nothing about it ever changes.
///
/// The `fits_` methods are Java's `equipToKnight` and the methods like it. They are the second half
/// of a double dispatch: the character's class decides which method is called, and the weapon's
/// type decides which implementation of it runs. Each returns false unless a weapon overrides it,
/// so no code has to test a type.
pub trait Weapon: Debug {
    /// The fields of Java's `AbstractWeapon`.
    fn state(&self) -> &WeaponState;

    fn kind_name(&self) -> &'static str;

    fn name(&self) -> &str {
        &self.state().name
    }

    fn damage(&self) -> i32 {
        self.state().damage
    }

    fn weight(&self) -> i32 {
        self.state().weight
    }

    /// Only a staff has it, and no rule uses it.
    fn magic_damage(&self) -> Option<i32> {
        None
    }

    fn fits_black_mage(&self, _: &BlackMage) -> bool {
        false
    }

    fn fits_engineer(&self, _: &Engineer) -> bool {
        false
    }

    fn fits_knight(&self, _: &Knight) -> bool {
        false
    }

    fn fits_thief(&self, _: &Thief) -> bool {
        false
    }

    fn fits_white_mage(&self, _: &WhiteMage) -> bool {
        false
    }
}

/// The fields of Java's `AbstractWeapon`.
#[derive(Debug, Default)]
pub struct WeaponState {
    name: String,
    damage: i32,
    weight: i32,
}

impl WeaponState {
    pub fn new(name: &str, damage: i32, weight: i32) -> Self {
        Self {
            name: name.to_owned(),
            damage,
            weight,
        }
    }

    /// Rolls the weight, which grows with the damage.
    pub fn roll(name: &str, damage: i32, rng: &mut dyn Rng) -> Self {
        Self::new(name, damage, rng.random_range(10..=29) + damage / 20)
    }
}

/// A kind of weapon as a value that can be picked from a list. Each kind is a type, so this holds
/// its constructor.
#[derive(Debug, Clone, Copy)]
pub struct WeaponKind(fn(WeaponState) -> Box<dyn Weapon>);

impl WeaponKind {
    pub const AXE: Self = Self(|state| Box::new(Axe(state)));
    pub const BOW: Self = Self(|state| Box::new(Bow(state)));
    pub const KNIFE: Self = Self(|state| Box::new(Knife(state)));
    pub const STAFF: Self = Self(|state| Box::new(Staff(state)));
    pub const SWORD: Self = Self(|state| Box::new(Sword(state)));

    pub const ALL: [Self; 5] = [Self::AXE, Self::BOW, Self::KNIFE, Self::STAFF, Self::SWORD];

    pub fn of(weapon: &dyn Weapon) -> Self {
        let kind = Self::ALL
            .into_iter()
            .find(|kind| kind.name() == weapon.kind_name());
        kind.expect("every kind is listed")
    }

    pub fn create(self, state: WeaponState) -> Box<dyn Weapon> {
        self.0(state)
    }

    /// A nameless weapon of this kind. It is used to ask about the kind, such as who can hold it.
    pub fn sample(self) -> Box<dyn Weapon> {
        self.create(WeaponState::default())
    }

    pub fn name(self) -> &'static str {
        self.sample().kind_name()
    }
}

#[derive(Debug)]
pub struct Axe(WeaponState);

impl Weapon for Axe {
    fn state(&self) -> &WeaponState {
        &self.0
    }

    fn kind_name(&self) -> &'static str {
        "Axe"
    }

    fn fits_engineer(&self, _: &Engineer) -> bool {
        true
    }

    fn fits_knight(&self, _: &Knight) -> bool {
        true
    }
}

#[derive(Debug)]
pub struct Bow(WeaponState);

impl Weapon for Bow {
    fn state(&self) -> &WeaponState {
        &self.0
    }

    fn kind_name(&self) -> &'static str {
        "Bow"
    }

    fn fits_engineer(&self, _: &Engineer) -> bool {
        true
    }

    fn fits_thief(&self, _: &Thief) -> bool {
        true
    }
}

#[derive(Debug)]
pub struct Knife(WeaponState);

impl Weapon for Knife {
    fn state(&self) -> &WeaponState {
        &self.0
    }

    fn kind_name(&self) -> &'static str {
        "Knife"
    }

    fn fits_black_mage(&self, _: &BlackMage) -> bool {
        true
    }

    fn fits_knight(&self, _: &Knight) -> bool {
        true
    }

    fn fits_thief(&self, _: &Thief) -> bool {
        true
    }
}

#[derive(Debug)]
pub struct Staff(WeaponState);

impl Weapon for Staff {
    fn state(&self) -> &WeaponState {
        &self.0
    }

    fn kind_name(&self) -> &'static str {
        "Staff"
    }

    fn magic_damage(&self) -> Option<i32> {
        Some(MAGIC_DAMAGE)
    }

    fn fits_black_mage(&self, _: &BlackMage) -> bool {
        true
    }

    fn fits_white_mage(&self, _: &WhiteMage) -> bool {
        true
    }
}

#[derive(Debug)]
pub struct Sword(WeaponState);

impl Weapon for Sword {
    fn state(&self) -> &WeaponState {
        &self.0
    }

    fn kind_name(&self) -> &'static str {
        "Sword"
    }

    fn fits_knight(&self, _: &Knight) -> bool {
        true
    }

    fn fits_thief(&self, _: &Thief) -> bool {
        true
    }
}
