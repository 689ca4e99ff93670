//! Java's `class ElementalPenguin extends FighterPenguin`.

use std::fmt::{self, Display};

use downcast_rs::impl_downcast;
use dyn_clone::clone_trait_object;

use super::{
    Advantage, Fighter, FighterPenguin, FighterState, Penguin, PenguinState, PenguinType,
    make_to_string,
};

/// A fighter with an element: Java's `ElementalPenguin`, used as a type.
pub trait Elemental: Fighter {
    /// Java's `getType`. `type` is a keyword in Rust.
    fn element(&self) -> PenguinType;

    /// Java's `setType`.
    fn set_element(&mut self, element: PenguinType);

    /// Java's `getElementalAdvantage`: Fire beats Snow, Snow beats Water and Water beats Fire.
    ///
    /// The result is neutral if the target has the same element, or has no element.
    fn elemental_advantage(&self, target: &dyn Penguin) -> Advantage {
        use PenguinType::{Fire, Snow, Water};

        let Some(target) = target.as_elemental() else {
            return Advantage::Neutral;
        };
        match (self.element(), target.element()) {
            (Fire, Snow) | (Snow, Water) | (Water, Fire) => Advantage::Strong,
            (Snow, Fire) | (Water, Snow) | (Fire, Water) => Advantage::Weak,
            (Fire, Fire) | (Snow, Snow) | (Water, Water) => Advantage::Neutral,
        }
    }

    /// The damage in Java's overriding `attack`. It is the pow, doubled if the advantage is strong
    /// and halved if the advantage is weak.
    ///
    /// Halving rounds down, and doubling stops at `i32::MAX` where Java would wrap.
    ///
    /// A trait cannot override a method of its supertrait, so each elemental struct calls this
    /// from its own [`Fighter::blow`].
    fn elemental_blow(&self, target: &dyn Penguin) -> i32 {
        match self.elemental_advantage(target) {
            Advantage::Strong => self.pow().saturating_mul(2),
            Advantage::Neutral => self.pow(),
            Advantage::Weak => self.pow() / 2,
        }
    }
}

impl_downcast!(Elemental);
clone_trait_object!(Elemental);

/// A fighter of Fire, Snow or Water: what Java's `new ElementalPenguin(...)` makes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ElementalPenguin {
    base: FighterPenguin,
    element: PenguinType,
}

impl ElementalPenguin {
    /// Java's `new ElementalPenguin(name, hp, pow, type, catchphrase)`.
    pub fn new(name: &str, hp: i32, pow: i32, element: PenguinType, catchphrase: &str) -> Self {
        Self {
            base: FighterPenguin::new(name, hp, pow, catchphrase),
            element,
        }
    }
}

impl Penguin for ElementalPenguin {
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

    fn as_elemental(&self) -> Option<&dyn Elemental> {
        Some(self)
    }

    fn as_elemental_mut(&mut self) -> Option<&mut dyn Elemental> {
        Some(self)
    }
}

impl Fighter for ElementalPenguin {
    fn fighter_state(&self) -> &FighterState {
        self.base.fighter_state()
    }

    fn fighter_state_mut(&mut self) -> &mut FighterState {
        self.base.fighter_state_mut()
    }

    /// Java's `@Override`. `attack` calls this method even if the caller has only a `&dyn Fighter`.
    fn blow(&self, target: &dyn Penguin) -> i32 {
        self.elemental_blow(target)
    }
}

impl Elemental for ElementalPenguin {
    fn element(&self) -> PenguinType {
        self.element
    }

    fn set_element(&mut self, element: PenguinType) {
        self.element = element;
    }
}

/// Java's `toString`.
impl Display for ElementalPenguin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&make_to_string(self))
    }
}
