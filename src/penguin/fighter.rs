//! Java's `class FighterPenguin extends Penguin`.

use std::fmt::{self, Display};

use downcast_rs::impl_downcast;
use dyn_clone::clone_trait_object;

use super::{NpcPenguin, Penguin, PenguinState, make_to_string};

/// A penguin that can attack: Java's `FighterPenguin`, used as a type.
pub trait Fighter: Penguin {
    /// The private field that Java's `FighterPenguin` adds.
    fn fighter_state(&self) -> &FighterState;

    /// The private field that Java's `FighterPenguin` adds, for the setter.
    fn fighter_state_mut(&mut self) -> &mut FighterState;

    /// Java's `getPow`.
    fn pow(&self) -> i32 {
        self.fighter_state().pow
    }

    /// Java's `setPow`: a negative pow becomes 0.
    fn set_pow(&mut self, pow: i32) {
        *self.fighter_state_mut() = FighterState::new(pow);
    }

    /// How hard this fighter hits `target`: the part of Java's `attack` that a subclass changes.
    fn blow(&self, _target: &dyn Penguin) -> i32 {
        self.pow()
    }

    /// Java's `attack`: subtracts the blow from the target's hp.
    ///
    /// Returns the whole blow, even if the target had less hp left.
    ///
    /// Java lets a penguin attack itself. Here that would borrow it twice, once mutably:
    ///
    /// ```compile_fail,E0502
    /// use penguin_impact::penguin::*;
    ///
    /// let mut pebble = FighterPenguin::new("Pebble", 60, 8, "Flippers up!");
    /// pebble.attack(&mut pebble);
    /// ```
    fn attack(&self, target: &mut dyn Penguin) -> i32 {
        let blow = self.blow(target);
        target.set_hp(target.hp().saturating_sub(blow));
        blow
    }
}

impl_downcast!(Fighter);
clone_trait_object!(Fighter);

/// The private field of Java's `FighterPenguin`. Only the methods of [`Fighter`] can reach it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FighterState {
    pow: i32,
}

impl FighterState {
    /// The rule of Java's `setPow`. The constructor uses it too.
    fn new(pow: i32) -> Self {
        Self { pow: pow.max(0) }
    }
}

/// A fighter with no element: what Java's `new FighterPenguin(...)` makes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FighterPenguin {
    base: NpcPenguin,
    state: FighterState,
}

impl FighterPenguin {
    /// Java's `new FighterPenguin(name, hp, pow, catchphrase)`. Building `base` does the work of
    /// Java's `super(...)`.
    pub fn new(name: &str, hp: i32, pow: i32, catchphrase: &str) -> Self {
        Self {
            base: NpcPenguin::new(name, hp, catchphrase),
            state: FighterState::new(pow),
        }
    }
}

// Only the methods that return data are forwarded to `base`. Any other method would run with `base`
// as its `self`, so it would not call this struct's overrides.
impl Penguin for FighterPenguin {
    fn state(&self) -> &PenguinState {
        self.base.state()
    }

    fn state_mut(&mut self) -> &mut PenguinState {
        self.base.state_mut()
    }

    fn as_fighter(&self) -> Option<&dyn Fighter> {
        Some(self)
    }

    fn as_fighter_mut(&mut self) -> Option<&mut dyn Fighter> {
        Some(self)
    }
}

impl Fighter for FighterPenguin {
    fn fighter_state(&self) -> &FighterState {
        &self.state
    }

    fn fighter_state_mut(&mut self) -> &mut FighterState {
        &mut self.state
    }
}

/// Java's `toString`.
impl Display for FighterPenguin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&make_to_string(self))
    }
}
