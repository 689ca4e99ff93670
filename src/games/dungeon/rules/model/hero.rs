//! Java's `abstract class BaseHero` and its four subclasses.

use std::any::TypeId;
use std::fmt;

use rand::Rng;

use super::{
    ARCHERY, Abilities, Catalogue, Character, CharacterState, FocusedHeal, GroupHeal, MELEE, Pool,
    SORCERY, Side, WeaponAttack,
};

/// A member of the party: Java's `BaseHero`.
pub trait Hero: Character + 'static {
    /// Java's `getClass()`. Each implementor gets its own copy of this method, with its own `Self`.
    fn class(&self) -> HeroClass {
        HeroClass::of::<Self>()
    }

    /// Java's `equipHero`: fills both hands and every slot with gear that permits this class.
    fn equip(&mut self, catalogue: &Catalogue, rng: &mut dyn Rng) {
        let class = self.class();
        self.state_mut()
            .draw_weapons(catalogue, Pool::Class(class), rng);
        self.state_mut().draw_armour(catalogue, class, rng);
    }
}

/// Stands for one type of hero, as a `Class<? extends BaseHero>` does in Java.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HeroClass(TypeId);

impl HeroClass {
    /// Rust has no reflection, so the classes and their names are listed.
    pub const ALL: [(Self, &str); 4] = [
        (Self::of::<Warrior>(), "Warrior"),
        (Self::of::<Ranger>(), "Ranger"),
        (Self::of::<Wizard>(), "Wizard"),
        (Self::of::<Cleric>(), "Cleric"),
    ];

    /// Java's `Warrior.class`.
    pub const fn of<H: Hero + ?Sized>() -> Self {
        Self(TypeId::of::<H>())
    }

    /// Java's `Class.forName`, in upper or lower case.
    pub fn for_name(name: &str) -> Option<Self> {
        let mut classes = Self::ALL.into_iter();
        classes.find_map(|(class, known)| known.eq_ignore_ascii_case(name).then_some(class))
    }
}

/// Java's `getSimpleName`.
impl fmt::Display for HeroClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = Self::ALL.into_iter().find(|(class, _)| class == self);
        f.pad(listed.map_or("Hero", |(_, name)| name))
    }
}

/// The four heroes in marching order, with no gear yet.
pub fn party() -> Vec<Box<dyn Hero>> {
    vec![
        Box::new(Warrior::new("Brannock")),
        Box::new(Ranger::new("Sorrel")),
        Box::new(Wizard::new("Ysolde")),
        Box::new(Cleric::new("Odo")),
    ]
}

/// Strong, and the only hero who can wear plate.
#[derive(Debug)]
pub struct Warrior(CharacterState);

impl Warrior {
    pub fn new(name: &str) -> Self {
        Self(CharacterState::new(name, Side::Heroes, [80, 60, 20, 40]))
    }
}

impl Character for Warrior {
    fn state(&self) -> &CharacterState {
        &self.0
    }

    fn state_mut(&mut self) -> &mut CharacterState {
        &mut self.0
    }

    fn abilities(&self) -> Abilities {
        MELEE
    }
}

impl Hero for Warrior {}

/// Quick, and so the first to act.
#[derive(Debug)]
pub struct Ranger(CharacterState);

impl Ranger {
    pub fn new(name: &str) -> Self {
        Self(CharacterState::new(name, Side::Heroes, [60, 80, 40, 20]))
    }
}

impl Character for Ranger {
    fn state(&self) -> &CharacterState {
        &self.0
    }

    fn state_mut(&mut self) -> &mut CharacterState {
        &mut self.0
    }

    fn abilities(&self) -> Abilities {
        ARCHERY
    }
}

impl Hero for Ranger {}

/// Casts the elemental spells.
#[derive(Debug)]
pub struct Wizard(CharacterState);

impl Wizard {
    pub fn new(name: &str) -> Self {
        Self(CharacterState::new(name, Side::Heroes, [20, 40, 80, 60]))
    }
}

impl Character for Wizard {
    fn state(&self) -> &CharacterState {
        &self.0
    }

    fn state_mut(&mut self) -> &mut CharacterState {
        &mut self.0
    }

    fn abilities(&self) -> Abilities {
        SORCERY
    }
}

impl Hero for Wizard {}

/// Heals the party.
#[derive(Debug)]
pub struct Cleric(CharacterState);

impl Cleric {
    pub fn new(name: &str) -> Self {
        Self(CharacterState::new(name, Side::Heroes, [40, 20, 60, 80]))
    }
}

impl Character for Cleric {
    fn state(&self) -> &CharacterState {
        &self.0
    }

    fn state_mut(&mut self) -> &mut CharacterState {
        &mut self.0
    }

    fn abilities(&self) -> Abilities {
        &[&WeaponAttack, &FocusedHeal, &GroupHeal]
    }
}

impl Hero for Cleric {}
