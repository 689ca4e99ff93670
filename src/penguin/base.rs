//! Java's `class Penguin`: the root of the hierarchy.

use std::fmt::{self, Debug, Display};

use downcast_rs::{Downcast, impl_downcast};
use dyn_clone::{DynClone, clone_trait_object};

use super::{Elemental, Fighter, make_speech, make_to_string};

/// What every penguin can do: Java's `Penguin`, used as a type.
///
/// The supertraits stand in for `java.lang.Object`: [`Display`] is `toString`, [`DynClone`] is
/// `clone`, and [`Downcast`] is `getClass`.
///
/// # Two kinds of cast
///
/// A downcast succeeds only for the exact struct, like `getClass() == ...`. Java's `instanceof`
/// also accepts a subclass. To get that behaviour, call a method such as `as_fighter`.
///
/// ```
/// use penguin_impact::penguin::*;
///
/// let ember = ElementalPenguin::new("Ember", 80, 5, PenguinType::Fire, "Feel the heat!");
/// let penguin: &dyn Penguin = &ember;
///
/// assert!(penguin.is::<ElementalPenguin>());
/// assert!(!penguin.is::<FighterPenguin>());
/// assert!(penguin.as_fighter().is_some());
/// ```
pub trait Penguin: Display + Debug + DynClone + Downcast {
    /// Java's private fields. A trait cannot hold data, so each struct says where it keeps them.
    fn state(&self) -> &PenguinState;

    /// Java's private fields, for the setters.
    fn state_mut(&mut self) -> &mut PenguinState;

    /// Java's `getName`.
    fn name(&self) -> &str {
        &self.state().name
    }

    /// Java's `setName`.
    fn set_name(&mut self, name: &str) {
        self.state_mut().name = name.to_owned();
    }

    /// Java's `getHp`. A penguin at 0 is defeated.
    fn hp(&self) -> i32 {
        self.state().hp
    }

    /// Java's `setHp`: keeps the hp between 0 and the maximum.
    fn set_hp(&mut self, hp: i32) {
        self.state_mut().set_hp(hp);
    }

    /// Java's `getMaxHp`.
    fn max_hp(&self) -> i32 {
        self.state().max_hp
    }

    /// Java's `setMaxHp`: a negative maximum becomes 0.
    ///
    /// As in the exam, the hp may stay above the new maximum until the next `set_hp` or attack.
    fn set_max_hp(&mut self, max_hp: i32) {
        self.state_mut().set_max_hp(max_hp);
    }

    /// Java's `getCatchphrase`.
    fn catchphrase(&self) -> &str {
        &self.state().catchphrase
    }

    /// Java's `setCatchphrase`.
    fn set_catchphrase(&mut self, catchphrase: &str) {
        self.state_mut().catchphrase = catchphrase.to_owned();
    }

    /// Java's `getSpeech`: the name and the catchphrase, by [`make_speech`].
    fn speech(&self) -> String {
        make_speech(self)
    }

    /// Java's `instanceof FighterPenguin` and its cast. Every fighter must override it.
    fn as_fighter(&self) -> Option<&dyn Fighter> {
        None
    }

    /// The same cast as [`as_fighter`](Self::as_fighter), for calling setters.
    fn as_fighter_mut(&mut self) -> Option<&mut dyn Fighter> {
        None
    }

    /// Java's `instanceof ElementalPenguin` and its cast. Every elemental must override it.
    fn as_elemental(&self) -> Option<&dyn Elemental> {
        None
    }

    /// The same cast as [`as_elemental`](Self::as_elemental), for calling setters.
    fn as_elemental_mut(&mut self) -> Option<&mut dyn Elemental> {
        None
    }
}

// These give `dyn Penguin` its `is` and `downcast_ref`, and `Box<dyn Penguin>` its `clone`.
impl_downcast!(Penguin);
clone_trait_object!(Penguin);

/// The private fields of Java's `Penguin`. Only the methods of [`Penguin`] can reach them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PenguinState {
    name: String,
    hp: i32,
    max_hp: i32,
    catchphrase: String,
}

impl PenguinState {
    /// The body of Java's constructor. `hp` is also the maximum, and a negative `hp` becomes 0.
    fn new(name: &str, hp: i32, catchphrase: &str) -> Self {
        let mut state = Self {
            name: name.to_owned(),
            hp: 0,
            max_hp: 0,
            catchphrase: catchphrase.to_owned(),
        };
        state.set_max_hp(hp);
        state.set_hp(hp);
        state
    }

    /// The rule of Java's `setHp`. The constructor uses it too.
    fn set_hp(&mut self, hp: i32) {
        self.hp = hp.clamp(0, self.max_hp);
    }

    /// The rule of Java's `setMaxHp`. The constructor uses it too.
    fn set_max_hp(&mut self, max_hp: i32) {
        self.max_hp = max_hp.max(0);
    }
}

/// A bystander that cannot fight: what Java's `new Penguin(...)` makes.
///
/// It has no `attack` to call:
///
/// ```compile_fail,E0599
/// use penguin_impact::penguin::*;
///
/// let dozer = NpcPenguin::new("Dozer", 50, "Is it lunch yet?");
/// let mut pebble = FighterPenguin::new("Pebble", 60, 8, "Flippers up!");
/// dozer.attack(&mut pebble);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NpcPenguin {
    state: PenguinState,
}

impl NpcPenguin {
    /// Java's `new Penguin(name, hp, catchphrase)`. It starts at full health.
    pub fn new(name: &str, hp: i32, catchphrase: &str) -> Self {
        Self {
            state: PenguinState::new(name, hp, catchphrase),
        }
    }
}

impl Penguin for NpcPenguin {
    fn state(&self) -> &PenguinState {
        &self.state
    }

    fn state_mut(&mut self) -> &mut PenguinState {
        &mut self.state
    }
}

/// Java's `toString`.
impl Display for NpcPenguin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&make_to_string(self))
    }
}
